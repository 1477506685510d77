"""Catching Bystanders before they get away."""

from zsim.policy.zombie import (
    ACTIONS_AT_BLUE,
    NONE,
    Choices,
    Decision,
    Scenario,
    Stat,
    Test,
    Verb,
    View,
    ZoneSet,
    bystanders_in,
    compiled,
    devour_accuracy,
    devour_dice,
    fights,
    inlined,
    option,
    spawn_zones,
    stat,
    steps_of,
    subject_of,
    verb_of,
)

from ...hero._needs import rescue_zones
from ...hero._ways import Chart, chart_to, draw_open_chart, step_on
from ...hero.veteran.fights import at_least, figure_worth, odds_row
from .._needs import may_claim
from .hunger import relief
from .memory import Memory

LONGEST_FLIGHT = 6  # rounds that make any difference


@compiled
def _is_fleeing(scenario: Scenario, view: View, index: int) -> bool:
    return view.table.bystanders[index].tucked == NONE and not fights(scenario, view, index)


@compiled
def rounds_to_escape(scenario: Scenario, view: View, memory: Memory, index: int) -> int:
    """1 if the next Enemy Phase is the last."""
    steps, refuges = steps_of(scenario, view, index), memory.notes.refuges
    if steps == 0 or not _is_fleeing(scenario, view, index):
        return LONGEST_FLIGHT
    draw_open_chart(scenario, view, spawn_zones(view), refuges)
    rounds = -(-refuges.cost[view.table.bystanders[index].zone] // steps)
    return min(max(rounds + scenario.settings.fleeing_lingers, 1), LONGEST_FLIGHT)


@compiled
def _peril(scenario: Scenario, view: View, memory: Memory, zone: int) -> float:
    """From 0 to 1, how near the needed Bystanders of a zone are to escaping."""
    peril = 0.0
    for index in bystanders_in(view, zone) & memory.team.needs.bystanders:
        peril = max(peril, 1 / rounds_to_escape(scenario, view, memory, index))
    return peril


@inlined
def urgency(scenario: Scenario, view: View, memory: Memory, zone: int) -> float:
    return memory.weights.flight * _peril(scenario, view, memory, zone)


@compiled
def cut_off(scenario: Scenario, view: View, memory: Memory, targets: ZoneSet) -> ZoneSet:
    """A Bystander who cannot be caught in this turn is met where the flight leads."""
    kit, refuges = memory.notes.kit, memory.notes.refuges
    kit.chase = 0.0
    if len(targets) != 1 or not targets & rescue_zones(view, memory.team.needs):
        return targets
    zone = min(targets)
    kit.chase = memory.weights.pursuit * _peril(scenario, view, memory, zone)
    for index in bystanders_in(view, zone):
        reach, steps = kit.actions - 1, steps_of(scenario, view, index)
        for _ in range(rounds_to_escape(scenario, view, memory, index) % LONGEST_FLIGHT - 1):
            if chart_to(scenario, view, memory.atlas, ZoneSet() + zone).cost[kit.zone] <= reach:
                break
            for _ in range(steps):
                onward = step_on(view, refuges, zone)
                zone = zone if onward == NONE else onward
            reach += ACTIONS_AT_BLUE
        if zone not in targets:
            break
    return ZoneSet() + zone


@inlined
def can_claim_in(scenario: Scenario, view: View, memory: Memory, zone: int) -> bool:
    if zone not in view.field.occupied or not scenario.settings.meals_shielded:
        return True
    return stat(scenario, view, memory.notes.kit.seat, Stat.ANY_TARGET, zone) > 0


@compiled
def meal_worth(scenario: Scenario, view: View, memory: Memory, zone: int) -> tuple[int, float]:
    """Devouring a Bystander in a zone, once it is clear."""
    kit, weights, needs = memory.notes.kit, memory.weights, memory.team.needs
    here = bystanders_in(view, zone)
    is_allowed = may_claim(view, needs, kit.seat)
    if not here or not (is_allowed or kit.is_ravenous):
        return NONE, 0.0
    worth = relief(kit)
    if is_allowed:
        worth += (
            weights.rescue if view.table.heroes[kit.seat].bystander == NONE else weights.shelter
        )
    if is_allowed and here & needs.bystanders:
        worth += weights.errand * kit.haste + weights.escape * _peril(scenario, view, memory, zone)
    if memory.backlash > 0:
        ready = kit.actions - 1 - (zone != kit.zone) + weights.backup * memory.notes.support[zone]
        worth -= memory.backlash * (weights.backfire + weights.unready / (1 + max(ready, 0.0)))
    dice = devour_dice(scenario, view, kit.seat, zone) + kit.hunger
    odds = odds_row(scenario, view, kit.seat, zone, devour_accuracy(scenario, view, kit.seat, zone))
    chance = at_least(odds, dice, scenario.settings.bystanders_toughness)
    return option(Verb.DEVOUR, 0, 0), chance * worth


@inlined
def has_a_spare_card(view: View, seat: int) -> bool:
    return view.table.heroes[seat].bystander != NONE


@compiled
def _route_worth(view: View, memory: Memory, zone: int) -> float:
    """A Bystander is best sent toward the heroes, and where no enemy shields them."""
    worth = -1.0 * view.field.sites[zone].crowd
    for seat in view.table.on_board:
        here = view.table.heroes[seat].zone
        worth += 2.0 * (here == zone) + (here in view.field.sites[zone].exits)
    return worth


@compiled
def react(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    decision, best, most = choices.decision, choices.options[0], -1e9
    for index in range(
        choices.count if decision in (Decision.MEAL, Decision.BYSTANDER_ROUTE) else 0
    ):
        choice = choices.options[index]
        if decision == Decision.BYSTANDER_ROUTE:
            score = _route_worth(view, memory, subject_of(choice))
        elif verb_of(choice) == Verb.PICK:
            score = figure_worth(scenario, memory.weights, subject_of(choice))
        elif may_claim(view, memory.team.needs, choices.seat):
            score = memory.weights.rescue + 100.0 * (
                subject_of(choice) in memory.team.needs.bystanders
            )
        else:
            score = -1.0
        if score > most:
            best, most = choice, score
    return best


@inlined
def at_stake(view: View, memory: Memory, chart: Chart) -> ZoneSet:
    """One who has only to be seen, or for whom another will do, may flee."""
    needs = memory.team.needs
    matters = Test.DEVOURED_ALL in needs.tests or Test.RESCUED_OBJECTIVES in needs.tests
    return rescue_zones(view, needs) & chart.targets if matters or needs.to_claim else ZoneSet()
