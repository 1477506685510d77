"""Fights what is near, and otherwise walks to the next goal."""

from zsim.policy.hero import (
    NONE,
    Choices,
    Decision,
    Int64,
    Mind,
    Record,
    Scenario,
    Step,
    Trigger,
    Verb,
    View,
    ZoneSet,
    closed_gates,
    compiled,
    is_offered,
    option,
    subject_of,
    verb_of,
    viewer,
)

from ._needs import Needs, add_keys, add_needs, errand_zones, forget_needs, progress_mark
from ._ways import FAR, Chart, clear_the_way, draw_chart, step_on

NEAR = 1


class Memory(Record):
    mark: Int64
    needs: Needs
    chart: Chart


recall = viewer(Memory)


@compiled
def _destination(scenario: Scenario, view: View, needs: Needs, zone: int) -> ZoneSet:
    is_free = needs.token != NONE and needs.token not in view.table.locked_tokens
    if is_free and view.table.tokens[needs.token] == zone:
        return needs.delivery
    errands = errand_zones(scenario, view, needs)
    return errands if errands else needs.rally


@compiled
def _look_at_the_map(scenario: Scenario, view: View, memory: Memory, zone: int) -> None:
    """Head for the current goal, or for the keys if that is locked away."""
    needs, chart = memory.needs, memory.chart
    mark = progress_mark(view)
    is_news = mark != memory.mark
    if not is_news and needs.token == NONE and not needs.quarry:
        return
    if is_news:
        memory.mark = mark
        forget_needs(needs)
        if view.table.goal < scenario.goal_count:
            add_needs(scenario, view, scenario.goals[view.table.goal], needs)
    targets = _destination(scenario, view, needs, zone)
    if targets != chart.targets or (is_news and scenario.listeners[Trigger.LOCK]) or not targets:
        draw_chart(scenario, view, targets, chart)
    if chart.cost[zone] == FAR and view.table.locks:
        add_keys(scenario, view, needs)
        draw_chart(scenario, view, _destination(scenario, view, needs, zone), chart)


@compiled
def _walk(scenario: Scenario, view: View, memory: Memory, zone: int) -> int:
    needs, chart = memory.needs, memory.chart
    wanted = closed_gates(scenario, view, zone) & needs.gates
    if wanted:
        return option(Verb.OPEN, min(wanted), 0)
    onward = step_on(view, chart, zone)
    if onward == NONE:
        return clear_the_way(scenario, view, chart, zone)
    if chart.targets == needs.delivery:
        return option(Verb.CARRY, onward, needs.token)
    return option(Verb.MOVE, onward, 0)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    default = choices.options[0]
    if choices.decision != Decision.ACTION or verb_of(default) == Verb.LEAVE:
        return default
    hero, ranges = view.table.heroes[choices.seat], view.field.sites[choices.zone].range
    attack, nearest, chore, spare = NONE, NEAR, NONE, default
    for index in range(1, choices.count):
        choice = choices.options[index]
        verb = verb_of(choice)
        # Attacks are listed by rising Power, so the last on a zone spends it all.
        if verb == Verb.ATTACK and ranges[subject_of(choice)] <= nearest:
            attack, nearest = choice, ranges[subject_of(choice)]
        elif verb == Verb.TAKE or (verb == Verb.RESCUE and not hero.holds_objective):
            chore = choice
        elif verb == Verb.POWER_UP:
            spare = choice
    if attack != NONE:
        return attack
    if chore != NONE:
        return chore
    memory = recall(mind.memory)
    _look_at_the_map(scenario, view, memory, choices.zone)
    onward = _walk(scenario, view, memory, choices.zone)
    return onward if is_offered(choices, onward) else spare
