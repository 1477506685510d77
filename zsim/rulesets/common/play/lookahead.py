"""A policy's own chance, and copies of the game to look ahead in."""

from zsim.kernel.chance import advance, scale, scramble, seed_streams
from zsim.kernel.choices import copy_choices
from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Mind, Stream, View
from zsim.rulesets.common.play.setup import clear_tally, copy_state


@compiled
def random_below(mind: Mind, bound: int) -> int:
    """A number from 0 to `bound - 1`, from the policy's own stream."""
    mind.stream = advance(mind.stream, 1)
    return scale(scramble(mind.stream), bound)


@compiled
def imagine(scenario: Scenario, view: View, choices: ChoicesView, mind: Mind, game: Game) -> None:
    """Make `game`, one of `mind.scratch`, a copy of this decision with new cards and dice ahead."""
    copy_state(scenario, game.state, view)
    copy_choices(game.choices, choices)
    clear_tally(game)
    mind.stream = advance(mind.stream, 1)
    seed_streams(game.chance, mind.stream, 0)
    game.chance.draws = 0


@compiled
def redraw(game: Game, dice: int, cards: int) -> None:
    """Give a copy the dice and the cards ahead that go with these two numbers.

    Copies that are given the same numbers meet the same luck, so their plans can be compared.
    """
    seed_streams(game.chance, cards, 0)
    game.chance.streams[Stream.DICE] = scramble(advance(dice, 1))


@compiled
def used_chance(game: Game) -> bool:
    """Whether a die has been rolled or a card drawn in a copy since `imagine` made it."""
    return game.chance.draws > 0
