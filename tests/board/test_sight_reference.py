"""Random boards against a naive walker that applies the rulebook's sentences one at a time."""

from itertools import groupby, pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.board.helpers import make
from tests.board.layouts import drawing, grid, random_layout

ROWS, COLUMNS = 4, 5
CELLS, EDGES = grid(ROWS, COLUMNS)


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
    labels, rooms, blocked, marks = random_layout(rng, ROWS, COLUMNS)
    board = make(drawing(labels, marks, ROWS, COLUMNS), rooms=rooms, blocked=blocked)
    opened = {edge for edge in EDGES if rng.random() < 0.7}
    ranges = {}
    for line in board.sight:
        if all(board.gates[gate].edge in opened for gate in line.gates):
            pair = (board.zones[line.a].name, board.zones[line.b].name)
            ranges[pair] = min(line.range, ranges.get(pair, len(CELLS)))
    assert ranges == naive_ranges(labels, rooms, blocked, marks, opened)
