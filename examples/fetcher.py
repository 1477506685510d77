"""A compiled policy for Hero Mode: fight what is near, fetch everything, and then leave.

zsim run rescue-operation --policy examples/fetcher.py,random
"""

from zsim.policy.hero import (
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Verb,
    View,
    ZoneSet,
    attack_dice,
    beyond,
    compiled,
    detail_of,
    may_leave,
    subject_of,
    verb_of,
)

WEIGHTS = {"die": 2.0, "chore": 3.0, "step": 1.5, "rest": 1.0}
DIE, CHORE, STEP, REST = range(4)  # their places in `mind.weights`


@compiled
def errands(scenario: Scenario, view: View) -> ZoneSet:
    """The zones of the objectives and Objective Bystanders, or else the exit."""
    table, zones = view.table, ZoneSet()
    for index in table.objectives - table.locked_objectives:
        zones += scenario.objectives[index].zone
    for index in table.standing | table.face_down:
        if table.bystanders[index].objective:
            zones += table.bystanders[index].zone
    if table.exit != NONE and (not zones or table.goal == scenario.escape_goal):
        return ZoneSet() + table.exit
    return zones


@compiled
def nearer(scenario: Scenario, zone: int, targets: ZoneSet) -> ZoneSet:
    """The zones that are nearer than `zone` to a target, if every door were open."""
    reached, wider = ZoneSet(), targets
    while zone not in wider and wider != reached:
        reached = wider
        for each in reached:
            wider |= scenario.ground.zones[each].around
    return reached if zone in wider else ZoneSet()


@compiled
def score(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, onward: ZoneSet, choice: int
) -> float:
    verb, subject, here = verb_of(choice), subject_of(choice), choices.zone
    if verb == Verb.ATTACK and view.field.sites[here].range[subject] <= 1:
        dice = attack_dice(scenario, view, choices.seat, subject) + detail_of(choice)
        return mind.weights[DIE] * dice
    if verb == Verb.TAKE or verb == Verb.RESCUE:
        return mind.weights[CHORE]
    if verb == Verb.MOVE and subject in onward:
        return mind.weights[STEP]
    if verb == Verb.OPEN and beyond(scenario.ground, subject, here) in onward:
        return mind.weights[STEP]
    return mind.weights[REST] if verb == Verb.POWER_UP else 0.0


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    best, most = choices.options[0], 0.0  # the default, which leaves by the exit when it can
    if choices.decision != Decision.ACTION or may_leave(scenario, view, choices.zone):
        return best
    onward = nearer(scenario, choices.zone, errands(scenario, view))
    for index in range(choices.count):
        value = score(scenario, view, choices, mind, onward, choices.options[index])
        if value > most:
            best, most = choices.options[index], value
    return best
