"""What attacks are worth, and which one to make."""

import math

import numpy as np

from zsim.policy.versus import (
    NONE,
    Choices,
    KindSet,
    Side,
    Stat,
    Verb,
    View,
    attack_accuracy,
    attack_dice,
    compiled,
    devour_accuracy,
    devour_dice,
    inlined,
    is_offered,
    minions_in,
    option,
    rivals_in,
    stat,
)

from ..._odds import at_least_table
from .memory import MOST_VICTIMS, Memory, Quarry
from .outlook import minion_worth, pace

FACES = 6
MOST_DICE = 31
MOST_HITS = 19
USUAL_HEALTH = 3

FACES_THAT_HIT = FACES + 1 - np.arange(FACES + 2).clip(min=1)  # by the face needed
AT_LEAST = at_least_table(FACES_THAT_HIT / FACES, MOST_DICE, MOST_HITS).astype(np.float32)


@inlined
def chance_of(face: int, dice: int, hits: int) -> float:
    face, dice, hits = min(face, FACES + 1), min(max(dice, 0), MOST_DICE), min(hits, MOST_HITS)
    return float(AT_LEAST[face, dice, hits])


@inlined
def _add_victim(quarry: Quarry, hits: int, worth: float) -> None:
    count = quarry.count
    if count < MOST_VICTIMS:
        quarry.hits[count] = min(hits + (quarry.hits[count - 1] if count > 0 else 0), MOST_HITS)
        quarry.worth[count] = worth
        quarry.count = count + 1


@compiled
def line_up_minions(
    rules: Side, own: View, memory: Memory, zone: int, kinds: KindSet, easing: int
) -> None:
    """`easing` is added to each Toughness."""
    quarry, site = memory.quarry, own.field.sites[zone]
    quarry.count = 0
    for kind in kinds:
        enemy = rules.enemies[kind]
        worth = minion_worth(rules, memory, memory.atlas.rival, zone, pace(rules, own, kind))
        for _ in range(min(site.count[kind], MOST_VICTIMS)):
            _add_victim(
                quarry, max(enemy.toughness + easing, 1), worth + memory.weights.xp * enemy.xp
            )
    quarry.waste = max(quarry.hits[0] - 2 + (quarry.count == 1), 0)


@inlined
def stamina(rival: View, seat: int) -> int:
    """The Wounds that destroy a hero."""
    hero = rival.table.heroes[seat]
    return hero.health + (hero.bystander != NONE)


@compiled
def weakest(rival: View, seats: KindSet) -> int:
    """Of two alike, the one whose turn is over, who cannot walk back."""
    found, least = NONE, math.inf
    for seat in seats:
        measure = 2 * stamina(rival, seat) + (seat in rival.table.waiting)
        if measure < least:
            found, least = seat, measure
    return found


@compiled
def line_up_heroes(
    rules: Side, rival: View, memory: Memory, zone: int, seats: KindSet, easing: int
) -> None:
    """Each point of Health is a victim."""
    quarry, weights = memory.quarry, memory.weights
    quarry.count = 0
    while seats:
        seat = weakest(rival, seats)
        seats -= seat
        enemy, wounds = rules.enemies[seat], stamina(rival, seat)
        hits = max(enemy.toughness + easing, 1)
        prize = rules.settings.scoring_hero + weights.fall + weights.xp * enemy.xp
        if zone in memory.atlas.rival.strides[0].feeders and seat not in rival.table.waiting:
            prize += memory.outlook.slope[zone]
        for _ in range(min(wounds - 1, MOST_VICTIMS)):
            _add_victim(quarry, hits, weights.wound)
        counted = weights.wound * max(
            USUAL_HEALTH - wounds, 0
        )  # when the earlier Wounds were dealt
        _add_victim(quarry, hits, max(prize - counted, weights.wound))
    quarry.waste = quarry.hits[0] - 1


@inlined
def roll_worth(quarry: Quarry, face: int, dice: int, victims: int) -> float:
    worth = 0.0
    for victim in range(min(quarry.count, victims)):
        worth += chance_of(face, dice, quarry.hits[victim]) * quarry.worth[victim]
    return worth


@inlined
def _usual_dice(rules: Side, own: View, seat: int, zone: int) -> int:
    """With Hunger, and without Power. Rolling misses again is about half as many dice more."""
    dice = attack_dice(rules, own, seat, zone) + own.table.heroes[seat].hunger
    return dice + dice // 2 * (stat(rules, own, seat, Stat.REROLL, zone) > 0)


@inlined
def _run_worth(memory: Memory, face: int, dice: int, power: int, attacks: int) -> float:
    """Several attacks count as one roll, less the hits that each leaves over."""
    quarry = memory.quarry
    pooled = dice + power + (attacks - 1) * max(dice - quarry.waste, 0)
    return roll_worth(quarry, face, pooled, MOST_VICTIMS)


@compiled
def size_up(rules: Side, own: View, rival: View, memory: Memory, zone: int) -> None:
    """Fill in the worth of each number of attacks on a zone, shared between heroes and minions."""
    seat, most, worths = memory.kit.seat, memory.kit.actions, memory.fights[zone]
    dice, face = _usual_dice(rules, own, seat, zone), attack_accuracy(rules, own, seat, zone)
    easing, power = stat(rules, own, seat, Stat.TOUGHNESS, zone), own.table.heroes[seat].power
    memory.sized_up += zone
    line_up_minions(rules, own, memory, zone, minions_in(rules, own, zone), easing)
    for attacks in range(1, most + 1):
        worths[attacks] = _run_worth(memory, face, dice, power, attacks)
    if rivals_in(rules, own, zone):
        line_up_heroes(rules, rival, memory, zone, rivals_in(rules, own, zone), easing)
        duels = memory.duels
        for attacks in range(1, most + 1):
            duels[attacks] = _run_worth(memory, face, dice, power, attacks)
        for attacks in range(most, 0, -1):
            for at_heroes in range(1, attacks + 1):
                shared = duels[at_heroes] + worths[attacks - at_heroes]
                worths[attacks] = max(worths[attacks], shared)


@compiled
def bite_chance(rules: Side, own: View, rival: View, seat: int, zone: int) -> float:
    """That one Devour in a zone is a meal."""
    minions, seats = minions_in(rules, own, zone), rivals_in(rules, own, zone)
    if not minions and not seats:
        return 0.0
    victim = min(minions) if minions else weakest(rival, seats)
    hits = rules.enemies[victim].toughness * (1 if minions else stamina(rival, victim))
    dice = devour_dice(rules, own, seat, zone) + own.table.heroes[seat].hunger
    return chance_of(devour_accuracy(rules, own, seat, zone), dice, hits)


@compiled
def _best_attack(rules: Side, own: View, memory: Memory, verb: int) -> tuple[int, float]:
    """With the right Power, on the quarry that is lined up. Its worth is its share of the run."""
    plan, seat, quarry = memory.plan, memory.kit.seat, memory.quarry
    dice = _usual_dice(rules, own, seat, plan.target)
    face = attack_accuracy(rules, own, seat, plan.target)
    spent, most = 0, -math.inf
    for power in range(own.table.heroes[seat].power + 1):
        worth = roll_worth(quarry, face, dice + power, MOST_VICTIMS) - memory.weights.power * power
        if worth > most:
            spent, most = power, worth
    for attacks in range(2, plan.attacks + 1):
        most = max(most, _run_worth(memory, face, dice, spent, attacks) / attacks)
    return option(verb, plan.target, spent), most


@compiled
def devour_worth(rules: Side, own: View, memory: Memory, victims: int, meal: int) -> float:
    """On the quarry that is lined up, of which the first `meal` make a meal.

    Hunger is dice, so a hero who will attack again eats only if Ravenous.
    """
    kit, quarry, hunger = memory.kit, memory.quarry, own.table.heroes[memory.kit.seat].hunger
    dice = devour_dice(rules, own, kit.seat, kit.zone) + hunger
    face = devour_accuracy(rules, own, kit.seat, kit.zone)
    is_time = kit.is_ravenous or memory.plan.attacks <= 1
    relief = kit.relief if is_time else -memory.weights.fury * hunger
    chance = chance_of(face, dice, quarry.hits[meal - 1]) if meal <= quarry.count else 0.0
    return roll_worth(quarry, face, dice, victims) + chance * relief


@compiled
def strike(rules: Side, own: View, rival: View, choices: Choices, memory: Memory) -> int:
    """The best way to attack the plan's target now, or NONE."""
    zone, seat = memory.plan.target, memory.kit.seat
    easing = stat(rules, own, seat, Stat.TOUGHNESS, zone)
    best, most = NONE, -math.inf
    for at_heroes in (False, True):
        kinds = rivals_in(rules, own, zone) if at_heroes else minions_in(rules, own, zone)
        if not kinds:
            continue
        if at_heroes:
            line_up_heroes(rules, rival, memory, zone, kinds, easing)
            victims = meal = stamina(rival, weakest(rival, kinds))
        else:
            line_up_minions(rules, own, memory, zone, kinds, easing)
            victims, meal = rules.settings.meals_targets, 1
        choice, worth = _best_attack(
            rules, own, memory, Verb.ATTACK_HEROES if at_heroes else Verb.ATTACK
        )
        if worth > most and is_offered(choices, choice):
            best, most = choice, worth
        choice = option(Verb.DEVOUR_HERO if at_heroes else Verb.DEVOUR, 0, 0)
        if rules.is_zombie and zone == memory.kit.zone and is_offered(choices, choice):
            worth = devour_worth(rules, own, memory, victims, meal)
            if worth > most:
                best, most = choice, worth
    return best
