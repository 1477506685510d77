"""A policy's own chance, and copies of the game to look ahead in."""

from zsim.kernel.chance import advance, scale, scramble, seed_streams
from zsim.kernel.choices import copy_choices
from zsim.kernel.decks import put, take
from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, Mind, Stream, View
from zsim.rulesets.zwars.play.setup import clear_tally


@compiled
def random_below(mind: Mind, bound: int) -> int:
    """A number from 0 to `bound - 1`, from the policy's own stream."""
    mind.stream = advance(mind.stream, 1)
    return scale(scramble(mind.stream), bound)


@compiled
def unseen(scenario: Scenario, view: View, card: int) -> int:
    """The copies of a Power Card that are in the deck or in other seats' hands."""
    copies = scenario.cards[card].copies - view.discards.count[card] - view.hand.count[card]
    for seat in range(scenario.players):
        copies -= card in view.seats[seat].in_force
    return copies


@compiled
def imagine(scenario: Scenario, view: View, choices: ChoicesView, mind: Mind, game: Game) -> None:
    """Make `game`, one of `mind.scratch`, a copy of this decision with new dice ahead.

    The other seats' hands are dealt anew, from the cards that this seat has not seen.
    """
    copy(game.state, view)
    copy_choices(game.choices, choices)
    clear_tally(game)
    mind.stream = advance(mind.stream, 1)
    seed_streams(game.chance, mind.stream, 0)
    secrets, scripted = game.secrets, game.chance.scripted
    clear(secrets)
    copy(secrets.deck.discards, game.state.discards)
    copy(secrets.hands[choices.seat], game.state.hand)
    for card in range(scenario.power_cards):
        put(secrets.deck.left, card, unseen(scenario, game.state, card))
    game.chance.scripted = False
    for seat in range(scenario.players):
        for _ in range(game.state.seats[seat].hand_size - secrets.hands[seat].size):
            put(secrets.hands[seat], take(game.chance, Stream.CARDS, secrets.deck.left), 1)
        for card in range(scenario.power_cards):
            if secrets.hands[seat].count[card]:
                secrets.held[seat] += card
    game.chance.scripted = scripted
    game.chance.draws = 0


@compiled
def redraw(game: Game, luck: int) -> None:
    """Give a copy the dice and the cards ahead that go with a number.

    Copies that are given the same number meet the same luck, so their plans can be compared.
    """
    seed_streams(game.chance, luck, 0)


@compiled
def used_chance(game: Game) -> bool:
    """Whether a die has been rolled or a card drawn in a copy since `imagine` made it."""
    return game.chance.draws > 0
