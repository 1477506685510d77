"""Finding the way to a place, through doors that can be opened and by the elevator."""

from typing import Annotated

from zsim.policy.common import outlined
from zsim.policy.hero import (
    MAX_ZONES,
    NONE,
    GateSet,
    Int16,
    Record,
    Scenario,
    Verb,
    View,
    ZoneSet,
    beyond,
    closed_gates,
    compiled,
    inlined,
    option,
)

FAR = 999
KEPT_CHARTS = 12


class Chart(Record):
    """The actions that it takes to get from each zone to the nearest target, enemies aside."""

    targets: ZoneSet
    open: GateSet  # the gates for which it was drawn
    cost: Annotated[list[Int16], MAX_ZONES]


class Atlas(Record):
    """The latest charts, kept until a lock lifts or a door shuts."""

    open: GateSet
    locked: GateSet
    barred: ZoneSet
    made: Int16
    charts: Annotated[list[Chart], KEPT_CHARTS]
    charted: ZoneSet  # the zones that have a chart to themselves alone
    singles: Annotated[list[Chart], MAX_ZONES]


@inlined
def cost_if_any(chart: Chart, zone: int) -> int:
    """A zone's cost, or 0 where there is no way."""
    return chart.cost[zone] if chart.cost[zone] < FAR else 0


@compiled
def _flood(scenario: Scenario, view: View, chart: Chart, ring: ZoneSet, cost: int) -> None:
    """Give `ring` a cost, and spread that outward for as long as it is an improvement."""
    ground, shut = scenario.ground, view.field.open | view.table.locked_gates
    reached, behind_doors = view.table.locked_zones, ZoneSet()
    unusual = view.table.locked_gates | ground.elevator_doors
    ring -= reached
    while ring or behind_doors:
        reached |= ring
        outer, behind_doors = behind_doors, ZoneSet()
        for zone in ring:
            if chart.cost[zone] <= cost:
                continue
            chart.cost[zone] = cost
            outer |= view.field.sites[zone].exits
            gates = ground.zones[zone].gates
            if not gates & unusual:
                behind_doors |= ground.zones[zone].around
                continue
            for gate in gates - shut:
                if gate in ground.elevator_doors:
                    outer += beyond(ground, gate, zone)
                else:
                    behind_doors += beyond(ground, gate, zone)
        if ring & scenario.shafts:
            outer |= scenario.shafts
        ring = outer - reached
        cost += 1


@inlined
def _begin_chart(view: View, targets: ZoneSet, chart: Chart) -> None:
    chart.targets, chart.open = targets, view.field.open
    for zone in range(MAX_ZONES):  # a loop of a known length takes no branch
        chart.cost[zone] = FAR


@compiled
def draw_chart(scenario: Scenario, view: View, targets: ZoneSet, chart: Chart) -> None:
    _begin_chart(view, targets, chart)
    _flood(scenario, view, chart, targets, 0)


@compiled
def _mend(scenario: Scenario, view: View, chart: Chart) -> None:
    """A door that has opened since changes only what lies beyond it."""
    for gate in view.field.open - chart.open:
        near, far = scenario.ground.gates[gate].a, scenario.ground.gates[gate].b
        if chart.cost[far] < chart.cost[near]:
            near, far = far, near
        if chart.cost[near] + 1 < chart.cost[far]:
            _flood(scenario, view, chart, ZoneSet() + far, chart.cost[near] + 1)
    chart.open = view.field.open


@inlined
def _kept_chart(scenario: Scenario, view: View, atlas: Atlas, targets: ZoneSet) -> Chart:
    if len(targets) == 1:
        zone = min(targets)
        if zone not in atlas.charted:
            atlas.charted += zone
            draw_chart(scenario, view, targets, atlas.singles[zone])
        return atlas.singles[zone]
    for index in range(min(atlas.made, KEPT_CHARTS)):
        if atlas.charts[index].targets == targets:
            return atlas.charts[index]
    chart = atlas.charts[atlas.made % KEPT_CHARTS]
    atlas.made = atlas.made + 1 if atlas.made < 2 * KEPT_CHARTS - 1 else KEPT_CHARTS
    draw_chart(scenario, view, targets, chart)
    return chart


@outlined
def _fresh_chart(scenario: Scenario, view: View, atlas: Atlas, targets: ZoneSet) -> Chart:
    is_stale = atlas.locked != view.table.locked_gates or atlas.barred != view.table.locked_zones
    if is_stale or atlas.open - view.field.open:
        atlas.barred = view.table.locked_zones
        atlas.locked = view.table.locked_gates
        atlas.made = 0
        atlas.charted = ZoneSet()
    atlas.open = view.field.open
    chart = _kept_chart(scenario, view, atlas, targets)
    if chart.open != view.field.open:
        _mend(scenario, view, chart)
    return chart


@inlined
def chart_to(scenario: Scenario, view: View, atlas: Atlas, targets: ZoneSet) -> Chart:
    """A chart to `targets`. Later calls may reuse its space."""
    table, opened = view.table, view.field.open
    # Most are to one zone, and up to date, which is told here without a call.
    is_current = (atlas.locked == table.locked_gates) & (atlas.barred == table.locked_zones)
    if is_current & (atlas.open == opened) & (len(targets) == 1) & bool(targets & atlas.charted):
        chart = atlas.singles[min(targets)]
        if chart.open == opened:
            return chart
    return _fresh_chart(scenario, view, atlas, targets)


@compiled
def step_on(view: View, chart: Chart, zone: int) -> int:
    """The open neighbour that is nearest the target, or NONE if none is nearer than `zone`."""
    best, least = NONE, chart.cost[zone]
    for neighbour in view.field.sites[zone].exits:
        cost = chart.cost[neighbour]
        best, least = neighbour if cost < least else best, min(cost, least)
    return best


@compiled
def clear_the_way(scenario: Scenario, view: View, chart: Chart, zone: int) -> int:
    """The option that opens the next door or works the elevator from `zone`, or NONE."""
    ground, cost = scenario.ground, chart.cost
    for gate in closed_gates(scenario, view, zone):
        if cost[beyond(ground, gate, zone)] + 1 < cost[zone]:
            return option(Verb.OPEN, gate, 0)
    for shaft in scenario.shafts - view.table.elevator if scenario.shafts else scenario.shafts:
        if cost[shaft] < cost[zone]:
            if zone == view.table.elevator:
                return option(Verb.RIDE_ELEVATOR, shaft, 0)
            if ground.zones[shaft].gates & ground.zones[zone].gates:
                return option(Verb.CALL_ELEVATOR, shaft, 0)
    return NONE


@compiled
def draw_open_chart(scenario: Scenario, view: View, targets: ZoneSet, chart: Chart) -> None:
    """A chart for those who open no door. It is kept for as long as it holds."""
    if targets == chart.targets and chart.open == view.field.open and targets:
        return
    _begin_chart(view, targets, chart)
    ring = reached = targets
    cost = 0
    while ring:
        outer = ZoneSet()
        for zone in ring:
            chart.cost[zone] = cost
            outer |= view.field.sites[zone].exits
        ring = outer - reached
        reached |= ring
        cost += 1
