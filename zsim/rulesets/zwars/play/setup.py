"""Setting a game up: the characters, the roll for first player, and what each seat starts with."""

from zsim.kernel.chance import draw_member, seed_streams
from zsim.kernel.decks import put
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.memory import clear
from zsim.kernel.native.records import Set64
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import CardSet, Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase, SeatSet, Stream
from zsim.rulesets.zwars.layout.words import STATS
from zsim.rulesets.zwars.play.cards import bring_into_force
from zsim.rulesets.zwars.play.dice import roll_dice
from zsim.rulesets.zwars.play.resources import everyone
from zsim.rulesets.zwars.play.trades import seat_after


@compiled
def clear_tally(game: Game) -> None:
    game.work = game.tally.actions = 0
    game.tally.offered = CardSet()
    clear(game.tally.seats)
    clear(game.tally.rounds[game.state.round])


@compiled
def reset(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    """Set up game `number`. It takes no chance: the first `step` seats the players."""
    state = game.state
    clear(state)
    clear(game.secrets)
    clear_tally(game)
    seed_streams(game.chance, seed, number)
    game.choices.count = 0
    state.phase = Phase.SETUP
    state.winner = NONE
    state.super_zombies = scenario.super_zombies
    state.supers = scenario.supers
    for card in range(scenario.power_cards):
        put(game.secrets.deck.left, card, scenario.cards[card].copies)
    state.deck_size = game.secrets.deck.left.size
    for seat in range(scenario.players):
        state.seats[seat].decider = NONE
        for stat in range(STATS):
            state.seats[seat].stats[stat] = scenario.stats[stat]


@compiled
def _deal_characters(scenario: Scenario, game: Game) -> None:
    """Drawn lineups are the start of one permutation, so that numbers of seats pair."""
    left = Set64()
    for character in range(scenario.characters):
        left += character
    taken = Set64()
    for seat in range(scenario.regulars):
        taken += scenario.seated[seat]
    for seat in range(scenario.players):
        character = scenario.seated[seat]
        while seat >= scenario.regulars:
            character = draw_member(game.chance, Stream.LINEUP, left)
            left -= character
            if character not in taken:
                break
        game.state.seats[seat].character = character
        emit(game.log, Happened.SEATED, seat, NONE, NONE, 0)


@compiled
def _roll_for_first(scenario: Scenario, game: Game) -> int:
    """The highest die starts, and those who tie for it roll again."""
    tied = everyone(scenario)
    if game.chance.scripted:
        return draw_member(game.chance, Stream.FIRST_PLAYER, tied)
    while len(tied) > 1:
        rolling, highest = tied, 0
        for seat in rolling:
            face = roll_dice(game.chance, Stream.FIRST_PLAYER, 1)
            emit(game.log, Happened.FIRST_ROLL, seat, NONE, NONE, face)
            if face > highest:
                tied, highest = SeatSet(), face
            if face == highest:
                tied += seat
    return min(tied)


@outlined
def seat_players(scenario: Scenario, game: Game) -> None:
    state = game.state
    _deal_characters(scenario, game)
    state.first = state.active = _roll_for_first(scenario, game)
    state.phase = Phase.MOVE
    emit(game.log, Happened.FIRST_TURN, state.first, NONE, NONE, 0)
    in_play = CardSet()
    for places in range(scenario.players - 1, -1, -1):  # the last planned is done first
        seat = seat_after(scenario, state.first, places)
        cards = scenario.table_cards | scenario.skills[state.seats[seat].character]
        in_play |= cards
        while cards:
            bring_into_force(scenario, game, seat, max(cards))
            cards -= max(cards)
    for card in in_play:
        game.tally.cards[card].drawn += 1
