"""What Python calls for Hero Mode."""

from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled
from zsim.lockstep.kernels import marvel, stepping
from zsim.lockstep.layout import Chair, Detail, Journal, Memory, Row, Slot
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Choose, Game, Mind, Step, View
from zsim.rulesets.hero.play import entry  # noqa: F401  (it supplies the hooks)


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
