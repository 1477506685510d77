"""Tracing lines of sight.

The rulebook's cases come to one rule: a straight line that no wall stops is a line of sight if it
stays inside one large room, or if every zone between its two ends is street. In a game
without large rooms, a line between two indoor zones counts as an opening.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from zsim.board.floors import Floors
from zsim.board.grid import Cell, Edge, Mark, edge_between
from zsim.board.model import Gate, SightLine, Zone

DIRECTIONS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def trace_sight(
    floors: Floors, zones: Sequence[Zone], gates: Sequence[Gate], large_rooms: bool
) -> tuple[SightLine, ...]:
    """Every line of sight that another between the same zones does not make redundant."""
    gate_at = {(zones[gate.a].level, gate.edge): number for number, gate in enumerate(gates)}
    by_pair: dict[tuple[int, int], set[SightLine]] = defaultdict(set)
    for viewer, zone in enumerate(zones):
        if zone.blocked:
            continue
        for cell in zone.cells:
            for direction in DIRECTIONS:
                for line in _look(floors, zones, gate_at, viewer, cell, direction, large_rooms):
                    by_pair[line.a, line.b].add(line)
    kept = [line for lines in by_pair.values() for line in lines if not dominated(line, lines)]
    return tuple(sorted(kept, key=lambda line: (line.a, line.b, line.range, sorted(line.gates))))


def _look(
    floors: Floors,
    zones: Sequence[Zone],
    gate_at: Mapping[tuple[int, Edge | None], int],
    viewer: int,
    cell: Cell,
    direction: Cell,
    large_rooms: bool,
) -> Iterator[SightLine]:
    """The zones seen from one cell in one direction."""
    level = zones[viewer].level
    marks = floors.plans[level].edges
    here, distance, crossed = viewer, 0, frozenset[int]()
    while True:
        ahead = (cell[0] + direction[0], cell[1] + direction[1])
        edge, there = edge_between(cell, ahead), floors.at(level, ahead)
        # A line that meets the viewer's own zone is traced from that cell instead.
        if there is None or there == viewer or marks[edge] is Mark.WALL:
            return
        passage = marks[edge] is not Mark.LINE or (zones[there].indoor and not large_rooms)
        if passage and zones[here].indoor and here != viewer:
            return
        if (level, edge) in gate_at:
            crossed |= {gate_at[level, edge]}
        if there != here:
            distance += 1
            if not zones[there].blocked:
                yield SightLine(viewer, there, distance, crossed)
        if passage and zones[there].indoor:
            return
        cell, here = ahead, there


def dominated(line: SightLine, lines: set[SightLine]) -> bool:
    return any(
        other is not line and other.range <= line.range and other.gates <= line.gates
        for other in lines
    )
