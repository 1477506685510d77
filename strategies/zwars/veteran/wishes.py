"""What to buy next, and so which resources are wanted."""

from zsim.policy.zwars import (
    RESOURCES,
    UPGRADES,
    Card,
    Cost,
    Lasts,
    Scenario,
    SeatView,
    Upgrade,
    Verb,
    View,
    can_draw,
    compiled,
    hunt_chance,
    inlined,
    is_met,
    option,
    outlined,
    supers_lacking,
    trophies_lacking,
)

from .memory import CARD_WISH, MAX_WISHES, RANKED, Memory, Wish
from .weights import Weights
from .worth import card_worth, stats_worth

DECISIVE = 1000.0
"""The worth of the last thing that a seat needs."""
STAMP_BASE = 131


@compiled
def _write(wish: Wish, choice: int, worth: float, cost: Cost) -> None:
    wish.choice = choice
    wish.worth = max(worth, 0.0)
    wish.total = cost.total
    for resource in range(RESOURCES):
        wish.price[resource] = cost.goods[resource]


@compiled
def _appraise_upgrades(scenario: Scenario, seat: SeatView, memory: Memory, w: Weights) -> None:
    for upgrade in range(UPGRADES):
        track, level = scenario.upgrades[upgrade], seat.levels[upgrade]
        worth = 0.0
        if level < track.limit:
            worth = stats_worth(scenario, seat, scenario.cards[track.card], w)
            is_weapon, is_armor = upgrade == Upgrade.WEAPON, upgrade == Upgrade.ARMOR
            worth *= w.weapon if is_weapon else w.armor if is_armor else w.speed
        cost = track.costs[level if level < track.limit else 0]
        _write(memory.wishes[upgrade], option(Verb.UPGRADE, upgrade, 0), worth, cost)


@outlined
def _study_deck(scenario: Scenario, seat: SeatView, memory: Memory, w: Weights) -> None:
    worth, copies = 0.0, 0
    for number in range(scenario.power_cards):
        card = scenario.cards[number]
        worth += card.copies * max(card_worth(scenario, seat, card, w), 0.0)
        copies += card.copies
    memory.card_worth = w.power_card * worth / max(copies, 1)
    for number in scenario.supers:
        memory.cards_needed = max(memory.cards_needed, scenario.cards[number].needs.cards_played)
    memory.knows_deck = True


@compiled
def _crown_worth(scenario: Scenario, view: View, seat: SeatView, w: Weights) -> float:
    """Of a Super Trait or Event, apart from what it does."""
    wanting = 0
    for other in range(scenario.players):
        wanting += supers_lacking(scenario, view.seats[other])
    scarcity = wanting / max(len(view.supers & scenario.winning), 1)
    if supers_lacking(scenario, seat) == 0:
        return w.crown_denied * scarcity
    lacking = trophies_lacking(scenario, seat)
    if lacking == 0:
        return DECISIVE
    worth = w.crown + w.crown_ready * hunt_chance(scenario, seat) + w.crown_scarce * scarcity
    return worth + w.crown_trophies * (1 - lacking / scenario.trophies_to_win)


@compiled
def _work_towards(
    scenario: Scenario, seat: SeatView, card: Card, worth: float, memory: Memory, w: Weights
) -> None:
    """Lend the worth of a Super to the purchases that it needs first."""
    wishes, price = memory.wishes, card.cost.total + w.overhead
    for upgrade in range(UPGRADES):
        for level in range(seat.levels[upgrade], card.needs.levels[upgrade]):
            price += scenario.upgrades[upgrade].costs[level].total
            worth += w.bundle * memory.plain[upgrade]
    cards = max(card.needs.cards_played - seat.cards_played - seat.hand_size, 0)
    price += cards * scenario.card_cost.total
    worth += w.bundle * cards * memory.card_worth
    for place in range(CARD_WISH + 1):
        is_needed = (
            cards > 0 if place == CARD_WISH else seat.levels[place] < card.needs.levels[place]
        )
        if is_needed:
            share = worth * (wishes[place].total + w.overhead) / price
            wishes[place].worth = max(wishes[place].worth, share)


@compiled
def _appraise_supers(
    scenario: Scenario, view: View, seat: SeatView, memory: Memory, w: Weights
) -> None:
    crown, is_wanting = _crown_worth(scenario, view, seat, w), supers_lacking(scenario, seat) > 0
    memory.wants_cards_played = memory.wants_raids_won = memory.is_waiting = False
    for number in view.supers - seat.in_force:
        card, is_crown = scenario.cards[number], number in scenario.winning
        worth = w.item * card_worth(scenario, seat, card, w) + crown * is_crown
        if not is_met(view, seat, card.needs):
            memory.is_waiting |= (
                card.needs.round > view.round or card.needs.raids_won > seat.raids_won
            )
            if card.needs.trophies <= seat.trophies and card.needs.round <= view.round + 1:
                _work_towards(scenario, seat, card, worth, memory, w)
            if is_crown and is_wanting:
                memory.wants_cards_played |= card.needs.cards_played > seat.cards_played
                memory.wants_raids_won |= card.needs.raids_won > seat.raids_won
        elif memory.count < MAX_WISHES:
            _write(memory.wishes[memory.count], option(Verb.CLAIM, number, 0), worth, card.cost)
            memory.count += 1


@outlined
def _appraise(scenario: Scenario, view: View, seat: SeatView, memory: Memory, w: Weights) -> None:
    _appraise_upgrades(scenario, seat, memory, w)
    for upgrade in range(UPGRADES):
        memory.plain[upgrade] = memory.wishes[upgrade].worth
    buy = option(Verb.BUY_CARD, 0, 0)
    _write(memory.wishes[CARD_WISH], buy, memory.card_worth, scenario.card_cost)
    memory.count = CARD_WISH + 1
    _appraise_supers(scenario, view, seat, memory, w)
    if not can_draw(view):
        memory.wishes[CARD_WISH].worth = 0.0


@inlined
def shortfall(seat: SeatView, wish: Wish) -> int:
    short = 0
    for resource in range(RESOURCES):
        short += max(wish.price[resource] - seat.resources[resource], 0)
    return short


@outlined
def _rank(seat: SeatView, memory: Memory, w: Weights) -> None:
    """By worth for the price, the more so the less of it is still to be found."""
    first = second = third = CARD_WISH
    high = middle = low = 0.0
    for place in range(memory.count):
        wish = memory.wishes[place]
        rate = wish.worth / (w.overhead + wish.total + w.shortfall * shortfall(seat, wish))
        # Sums in place of branches, which the processor could not foresee.
        third += (rate > low) * (place - third) + (rate > middle) * (second - place)
        second += (rate > middle) * (place - second) + (rate > high) * (first - place)
        first += (rate > high) * (place - first)
        low = max(low, min(middle, rate))
        middle = max(middle, min(high, rate))
        high = max(high, rate)
    memory.best[0], memory.best[1], memory.best[RANKED - 1] = first, second, third
    memory.best_rate = high


@inlined
def _stamp(scenario: Scenario, view: View, seat: SeatView, memory: Memory) -> int:
    """It changes with whatever changes a wish's worth, and with little else."""
    stamp = 1 + len(view.supers) + can_draw(view) * STAMP_BASE
    for upgrade in range(UPGRADES):
        stamp = stamp * STAMP_BASE + seat.levels[upgrade]
    lasting = len(seat.in_force - scenario.expiring[Lasts.MOMENT])
    stamp = (stamp * STAMP_BASE + seat.trophies) * STAMP_BASE + lasting
    stamp = stamp * STAMP_BASE + min(seat.cards_played, memory.cards_needed)
    return stamp * STAMP_BASE + min(seat.cards_played + seat.hand_size, memory.cards_needed)


@inlined
def plan(scenario: Scenario, view: View, seat: SeatView, memory: Memory, w: Weights) -> None:
    """Bring the wishes up to date."""
    if not memory.knows_deck:
        _study_deck(scenario, seat, memory, w)
    stamp = _stamp(scenario, view, seat, memory)
    if stamp != memory.appraised or memory.is_waiting:
        _appraise(scenario, view, seat, memory, w)
        memory.appraised, memory.ranked = stamp, 0
    if memory.ranked != view.round + 1:
        _rank(seat, memory, w)
        memory.ranked = view.round + 1


@inlined
def urge(memory: Memory, w: Weights, resource: int, held: int) -> float:
    """How much one more of a resource is wanted by a seat that holds so many."""
    short = memory.wishes[memory.best[0]].price[resource] - held
    wanted = max(short, 0) - w.glut * held
    short += memory.wishes[memory.best[1]].price[resource]
    wanted += w.second_wish * max(short, 0)
    short += memory.wishes[memory.best[2]].price[resource]
    return wanted + w.third_wish * max(short, 0)


@compiled
def lesser_purchase(seat: SeatView, memory: Memory, w: Weights) -> int:
    """The place of a wish that is worth buying while the best cannot be paid for, or -1."""
    best, chosen, most = memory.wishes[memory.best[0]], -1, 0.0
    for place in range(memory.count):
        wish = memory.wishes[place]
        if shortfall(seat, wish) == 0:
            taken = 0
            for resource in range(RESOURCES):
                spare = max(seat.resources[resource] - best.price[resource], 0)
                taken += max(wish.price[resource] - spare, 0)
            gain = wish.worth - memory.best_rate * (w.conflict * taken + w.spare * wish.total)
            if gain > most:
                chosen, most = place, gain
    return chosen
