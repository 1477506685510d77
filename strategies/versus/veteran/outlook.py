"""Who will hold each objective when the minions have moved, and what that makes figures worth."""

import math

from zsim.policy.versus import (
    NONE,
    Scenario,
    Side,
    View,
    ZoneSet,
    compiled,
    inlined,
    neighbours,
)

from .memory import MOST_STEPS, March, Memory, Outlook

CHARGE = 2  # the steps that an enemy hero is thought to take before attacking
SWING = 0.75  # the figures either side of a forecast over which its slope is taken


@inlined
def control(outlook: Outlook, margin: float) -> float:
    """The lead that an objective can be expected to give."""
    return outlook.points * margin / math.sqrt(margin * margin + outlook.doubt * outlook.doubt)


@inlined
def pace(rules: Side, view: View, kind: int) -> int:
    """The steps that a minion will take in this round. `view` is where it is an enemy."""
    return 0 if kind in view.table.stunned else min(rules.enemies[kind].actions, MOST_STEPS)


@compiled
def _count_minions(rules: Side, view: View, march: March, outlook: Outlook, sign: float) -> None:
    field = view.field
    for kind in field.kinds & rules.minions:
        stride = march.strides[pace(rules, view, kind)]
        for zone in field.where[kind] & stride.feeders:
            figures = field.sites[zone].count[kind] * stride.share[zone]
            outlook.margin[stride.objective[zone]] += sign * figures


@inlined
def _count_heroes(scenario: Scenario, view: View, outlook: Outlook, sign: float) -> None:
    """Those whose turn is over. The others may go anywhere."""
    table = view.table
    for seat in table.on_board - table.waiting:
        if seat != table.active and table.heroes[seat].zone in scenario.objectives:
            outlook.margin[table.heroes[seat].zone] += sign


@compiled
def forecast(scenario: Scenario, side: int, own: View, rival: View, memory: Memory) -> None:
    outlook, weights = memory.outlook, memory.weights
    allies, enemies = len(own.table.waiting), len(rival.table.waiting)
    doubt = weights.doubt + weights.ally_doubt * allies + weights.rival_doubt * enemies
    outlook.doubt = max(doubt, 0.01)
    outlook.points = scenario.sides[side].settings.scoring_objective
    for zone in scenario.objectives:
        outlook.margin[zone] = weights.ally_pull * allies - weights.rival_pull * enemies
    _count_minions(scenario.sides[1 - side], rival, memory.atlas.own, outlook, 1.0)
    _count_minions(scenario.sides[side], own, memory.atlas.rival, outlook, -1.0)
    _count_heroes(scenario, own, outlook, 1.0)
    _count_heroes(scenario, rival, outlook, -1.0)
    for zone in scenario.objectives:
        margin = outlook.margin[zone] + 1
        gain = control(outlook, margin + SWING) - control(outlook, margin - SWING)
        outlook.slope[zone] = gain / (2 * SWING)


@compiled
def find_threats(enemy: Side, own: View, rival: View, outlook: Outlook) -> None:
    once = twice = ZoneSet()
    for seat in rival.table.on_board:
        hero = rival.table.heroes[seat]
        reach = ring = ZoneSet() + hero.zone
        for _ in range(min(CHARGE + enemy.roster[hero.character].max_range, MOST_STEPS) - 1):
            ring = neighbours(own.field, ring) - reach
            reach |= ring
        once, twice = once | reach, twice | once & reach
    outlook.threatened[0], outlook.threatened[1] = once, twice


@inlined
def presence(memory: Memory, march: March, zone: int, steps: int) -> float:
    """What a minion does for its team's hold on an objective in this round."""
    stride = march.strides[min(steps, MOST_STEPS)]
    if zone not in stride.feeders:
        return 0.0
    return memory.outlook.slope[stride.objective[zone]] * stride.share[zone]


@inlined
def minion_worth(rules: Side, memory: Memory, march: March, zone: int, steps: int) -> float:
    arrival = rules.settings.scoring_minion * (march.steps_left[zone] <= steps)
    worth = memory.weights.minion + memory.weights.arrival * arrival
    return worth + presence(memory, march, zone, steps)


@inlined
def post_worth(scenario: Scenario, memory: Memory, zone: int) -> float:
    """Of ending the turn in a zone. A plan that is not yet made has NONE for its zone."""
    outlook, atlas = memory.outlook, memory.atlas
    if zone == NONE:
        return 0.0
    threats = (zone in outlook.threatened[0]) + (zone in outlook.threatened[1])
    worth = atlas.whim[zone] - memory.weights.far * atlas.far[zone] - memory.kit.exposure * threats
    if zone in scenario.objectives:
        worth += control(outlook, outlook.margin[zone] + 1) - control(outlook, outlook.margin[zone])
    return worth
