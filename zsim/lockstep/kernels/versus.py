"""What Python calls for Team vs Team."""

from zsim.kernel.native.addresses import nth
from zsim.kernel.native.functions import compiled, inlined, supply
from zsim.lockstep.kernels import stepping
from zsim.lockstep.kernels.ways import chart
from zsim.lockstep.kernels.zombie import note_roll
from zsim.lockstep.layout import Chair, Detail, Journal, Memory, Row, Slot
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import ChoicesView, Choose, Game, Mind, Step, View
from zsim.rulesets.versus.play import entry  # noqa: F401  (it supplies the hooks)


@inlined
def _side_to_decide(game: Game) -> int:
    return game.choices.side


@inlined
def _consult(scenario: Scenario, game: Game, mind: Mind, choose: Choose, step: Step) -> int:
    own, rival = game.teams[game.choices.side], game.teams[1 - game.choices.side]
    return choose(scenario, own.state, rival.state, game.choices, mind, step)


supply({stepping.side_to_decide: _side_to_decide, stepping.consult: _consult})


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
    scenario: Scenario, own: View, rival: View, choices: ChoicesView, mind: Mind, step: Step
) -> int:
    return stepping.next_on_tape(mind)


@compiled
def survey(
    scenario: Scenario, games: Game, space: Memory, rows: Row, count: int, details: Detail
) -> None:
    done = 0
    for index in range(count):
        row = nth(rows, index)
        choices = nth(games, row.slot).choices
        rules, own = scenario.sides[choices.side], nth(games, row.slot).teams[choices.side].state
        row.targets = scenario.objectives
        chart(rules, own, rules.shafts, row)
        for place in range(choices.count):
            note_roll(rules, own, choices.seat, choices.options[place], nth(details, done + place))
        done += choices.count


@compiled
def chart_rows(scenario: Scenario, games: Game, rows: Row, count: int) -> None:
    for index in range(count):
        row = nth(rows, index)
        game = nth(games, row.slot)
        rules = scenario.sides[game.choices.side]
        chart(rules, game.teams[game.choices.side].state, rules.shafts, row)
