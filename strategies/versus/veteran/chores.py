"""What an action is worth that is neither a step nor an attack."""

from zsim.policy.versus import (
    MAX_POWER,
    NONE,
    POWER_PER_POWER_UP,
    KindSet,
    Scenario,
    Side,
    Verb,
    View,
    beyond,
    closed_gates,
    compiled,
    inlined,
    option,
)

from .memory import Memory
from .outlook import pace, presence


@compiled
def advance_worth(enemy: Side, rival: View, memory: Memory, kinds: KindSet) -> float:
    """Of an extra activation, which may as well take minions past an objective as onto one."""
    march, worth = memory.atlas.own, 0.0
    for kind in kinds & rival.field.kinds:
        steps = pace(enemy, rival, kind)
        for zone in rival.field.where[kind]:
            gain = presence(memory, march, zone, 2 * steps) - presence(memory, march, zone, steps)
            gain += memory.weights.march * steps
            gain += memory.weights.arrival * (steps < march.steps_left[zone] <= 2 * steps)
            worth += gain * rival.field.sites[zone].count[kind]
    return worth


@inlined
def _bystander_worth(rules: Side, own: View, memory: Memory) -> float:
    hero, weights = own.table.heroes[memory.kit.seat], memory.weights
    worth = weights.bystander * (hero.bystander == NONE)
    if rules.is_zombie:
        return worth + memory.kit.relief + weights.xp * rules.settings.bystanders_xp
    return worth + weights.power * (MAX_POWER - hero.power)


@compiled
def best_chore(
    scenario: Scenario, side: int, own: View, rival: View, memory: Memory, zone: int
) -> tuple[int, float]:
    """The best thing that only this zone offers, and its worth."""
    rules, far = scenario.sides[side], memory.atlas.far
    best, most = NONE, 0.0
    if zone in memory.kit.bystanders:
        for index in own.table.standing:
            if own.table.bystanders[index].zone == zone:
                best, most = option(Verb.RESCUE, index, 0), _bystander_worth(rules, own, memory)
    if memory.kit.is_ravenous:
        return best, most
    if zone in rules.prizes and not own.table.turn.advanced:
        for kind in rules.own_minions:
            worth = advance_worth(scenario.sides[1 - side], rival, memory, KindSet() + kind)
            if worth > most:
                best, most = option(Verb.ADVANCE, kind, 0), worth
    for gate in closed_gates(rules, own, zone):
        if far[beyond(rules.ground, gate, zone)] < far[zone] and memory.weights.door > most:
            best, most = option(Verb.OPEN, gate, 0), memory.weights.door
    return best, most


@compiled
def best_pastime(rules: Side, own: View, memory: Memory) -> tuple[int, float]:
    """The best thing that can be done anywhere, and its worth."""
    hero, weights, deck = own.table.heroes[memory.kit.seat], memory.weights, own.table.trait_deck
    best, most = NONE, 0.0
    if not rules.is_zombie and hero.power < MAX_POWER:
        best, most = (
            option(Verb.POWER_UP, 0, 0),
            weights.power * min(POWER_PER_POWER_UP, MAX_POWER - hero.power),
        )
    slots = rules.settings.traits_slots
    has_room = (
        slots > 0 and hero.traits[slots - 1] == NONE and deck.left.size + deck.discards.size > 0
    )
    may_draw = not own.table.turn.gained_trait and not memory.kit.is_ravenous
    if has_room and may_draw and weights.trait > most:
        best, most = option(Verb.GAIN_TRAIT, 0, 0), weights.trait
    return best, most
