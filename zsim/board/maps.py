"""Reading a drawn map into a plan."""

import re
from itertools import pairwise

from zsim.board.grid import Cell, Edge, Mark, connected_groups
from zsim.board.plan import Plan, check_size
from zsim.content.board_schema import Features
from zsim.errors import InputError, Place

STAIRS = "^"
PASSAGES = {"O": Mark.OPENING, "D": Mark.DOOR, "W": Mark.WINDOW}
SIDE_MARKS = {" ": Mark.LINE, "|": Mark.WALL, **PASSAGES}
# People often leave out a post in the middle of a long wall or of a large room.
POST_MARKS = "+-| "
TAB_WIDTHS = (8, 4, 2)
LINE_UP = "Line it up with the + posts of the first line"


def read_map(text: str, features: Features, place: Place, *, tile: bool = False) -> Plan:
    """The plan that `text` draws. `place` is the table that holds the map and its features.

    The rows of a `tile` may stop short, since a street that runs off its right edge is a blank.
    """
    drawing = _Drawing(text, (*place, "map"), tile)
    plan = drawing.read()
    drawing.check_zones(plan)
    plan.add_features(features, place)
    drawing.check_rooms(plan)
    return plan


def _trimmed_lines(text: str) -> list[str]:
    typed = [line.rstrip() for line in text.splitlines()]
    # Where tabs and spaces are mixed, a tab is as wide as makes the lines even in the editor.
    tab = min(TAB_WIDTHS, key=lambda width: len({len(line.expandtabs(width)) for line in typed}))
    lines = [re.sub(r"\s", " ", line.expandtabs(tab)) for line in typed]
    drawn = [number for number, line in enumerate(lines) if line]
    return lines[drawn[0] : drawn[-1] + 1] if drawn else []


class _Drawing:
    """The lines of a map without their indent, and the columns of its posts."""

    def __init__(self, text: str, place: Place, tile: bool) -> None:
        self.place = place
        lines = _trimmed_lines(text)
        if not lines or not re.fullmatch(r" *\+([^+]+\+)+", lines[0]):
            raise self._error(
                0, 0, "the map does not start with a line of + posts", "Begin it with +---+---+."
            )
        indent = lines[0].index("+")
        self.posts = [post.start() - indent for post in re.finditer(r"\+", lines[0])]
        check_size(len(lines) // 2, len(self.posts) - 1, place)
        self.lines = [self._fitted(number, line, indent, tile) for number, line in enumerate(lines)]
        if len(lines) % 2 == 0 or len(lines) == 1:
            raise self._error(
                len(lines) - 1,
                0,
                "the map stops in the middle of a row",
                "Put each row of cells between two lines of + posts.",
            )

    def _error(self, line: int, column: int, cause: str, remedy: str) -> InputError:
        return InputError(f"map line {line + 1}, column {column + 1}: {cause}", remedy, self.place)

    def _cell_error(self, cells: Edge, cause: str, remedy: str) -> InputError:
        """An error that points midway between two cells, or at one cell given twice."""
        (row, column), (next_row, next_column) = cells
        middle = (self.posts[column] + self.posts[column + 1]) // 2
        at = middle if column == next_column else self.posts[next_column]
        return self._error(row + next_row + 1, at, cause, remedy)

    def _fitted(self, number: int, line: str, indent: int, tile: bool) -> str:
        if line[:indent].strip():
            cause = "the map is ragged: this line starts left of the first"
            raise self._error(number, 0, cause, f"{LINE_UP}.")
        line = line[indent:]
        width = self.posts[-1] + 1
        shortest = self.posts[-2] + 1 if tile and number % 2 else width
        if not shortest <= len(line) <= width:
            raise self._error(
                number,
                min(len(line), width),
                f"the map is ragged: this line has {len(line)} characters and the first {width}",
                f"{LINE_UP}, drawing the right-hand wall and any empty cells.",
            )
        return line.ljust(width)

    def read(self) -> Plan:
        plan = Plan(len(self.lines) // 2, len(self.posts) - 1)
        for number in range(len(self.lines)):
            if number % 2:
                self._read_cells(plan, number)
            else:
                self._read_walls(plan, number)
        if not plan.labels:
            raise self._error(1, 0, "the map has no zone", "Give each zone's cells a label.")
        return plan

    def _read_walls(self, plan: Plan, number: int) -> None:
        line, row = self.lines[number], number // 2
        for post in self.posts:
            if line[post] not in POST_MARKS:
                cause = f"{line[post]!r} stands where a + post belongs"
                raise self._error(number, post, cause, f"{LINE_UP}.")
        for column, (left, right) in enumerate(pairwise(self.posts)):
            text = line[left + 1 : right]
            mark = _wall_mark(text)
            if mark is None:
                remedy = f"{LINE_UP}, and use ---, -O-, -D-, -W- or blanks."
                raise self._error(number, left + 1, f"unknown mark {text!r}", remedy)
            plan.edges[(row - 1, column), (row, column)] = mark

    def _read_cells(self, plan: Plan, number: int) -> None:
        line, row = self.lines[number], number // 2
        for column, post in enumerate(self.posts):
            if line[post].upper() not in SIDE_MARKS:
                remedy = f"{LINE_UP}, and use |, O, D, W or a blank."
                raise self._error(number, post, f"unknown mark {line[post]!r}", remedy)
            plan.edges[(row, column - 1), (row, column)] = SIDE_MARKS[line[post].upper()]
        for column, (left, right) in enumerate(pairwise(self.posts)):
            label = line[left + 1 : right].strip()
            if label and not label.strip(STAIRS):
                plan.stairs.add((row, column))
            elif re.fullmatch(r"\w+", label):
                plan.labels[row, column] = label
            elif label:
                remedy = f"{LINE_UP}, and use letters and digits, {STAIRS} for stairs, or nothing."
                raise self._error(number, left + 1, f"{label!r} is not a zone label", remedy)

    def check_zones(self, plan: Plan) -> None:
        """Each label must name one zone, all in one piece."""
        within = [e for e in plan.inner_edges() if plan.labels[e[0]] == plan.labels[e[1]]]
        for edge in within:
            if plan.edges[edge] in PASSAGES.values():
                cause = f"this {plan.edges[edge].name.lower()} has zone '{plan.labels[edge[0]]}'"
                raise self._cell_error(edge, f"{cause} on both sides", "Relabel one side.")
        lines = [edge for edge in within if plan.edges[edge] is Mark.LINE]
        seen: dict[str, str] = {}
        for piece in connected_groups(plan.labels, lines):
            label = plan.labels[piece[0]]
            if label.casefold() in seen:
                raise self._reused_label(piece[0], label, seen[label.casefold()])
            seen[label.casefold()] = label

    def _reused_label(self, cell: Cell, label: str, earlier: str) -> InputError:
        if label == earlier:
            cause = f"label '{label}' is used for cells that do not touch, or that a wall divides"
        else:
            cause = f"labels '{earlier}' and '{label}' differ only in letter case"
        return self._cell_error((cell, cell), cause, "Give each zone a label of its own.")

    def check_rooms(self, plan: Plan) -> None:
        edge = plan.unwalled_edge()
        if edge is not None:
            street, room = sorted((plan.labels[cell] for cell in edge), key=plan.rooms.__contains__)
            raise self._cell_error(
                edge,
                f"nothing divides room '{room}' from street '{street}'",
                f"Draw a wall, O, D or W there, or list '{street}' under `rooms` too.",
            )


def _wall_mark(text: str) -> Mark | None:
    if not text.strip():
        return Mark.LINE
    if not text.strip("-"):
        return Mark.WALL
    return PASSAGES.get(text.strip("- ").upper())
