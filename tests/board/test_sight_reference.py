"""Random boards against a naive walker that applies the rulebook's sentences one at a time."""

from itertools import groupby, pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.helpers import make

ROWS, COLUMNS = 4, 5
CELLS = list(product(range(ROWS), range(COLUMNS)))
EDGES = [(a, b) for a in CELLS for b in ((a[0], a[1] + 1), (a[0] + 1, a[1])) if b in CELLS]


def random_layout(rng):
    """Labels for cells, the rooms and blocked zones among them, and a mark for each edge."""
    labels = {}
    for row, column in CELLS:
        joinable = [labels[c] for c in ((row - 1, column), (row, column - 1)) if c in labels]
        if joinable and rng.random() < 0.25:
            labels[row, column] = rng.choice(joinable)
        elif not labels or rng.random() < 0.93:
            labels[row, column] = f"z{len(labels)}"
    names = sorted(set(labels.values()))
    rooms = [name for name in names if rng.random() < 0.5]
    blocked = [name for name in names[1:] if rng.random() < 0.1]
    marks = {}
    for edge in EDGES:
        one, other = (labels.get(cell) for cell in edge)
        choices = "|OO" if {one, other} & set(blocked) else "|OODW"
        if (one in rooms) == (other in rooms):
            choices += "    "
        marks[edge] = " " if one == other else rng.choice(choices)
    return labels, rooms, blocked, marks


def drawing(labels, marks):
    lines = []
    for row in range(ROWS + 1):
        above = [marks.get(((row - 1, c), (row, c)), "|") for c in range(COLUMNS)]
        walls = [{"|": "---", " ": "   "}.get(mark, f"-{mark}-") for mark in above]
        lines.append("+" + "+".join(walls) + "+")
        left = [marks.get(((row, c - 1), (row, c)), "|") for c in range(COLUMNS)]
        lines.append("".join(f"{m}{labels.get((row, c), ''):3}" for c, m in enumerate(left)) + "|")
    return "\n".join(lines[:-1])


def straight_runs():
    rows = [[(row, column) for column in range(COLUMNS)] for row in range(ROWS)]
    for line in [*rows, *map(list, zip(*rows, strict=True))]:
        for first, last in product(range(len(line)), repeat=2):
            if first < last:
                yield line[first : last + 1]


def naive_ranges(labels, rooms, blocked, marks, opened):
    ranges = {}
    for cells in straight_runs():
        if not all(cell in labels for cell in cells):
            continue
        edges = list(pairwise(cells))
        if any(marks[e] == "|" or (marks[e] in "DW" and e not in opened) for e in edges):
            continue
        path = [label for label, _ in groupby(labels[cell] for cell in cells)]
        one_large_room = all(marks[edge] == " " for edge in edges) and path[0] in rooms
        across_streets = not any(label in rooms for label in path[1:-1])
        ends = (path[0], path[-1])
        if (one_large_room or across_streets) and ends[0] != ends[1] and not {*ends} & {*blocked}:
            for pair in (ends, ends[::-1]):
                ranges[pair] = min(len(path) - 1, ranges.get(pair, len(CELLS)))
    return ranges


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.randoms(use_true_random=True))
def test_sight_matches_the_naive_walker(rng):
    labels, rooms, blocked, marks = random_layout(rng)
    board = make(drawing(labels, marks), rooms=rooms, blocked=blocked)
    opened = {edge for edge in EDGES if rng.random() < 0.7}
    ranges = {}
    for line in board.sight:
        if all(board.gates[gate].edge in opened for gate in line.gates):
            pair = (board.zones[line.a].name, board.zones[line.b].name)
            ranges[pair] = min(line.range, ranges.get(pair, len(CELLS)))
    assert ranges == naive_ranges(labels, rooms, blocked, marks, opened)
