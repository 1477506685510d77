"""The distance between every two zones, kept up to date as doors unlock and open."""

from typing import Annotated, TypeAlias

import numpy as np

from zsim.policy.plague import (
    MAX_ZONES,
    NONE,
    GateSet,
    Int16,
    Record,
    Scenario,
    View,
    ZoneSet,
    beyond,
    closed_gates,
    compiled,
    copy,
    inlined,
)

FAR = 999
DOOR_COST = 2  # the steps that going through a closed door counts as
LANES = 16  # the zones that the processor takes at once

Row: TypeAlias = Annotated[list[Int16], MAX_ZONES]


class Atlas(Record):
    """A locked door is a wall."""

    is_drawn: bool
    open: GateSet
    locked: GateSet
    distance: Annotated[list[Row], MAX_ZONES]
    onward: Row  # a copy of one, since rows that may overlap are taken a zone at a time


@inlined
def _narrowed(steps: int) -> int:
    """To say that it fits 16 bits lets the processor take sixteen zones at once."""
    return np.int16(steps)  # type: ignore[return-value]


@compiled
def _join(scenario: Scenario, atlas: Atlas, a: int, b: int, cost: int) -> None:
    """Allow for a way between two zones. Ways only ever get shorter, so nothing is undone."""
    zones, onward = scenario.ground.zone_count, atlas.onward
    for near, far in ((a, b), (b, a)):
        copy(onward, atlas.distance[far])
        for zone in range(zones):
            row = atlas.distance[zone]
            through = row[near] + cost
            if through < row[far]:
                for other in range(-(-zones // LANES) * LANES):
                    row[other] = min(_narrowed(row[other]), _narrowed(through + onward[other]))


@compiled
def _draw(scenario: Scenario, atlas: Atlas) -> None:
    """With every door locked."""
    ground = scenario.ground
    for zone in range(ground.zone_count):
        row, steps = atlas.distance[zone], 0
        for other in range(ground.zone_count):
            row[other] = FAR
        ring = seen = ZoneSet() + zone
        while ring:
            onward = ZoneSet()
            for other in ring:
                row[other] = steps
                onward |= ground.zones[other].links
            ring, seen, steps = onward - seen, seen | onward, steps + 1


@compiled
def update_atlas(scenario: Scenario, view: View, atlas: Atlas) -> None:
    table, opened, ground = view.table, view.field.open, scenario.ground
    is_new = not atlas.is_drawn
    if not is_new and atlas.open == opened and atlas.locked == table.locked_gates:
        return
    if is_new:
        _draw(scenario, atlas)
    changed = (opened - atlas.open) | (atlas.locked - table.locked_gates)
    for gate in range(ground.gate_count):
        if (is_new or gate in changed) and gate not in table.locked_gates - opened:
            door = ground.gates[gate]
            _join(scenario, atlas, door.a, door.b, 1 if gate in opened else DOOR_COST)
    atlas.is_drawn, atlas.open, atlas.locked = True, opened, table.locked_gates


@compiled
def nearest(atlas: Atlas, zone: int, zones: ZoneSet) -> int:
    """The nearest of `zones` that can be reached, or NONE."""
    row, best, least = atlas.distance[zone], NONE, FAR
    for other in zones:
        if row[other] < least:
            best, least = other, row[other]
    return best


@compiled
def step_toward(view: View, atlas: Atlas, zone: int, target: int) -> int:
    """The open neighbour that is nearest the target, or NONE if none is nearer than `zone`."""
    row = atlas.distance[target]
    best = nearest(atlas, target, view.field.sites[zone].exits)
    return best if best != NONE and row[best] < row[zone] else NONE


@compiled
def door_toward(scenario: Scenario, view: View, atlas: Atlas, zone: int, target: int) -> int:
    """A closed door of `zone` that lies on a shortest way to the target, or NONE."""
    row = atlas.distance[target]
    for gate in closed_gates(scenario, view, zone):
        behind = row[beyond(scenario.ground, gate, zone)]
        if behind + DOOR_COST <= row[zone] < FAR:
            return gate
    return NONE
