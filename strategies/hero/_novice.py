"""How `novice` plays either Marvel mode."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    NONE,
    Choices,
    Decision,
    Int64,
    Record,
    Scenario,
    Trigger,
    Verb,
    View,
    ZoneSet,
    closed_gates,
    compiled,
    in_range,
    is_offered,
    option,
    subject_of,
    verb_of,
)

from .._needs import forget_needs
from ._needs import (
    Needs,
    add_keys,
    add_needs,
    add_shortcuts,
    claim_option,
    errand_zones,
    errands_for,
    may_claim,
    may_have_moved,
    may_take,
    progress_mark,
)
from ._ways import FAR, Chart, clear_the_way, draw_chart, step_on

NEAR = 1


class Memory(Record):
    mark: Int64
    needs: Needs
    chart: Chart


@compiled
def _destination(scenario: Scenario, view: View, needs: Needs, seat: int) -> ZoneSet:
    zone, cravings = view.table.heroes[seat].zone, craving(scenario, view, seat)
    if cravings:
        return cravings
    is_free = needs.token != NONE and needs.token not in view.table.locked_tokens
    if is_free and view.table.tokens[needs.token] == zone:
        return needs.delivery
    errands = errands_for(scenario, view, needs, errand_zones(scenario, view, needs), seat)
    return errands if errands else needs.rally


@compiled
def _look_at_the_map(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    """Head for the current goal, or for the keys if that is locked away."""
    needs, chart = memory.needs, memory.chart
    mark = progress_mark(scenario, view)
    is_news = mark != memory.mark
    if not is_news and not may_have_moved(view, needs):
        return
    if is_news:
        memory.mark = mark
        forget_needs(needs)
        if view.table.goal < scenario.goal_count:
            add_needs(scenario, view, scenario.goals[view.table.goal], needs)
        add_shortcuts(scenario, view, needs)
    targets = _destination(scenario, view, needs, seat)
    if targets != chart.targets or (is_news and scenario.listeners[Trigger.LOCK]) or not targets:
        draw_chart(scenario, view, targets, chart)
    if chart.cost[view.table.heroes[seat].zone] == FAR and view.table.locks:
        add_keys(scenario, view, needs)
        draw_chart(scenario, view, _destination(scenario, view, needs, seat), chart)


@compiled
def _walk(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    needs, chart, zone = memory.needs, memory.chart, choices.zone
    for index in range(choices.first_rule, choices.count if needs.rules else 0):
        choice = choices.options[index]
        if subject_of(choice) in needs.rules:
            return choice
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
def attack(view: View, choices: Choices) -> int:
    """An attack with all the hero's Power on the nearest enemies, or NONE."""
    field, zone = view.field, choices.zone
    power = view.table.heroes[choices.seat].power
    if field.sites[zone].sight & field.occupied:
        for distance in range(NEAR + 1):
            for target in in_range(field, zone, field.occupied, distance, distance):
                if is_offered(choices, option(Verb.ATTACK, target, power)):
                    return option(Verb.ATTACK, target, power)
    return NONE


@compiled
def _pick_up(scenario: Scenario, view: View, choices: Choices, needs: Needs) -> int:
    """Taking an objective or claiming a Bystander here, or NONE."""
    table = view.table
    for objective in table.objectives - table.locked_objectives:
        is_here = scenario.objectives[objective].zone == choices.zone
        if is_here and may_take(scenario, view, needs, choices.seat):
            return option(Verb.TAKE, objective, 0)
    for bystander in table.standing:
        is_here = table.bystanders[bystander].zone == choices.zone
        if is_here and may_claim(view, needs, choices.seat):
            return claim_option(view, bystander)
    return NONE


@overridable
def craving(scenario: Scenario, view: View, seat: int) -> ZoneSet:
    """Where a hero must go before any errand, if anywhere."""
    return ZoneSet()


@overridable
def fight(scenario: Scenario, view: View, choices: Choices) -> int:
    return attack(view, choices)


@compiled
def decide(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    default = choices.options[0]
    if choices.decision != Decision.ACTION or verb_of(default) == Verb.LEAVE:
        return default
    choice = fight(scenario, view, choices)
    if choice != NONE:
        return choice
    _look_at_the_map(scenario, view, memory, choices.seat)
    choice = _pick_up(scenario, view, choices, memory.needs)
    if choice == NONE or craving(scenario, view, choices.seat):
        choice = _walk(scenario, view, choices, memory)
    if is_offered(choices, choice):
        return choice
    power_up = option(Verb.POWER_UP, 0, 0)
    return power_up if is_offered(choices, power_up) else default
