"""Where everything of a board lies in a picture, as plain numbers.

The unit is one cell. `x` runs to the right and `y` downward, as in SVG. All levels and vaults
share the one plane, and zones and gates are in the order of the board's own.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, product
from typing import Literal, NamedTuple

from zsim.board.grid import Cell, Edge, Mark, column_letters, is_side, reference
from zsim.board.model import Board, Gate, GateKind
from zsim.board.plan import Plan
from zsim.board.tiles import TILE_SIDE

Point = tuple[float, float]
Segment = tuple[Point, Point]
"""From the left or the top."""

MARGIN = 0.4
"""Around each level, where its grid references go."""
HEADING = 0.35
"""Above the margin of a level that shows its name."""
PAGE_SHAPE = 1.3
"""Levels are stacked to come as near as they can to a picture this much wider than high."""
VAULT_WIDTH = 2
VAULT_GAP = 0.3
HATCH_INSET = 0.2


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        """Clockwise from the top left."""
        right, bottom = self.x + self.width, self.y + self.height
        return (self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)


class Label(NamedTuple):
    text: str
    at: Point


@dataclass(frozen=True)
class ZoneShape:
    name: str
    """As results and replays give it."""
    label: str
    """The name without its level."""
    reference: str
    """The grid reference of its first cell, with its level as in `name`. A vault has its name."""
    kind: Literal["street", "room", "blocked", "shaft", "vault"]
    level: int | None
    """None for a vault."""
    outline: tuple[tuple[Point, ...], ...]
    """Closed rings: clockwise around the zone, and the other way around each hole in it."""
    box: Box
    """The largest rectangle inside it, which is the place for its label and pieces."""


@dataclass(frozen=True)
class GateShape:
    kind: GateKind | Literal["vault"]
    colour: str | None
    zones: tuple[int, int]
    at: Point
    edge: Segment | None
    """The whole side of a cell, which `walls` leaves out. None for a vault's door in a floor."""


@dataclass(frozen=True)
class TileShape:
    name: str
    degrees: int
    """By which it is turned clockwise."""
    box: Box


@dataclass(frozen=True)
class LevelShape:
    name: str
    box: Box
    heading: Point | None
    """The left end of a line for its name. None for a board's only level."""
    columns: tuple[Label, ...]
    rows: tuple[Label, ...]
    walls: tuple[Segment, ...]
    lines: tuple[Segment, ...]
    """Between two street zones, or two zones of a large room."""
    openings: tuple[Segment, ...]
    """Each is the whole side of a cell, which `walls` leaves out."""
    steps: tuple[Box, ...]
    """The cells that picture stairs."""
    tiles: tuple[TileShape, ...]


@dataclass(frozen=True)
class Geometry:
    width: float
    height: float
    levels: tuple[LevelShape, ...]
    zones: tuple[ZoneShape, ...]
    gates: tuple[GateShape, ...]
    stairs: tuple[tuple[int, int], ...]
    """The pairs of zones that stairs link."""


def lay_out(board: Board) -> Geometry:
    """The levels side by side or stacked, and the vaults in rows below them."""
    boxes = _level_boxes(board.floors.plans)
    vaults = _vault_boxes(len(board.floors.vaults), boxes)
    zones = [_zone(board, n, boxes[zone.level]) for n, zone in enumerate(board.zones) if zone.cells]
    zones += [
        ZoneShape(name, name, name, "vault", None, (box.corners,), box)
        for name, box in zip(board.floors.vaults, vaults, strict=True)
    ]
    return Geometry(
        *_far_corner([*boxes, *vaults]),
        levels=tuple(_level(board, level, box) for level, box in enumerate(boxes)),
        zones=tuple(zones),
        gates=tuple(_gate(board, gate, boxes, zones) for gate in board.gates),
        stairs=board.stairs,
    )


def _far_corner(boxes: Sequence[Box]) -> Point:
    right = max(box.x + box.width for box in boxes)
    return right + MARGIN, max(box.y + box.height for box in boxes) + MARGIN


def _level_boxes(plans: Sequence[Plan]) -> list[Box]:
    above = MARGIN + HEADING * (len(plans) > 1)
    heights = [plan.rows + above for plan in plans]
    limits = {limit for first in range(len(plans)) for limit in accumulate(heights[first:])}

    def page_needed(boxes: list[Box]) -> tuple[float, float]:
        width, height = _far_corner(boxes)
        return round(max(width / PAGE_SHAPE, height), 6), width * height

    return min((_stack(plans, above, limit) for limit in sorted(limits)), key=page_needed)


def _stack(plans: Sequence[Plan], above: float, tallest: float) -> list[Box]:
    """Levels in columns, each of which takes all that fit within `tallest`."""
    boxes: list[Box] = []
    x, y = MARGIN, 0.0
    for plan in plans:
        if y and round(y + above + plan.rows - tallest, 6) > 0:
            x, y = _far_corner(boxes)[0] + MARGIN, 0.0
        boxes.append(Box(x, y + above, plan.columns, plan.rows))
        y += above + plan.rows
    return boxes


def _vault_boxes(count: int, levels: Sequence[Box]) -> list[Box]:
    right, top = _far_corner(levels)
    across = max(1, int((right - 2 * MARGIN + VAULT_GAP) / (VAULT_WIDTH + VAULT_GAP)))
    places = (divmod(number, across) for number in range(count))
    return [
        Box(
            MARGIN + column * (VAULT_WIDTH + VAULT_GAP), top + row * (1 + VAULT_GAP), VAULT_WIDTH, 1
        )
        for row, column in places
    ]


def _level(board: Board, level: int, box: Box) -> LevelShape:
    plan = board.floors.plans[level]
    gated = {gate.edge for gate in board.gates if board.zones[gate.a].level == level}
    edges: dict[Mark | None, list[Edge]] = defaultdict(list)
    for edge in sorted(plan.edges.keys() - gated):
        edges[plan.acting_mark(edge)].append(edge)
    left, top = box.x - MARGIN / 2, box.y - MARGIN / 2
    return LevelShape(
        name=board.levels[level],
        box=box,
        heading=(box.x, box.y - MARGIN - HEADING / 4) if len(board.levels) > 1 else None,
        columns=tuple(
            Label(column_letters(n), (box.x + n + 0.5, top)) for n in range(plan.columns)
        ),
        rows=tuple(Label(str(n + 1), (left, box.y + n + 0.5)) for n in range(plan.rows)),
        walls=_joined(_segment(edge, box) for edge in edges[Mark.WALL]),
        lines=tuple(_segment(edge, box) for edge in edges[Mark.LINE]),
        openings=tuple(_segment(edge, box) for edge in edges[Mark.OPENING]),
        steps=tuple(Box(*_point(cell, box), 1, 1) for cell in sorted(plan.stairs)),
        tiles=tuple(
            TileShape(tile.name, tile.degrees, Box(*_point(tile.corner, box), TILE_SIDE, TILE_SIDE))
            for tile in plan.tiles
        ),
    )


def _point(cell: Cell, level: Box) -> Point:
    """A cell's top left corner."""
    return level.x + cell[1], level.y + cell[0]


def _segment(edge: Edge, level: Box) -> Segment:
    row, column = edge[1]
    end = (row + 1, column) if is_side(edge) else (row, column + 1)
    return _point(edge[1], level), _point(end, level)


def _joined(segments: Iterable[Segment]) -> tuple[Segment, ...]:
    """Each straight run of segments as one."""
    starts: dict[tuple[Point, bool], Point] = {}
    for start, end in sorted(segments):
        upright = start[0] == end[0]
        starts[end, upright] = starts.pop((start, upright), start)
    return tuple(sorted((start, end) for (end, _), start in starts.items()))


def _zone(board: Board, number: int, level: Box) -> ZoneShape:
    zone = board.zones[number]
    label = board.floors.plans[zone.level].labels[zone.cells[0]]
    corner, rows, columns = _largest_rectangle(set(zone.cells))
    plain: Literal["room", "street"] = "room" if zone.indoor else "street"
    return ZoneShape(
        name=zone.name,
        label=label,
        reference=zone.name.removesuffix(label) + reference(zone.cells[0]),
        kind="blocked" if zone.blocked else "shaft" if number in board.shafts else plain,
        level=zone.level,
        outline=tuple(tuple(_point(post, level) for post in ring) for ring in _rings(zone.cells)),
        box=Box(*_point(corner, level), columns, rows),
    )


def _largest_rectangle(cells: Collection[Cell]) -> tuple[Cell, int, int]:
    """Its first cell, its rows and its columns. Of equals, the first, and then the widest."""
    run: dict[Cell, int] = {}
    for row, column in sorted(cells, reverse=True):
        run[row, column] = 1 + run.get((row, column + 1), 0)
    best = (min(cells), 1, 1)
    for row, column in sorted(cells):
        rows, columns = 0, run[row, column]
        while (row + rows, column) in run:
            columns = min(columns, run[row + rows, column])
            rows += 1
            if rows * columns > best[1] * best[2]:
                best = ((row, column), rows, columns)
    return best


def _rings(cells: Sequence[Cell]) -> Iterator[list[Cell]]:
    """The turns of each boundary. A post is named for the cell to its bottom right."""
    sides = set()
    for (row, column), turn in product(cells, range(4)):
        posts = ((row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column))
        sides.add((posts[turn - 1], posts[turn]))
    onward = defaultdict(list)
    for start, end in sorted(sides):
        if (end, start) not in sides:
            onward[start].append(end)
    for first in list(onward):
        ring = [first]
        while onward[ring[-1]]:
            ring.append(onward[ring[-1]].pop())
        if len(ring) > 1:
            around = zip([ring[-2], *ring], ring[:-1], ring[1:], strict=False)
            yield [post for a, post, b in around if a[0] != b[0] and a[1] != b[1]]


def _gate(board: Board, gate: Gate, levels: Sequence[Box], zones: Sequence[ZoneShape]) -> GateShape:
    if gate.edge is not None:
        start, end = edge = _segment(gate.edge, levels[board.zones[gate.a].level])
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        return GateShape(gate.kind, gate.colour, (gate.a, gate.b), middle, edge)
    hatches = [each for each in board.gates if each.edge is None and each.a == gate.a]
    box = zones[gate.a].box
    step = min(1.5 * HATCH_INSET, (box.width - HATCH_INSET) / len(hatches))
    right, bottom = box.corners[2]
    at = right - HATCH_INSET - step * hatches.index(gate), bottom - HATCH_INSET
    return GateShape("vault", gate.colour, (gate.a, gate.b), at, None)
