"""Drawing a board as plain text."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from zsim.board.grid import Cell, Edge, Mark, column_letters, is_side
from zsim.board.model import Board, Gate
from zsim.board.pieces import Scene, by_zone
from zsim.board.views import View

LEGEND = """\
| --- wall      : ' ' zone line      a gap in a wall is an opening
[a] room        a street        ~~~ blocked, but seen through        ^^^ stairs
^ stairs lead from here         ... more is listed below"""
SIGHT_LEGEND = """\
D door   W window   E elevator door   V a vault's door   (d w e v when open)
* spawn icon    ? Bystander icon
range 2 seen now        (range 2) seen once a door or window is open"""

CELL_WIDTH = 9
CELL_HEIGHT = 3
MARGIN = 4
MORE = "..."
GATE_LETTERS = {"door": "D", "window": "W", "elevator": "E"}
# One character for each text line of a cell. The middle one is replaced by a gate's letter.
SIDES = {Mark.WALL: "|||", Mark.OPENING: "| |", Mark.LINE: " : "}
TOPS = {Mark.WALL: "---------", Mark.OPENING: "--     --", Mark.LINE: " ' ' ' ' "}
NO_MARKS: Mapping[int, Sequence[str]] = MappingProxyType({})


def draw(
    board: Board,
    marks: Mapping[int, Sequence[str]] = NO_MARKS,
    open_gates: Collection[int] | None = None,
) -> str:
    """Every level of the board, with the `marks` of each zone written inside it.

    `open_gates` holds the gates that are open now; left out, they are drawn as at setup. Marks
    that do not fit in their zone are listed under its level.
    """
    if open_gates is None:
        open_gates = [number for number, gate in enumerate(board.gates) if gate.open]
    marks = {zone: list(marks.get(zone, ())) for zone in range(len(board.zones))}
    vaults = [_vault_line(board, n, marks[n]) for n, zone in enumerate(board.zones) if zone.vault]
    for number, gate in enumerate(board.gates):
        if gate.edge is None:
            marks[gate.a].append(f"{'v' if number in open_gates else 'V'} {gate.colour}")
    levels = (_Level(board, level, open_gates).draw(marks) for level in range(len(board.levels)))
    return "\n".join(["\n\n".join(levels), *vaults])


def draw_scene(board: Board, scene: Scene) -> str:
    zones = by_zone(piece for piece in scene.pieces if piece.text)
    marks = {zone: [piece.text for piece in pieces] for zone, pieces in zones.items()}
    return draw(board, marks, scene.open_gates)


def draw_view(board: Board, view: View, open_gates: Collection[int]) -> str:
    """The board with the range to each zone in sight, in place of its pieces."""
    marks: dict[int, list[str]] = defaultdict(list, {view.zone: ["HERE"]})
    for ranges, form in ((view.now, "range {}"), (view.later, "(range {})")):
        for zone, distance in ranges.items():
            marks[zone].append(form.format(distance))
    return "\n".join([draw(board, marks, open_gates), "", LEGEND, SIGHT_LEGEND])


def _vault_line(board: Board, vault: int, marks: Sequence[str]) -> str:
    return f"{board.zones[vault].name}: {', '.join(map(_printable, marks)) or 'empty'}"


class _Level:
    """One level, drawn on a grid of characters."""

    def __init__(self, board: Board, level: int, open_gates: Collection[int]) -> None:
        self.board = board
        self.level = level
        self.plan = board.floors.plans[level]
        self.zones = [n for n, zone in enumerate(board.zones) if zone.level == level and zone.cells]
        self.gates = [
            (gate, gate.edge, number in open_gates)
            for number, gate in enumerate(board.gates)
            if gate.edge and board.zones[gate.a].level == level
        ]
        height, width = _corner((self.plan.rows, self.plan.columns))
        self.canvas = [[" "] * (width + 1) for _ in range(height + 1)]

    def draw(self, marks: Mapping[int, Sequence[str]]) -> str:
        self._draw_grid_references()
        for edge in self.plan.edges:
            self._draw_edge(edge)
        for gate, edge, is_open in self.gates:
            self._draw_gate(gate, edge, is_open)
        for cell in self.plan.stairs:
            self._fill(cell, "^")
        notes = [self._draw_zone(zone, marks.get(zone, ())) for zone in self.zones]
        title = [f"Level: {self.board.levels[self.level]}"] if len(self.board.levels) > 1 else []
        picture = ["".join(line).rstrip() for line in self.canvas]
        return "\n".join([*title, *picture, *self._stairs_notes(), *filter(None, notes)])

    def _write(self, y: int, x: int, text: str) -> None:
        self.canvas[y][x : x + len(text)] = text

    def _draw_grid_references(self) -> None:
        for column in range(self.plan.columns):
            self._write(0, _corner((0, column))[1] + 1, column_letters(column).center(CELL_WIDTH))
        for row in range(self.plan.rows):
            self._write(_corner((row, 0))[0] + 2, 0, str(row + 1).rjust(MARGIN - 1))

    def _draw_edge(self, edge: Edge) -> None:
        mark = self.plan.acting_mark(edge)
        if mark is None:
            return
        y, x = _corner(edge[1])
        self._write(y, x, "+")
        if is_side(edge):
            self._write(y + CELL_HEIGHT + 1, x, "+")
            for line, character in enumerate(SIDES[mark], start=1):
                self._write(y + line, x, character)
        else:
            self._write(y, x + 1, f"{TOPS[mark]}+")

    def _draw_gate(self, gate: Gate, edge: Edge, is_open: bool) -> None:
        letter = GATE_LETTERS[gate.kind].lower() if is_open else GATE_LETTERS[gate.kind]
        y, x = _corner(edge[1])
        if is_side(edge):
            self._write(y + 2, x, letter)
        else:
            text = f"{letter} {gate.colour}" if gate.colour else letter
            self._write(y, x + 1, text.center(CELL_WIDTH, "-"))

    def _fill(self, cell: Cell, character: str) -> None:
        y, x = _corner(cell)
        for line in range(1, CELL_HEIGHT + 1):
            self._write(y + line, x + 2, character * (CELL_WIDTH - 2))

    def _draw_zone(self, number: int, marks: Sequence[str]) -> str:
        """Write a zone's name and marks into its cells, and return a note of what did not fit."""
        zone = self.board.zones[number]
        if zone.blocked:
            for cell in zone.cells:
                self._fill(cell, "~")
        taken = self._draw_door_colours(zone.cells)
        free = [
            (y + line, x + 1)
            for y, x in map(_corner, zone.cells)
            for line in range(1, CELL_HEIGHT + 1)
            if (y + line, x + 1) not in taken
        ]
        words = [self._heading(number), *self._elevator_words(number), *map(_printable, marks)]
        lines, left_over = _pack(words, len(free))
        for (y, x), text in zip(free, lines, strict=False):
            self._write(y, x, text.center(CELL_WIDTH))
        return f"{zone.name}: {', '.join(left_over)}" if left_over else ""

    def _draw_door_colours(self, cells: Sequence[Cell]) -> set[tuple[int, int]]:
        """A side wall has no room for a colour, so it takes the line to the right of its door."""
        taken = set()
        for gate, edge, _ in self.gates:
            if gate.colour and is_side(edge) and edge[1] in cells:
                y, x = _corner(edge[1])
                self._write(y + 2, x + 1, f"<{gate.colour}")
                taken.add((y + 2, x + 1))
        return taken

    def _heading(self, number: int) -> str:
        zone = self.board.zones[number]
        label = self.plan.labels[zone.cells[0]]
        stairs = any(number in pair for pair in self.board.stairs)
        icons = "*" * zone.spawn_icon + "?" * zone.bystander_icon + "^" * stairs
        return (f"[{label}]" if zone.indoor else label) + icons

    def _elevator_words(self, number: int) -> list[str]:
        if number not in self.board.shafts:
            return []
        here = any(is_open and number in (gate.a, gate.b) for gate, _, is_open in self.gates)
        return ["elevator" if here else "shaft"]

    def _stairs_notes(self) -> list[str]:
        zones = self.board.zones
        return [
            f"Stairs: {zones[a].name} to {zones[b].name}"
            for a, b in self.board.stairs
            if zones[a].level == self.level
        ]


def _corner(cell: Cell) -> tuple[int, int]:
    """The line and column of the post at a cell's top left."""
    return 1 + cell[0] * (CELL_HEIGHT + 1), MARGIN + cell[1] * (CELL_WIDTH + 1)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _pack(words: Sequence[str], room: int) -> tuple[list[str], list[str]]:
    """Whole words set on at most `room` lines, and the words left over."""
    left_over = [word for word in words if len(word) > CELL_WIDTH]
    lines: list[list[str]] = []
    for word in words:
        if len(word) > CELL_WIDTH:
            continue
        if lines and len(" ".join([*lines[-1], word])) <= CELL_WIDTH:
            lines[-1].append(word)
        elif len(lines) < room:
            lines.append([word])
        else:
            left_over.append(word)
    if left_over:
        if len(lines) < room:
            lines.append([])
        while len(" ".join([*lines[-1], MORE])) > CELL_WIDTH:
            left_over.insert(0, lines[-1].pop())
        lines[-1].append(MORE)
    return [" ".join(line) for line in lines], left_over
