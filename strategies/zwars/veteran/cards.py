"""When to play a Power Card, and on whom."""

from zsim.policy.zwars import (
    DIE_FACES,
    Card,
    Choices,
    Effect,
    Lasts,
    Op,
    Scenario,
    SeatView,
    Stat,
    Trigger,
    View,
    Who,
    compiled,
    held,
    hunt_chance,
    outlined,
    raid_chance,
    subject_of,
)

from .fights import hunt_worth, raid_worth
from .memory import Memory
from .weights import Weights
from .worth import (
    PIPS,
    card_worth,
    chance_with,
    effect_worth,
    effects_worth,
    threat,
    token_yield,
    usual_tokens,
)

POINTS_TO_CERTAINTY = 20.0
"""Roughly the points by which a fight between players goes from hopeless to sure."""


@compiled
def _bite(effect: Effect, rival: SeatView) -> float:
    """The share of an effect that would tell on this rival."""
    if effect.op == Op.STEAL or effect.op == Op.LOSE:
        return min(held(rival) / effect.amount, 1.0)
    if effect.op == Op.STEAL_CARDS:
        return min(rival.hand_size / effect.amount, 1.0)
    if effect.op == Op.DOWNGRADE:
        return min((rival.levels[0] + rival.levels[1] + rival.levels[2]) / effect.amount, 1.0)
    return 1.0


@compiled
def _worth_against(scenario: Scenario, card: Card, rival: SeatView, w: Weights) -> float:
    worth = 0.0
    for index in range(card.effects.start, card.effects.stop):
        effect = scenario.effects[index]
        if effect.who != Who.SELF:
            worth += _bite(effect, rival) * effect_worth(scenario, effect, w)
    return worth * (1 + w.grudge * threat(scenario, rival))


@outlined
def choose_rival(scenario: Scenario, view: View, choices: Choices, w: Weights) -> int:
    card, best, most = scenario.cards[choices.subject], choices.options[0], 0.0
    for index in range(choices.count):
        rival = view.seats[subject_of(choices.options[index])]
        worth = _worth_against(scenario, card, rival, w)
        if index == 0 or worth > most:
            best, most = choices.options[index], worth
    return best


@compiled
def _worth_now(scenario: Scenario, view: View, number: int, w: Weights) -> float:
    """Of playing a card, apart from this turn's fights."""
    seat, card = view.seats[view.active], scenario.cards[number]
    if card.lasts == Lasts.GAME or card.trigger != Trigger.AT_ONCE:
        return card_worth(scenario, seat, card, w)
    worth, against, is_first = 0.0, 0.0, True
    for index in range(card.effects.start, card.effects.stop):
        effect = scenario.effects[index]
        is_moot = effect.op == Op.HUNTS or effect.op == Op.RAIDS
        if effect.op == Op.UPGRADE:
            is_moot = seat.levels[effect.subject] >= scenario.upgrades[effect.subject].limit
        if effect.who == Who.SELF and not is_moot:
            worth += effect_worth(scenario, effect, w)
    for other in range(scenario.players):
        if other != view.active:
            each = _worth_against(scenario, card, view.seats[other], w)
            against, is_first = each if is_first else max(against, each), False
    tokens = PIPS * card.modify[Stat.MOVE_DICE] + card.modify[Stat.TOKENS]
    if card.lasts == Lasts.ROUND:
        tokens += card.modify[Stat.OWN_ROLLS] * usual_tokens(seat)
    return worth + against + tokens * token_yield(scenario, seat)


@outlined
def is_due(scenario: Scenario, view: View, number: int, w: Weights) -> bool:
    """Whether to play a card now. A small one is played once it would do about all that it can."""
    worth = _worth_now(scenario, view, number, w)
    if worth > w.hold or worth <= 0:
        return worth > 0
    return worth >= w.patience * effects_worth(scenario, scenario.cards[number], w)


@compiled
def _fights_given(scenario: Scenario, card: Card, op: int) -> int:
    fights = 0
    for index in range(card.effects.start, card.effects.stop):
        fights += scenario.effects[index].amount * (scenario.effects[index].op == op)
    return fights


@compiled
def _hunting(scenario: Scenario, view: View, card: Card, w: Weights) -> float:
    seat = view.seats[view.active]
    dice, faces = seat.stats[Stat.MOVE_DICE], 1 + seat.stats[Stat.HUNT_FACES]
    before = view.hunts + dice * faces / DIE_FACES
    after = (
        (dice + card.modify[Stat.MOVE_DICE]) * (faces + card.modify[Stat.HUNT_FACES]) / DIE_FACES
    )
    after += view.hunts + _fights_given(scenario, card, Op.HUNTS)
    now = max(hunt_worth(scenario, seat, hunt_chance(scenario, seat), w), 0.0)
    then = max(hunt_worth(scenario, seat, chance_with(scenario, seat, card), w), 0.0)
    return min(after, view.super_zombies) * then - min(before, view.super_zombies) * now


@outlined
def worth_in_fights(
    scenario: Scenario, view: View, number: int, memory: Memory, w: Weights
) -> float:
    """What a card would add to this turn's fights, where 1 is just enough to play it."""
    seat, card = view.seats[view.active], scenario.cards[number]
    raids, best = _fights_given(scenario, card, Op.RAIDS), 0.0
    points = card.modify[Stat.RAID_BONUS] + card.modify[Stat.ARMOR]
    edge = (points + PIPS * card.modify[Stat.ATTACK_DICE]) / POINTS_TO_CERTAINTY
    for other in range(scenario.players if raids else 0):
        rival = view.seats[other]
        if other != view.active and rival.stats[Stat.SHELTERED] <= 0:
            chance = min(raid_chance(seat, rival) + edge, 1.0)
            best = max(best, raid_worth(scenario, seat, rival, chance, memory, w))
    # A raid is about as good now as later, whereas a hunt is better once the seat is stronger.
    return _hunting(scenario, view, card, w) / w.hold_for_fights + best / w.hold
