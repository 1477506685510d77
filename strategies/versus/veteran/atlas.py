"""What changes only when a door opens: how far things are, and where minions will walk."""

from zsim.policy.versus import (
    Mind,
    Scenario,
    Side,
    View,
    ZoneSet,
    beyond,
    closed_gates,
    compiled,
    neighbours,
    random_below,
)

from .memory import FAR, MOST_STEPS, Atlas, March, Stride

WHIMS = 1 << 16
SLIGHT = 1e-3 / WHIMS


@compiled
def _take_a_step(view: View, march: March, zone: int, steps: int, steering: float) -> None:
    """Fill in where `steps` lead from a zone, given where one fewer leads from the next."""
    before: Stride = march.strides[steps - 1]
    routes = ZoneSet()
    for onward in view.field.sites[zone].exits:
        if march.steps_left[onward] < march.steps_left[zone]:
            routes += onward
    objective, best, total = 0, 0.0, 0.0
    for onward in routes & before.feeders:
        if before.share[onward] > best:
            objective, best = before.objective[onward], before.share[onward]
    for onward in routes & before.feeders:
        total += before.share[onward] * (before.objective[onward] == objective)
    if best > 0:
        stride, even = march.strides[steps], total / len(routes)
        stride.feeders += zone
        stride.objective[zone] = objective
        stride.share[zone] = even + steering * (best - even)


@compiled
def _follow(scenario: Scenario, enemy: Side, view: View, march: March, steering: float) -> None:
    """The march on the base line of `enemy`."""
    ring, unreached, steps = enemy.base_line, enemy.all_zones, 0
    while ring:
        for zone in ring:
            march.steps_left[zone] = steps
        unreached -= ring
        ring, steps = neighbours(view.field, ring) & unreached, min(steps + 1, FAR)
    for zone in unreached:
        march.steps_left[zone] = FAR
    standing = march.strides[0]
    standing.feeders = scenario.objectives
    for zone in scenario.objectives:
        standing.objective[zone], standing.share[zone] = zone, 1
    for steps in range(1, MOST_STEPS + 1):
        march.strides[steps].feeders = ZoneSet()
        for zone in neighbours(view.field, march.strides[steps - 1].feeders):
            _take_a_step(view, march, zone, steps, steering)


@compiled
def _measure(rules: Side, view: View, atlas: Atlas, targets: ZoneSet) -> None:
    """A door that can be opened is no wall."""
    ring, unreached, steps = targets, rules.all_zones, 0
    while ring:
        outer = neighbours(view.field, ring)
        for zone in ring:
            atlas.far[zone] = steps
            for gate in closed_gates(rules, view, zone):
                outer += beyond(rules.ground, gate, zone)
        unreached -= ring
        ring, steps = outer & unreached, min(steps + 1, FAR)
    for zone in unreached:
        atlas.far[zone] = FAR


@compiled
def draw_atlas(
    scenario: Scenario, side: int, view: View, mind: Mind, atlas: Atlas, steering: float
) -> None:
    """With no objectives, the fight is at the enemy's bases."""
    rules, enemy = scenario.sides[side], scenario.sides[1 - side]
    atlas.doors = view.field.open
    _measure(rules, view, atlas, scenario.objectives if scenario.objectives else enemy.bases)
    _follow(scenario, enemy, view, atlas.own, steering)
    _follow(scenario, rules, view, atlas.rival, steering)
    atlas.shortcuts = ZoneSet()
    for zone in rules.all_zones:
        for gate in closed_gates(rules, view, zone):
            if atlas.far[beyond(rules.ground, gate, zone)] < atlas.far[zone]:
                atlas.shortcuts += zone
        atlas.whim[zone] = SLIGHT * random_below(mind, WHIMS)
