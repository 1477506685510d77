"""What Python calls for Zombie Mode."""

from zsim.kernel.choices import verb_of
from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled, inlined, supply
from zsim.lockstep.kernels import marvel, stepping
from zsim.lockstep.layout import Chair, Detail, Journal, Memory, Row, Slot
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Choose, Game, Mind, Step, View
from zsim.rulesets.zombie.play import entry  # noqa: F401  (it supplies the hooks)
from zsim.rulesets.zombie.play.devouring import devour_accuracy, devour_dice
from zsim.strategies.zombie import _needs  # noqa: F401  (it supplies Zombie Mode's needs)


@inlined
def note_roll(scenario: Scenario, view: View, seat: int, choice: int, detail: Detail) -> None:
    """Team vs Team's verbs are here too."""
    verb = verb_of(choice)
    if verb == Verb.ATTACK or verb == Verb.ATTACK_HEROES:
        marvel.attack_roll(scenario, view, seat, choice, detail)
        detail.dice += view.table.heroes[seat].hunger
    elif verb == Verb.DEVOUR or verb == Verb.DEVOUR_HERO:
        hero = view.table.heroes[seat]
        detail.dice = devour_dice(scenario, view, seat, hero.zone) + hero.hunger
        detail.accuracy = devour_accuracy(scenario, view, seat, hero.zone)


supply({marvel.note_roll: note_roll})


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
def survey(
    scenario: Scenario, games: Game, space: Memory, rows: Row, count: int, details: Detail
) -> None:
    marvel.survey_all(scenario, games, space, rows, count, details)


@compiled
def chart_rows(scenario: Scenario, games: Game, rows: Row, count: int) -> None:
    marvel.chart_all(scenario, games, rows, count)
