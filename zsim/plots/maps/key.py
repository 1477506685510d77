"""What goes under a board: its legend, its tiles and its notes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from zsim.board.geometry import Box, GateShape, Geometry, LevelShape, Segment
from zsim.board.tiles import TILE_SIDE
from zsim.plots.lettering import fitted, shortened, wrapped
from zsim.plots.maps import floor
from zsim.plots.maps.badges import Badge, draw_badge
from zsim.plots.maps.canvas import WHITE, Canvas, Layer, Pen
from zsim.plots.style import FAINT, INK

SIZE = 0.135
LINE = 0.19
"""The size of the writing, and the distance between its lines."""
ROW, SAMPLE_WIDTH, SAMPLE_HEIGHT, COLUMN = 0.31, 0.8, 0.23, 2.7
SECTION_GAP = 0.16
TILE_WIDTH, TILE_HEIGHT = 0.85, 0.46
FRAME = Pen(Layer.WALL, line=FAINT, width=0.01)
GATE_NAMES = {"door": "door", "window": "window", "elevator": "elevator door"}
FLOOR_NAMES = {"street": "Street", "room": "Room", "blocked": "Blocked: seen through, not entered"}


class Entry(NamedTuple):
    meaning: str
    draw: Callable[[Canvas, Box], None]


def board_entries(geometry: Geometry, open_gates: Collection[int]) -> Iterator[Entry]:
    """Those of the floors, lines and gates that this board has."""
    kinds = {zone.kind for zone in geometry.zones}
    for kind, meaning in FLOOR_NAMES.items():
        if kind in kinds:
            pens = [Pen(Layer.FLOOR, floor.FLOORS[kind]), *[floor.BLOCKED] * (kind == "blocked")]
            yield Entry(meaning, partial(swatch, pens))
    yield Entry("Wall", lambda canvas, box: canvas.line(_across(box), floor.WALL))
    if any(level.lines for level in geometry.levels):
        yield Entry("Line between zones", lambda c, box: c.line(_across(box), floor.ZONE_LINE))
    if any(level.openings for level in geometry.levels):
        yield Entry("Opening", lambda canvas, box: floor.draw_opening(canvas, _across(box)))
    if any(level.steps for level in geometry.levels):
        yield Entry("Staircase: no zone", _steps)
    if any(level.tiles for level in geometry.levels):
        yield Entry("Corner of a tile", lambda c, box: floor.draw_tile_corner(c, box.centre))
    gates = [(gate, n in open_gates) for n, gate in enumerate(geometry.gates) if gate.edge]
    for gate, is_open in sorted(
        gates, key=lambda pair: (pair[0].kind, pair[0].colour or "", pair[1])
    ):
        words = ("Open" if is_open else "Closed", gate.colour, GATE_NAMES[gate.kind])
        yield Entry(" ".join(filter(None, words)), partial(_gate, gate, is_open))


def badge_entry(badge: Badge) -> Entry:
    def draw(canvas: Canvas, box: Box) -> None:
        draw_badge(canvas, badge, box.centre, min(box.height, box.width / badge.width))

    return Entry(badge.meaning, draw)


def swatch(pens: Iterable[Pen], canvas: Canvas, box: Box) -> None:
    for pen in (*pens, FRAME):
        canvas.shape(box.corners, pen)


def _across(box: Box) -> Segment:
    y = box.centre[1]
    return (box.x, y), (box.x + box.width, y)


def _steps(canvas: Canvas, box: Box) -> None:
    swatch([], canvas, box)
    floor.draw_steps(canvas, box)


def _gate(gate: GateShape, is_open: bool, canvas: Canvas, box: Box) -> None:
    floor.draw_opening(canvas, _across(box))
    floor.draw_gate(canvas, gate, _across(box), is_open)


class Key:
    """Writes downward from `top`, and keeps in `y` how far it has come."""

    def __init__(self, canvas: Canvas, left: float, top: float, width: float) -> None:
        self._canvas, self._left, self._width = canvas, left, width
        self.y = top

    def legend(self, entries: Iterable[Entry]) -> None:
        """In columns. Of the entries with one meaning, the first stands for all."""
        columns = max(1, int(self._width / COLUMN))
        pitch = self._width / columns
        firsts: dict[str, Entry] = {}
        for entry in entries:
            firsts.setdefault(entry.meaning, entry)
        room = pitch - SAMPLE_WIDTH - 2 * SIZE
        lines = {meaning: wrapped(meaning, SIZE, room) for meaning in firsts}
        share = sum(map(_height, lines.values())) / columns
        x, y, bottom = self._left, self.y, self.y
        for meaning, entry in firsts.items():
            if y - self.y >= share:
                x, y = x + pitch, self.y
            entry.draw(self._canvas, Box(x, y, SAMPLE_WIDTH, SAMPLE_HEIGHT))
            self._write(lines[meaning], x + SAMPLE_WIDTH + SIZE, y + SAMPLE_HEIGHT / 2)
            y += _height(lines[meaning])
            bottom = max(bottom, y)
        self.y = bottom + SECTION_GAP

    def tiles(self, levels: Sequence[LevelShape]) -> None:
        """A small plan of each level that is laid from tiles."""
        x, bottom = self._left, self.y
        for level in (level for level in levels if level.tiles):
            scale = min(TILE_WIDTH / TILE_SIDE, self._width / level.box.width)
            width = level.box.width * scale
            if x > self._left and x + width > self._left + self._width:
                x, self.y = self._left, bottom
            title = shortened(
                f"Tiles{f': {level.name}' * bool(level.heading)}", SIZE, width + LINE, True
            )
            self._canvas.text((x, self.y + LINE / 2), title, SIZE, align="left", bold=True)
            plan = Box(
                x, self.y + LINE + SIZE / 2, width, level.box.height / TILE_SIDE * TILE_HEIGHT
            )
            self._tile_plan(level, plan)
            x, bottom = x + width + 2 * LINE, max(bottom, plan.y + plan.height + SECTION_GAP)
        self.y = bottom

    def _tile_plan(self, level: LevelShape, plan: Box) -> None:
        width = plan.width * TILE_SIDE / level.box.width
        for tile in level.tiles:
            column, row = (
                (tile.box.x - level.box.x) / TILE_SIDE,
                (tile.box.y - level.box.y) / TILE_SIDE,
            )
            box = Box(plan.x + column * width, plan.y + row * TILE_HEIGHT, width, TILE_HEIGHT)
            swatch([Pen(Layer.FLOOR, WHITE)], self._canvas, box)
            x, y = box.centre
            name, size = fitted(tile.name, SIZE, width - SIZE / 2)
            self._canvas.text((x, y - LINE / 2 * bool(tile.degrees)), name, size)
            if tile.degrees:
                self._canvas.text((x, y + LINE / 2), f"↻ {tile.degrees}°", SIZE, FAINT)

    def notes(self, notes: Sequence[str], bold: bool = False) -> None:
        for note in notes:
            lines = wrapped(note, SIZE, self._width, bold=bold)
            self._write(lines, self._left, self.y + LINE / 2, bold)
            self.y += LINE * len(lines) + SIZE / 3
        self.y += SECTION_GAP / 2 * bool(notes)

    def _write(self, lines: Sequence[str], x: float, y: float, bold: bool = False) -> None:
        for number, line in enumerate(lines):
            self._canvas.text((x, y + number * LINE), line, SIZE, INK, "left", bold)


def _height(lines: Sequence[str]) -> float:
    return ROW + LINE * (len(lines) - 1)
