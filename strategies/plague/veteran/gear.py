"""What cards are worth to a survivor, and the best way to hold them."""

import math

from zsim.policy.plague import (
    DIE_FACES,
    HELD_SLOTS,
    NONE,
    Hero,
    ItemSet,
    Mode,
    Scenario,
    Slot,
    Stat,
    View,
    bonus_dice,
    compiled,
    copies_carried,
    copy,
    damage_of,
    face_needed,
    faces_from,
    inlined,
    is_dual,
    items_carried,
    range_of,
    stat,
)

from .memory import Kit, Memory

SHORTLIST = 3


@inlined
def free_attacks(scenario: Scenario, view: View, seat: int, mode: int, zone: int) -> int:
    free = stat(scenario, view, seat, Stat.FREE_MELEE + mode, zone)
    if mode == Mode.MAGIC:
        free += stat(scenario, view, seat, Stat.FREE_SPELLS, zone)
    return free + stat(scenario, view, seat, Stat.FREE_ATTACKS, zone)


@compiled
def rate(scenario: Scenario, view: View, memory: Memory, seat: int, item: int) -> None:
    """A weapon is worth its hits, less as they outnumber the targets, and more for its reach."""
    kit, weights, zone = memory.kits[seat], memory.weights, view.table.heroes[seat].zone
    kit.rated += item
    kit.single[item] = kit.pair[item] = 0
    for index in scenario.items[item].weapons:
        weapon = scenario.weapons[index]
        dice = max(weapon.dice + bonus_dice(scenario, view, seat, weapon, zone), 0)
        chance = faces_from(face_needed(scenario, view, seat, weapon, zone)) / DIE_FACES
        nearest, farthest = range_of(scenario, view, seat, weapon, zone)
        scale = 1 + weights.free_attack * free_attacks(scenario, view, seat, weapon.mode, zone)
        scale *= 1 + weights.reach * min(farthest, 2) - weights.blind * (nearest > 0)
        scale *= weights.reloading if weapon.reloads else 1
        if damage_of(scenario, view, seat, weapon, zone) > 1:
            kit.heavy += item
            scale *= weights.heavy
        both = 2 * (dice + scenario.items[item].lends_dice)
        both = both if is_dual(scenario, view, seat, weapon, zone) else dice
        one, two = dice * chance, both * chance
        kit.single[item] = max(kit.single[item], scale * one / (1 + weights.overkill * one))
        kit.pair[item] = max(kit.pair[item], scale * two / (1 + weights.overkill * two))


@inlined
def _weapons_worth(memory: Memory, kit: Kit, a: int, b: int) -> float:
    """Of two different cards. The second counts for more if it does what the first cannot."""
    lore, weights = memory.lore, memory.weights
    first, second = kit.single[a], kit.single[b]
    both = ItemSet() + a + b
    melee = len(both & lore.melee)
    differs = (melee == 1) | (len(both & kit.heavy) == 1)
    lends = (melee == len(both)) & bool(both & lore.lenders)
    share = weights.other_weapon if differs | lends else weights.like_weapon
    return max(first, second) + share * min(first, second)


@inlined
def _use(memory: Memory, kit: Kit, item: int) -> float:
    lamp = memory.weights.lamp * (kit.appetite + memory.outlook.search_need)
    return memory.lore.use[item] + lamp * (item in memory.lore.lamps)


@inlined
def arming_worth(memory: Memory, seat: int, held: ItemSet) -> float:
    """To one who is to make a fire, half for the torch, and half for bile beside it."""
    if not memory.duties[seat].is_armed or not held & memory.lore.torches:
        return 0.0
    return memory.weights.armed * (1 + bool(held & memory.lore.bile)) / 2


@compiled
def held_worth(memory: Memory, seat: int, hands: tuple[int, int], body: int, bag: ItemSet) -> float:
    """`hands` may hold NONE only in its second place, or in both."""
    kit, lore, weights = memory.kits[seat], memory.lore, memory.weights
    (a, b), held, worth = hands, ItemSet(), 0.0
    if a != NONE:
        held += a
        worth = kit.pair[a] if a == b else kit.single[a]
    if b != NONE and b != a:
        held += b
        worth = _weapons_worth(memory, kit, a, b)
    if body != NONE:
        if body in held:
            worth += kit.pair[body] - kit.single[body]
        elif body in lore.hand_items:
            gain = kit.single[body] - worth
            worth += max(gain, 0) + weights.other_weapon * min(kit.single[body], worth)
        held += body
    for item in held:
        worth += _use(memory, kit, item)
        worth += weights.quiver * kit.single[item] * bool(lore.ammunition[item] & bag)
    worth += weights.opener * bool(held & lore.openers) + weights.answer * bool(held & kit.heavy)
    return worth + arming_worth(memory, seat, held)


@compiled
def body_for(scenario: Scenario, memory: Memory, hero: Hero, bag: ItemSet) -> int:
    best, use = NONE, memory.lore.use
    for item in bag & memory.lore.armors:
        if best == NONE or use[item] > use[best]:
            best = item
    alternative = scenario.roster[hero.character].body
    return alternative if best == NONE and alternative in bag else best


@inlined
def _merit(memory: Memory, kit: Kit, item: int, is_paired: bool) -> float:
    """A card's worth in hand, whatever the other hand holds."""
    worth = (kit.pair[item] if is_paired else kit.single[item]) + _use(memory, kit, item)
    worth += memory.weights.answer * (item in kit.heavy)
    return worth + memory.weights.opener * (item in memory.lore.openers)


@inlined
def could_earn_a_hand(memory: Memory, kit: Kit, item: int) -> bool:
    """Most cards that are going spare are plainly worse than both that are held."""
    return _merit(memory, kit, item, item in kit.carried) > kit.to_beat


@compiled
def _shortlist(memory: Memory, seat: int, items: ItemSet) -> ItemSet:
    """The few cards that could be worth a hand."""
    kit, lore = memory.kits[seat], memory.lore
    fire = lore.bile | lore.torches
    kept = items & fire if memory.duties[seat].is_armed else ItemSet()
    if kept & lore.bile and kept & lore.torches:
        return kept
    items -= kept
    while len(items) > SHORTLIST:
        worst, least = NONE, math.inf
        for item in items:
            worth = _merit(memory, kit, item, memory.bag[item] > 1)
            if worth < least:
                worst, least = item, worth
        items -= worst
    return items | kept


@inlined
def packing_gain(memory: Memory, bag: ItemSet, item: int) -> float:
    """What a card is worth wherever it is kept, to one who has those in `bag`."""
    lore, weights = memory.lore, memory.weights
    worth = weights.quest_item * (item in memory.needs.items)
    if item in lore.bile | lore.torches:
        is_bile = item in lore.bile
        own, other = (lore.bile, lore.torches) if is_bile else (lore.torches, lore.bile)
        fire = weights.bile if is_bile else weights.torch
        fire += weights.both_halves * (bool(bag & other) and not bag & own)
        worth += fire * (weights.needed_fire if memory.outlook.wants_fire else 1)
    return worth


@compiled
def _packed_worth(memory: Memory, bag: ItemSet) -> float:
    lore, worth, counted = memory.lore, 0.0, ItemSet()
    for item in bag & (lore.bile | lore.torches | memory.needs.items):
        for _ in range(memory.bag[item]):
            worth += packing_gain(memory, counted, item)
            counted += item
    return worth


@compiled
def weigh_bag(scenario: Scenario, view: View, memory: Memory, seat: int, bag: ItemSet) -> float:
    """The worth to a survivor of the cards in `bag`, with their copies in `memory.bag`.

    The best way to hold them is left in `memory.trial`.
    """
    kit, trial = memory.kits[seat], memory.trial
    for item in bag - kit.rated:
        rate(scenario, view, memory, seat, item)
    body = body_for(scenario, memory, view.table.heroes[seat], bag)
    items = bag & memory.lore.hand_items
    if body != NONE and memory.bag[body] == 1:
        items -= body
    items = _shortlist(memory, seat, items)
    most = held_worth(memory, seat, (NONE, NONE), body, bag) if not items else -1.0
    trial[Slot.LEFT], trial[Slot.RIGHT], trial[Slot.BODY] = NONE, NONE, body
    others = items
    for a in items:
        for b in others:
            has_two = memory.bag[a] - (a == body) > 1
            if a == b and not has_two and len(items) > 1:
                continue
            second = NONE if a == b and not has_two else b
            worth = held_worth(memory, seat, (a, second), body, bag)
            if worth > most:
                most, trial[Slot.LEFT], trial[Slot.RIGHT] = worth, a, second
        others -= a
    return most + _packed_worth(memory, bag)


@compiled
def fill_bag(memory: Memory, hero: Hero) -> ItemSet:
    bag = items_carried(hero)
    for item in bag:
        memory.bag[item] = copies_carried(hero, item)
    return bag


@inlined
def _forget_gains(memory: Memory, kit: Kit, changed: ItemSet) -> None:
    """Forget the gain of each card that `changed` cards, or a new loadout, may bear on."""
    lore, is_same = memory.lore, True
    for slot in range(HELD_SLOTS):
        is_same &= kit.best[slot] == memory.trial[slot]
    fire = lore.bile | lore.torches
    kit.weighed -= changed | fire if changed & fire else changed
    if not is_same or changed & lore.quivers:
        kit.weighed = ItemSet()
    kit.unwanted &= kit.weighed
    kit.missed = ItemSet()


@compiled
def choose_loadout(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    kit, hero = memory.kits[seat], view.table.heroes[seat]
    if kit.skills != hero.skills:
        kit.skills = hero.skills
        kit.rated = kit.heavy = kit.weighed = ItemSet()
    before, kit.carried = kit.carried, fill_bag(memory, hero)
    kit.worth = weigh_bag(scenario, view, memory, seat, kit.carried)
    kit.in_hand = kit.worth - _packed_worth(memory, kit.carried)
    _forget_gains(memory, kit, (before | kit.carried) - (before & kit.carried))
    copy(kit.best, memory.trial)
    left, right = kit.best[Slot.LEFT], kit.best[Slot.RIGHT]
    kit.to_beat = 0
    if right != NONE:
        kit.to_beat = min(_merit(memory, kit, left, False), _merit(memory, kit, right, False))
