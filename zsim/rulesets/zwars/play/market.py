"""What a player may do between the waves and the move roll: buy, play cards and trade."""

from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import UPGRADES
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase
from zsim.rulesets.zwars.layout.words import Trigger
from zsim.rulesets.zwars.play.cards import (
    bring_into_force,
    can_draw,
    change_hand,
    change_level,
    draw_power_card,
    earn,
    earn_free_supers,
    fire,
    is_met,
)
from zsim.rulesets.zwars.play.resources import can_pay, pay
from zsim.rulesets.zwars.play.trades import may_trade


@compiled
def _offer_purchases(scenario: Scenario, game: Game) -> None:
    state, choices = game.state, game.choices
    player = state.seats[state.active]
    for upgrade in range(UPGRADES):
        track, level = scenario.upgrades[upgrade], player.levels[upgrade]
        if level < track.limit and can_pay(player, track.costs[level]):
            offer(choices, Verb.UPGRADE, upgrade, 0)
            game.tally.offered += track.card
    offer_if(choices, can_draw(state) & can_pay(player, scenario.card_cost), Verb.BUY_CARD, 0, 0)
    for card in state.supers - player.in_force:
        spec = scenario.cards[card]
        if can_pay(player, spec.cost) & is_met(state, player, spec.needs):
            offer(choices, Verb.CLAIM, card, 0)
            game.tally.offered += card


@compiled
def _offer_cards(scenario: Scenario, game: Game) -> None:
    state = game.state
    player, hand = state.seats[state.active], game.secrets.hands[state.active]
    for card in range(scenario.power_cards if hand.size else 0):
        is_held = hand.count[card] > 0 and card not in player.in_force
        if is_held and is_met(state, player, scenario.cards[card].needs):
            offer(game.choices, Verb.PLAY, card, 0)
            game.tally.offered += card


@outlined
def offer_actions(scenario: Scenario, game: Game) -> None:
    ask(game.choices, Decision.ACTION, game.state.active, NONE, NONE, 0)
    offer(game.choices, Verb.PASS, 0, 0)
    _offer_purchases(scenario, game)
    _offer_cards(scenario, game)
    offer_if(game.choices, may_trade(scenario, game.state), Verb.TRADE, 0, 0)


@compiled
def _buy_upgrade(scenario: Scenario, game: Game, seat: int, upgrade: int) -> None:
    track, tally = scenario.upgrades[upgrade], game.tally
    pay(game, seat, track.costs[game.state.seats[seat].levels[upgrade]])
    tally.seats[seat].upgrades += 1
    tally.rounds[game.state.round].upgrades += 1
    tally.cards[track.card].drawn += 1
    tally.cards[track.card].used += 1
    change_level(scenario, game, seat, upgrade, 1)
    fire(scenario, game, Trigger.UPGRADED, seat, NONE)
    earn_free_supers(scenario, game, seat)


@compiled
def _play_card(scenario: Scenario, game: Game, seat: int, card: int) -> None:
    change_hand(game, seat, card, -1)
    game.state.seats[seat].cards_played += 1
    game.tally.seats[seat].cards_played += 1
    game.tally.rounds[game.state.round].cards_played += 1
    emit(game.log, Happened.PLAYED, seat, NONE, card, 0)
    bring_into_force(scenario, game, seat, card)
    earn_free_supers(scenario, game, seat)


@outlined
def act(scenario: Scenario, game: Game, verb: int, subject: int) -> None:
    state, seat = game.state, game.state.active
    game.tally.actions += 1
    if verb == Verb.UPGRADE:
        _buy_upgrade(scenario, game, seat, subject)
    elif verb == Verb.BUY_CARD:
        pay(game, seat, scenario.card_cost)
        draw_power_card(game, seat)
        fire(scenario, game, Trigger.BOUGHT_CARD, seat, NONE)
    elif verb == Verb.CLAIM:
        pay(game, seat, scenario.cards[subject].cost)
        earn(scenario, game, seat, subject)
    elif verb == Verb.PLAY:
        _play_card(scenario, game, seat, subject)
    else:
        state.offers -= 1
        state.phase = Phase.PARTNERS
