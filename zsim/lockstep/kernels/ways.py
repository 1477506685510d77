"""Distances on a board, as a hero walks them."""

from zsim.kernel.field import beyond
from zsim.kernel.layout import GateKind, ZoneSet
from zsim.kernel.native.functions import compiled
from zsim.lockstep.layout import FAR, Row
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import View


@compiled
def chart(scenario: Scenario, view: View, shafts: ZoneSet, row: Row) -> None:
    """Fill in the row's distances. A closed door counts twice, and a locked one is a wall."""
    ground, settled = scenario.ground, view.table.locked_zones
    for zone in range(ground.zone_count):
        row.distance[zone] = FAR
    no_obstacle = view.field.open | view.table.locked_gates
    here, next_out, distance = row.targets - settled, ZoneSet(), 0
    while here or next_out:
        settled |= here
        two_out = ZoneSet()
        for zone in here:
            row.distance[zone] = distance
            next_out |= view.field.sites[zone].exits
            for gate in ground.zones[zone].gates - no_obstacle:
                if ground.gates[gate].kind == GateKind.ELEVATOR:
                    next_out += beyond(ground, gate, zone)
                else:
                    two_out += beyond(ground, gate, zone)
        if here & shafts:
            next_out |= shafts
        here, next_out, distance = next_out - settled, two_out, distance + 1
