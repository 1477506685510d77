"""What Python calls for Black Plague."""

from zsim.kernel.choices import detail_of, subject_of, verb_of
from zsim.kernel.layout import ChoicesView, ZoneSet
from zsim.kernel.native.addresses import nth
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import viewer
from zsim.lockstep.kernels import goals, stepping
from zsim.lockstep.kernels.ways import chart
from zsim.lockstep.layout import Chair, Detail, Journal, Memory, Row, Slot
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.plague.layout.scenario import Scenario
from zsim.rulesets.plague.layout.state import Choose, Game, Mind, Step, View
from zsim.rulesets.plague.play import entry  # noqa: F401  (it supplies the hooks)
from zsim.rulesets.plague.play.weapons import attack_dice, damage_of, face_needed, swarm_dice
from zsim.strategies._needs import add_keys
from zsim.strategies.plague._needs import Needs, errand_zones, list_needs

_needs_in = viewer(Needs)


@compiled
def advance(
    scenario: Scenario,
    games: Game,
    mind: Mind,
    choose: Choose,
    step: Step,
    chair: Chair,
    slots: Slot,
    journal: Journal,
) -> None:
    stepping.advance(scenario, games, mind, choose, step, chair, slots, journal)


@compiled
def follow_tape(
    scenario: Scenario, view: View, choices: ChoicesView, mind: Mind, step: Step
) -> int:
    return stepping.next_on_tape(mind)


@compiled
def _head_for(scenario: Scenario, view: View, needs: Needs, seat: int, row: Row) -> None:
    errands = errand_zones(scenario, view, needs) | needs.pyres
    if needs.missing and not errands:
        errands = scenario.spawn_icons  # the rooms that can be searched
    row.targets = goals.destination(view, needs, seat, errands)
    chart(scenario, view, ZoneSet(), row)


@compiled
def _read_goals(scenario: Scenario, view: View, needs: Needs, seat: int, row: Row) -> None:
    list_needs(scenario, view, needs)
    _head_for(scenario, view, needs, seat, row)
    if goals.is_locked_out(view, row, seat):
        add_keys(scenario, view, needs)
        _head_for(scenario, view, needs, seat, row)


@compiled
def _is_needed(view: View, needs: Needs, row: Row, choices: ChoicesView, choice: int) -> bool:
    if verb_of(choice) == Verb.PICK_UP:
        return subject_of(choice) in needs.caches
    if verb_of(choice) == Verb.SEARCH:
        return bool(needs.missing)
    return goals.is_needed(view, needs, row, choices, choice)


@compiled
def _note_roll(scenario: Scenario, view: View, seat: int, choice: int, detail: Detail) -> None:
    verb, zone = verb_of(choice), subject_of(choice)
    if verb == Verb.ATTACK or verb == Verb.SWARM:
        weapon = scenario.weapons[detail_of(choice)]
        detail.dice = attack_dice(scenario, view, seat, weapon, zone)
        if verb == Verb.SWARM:
            detail.dice += swarm_dice(scenario, view, seat, weapon, zone)
        detail.accuracy = face_needed(scenario, view, seat, weapon, zone)
        detail.damage = damage_of(scenario, view, seat, weapon, zone)


@compiled
def survey(
    scenario: Scenario, games: Game, space: Memory, rows: Row, count: int, details: Detail
) -> None:
    needs, done = _needs_in(space.words), 0
    for index in range(count):
        row = nth(rows, index)
        game = nth(games, row.slot)
        _read_goals(scenario, game.state, needs, game.choices.seat, row)
        for place in range(game.choices.count):
            choice, detail = game.choices.options[place], nth(details, done)
            detail.needed = _is_needed(game.state, needs, row, game.choices, choice)
            _note_roll(scenario, game.state, game.choices.seat, choice, detail)
            done += 1


@compiled
def chart_rows(scenario: Scenario, games: Game, rows: Row, count: int) -> None:
    for index in range(count):
        row = nth(rows, index)
        chart(scenario, nth(games, row.slot).state, ZoneSet(), row)
