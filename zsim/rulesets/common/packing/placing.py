"""Packing what setup puts on the board."""

from collections import Counter

from zsim.content.extent import check_capacity
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.limits import MAX_PLACEMENTS, MAX_SEATS
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.schema.values import COLOURS

PLAIN_DOOR = len(COLOURS)


def pack_board(scope: Scope) -> Row:
    board = scope.board
    starts = [board.start[seat % len(board.start)] for seat in range(scope.players)]
    return {
        "starts": starts + [NONE] * (MAX_SEATS - scope.players),
        "exit": NONE if board.exit is None else board.exit,
        "spawn_icons": {number for number, zone in enumerate(board.zones) if zone.spawn_icon},
        "open_buildings": _open_buildings(scope),
        "gate_colours": [
            COLOURS.index(gate.colour) if gate.colour else PLAIN_DOOR for gate in board.gates
        ],
    }


def _open_buildings(scope: Scope) -> set[int]:
    board = scope.board
    ways = [pair for pair in board.links if pair not in board.stairs]
    ways += [(gate.a, gate.b) for gate in board.gates if gate.open]
    rooms: set[int] = set()
    for a, b in ways:
        for inside, outside in ((board.zones[a], board.zones[b]), (board.zones[b], board.zones[a])):
            if inside.building is not None and not outside.indoor:
                rooms.update(board.buildings[inside.building])
    return rooms


def pack_markers(scope: Scope) -> Row:
    """Objectives and spawn points."""
    points = [point for point, _ in scope.spawn_points]
    return {
        "objective_count": len(scope.objectives),
        "hidden_objectives": {n for n, (spec, _) in enumerate(scope.objectives) if spec.hidden},
        "objectives": [
            {
                "zone": scope.floor(spec.zone, (*place, "zone")),
                "colour": COLOURS.index(spec.colour),
                "xp": spec.xp,
            }
            for spec, place in scope.objectives
        ],
        "spawn_point_count": len(points),
        "spawn_points": [scope.floor(spec.zone, (*at, "zone")) for spec, at in scope.spawn_points],
        "active_spawn_points": {
            number
            for number, point in enumerate(points)
            if (point.colour == "red" if point.active is None else point.active)
        },
    }


def pack_placements(scope: Scope) -> Row:
    rows, placed = [], Counter[int]()
    for group, place in scope.groups:
        zone = scope.floor(group.zone, (*place, "zone"))
        if not group.figures:
            raise InputError("the group has no enemies", "Add some, as in walker = 2.", place)
        for name, count in group.figures.items():
            if count:
                number = scope.kinds.index(name, (*place, name))
                placed[number] += count
                _check_figures(scope, number, placed[number], (*place, name))
                if scope.kinds.packed[number].spec.necromancer:
                    copies = range(number + placed[number] - count, number + placed[number])
                    rows += [{"zone": zone, "kind": copy, "count": 1} for copy in copies]
                else:
                    rows.append({"zone": zone, "kind": number, "count": count})
    check_capacity(len(rows), MAX_PLACEMENTS, "groups of enemies", ("enemies",))
    return {"placement_count": len(rows), "placements": rows}


def _check_figures(scope: Scope, number: int, placed: int, place: Place) -> None:
    kind = scope.kinds.packed[number]
    if placed > kind.figures:
        cause = f"setup places {placed} of '{kind.name}', and there are figures for {kind.figures}"
        more = "" if kind.elite else f", or raise figures.{kind.key}"
        raise InputError(cause, f"Place fewer{more}.", place)
