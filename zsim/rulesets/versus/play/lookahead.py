"""Copies of the game for a policy to look ahead in."""

from zsim.kernel.chance import advance, seed_streams
from zsim.kernel.choices import copy_choices
from zsim.kernel.decks import put, take
from zsim.kernel.layout import MAX_DECK_KINDS
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.memory import clear, copy
from zsim.rulesets.common.layout.state import Stream
from zsim.rulesets.common.play.setup import clear_tally, copy_state
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import ChoicesView, Game, Mind, Team, View
from zsim.rulesets.versus.layout.words import LIVING, SIDES, ZOMBIE
from zsim.rulesets.versus.play.step import other_if_routing


@compiled
def _redeal(scenario: Side, team: Team) -> None:
    """Fill the team's hand up to its true size, from the cards that have not been seen."""
    table = team.state.table
    copy(team.draw_pile, scenario.team_deck)
    for card in range(MAX_DECK_KINDS):
        put(team.draw_pile, card, -table.played_cards.count[card] - team.hand.count[card])
    while team.hand.size < table.cards_held:
        put(team.hand, take(team.chance, Stream.TEAM_DECK, team.draw_pile), 1)


@compiled
def imagine(
    scenario: Scenario, own: View, rival: View, choices: ChoicesView, mind: Mind, game: Game
) -> None:
    """Make `game`, one of `mind.scratch`, a copy of this decision.

    The cards and dice ahead are new, and so is the other team's hand.
    """
    side = choices.side
    copy_state(scenario.sides[side], game.teams[side].state, own)
    copy_state(scenario.sides[1 - side], game.teams[1 - side].state, rival)
    for each in range(SIDES):
        team = game.teams[each]
        clear_tally(team)
        mind.stream = advance(mind.stream, 1)
        seed_streams(team.chance, mind.stream, 0)
        team.choices.count = 0
        clear(team.hand)
        if each == side:
            copy(team.hand, choices.hand)
        _redeal(scenario.sides[each], team)
        team.chance.draws = 0
    game.running = other_if_routing(side, choices.decision)
    copy_choices(game.teams[game.running].choices, choices)
    copy_choices(game.choices, choices)
    game.choices.side = side
    copy(game.choices.hand, choices.hand)


@compiled
def used_chance(game: Game) -> bool:
    """Whether a die has been rolled or a card drawn in a copy since `imagine` made it."""
    return game.teams[LIVING].chance.draws + game.teams[ZOMBIE].chance.draws > 0
