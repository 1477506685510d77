"""What stats and effects are worth, in resources. No card is known by name."""

from zsim.policy.zwars import (
    DIE_FACES,
    Card,
    Effect,
    Lasts,
    Op,
    Scenario,
    SeatView,
    Stat,
    Trigger,
    Who,
    compiled,
    hunt_chance,
    inlined,
    outlined,
    supers_lacking,
    trophies_lacking,
    win_chance,
)

from .weights import Weights

PIPS = (DIE_FACES + 1) / 2


@inlined
def usual_tokens(seat: SeatView) -> float:
    return max(PIPS * seat.stats[Stat.MOVE_DICE] + seat.stats[Stat.TOKENS], 1.0)


@inlined
def token_yield(scenario: Scenario, seat: SeatView) -> float:
    """What a Z Token brings in before it is replaced."""
    rolls = scenario.waves * scenario.players * (1 + max(seat.stats[Stat.OWN_ROLLS], 0))
    return rolls * (1 / DIE_FACES)


@inlined
def chance_with(scenario: Scenario, seat: SeatView, card: Card) -> float:
    """Of a hunt, were this card in force too."""
    stats, more = seat.stats, card.modify
    edge = stats[Stat.ARMOR] + stats[Stat.HUNT_BONUS] + more[Stat.ARMOR] + more[Stat.HUNT_BONUS]
    return win_chance(stats[Stat.ATTACK_DICE] + more[Stat.ATTACK_DICE], scenario.zombie_dice, edge)


@compiled
def threat(scenario: Scenario, seat: SeatView) -> float:
    """How near a seat is to winning: 0 at the start, and nearly 3 on the brink."""
    trophies = 1 - trophies_lacking(scenario, seat) / scenario.trophies_to_win
    return trophies + hunt_chance(scenario, seat) + (supers_lacking(scenario, seat) == 0)


@outlined
def stats_worth(scenario: Scenario, seat: SeatView, card: Card, w: Weights) -> float:
    """Of having a card's stats for the rest of the game."""
    stats, more = seat.stats, card.modify
    now, then = hunt_chance(scenario, seat), chance_with(scenario, seat, card)
    lacking = trophies_lacking(scenario, seat)
    points = PIPS * more[Stat.ATTACK_DICE] + more[Stat.ARMOR]
    worth = w.raiding * (points + (more[Stat.RAID_BONUS] + more[Stat.GUARD_BONUS]) / 2)
    horizon = w.horizon + w.crown_horizon * supers_lacking(scenario, seat)
    if lacking:
        horizon += 1 - now
        worth += w.strength * (points + more[Stat.HUNT_BONUS]) * (1 - (now + then) / 2)
        worth += w.chance * (then - now)
        hunts = more[Stat.MOVE_DICE] / max(stats[Stat.MOVE_DICE], 1)
        hunts += more[Stat.HUNT_FACES] / max(1 + stats[Stat.HUNT_FACES], 1)
        worth += w.hunt_rate * hunts * (now + w.hope) * lacking
        if more[Stat.INDESTRUCTIBLE] > 0 and stats[Stat.INDESTRUCTIBLE] == 0:
            worth += w.indestructible * (1 - now)
    income = (PIPS * more[Stat.MOVE_DICE] + more[Stat.TOKENS]) / usual_tokens(seat)
    income += more[Stat.OWN_ROLLS] / max(1 + stats[Stat.OWN_ROLLS], 1)
    return worth + w.income * income * horizon


@compiled
def _to_its_subject(scenario: Scenario, effect: Effect, w: Weights) -> float:
    """What one of an effect's amount does to the seat that undergoes it."""
    op = effect.op
    if op == Op.GAIN:
        return 1.0
    if op == Op.GAIN_ANY:
        return w.any_kind
    if op == Op.ROLL:
        return PIPS * scenario.stats[Stat.MOVE_DICE] / DIE_FACES
    if op == Op.DRAW:
        return w.drawn
    if op == Op.UPGRADE:
        return scenario.upgrades[effect.subject].costs[0].total
    if op == Op.DOWNGRADE:
        return -scenario.upgrades[0].costs[0].total
    if op == Op.LOSE_TOKENS:
        return -scenario.waves * scenario.players / (2 * DIE_FACES)
    if op == Op.HUNTS:
        return w.extra_hunt
    return w.theft / 2 if op == Op.RAIDS else -1.0


@compiled
def effect_worth(scenario: Scenario, effect: Effect, w: Weights) -> float:
    """To its owner, in a usual position."""
    rivals = 1 if effect.who == Who.RIVAL else scenario.players - 1
    if effect.op == Op.STEAL or effect.op == Op.STEAL_CARDS:
        return effect.amount * rivals * (w.theft if effect.op == Op.STEAL else w.drawn / 2)
    each = effect.amount * _to_its_subject(scenario, effect, w)
    own = each if effect.who == Who.SELF or effect.who == Who.EVERYONE else 0.0
    return own if effect.who == Who.SELF else own - w.harm * each * rivals / (scenario.players - 1)


@compiled
def effects_worth(scenario: Scenario, card: Card, w: Weights) -> float:
    """Of doing a card's effects once."""
    worth = 0.0
    for index in range(card.effects.start, card.effects.stop):
        worth += effect_worth(scenario, scenario.effects[index], w)
    return worth


@outlined
def card_worth(scenario: Scenario, seat: SeatView, card: Card, w: Weights) -> float:
    """Of all that a card does, in a usual position."""
    is_lasting = card.lasts == Lasts.GAME
    worth = effects_worth(scenario, card, w)
    if card.trigger != Trigger.AT_ONCE:
        worth *= w.triggers if is_lasting else w.boost
    if card.lasts != Lasts.MOMENT:
        worth += stats_worth(scenario, seat, card, w) * (1.0 if is_lasting else w.boost)
    return worth
