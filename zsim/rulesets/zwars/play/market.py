"""What a player may do between the waves and the move roll: buy, play cards and trade."""

from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.zwars.layout.decisions import Decision, Verb
from zsim.rulesets.zwars.layout.limits import MAX_LEVEL, UPGRADES
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import CardSet, Scenario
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
)
from zsim.rulesets.zwars.play.means import covers, feats_of, meets, purse_of
from zsim.rulesets.zwars.play.resources import pay
from zsim.rulesets.zwars.play.trades import may_trade


@inlined
def _offer_card(game: Game, is_open: bool, verb: int, subject: int, card: int) -> None:
    offer_if(game.choices, is_open, verb, subject, 0)
    game.tally.offered |= CardSet() + card if is_open else CardSet()


@inlined
def _offer_purchases(scenario: Scenario, game: Game, feats: int) -> None:
    state = game.state
    player = state.seats[state.active]
    purse = purse_of(player)
    for upgrade in range(UPGRADES):
        track, level = scenario.upgrades[upgrade], player.levels[upgrade]
        is_paid = covers(purse, track.costs[min(level, MAX_LEVEL - 1)].lanes)
        _offer_card(game, is_paid & (level < track.limit), Verb.UPGRADE, upgrade, track.card)
    is_for_sale = can_draw(state) & covers(purse, scenario.card_cost.lanes)
    offer_if(game.choices, is_for_sale, Verb.BUY_CARD, 0, 0)
    for card in state.supers - player.in_force:
        spec = scenario.cards[card]
        if covers(purse, spec.cost.lanes) & meets(state, feats, spec.needs):
            _offer_card(game, True, Verb.CLAIM, card, card)


@inlined
def _offer_cards(scenario: Scenario, game: Game, feats: int) -> None:
    state = game.state
    for card in game.secrets.held[state.active] - state.seats[state.active].in_force:
        _offer_card(game, meets(state, feats, scenario.cards[card].needs), Verb.PLAY, card, card)


@outlined
def offer_actions(scenario: Scenario, game: Game) -> None:
    feats = feats_of(game.state.seats[game.state.active])
    ask(game.choices, Decision.ACTION, game.state.active, NONE, NONE, 0)
    offer(game.choices, Verb.PASS, 0, 0)
    _offer_purchases(scenario, game, feats)
    _offer_cards(scenario, game, feats)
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
