"""Cards coming into force and leaving it: Power Cards, Supers, skills and rules alike."""

from zsim.kernel.agenda import push
from zsim.kernel.decks import discard, put, reshuffle, take
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import CardSet, Scenario
from zsim.rulesets.zwars.layout.state import Game, Seat, Stream, Task, View
from zsim.rulesets.zwars.layout.words import STATS, Outcome, Trigger
from zsim.rulesets.zwars.play.means import is_met
from zsim.rulesets.zwars.play.victory import judge, supers_lacking


@compiled
def add_stats(scenario: Scenario, seat: Seat, card: int, times: int) -> None:
    for stat in range(STATS):
        seat.stats[stat] += times * scenario.cards[card].modify[stat]


@compiled
def _plan(game: Game, seat: int, card: int, rival: int) -> None:
    push(game.state.agenda, Task.CARD, seat, NONE, card, 0).target = rival


@outlined
def bring_into_force(scenario: Scenario, game: Game, seat: int, card: int) -> None:
    game.state.seats[seat].in_force += card
    add_stats(scenario, game.state.seats[seat], card, 1)
    if scenario.cards[card].trigger == Trigger.AT_ONCE or card < scenario.power_cards:
        game.tally.cards[card].used += 1
    if card in scenario.listeners[Trigger.AT_ONCE]:
        _plan(game, seat, card, NONE)


@outlined
def _plan_each(scenario: Scenario, game: Game, seat: int, cards: CardSet, rival: int) -> None:
    while cards:
        card = max(cards)  # the last is planned first, and so done last
        cards -= card
        if is_met(game.state, game.state.seats[seat], scenario.cards[card].conditions):
            _plan(game, seat, card, rival)


@inlined
def fire(scenario: Scenario, game: Game, trigger: int, seat: int, rival: int) -> None:
    """Plan the effects of the seat's cards that wait for this."""
    cards = game.state.seats[seat].in_force & scenario.listeners[trigger]
    if cards:
        _plan_each(scenario, game, seat, cards, rival)


@outlined
def retire(scenario: Scenario, game: Game, seat: int, card: int) -> None:
    """Discard a Power Card that has run its course."""
    game.state.seats[seat].in_force -= card
    add_stats(scenario, game.state.seats[seat], card, -1)
    discard(game.secrets.deck, card)
    put(game.state.discards, card, 1)


@inlined
def expire(scenario: Scenario, game: Game, seat: int, lasts: int) -> None:
    for card in game.state.seats[seat].in_force & scenario.expiring[lasts]:
        retire(scenario, game, seat, card)


@inlined
def change_hand(game: Game, seat: int, card: int, copies: int) -> None:
    hand, others = game.secrets.hands[seat], game.secrets.held[seat] - card
    put(hand, card, copies)
    game.secrets.held[seat] = others + card if hand.count[card] else others
    game.state.seats[seat].hand_size += copies


@inlined
def can_draw(view: View) -> bool:
    """One reshuffle a turn, or a card that repays its price could be bought without end."""
    return (view.deck_size > 0) | ((view.discards.size > 0) & (not view.reshuffled))


@outlined
def draw_power_card(game: Game, seat: int) -> None:
    state, deck = game.state, game.secrets.deck
    if not can_draw(state):
        return
    if state.deck_size == 0:
        reshuffle(deck)
        clear(state.discards)
        state.reshuffled = True
    card = take(game.chance, Stream.CARDS, deck.left)
    change_hand(game, seat, card, 1)
    state.deck_size = deck.left.size
    game.tally.cards[card].drawn += 1
    emit(game.log, Happened.DREW, seat, NONE, card, 0)


@outlined
def earn(scenario: Scenario, game: Game, seat: int, card: int) -> None:
    """Take a Super."""
    state, player = game.state, game.state.seats[seat]
    state.claimed[card] += 1
    if state.claimed[card] == scenario.cards[card].copies:
        state.supers -= card
    if card in scenario.winning and supers_lacking(scenario, player) == 1:
        player.decider = card
    game.tally.cards[card].drawn += 1
    emit(game.log, Happened.EARNED, seat, NONE, card, 0)
    bring_into_force(scenario, game, seat, card)
    judge(scenario, game, seat)


@inlined
def earn_free_supers(scenario: Scenario, game: Game, seat: int) -> None:
    """A Super without a cost comes as soon as its needs are met."""
    state, player = game.state, game.state.seats[seat]
    for card in (state.supers & scenario.free) - player.in_force:
        if state.outcome == Outcome.PLAYING and is_met(state, player, scenario.cards[card].needs):
            earn(scenario, game, seat, card)


@outlined
def change_level(scenario: Scenario, game: Game, seat: int, upgrade: int, by: int) -> None:
    player = game.state.seats[seat]
    player.levels[upgrade] += by
    add_stats(scenario, player, scenario.upgrades[upgrade].card, by)
    what = Happened.UPGRADED if by > 0 else Happened.DOWNGRADED
    emit(game.log, what, seat, NONE, upgrade, player.levels[upgrade])
