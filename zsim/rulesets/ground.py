"""Packing a board into the kernel's record, for every ruleset that has one."""

from collections.abc import Mapping
from typing import Any

from zsim.board import Board, SightLine
from zsim.board.build import BOARD, Capacity, build_board
from zsim.content.board_schema import BoardSpec, TileSpec
from zsim.errors import InputError
from zsim.kernel.layout import MAX_GATES, MAX_SIGHT_LINES, MAX_ZONES, GateKind, Ground
from zsim.kernel.native.records import WORD_BITS, storage
from zsim.rulesets.storing import store


def fitting_board(spec: BoardSpec, tiles: Mapping[str, TileSpec], large_rooms: bool) -> Board:
    """The board, if the kernel has room for it."""
    board = build_board(spec, tiles, large_rooms, Capacity(MAX_ZONES, MAX_GATES))
    lines = sum(max(1, len(line.gates)) for line in board.sight)
    if lines > MAX_SIGHT_LINES:
        cause = f"the board has {lines:,} lines of sight, and {MAX_SIGHT_LINES:,} is the most"
        raise InputError(cause, "Break its longest streets with walls, or join their zones.", BOARD)
    return board


def pack_ground(ground: Ground, board: Board) -> None:
    """Fill `ground`. No line is listed from a zone to itself."""
    lines = [line for line in board.sight if not line.gates]
    free = {"start": 0, "stop": len(lines)}
    gates = []
    for number, gate in enumerate(board.gates):
        start = len(lines)
        lines += [line for line in board.sight if number in line.gates]
        span = {"start": start, "stop": len(lines)}
        gates.append({"a": gate.a, "b": gate.b, "kind": GateKind[gate.kind.upper()], "lines": span})
    values = {
        "zone_count": len(board.zones),
        "gate_count": len(board.gates),
        "indoors": {number for number, zone in enumerate(board.zones) if zone.indoor},
        "open_at_setup": {number for number, gate in enumerate(board.gates) if gate.open},
        "elevator_doors": {n for n, gate in enumerate(gates) if gate["kind"] == GateKind.ELEVATOR},
        "free_lines": free,
        "zones": [_zone(board, number) for number in range(len(board.zones))],
        "gates": gates,
    }
    store(ground, values)
    _pack_lines(ground, lines)


def _zone(board: Board, number: int) -> dict[str, Any]:
    zone = board.zones[number]
    links = {a + b - number for a, b in board.links if number in (a, b)}
    beyond = {gate.a + gate.b - number for gate in board.gates if number in (gate.a, gate.b)}
    return {
        "links": links,
        "around": links | beyond,
        "gates": {index for index, gate in enumerate(board.gates) if number in (gate.a, gate.b)},
        "building": set() if zone.building is None else set(board.buildings[zone.building]),
        "storey": {index for index, other in enumerate(board.zones) if other.level == zone.level},
    }


def _pack_lines(ground: Ground, lines: list[SightLine]) -> None:
    """By columns, since there may be thousands."""
    table = storage(ground.lines)[: len(lines)]
    table["viewer"] = [line.a for line in lines]
    table["seen"] = [line.b for line in lines]
    table["range"] = [line.range for line in lines]
    for word in range(MAX_GATES // WORD_BITS):
        table["gates"][:, word] = [
            sum(1 << gate % WORD_BITS for gate in line.gates if gate // WORD_BITS == word)
            for line in lines
        ]
