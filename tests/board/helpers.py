"""Short ways to build a board and ask about it by zone name."""

import pytest

from zsim.board import build_board
from zsim.content.board_schema import BoardSpec
from zsim.errors import InputError


def make(drawing=None, library=None, **keys):
    return build_board(BoardSpec(**{"map": drawing, "start": ["A1"], **keys}), library or {})


def refusal(drawing=None, library=None, **keys):
    with pytest.raises(InputError) as caught:
        make(drawing, library, **keys)
    return caught.value


def seen(board, viewer, all_open=False):
    """The range to each zone in sight, with the gates as at setup or all open."""
    opened = {number for number, gate in enumerate(board.gates) if gate.open or all_open}
    ranges = {}
    for line in sorted(board.sight, key=lambda line: -line.range):
        if line.a == board.zone(viewer) and line.gates <= opened:
            ranges[board.zones[line.b].name] = line.range
    return ranges


def steps(board, ref):
    """The zones one move away without passing a gate."""
    zone = board.zone(ref)
    return {board.zones[a + b - zone].name for a, b in board.links if zone in (a, b)}


def buildings(board):
    return [[board.zones[zone].name for zone in rooms] for rooms in board.buildings]


def gates(board):
    return [
        (board.zones[gate.a].name, board.zones[gate.b].name, gate.kind, gate.colour, gate.open)
        for gate in board.gates
    ]
