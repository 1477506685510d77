"""Assembling a board from its table and the tiles at hand."""

import sys
from collections.abc import Mapping
from typing import NamedTuple

from zsim.board.fixtures import (
    Elevator,
    Pair,
    enterable,
    fit_doors,
    fit_elevator,
    fit_stairs,
    fit_vaults,
)
from zsim.board.floors import Floors
from zsim.board.grid import Mark, connected_groups, reference
from zsim.board.model import Board, Gate, Zone
from zsim.board.sight import trace_sight
from zsim.content.board_schema import BoardSpec, DoorSpec, TileSpec
from zsim.content.extent import check_capacity
from zsim.errors import InputError


class Capacity(NamedTuple):
    """What a board may have. It is checked before sight is traced, which would take long."""

    zones: int = sys.maxsize
    gates: int = sys.maxsize


BOARD = ("board",)
UNLIMITED = Capacity()


def build_board(
    spec: BoardSpec,
    tiles: Mapping[str, TileSpec],
    large_rooms: bool = True,
    most: Capacity = UNLIMITED,
) -> Board:
    """The board that `spec` describes, or an InputError placed in the mission document.

    Without `large_rooms`, sight indoors goes one zone even across a blank line.
    """
    floors = Floors(spec, tiles)
    check_capacity(len(floors.zones) + len(floors.vaults), most.zones, "zones", BOARD)
    check_capacity(len(spec.doors), most.gates, "doors", (*BOARD, "doors"))
    elevator = fit_elevator(floors, spec.elevator)
    gates = _gates(floors, fit_doors(floors, spec.doors, elevator), elevator)
    vault_doors = fit_vaults(floors, spec.vaults)
    check_capacity(len(gates + vault_doors), most.gates, "doors and windows", BOARD)
    stairs = fit_stairs(floors, spec.stairs, elevator)
    links = _links(floors)
    buildings = _buildings(floors, links, gates, elevator)
    zones = _zones(floors, buildings)
    start = tuple(
        enterable(floors, ref, ("board", "start", position), _empty_shafts(elevator))
        for position, ref in enumerate(spec.start)
    )
    return Board(
        zones=zones + tuple(map(_vault, floors.vaults)),
        gates=gates + vault_doors,
        links=tuple(sorted(links | stairs)),
        stairs=tuple(sorted(stairs)),
        sight=trace_sight(floors, zones, gates, large_rooms),
        buildings=buildings,
        levels=tuple(floors.names),
        start=start,
        exit=None if spec.exit is None else enterable(floors, spec.exit, ("board", "exit")),
        shafts=elevator.shafts,
        elevator=elevator.start,
        tiles=tuple(dict.fromkeys(floors.tiles)),
        floors=floors,
    )


def _vault(name: str) -> Zone:
    return Zone(name, (), 0, True, False, spawn_icon=False, bystander_icon=False, building=None)


def _empty_shafts(elevator: Elevator) -> Elevator:
    """Heroes may start in the cabin, but in no other shaft."""
    return Elevator(tuple(shaft for shaft in elevator.shafts if shaft != elevator.start))


def _blocked(floors: Floors, zone: int) -> bool:
    level, label = floors.zones[zone]
    return label in floors.plans[level].blocked


def _links(floors: Floors) -> set[Pair]:
    return {
        (a, b)
        for level, edge, a, b in floors.borders()
        if floors.plans[level].edges[edge] in (Mark.LINE, Mark.OPENING)
        and not (_blocked(floors, a) or _blocked(floors, b))
    }


def _gates(floors: Floors, tokens: Mapping[Pair, DoorSpec], elevator: Elevator) -> tuple[Gate, ...]:
    gates = []
    for level, edge, a, b in floors.borders():
        mark = floors.plans[level].edges[edge]
        if mark not in (Mark.DOOR, Mark.WINDOW):
            continue
        if _blocked(floors, a) or _blocked(floors, b):
            raise InputError(
                f"the {mark.name.lower()} between {' and '.join(map(reference, edge))} "
                f"on level '{floors.names[level]}' leads into a blocked zone",
                "Make it a wall or an opening, or unblock the zone.",
                ("board",),
            )
        if mark is Mark.WINDOW:
            gates.append(Gate(a, b, "window", None, False, edge))
        elif a in elevator.shafts or b in elevator.shafts:
            gates.append(Gate(a, b, "elevator", None, elevator.start in (a, b), edge))
        elif (a, b) in tokens:
            gates.append(Gate(a, b, "door", tokens[a, b].colour, tokens[a, b].open, edge))
        else:
            gates.append(Gate(a, b, "door", None, False, edge))
    return tuple(gates)


def _buildings(
    floors: Floors, links: set[Pair], gates: tuple[Gate, ...], elevator: Elevator
) -> tuple[tuple[int, ...], ...]:
    rooms = [
        zone
        for zone, (level, label) in enumerate(floors.zones)
        if label in floors.plans[level].rooms
        and not _blocked(floors, zone)
        and zone not in elevator.shafts
    ]
    joins = links | {(gate.a, gate.b) for gate in gates if gate.open}
    return tuple(tuple(group) for group in connected_groups(rooms, joins))


def _zones(floors: Floors, buildings: tuple[tuple[int, ...], ...]) -> tuple[Zone, ...]:
    building_of = {zone: number for number, rooms in enumerate(buildings) for zone in rooms}
    cells = [plan.zones() for plan in floors.plans]
    return tuple(
        Zone(
            name=floors.name(zone),
            cells=tuple(cells[level][label]),
            level=level,
            indoor=label in floors.plans[level].rooms,
            blocked=label in floors.plans[level].blocked,
            spawn_icon=label in floors.plans[level].spawn_icons,
            bystander_icon=label in floors.plans[level].bystander_icons,
            building=building_of.get(zone),
        )
        for zone, (level, label) in enumerate(floors.zones)
    )
