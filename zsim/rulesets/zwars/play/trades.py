"""Trades. The player whose turn it is names two seats and the terms, and the others answer."""

from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear
from zsim.rulesets.zwars.layout.decisions import LOT_BITS, Decision, Verb
from zsim.rulesets.zwars.layout.limits import RESOURCES
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import Game, Phase, View
from zsim.rulesets.zwars.layout.words import Trigger
from zsim.rulesets.zwars.play.cards import fire
from zsim.rulesets.zwars.play.resources import hand_over, held

LOT_MASK = (1 << LOT_BITS) - 1


@inlined
def lot(resource: int, count: int) -> int:
    """One side of a trade: so many of one resource."""
    return resource | count << LOT_BITS


@inlined
def resource_in(goods: int) -> int:
    return goods & LOT_MASK


@inlined
def count_in(goods: int) -> int:
    return goods >> LOT_BITS


@inlined
def seat_after(scenario: Scenario, seat: int, places: int) -> int:
    """The seat so many places on, for fewer places than there are seats."""
    later = seat + places
    return later - scenario.players if later >= scenario.players else later


@compiled
def may_trade(scenario: Scenario, view: View) -> bool:
    holders = 0
    for seat in range(scenario.players):
        holders += held(view.seats[seat]) > 0
    return (view.offers > 0) & (holders > 1)


@outlined
def offer_partners(scenario: Scenario, game: Game) -> None:
    state = game.state
    ask(game.choices, Decision.PARTNERS, state.active, NONE, NONE, 0)
    for near in range(scenario.players):
        for far in range(near + 1, scenario.players):
            one = seat_after(scenario, state.active, near)
            other = seat_after(scenario, state.active, far)
            both_hold = (held(state.seats[one]) > 0) & (held(state.seats[other]) > 0)
            offer_if(game.choices, both_hold, Verb.PAIR, one, other)


@compiled
def name_partners(game: Game, one: int, other: int) -> None:
    game.state.offer.seats[0] = one
    game.state.offer.seats[1] = other
    game.state.phase = Phase.TERMS


@outlined
def offer_terms(scenario: Scenario, game: Game) -> None:
    state, most = game.state, scenario.largest_lot
    one, other = state.seats[state.offer.seats[0]], state.seats[state.offer.seats[1]]
    ask(game.choices, Decision.TERMS, state.active, NONE, NONE, 0)
    offer(game.choices, Verb.PASS, 0, 0)
    for given in range(RESOURCES):
        for count in range(1, min(one.resources[given], most) + 1):
            for taken in range(RESOURCES):
                for price in range(1, min(other.resources[taken], most) + 1):
                    goods = lot(given, count)
                    offer_if(game.choices, given != taken, Verb.OFFER, goods, lot(taken, price))


@compiled
def _close(game: Game) -> None:
    clear(game.state.offer)
    game.state.phase = Phase.ACTIONS


@compiled
def name_terms(game: Game, verb: int, given: int, taken: int) -> None:
    if verb == Verb.PASS:
        _close(game)
        return
    terms = game.state.offer
    terms.lots[0] = given
    terms.lots[1] = taken
    terms.asked = terms.seats[0] == game.state.active  # who proposes has agreed
    game.state.phase = Phase.ANSWER
    emit(game.log, Happened.OFFERED, terms.seats[0], terms.seats[1], given, taken)


@compiled
def offer_answers(game: Game) -> None:
    terms = game.state.offer
    ask(game.choices, Decision.ANSWER, terms.seats[terms.asked], NONE, NONE, 0)
    offer(game.choices, Verb.PASS, 0, 0)
    offer(game.choices, Verb.ACCEPT, 0, 0)


@compiled
def _exchange(scenario: Scenario, game: Game) -> None:
    state, terms = game.state, game.state.offer
    for side in range(1, -1, -1):
        giver, taker, goods = terms.seats[side], terms.seats[1 - side], terms.lots[side]
        hand_over(state.seats[giver], state.seats[taker], resource_in(goods), count_in(goods))
        game.tally.seats[giver].trades += 1
        fire(scenario, game, Trigger.TRADED, giver, taker)
    game.tally.rounds[state.round].trades += 1


@outlined
def answer_offer(scenario: Scenario, game: Game, accepts: bool) -> None:
    terms = game.state.offer
    what = Happened.ACCEPTED if accepts else Happened.REFUSED
    emit(game.log, what, terms.seats[terms.asked], NONE, NONE, 0)
    if accepts and terms.asked == 0:
        terms.asked = 1
        return
    if accepts:
        _exchange(scenario, game)
    _close(game)
