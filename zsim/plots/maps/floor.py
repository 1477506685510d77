"""The board itself: floors, walls, gates and grid references."""

from collections.abc import Collection

from zsim.board.geometry import (
    MARGIN,
    Box,
    GateShape,
    Geometry,
    LevelShape,
    Point,
    Segment,
    ZoneShape,
)
from zsim.plots.lettering import shortened
from zsim.plots.maps.canvas import WHITE, Canvas, Layer, Pen
from zsim.plots.maps.colours import PAINT, initial, ink_on
from zsim.plots.style import FAINT, INK

STREET, ROOM = "#cdd2d8", "#fcf3de"
"""They differ in lightness, and so on a grey print."""
FLOORS = {"street": STREET, "room": ROOM, "blocked": "#eef1f4", "shaft": ROOM, "vault": ROOM}
WOOD, GLASS, STEEL = "#8a5a2b", "#bfe6f7", "#9aa3ad"

WALL = Pen(Layer.WALL, line=INK, width=0.055)
ZONE_LINE = Pen(Layer.WALL, line="#4b5563", width=0.016, dashed=True)
BLOCKED = Pen(Layer.PATTERN, line="#b0b8c2", hatch="xxx")
STEP = Pen(Layer.PATTERN, line=FAINT, width=0.014)
PANE = Pen(Layer.PIECE, line=INK, width=0.012)
TILE_CORNER = Pen(Layer.GATE, WHITE, INK, 0.02)
CORNER = 0.11
GATE_OUTLINE = 0.016
STUB = 0.27
"""How much of a side stays wall at each end of an opening or a gate."""
THIN, THICK = 0.06, 0.085
"""Half the thickness of a gate, without and with a letter."""
LEAF_WIDTH, LEAF_REACH = 0.08, 0.095
GATE_LETTER = 0.145
STEPS = 6


def fill_zone(canvas: Canvas, zone: ZoneShape, pen: Pen) -> None:
    for ring in zone.outline:
        canvas.shape(ring, pen)


def draw_structure(
    canvas: Canvas, geometry: Geometry, open_gates: Collection[int], lettering: float
) -> None:
    """All but the floors' colours and whatever lies on them. `lettering` is the margins' size."""
    for level in geometry.levels:
        _draw_level(canvas, level)
        _draw_margins(canvas, level, lettering)
    for zone in geometry.zones:
        if zone.kind in ("blocked", "vault"):
            fill_zone(canvas, zone, BLOCKED if zone.kind == "blocked" else WALL)
    for number, gate in enumerate(geometry.gates):
        if gate.edge:
            draw_opening(canvas, gate.edge)
            draw_gate(canvas, gate, gate.edge, number in open_gates)


def _draw_level(canvas: Canvas, level: LevelShape) -> None:
    for wall in level.walls:
        canvas.line(wall, WALL)
    for line in level.lines:
        canvas.line(line, ZONE_LINE)
    for opening in level.openings:
        draw_opening(canvas, opening)
    for box in level.steps:
        draw_steps(canvas, box)


def _draw_margins(canvas: Canvas, level: LevelShape, size: float) -> None:
    for label in (*level.columns, *level.rows):
        canvas.text(label.at, label.text, size, FAINT)
    if level.heading:
        name = shortened(level.name, size, level.box.width + MARGIN, bold=True)
        canvas.text(level.heading, name, size, align="left", bold=True)


def draw_tile_corners(canvas: Canvas, geometry: Geometry) -> None:
    tiles = (tile for level in geometry.levels for tile in level.tiles)
    for corner in sorted({corner for tile in tiles for corner in tile.box.corners}):
        draw_tile_corner(canvas, corner)


def draw_tile_corner(canvas: Canvas, at: Point) -> None:
    x, y = at
    canvas.shape(Box(x - CORNER / 2, y - CORNER / 2, CORNER, CORNER).corners, TILE_CORNER)


def draw_steps(canvas: Canvas, box: Box) -> None:
    for step in range(1, STEPS):
        y = box.y + box.height * step / STEPS
        canvas.line(((box.x, y), (box.x + box.width, y)), STEP)


def draw_opening(canvas: Canvas, edge: Segment) -> None:
    canvas.line((edge[0], _beside(edge, STUB)), WALL)
    canvas.line((_beside(edge, 1 - STUB), edge[1]), WALL)


def draw_gate(canvas: Canvas, gate: GateShape, edge: Segment, is_open: bool) -> None:
    """Shut, it fills its gap in the wall. Open, it is two leaves turned across the wall."""
    fill = {"window": GLASS, "elevator": STEEL}.get(gate.kind) or PAINT.get(gate.colour or "", WOOD)
    letter = "E" if gate.kind == "elevator" else initial(gate.colour) if gate.colour else ""
    pen = Pen(Layer.GATE, fill, INK, GATE_OUTLINE)
    if is_open:
        for start in (STUB, 1 - STUB - LEAF_WIDTH):
            canvas.shape(_slab(edge, start, start + LEAF_WIDTH, LEAF_REACH), pen)
    else:
        canvas.shape(_slab(edge, STUB, 1 - STUB, THICK if letter else THIN), pen)
    if gate.kind == "window" and not is_open:
        canvas.line((_beside(edge, STUB), _beside(edge, 1 - STUB)), PANE)
    if letter:
        colour = ink_on(WHITE if is_open else fill)
        canvas.text(_beside(edge, 0.5), letter, GATE_LETTER, colour, bold=True)


def _beside(edge: Segment, along: float, across: float = 0) -> Point:
    """The point so far along an edge and so far to its side, as shares of its length."""
    (x, y), (end_x, end_y) = edge
    run, drop = end_x - x, end_y - y
    return x + along * run - across * drop, y + along * drop + across * run


def _slab(edge: Segment, start: float, end: float, reach: float) -> list[Point]:
    corners = ((start, -reach), (end, -reach), (end, reach), (start, reach))
    return [_beside(edge, *corner) for corner in corners]
