"""What Python calls for Z Wars."""

from zsim.kernel.choices import subject_of, verb_of
from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.addresses import nth
from zsim.kernel.native.functions import compiled, inlined, supply
from zsim.lockstep.kernels import stepping
from zsim.lockstep.layout import Chair, Detail, Journal, Memory, Row, Slot
from zsim.rulesets.zwars.layout.decisions import Verb
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Choose, Game, Mind, Step, View
from zsim.rulesets.zwars.play.chances import hunt_chance, raid_chance
from zsim.rulesets.zwars.play.driver import as_played
from zsim.rulesets.zwars.play.victory import supers_lacking, trophies_lacking


@inlined
def _side_to_decide(game: Game) -> int:
    return game.choices.seat


@inlined
def _as_played(game: Game, mind: Mind, mistakes: float, meant: int) -> int:
    return as_played(game.choices, mind, mistakes, meant)


supply({stepping.side_to_decide: _side_to_decide, stepping.as_played: _as_played})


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
def _note(scenario: Scenario, view: View, seat: int, choice: int, detail: Detail) -> None:
    own, verb, subject = view.seats[seat], verb_of(choice), subject_of(choice)
    if verb == Verb.HUNT:
        detail.chance = hunt_chance(scenario, own)
        detail.needed = trophies_lacking(scenario, own) > 0
    elif verb == Verb.RAID:
        detail.chance = raid_chance(own, view.seats[subject])
    elif verb == Verb.CLAIM:
        detail.needed = subject in scenario.winning and supers_lacking(scenario, own) > 0


@compiled
def survey(
    scenario: Scenario, games: Game, space: Memory, rows: Row, count: int, details: Detail
) -> None:
    done = 0
    for index in range(count):
        game = nth(games, nth(rows, index).slot)
        choices = game.choices
        for place in range(choices.count):
            _note(scenario, game.state, choices.seat, choices.options[place], nth(details, done))
            done += 1
