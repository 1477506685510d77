"""What is worked out about a decision in either Marvel mode."""

from zsim.kernel.choices import detail_of, subject_of, verb_of
from zsim.kernel.layout import NONE, ChoicesView
from zsim.kernel.native.addresses import nth
from zsim.kernel.native.functions import compiled, overridable
from zsim.kernel.native.memory import viewer
from zsim.lockstep.kernels import goals
from zsim.lockstep.kernels.ways import chart
from zsim.lockstep.layout import Detail, Memory, Row
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, View
from zsim.rulesets.hero.play.stats import attack_accuracy, attack_dice
from zsim.strategies._needs import forget_needs
from zsim.strategies.hero._needs import (
    Needs,
    add_keys,
    add_needs,
    add_shortcuts,
    errand_zones,
    errands_for,
    may_claim,
    may_take,
)

_needs_in = viewer(Needs)


@compiled
def _head_for(scenario: Scenario, view: View, needs: Needs, seat: int, row: Row) -> None:
    errands = errand_zones(scenario, view, needs)
    if seat != NONE:
        errands = errands_for(scenario, view, needs, errands, seat)
    row.targets = goals.destination(view, needs, seat, errands)
    chart(scenario, view, scenario.shafts, row)


@compiled
def _read_goals(scenario: Scenario, view: View, needs: Needs, seat: int, row: Row) -> None:
    forget_needs(needs)
    if view.table.goal < scenario.goal_count:
        add_needs(scenario, view, scenario.goals[view.table.goal], needs)
    add_shortcuts(scenario, view, needs)
    _head_for(scenario, view, needs, seat, row)
    if goals.is_locked_out(view, row, seat):
        add_keys(scenario, view, needs)
        _head_for(scenario, view, needs, seat, row)


@compiled
def _is_needed(
    scenario: Scenario, view: View, needs: Needs, row: Row, choices: ChoicesView, choice: int
) -> bool:
    verb, subject, table = verb_of(choice), subject_of(choice), view.table
    if verb == Verb.RESCUE or (verb == Verb.BYSTANDER and choices.decision == Decision.MEAL):
        return bool(subject in needs.bystanders and may_claim(view, needs, choices.seat))
    if verb == Verb.DEVOUR:
        for index in needs.bystanders & table.standing:
            if table.bystanders[index].zone == choices.zone:
                return bool(may_claim(view, needs, choices.seat))
    if verb == Verb.TAKE and not may_take(scenario, view, needs, choices.seat):
        return False
    return goals.is_needed(view, needs, row, choices, choice)


@compiled
def attack_roll(scenario: Scenario, view: View, seat: int, choice: int, detail: Detail) -> None:
    """With the Power that the option spends."""
    detail.dice = attack_dice(scenario, view, seat, subject_of(choice)) + detail_of(choice)
    detail.accuracy = attack_accuracy(scenario, view, seat, subject_of(choice))


@overridable
def note_roll(scenario: Scenario, view: View, seat: int, choice: int, detail: Detail) -> None:
    if verb_of(choice) == Verb.ATTACK:
        attack_roll(scenario, view, seat, choice, detail)


@compiled
def survey_all(
    scenario: Scenario, games: Game, space: Memory, rows: Row, count: int, details: Detail
) -> None:
    needs, done = _needs_in(space.words), 0
    for index in range(count):
        row = nth(rows, index)
        view, choices = nth(games, row.slot).state, nth(games, row.slot).choices
        _read_goals(scenario, view, needs, choices.seat, row)
        for place in range(choices.count):
            choice, detail = choices.options[place], nth(details, done + place)
            detail.needed = _is_needed(scenario, view, needs, row, choices, choice)
            note_roll(scenario, view, choices.seat, choice, detail)
        done += choices.count


@compiled
def chart_all(scenario: Scenario, games: Game, rows: Row, count: int) -> None:
    for index in range(count):
        row = nth(rows, index)
        chart(scenario, nth(games, row.slot).state, scenario.shafts, row)
