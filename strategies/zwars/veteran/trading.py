"""Offering a trade that completes a purchase, and answering an offer."""

from zsim.policy.zwars import (
    RESOURCES,
    Choices,
    Scenario,
    SeatView,
    Verb,
    View,
    compiled,
    count_in,
    lot,
    option,
    outlined,
    resource_in,
    seat_after,
)

from .memory import Memory
from .weights import Weights
from .wishes import shortfall, urge
from .worth import threat


@compiled
def _richest(scenario: Scenario, view: View, resource: int) -> int:
    """The other seat that holds most of a resource; of equals, the next to play."""
    partner, most = view.active, 0
    for places in range(1, scenario.players):
        other = seat_after(scenario, view.active, places)
        if view.seats[other].resources[resource] > most:
            partner, most = other, view.seats[other].resources[resource]
    return partner


@outlined
def draft_offer(scenario: Scenario, view: View, memory: Memory, w: Weights) -> bool:
    """Whether one trade would pay for the best wish. If so, the offer is left in `memory`."""
    seat, wish = view.seats[view.active], memory.wishes[memory.best[0]]
    short, wanted = shortfall(seat, wish), 0
    for resource in range(RESOURCES):
        wanted = resource if wish.price[resource] > seat.resources[resource] else wanted
    is_one_kind = wish.price[wanted] - seat.resources[wanted] == short
    if not is_one_kind or not 0 < short <= scenario.largest_lot:
        return False
    partner = _richest(scenario, view, wanted)
    if partner == view.active or view.seats[partner].resources[wanted] < short:
        return False
    given, spare, appeal = 0, 0, 0
    for resource in range(RESOURCES):
        left = min(seat.resources[resource] - wish.price[resource], scenario.largest_lot)
        # Whatever the partner has least of is likeliest to please.
        each = left * RESOURCES - min(view.seats[partner].resources[resource], RESOURCES - 1)
        if left >= short and each > appeal:
            given, spare, appeal = resource, left, each
    memory.partner = partner
    memory.terms = option(Verb.OFFER, lot(given, spare), lot(wanted, short))
    return spare > 0


@compiled
def _lot_worth(seat: SeatView, goods: int, is_gained: bool, memory: Memory, w: Weights) -> float:
    resource, count, worth = resource_in(goods), count_in(goods), 0.0
    lowest = seat.resources[resource] - (0 if is_gained else count)
    for held in range(lowest, lowest + count):
        worth += w.spare + min(urge(memory, w, resource, held), 1.0)
    return worth


@outlined
def accepts(scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights) -> bool:
    """The other gains too, which matters the more the nearer it is to winning."""
    seat, terms, mine = view.seats[choices.seat], view.offer, view.offer.asked
    gain = _lot_worth(seat, terms.lots[1 - mine], True, memory, w)
    gain -= _lot_worth(seat, terms.lots[mine], False, memory, w)
    danger = 1 + threat(scenario, view.seats[terms.seats[1 - mine]])
    return gain > w.wariness * danger * danger / (scenario.players - 1)
