"""When to use a skill, a Trait, a Bystander or a Team card, judged by what its effects do."""

from zsim.policy.versus import (
    MAX_POWER,
    NONE,
    Choices,
    Effect,
    Lasts,
    Op,
    Rule,
    Scenario,
    Side,
    Stat,
    Verb,
    View,
    affected_heroes,
    affected_zones,
    compiled,
    detail_of,
    hunger_cost,
    inlined,
    minions_in,
    rivals_in,
    subject_of,
    target_zone,
    verb_of,
)

from .chores import advance_worth
from .fights import bite_chance, line_up_heroes, line_up_minions, roll_worth
from .memory import MOST_VICTIMS, Memory
from .outlook import minion_worth, pace, post_worth, presence

SURE = 1  # the face that always hits
ANY_TOUGHNESS = -100
ATTACK_STATS = (Stat.TO_HIT, Stat.TOUGHNESS, Stat.REROLL, Stat.SIXES)
WALK_STATS = (Stat.FREE_MOVES, Stat.STRIDE, Stat.SLIPPERY)


@compiled
def blow_worth(
    rules: Side, own: View, rival: View, memory: Memory, effect: Effect, zone: int
) -> tuple[float, float]:
    """Of a rule's attack or elimination: on the minions in a zone, and on the heroes."""
    dice, face, easing = effect.amount[own.table.danger], effect.accuracy, 1 - effect.hits
    if effect.op == Op.ELIMINATE:
        face, easing = SURE, ANY_TOUGHNESS
    seats = rivals_in(rules, own, zone) & effect.members
    line_up_minions(rules, own, memory, zone, minions_in(rules, own, zone) & effect.members, easing)
    each = memory.quarry.count if effect.per_enemy else 1
    at_minions = roll_worth(memory.quarry, face, dice * each, MOST_VICTIMS)
    line_up_heroes(rules, rival, memory, zone, seats, easing)
    each = len(seats) if effect.per_enemy else 1
    return at_minions, roll_worth(memory.quarry, face, dice * each, MOST_VICTIMS)


@compiled
def _hindrance_worth(rules: Side, own: View, memory: Memory, effect: Effect, zone: int) -> float:
    """Of pushing or stunning the enemies in a zone. A stunned minion stays on its objective."""
    march, site, worth = memory.atlas.rival, own.field.sites[zone], 0.0
    for kind in site.kinds & effect.members & rules.minions:
        gain = memory.weights.setback + presence(memory, march, zone, pace(rules, own, kind))
        gain -= presence(memory, march, zone, 0) if effect.op == Op.STUN else 0.0
        worth += gain * site.count[kind]
    if effect.op != Op.STUN:
        worth += presence(memory, march, zone, 0) * len(site.kinds & effect.members & rules.elites)
    return worth


@compiled
def _boost_worth(own: View, rival: View, memory: Memory, effect: Effect) -> float:
    plan, kit, weights, which = memory.plan, memory.kit, memory.weights, effect.subject
    amount = effect.amount[own.table.danger]
    if which == Stat.UNSEEN:
        is_hunted = kit.zone in memory.outlook.threatened[0] and bool(rival.table.waiting)
        return kit.exposure * 2 * is_hunted
    if which in WALK_STATS:
        return weights.step * (plan.zone != kit.zone)
    if which in (Stat.ACTIONS, Stat.FREE_ATTACKS):
        return weights.action * amount
    if plan.attacks == 0 or (which == Stat.DEVOUR_DICE) != kit.is_ravenous:
        return 0.0
    worth = plan.fight / plan.attacks if effect.lasts == Lasts.ATTACK else plan.fight
    if which in (Stat.DICE, Stat.DEVOUR_DICE):
        return worth * weights.die * amount
    return worth * weights.edge * (which in ATTACK_STATS)


@compiled
def _hero_worth(rules: Side, own: View, memory: Memory, effect: Effect, seat: int) -> float:
    hero, weights, op = own.table.heroes[seat], memory.weights, effect.op
    amount = effect.amount[own.table.danger]
    if op == Op.HEAL:
        return weights.health * min(amount, rules.roster[hero.character].health - hero.health)
    if op == Op.WOUND:
        return -weights.health * amount
    if op == Op.GAIN_POWER:
        return weights.power * min(amount, MAX_POWER - hero.power)
    if op == Op.LOSE_POWER:
        return -weights.power * min(amount, hero.power)
    if op == Op.GAIN_ACTIONS:
        return weights.action * amount * (seat == own.table.active or seat in own.table.waiting)
    if op == Op.DRAW_TRAIT:
        return weights.trait * (hero.traits[1] == NONE)
    if op == Op.LOSE_HUNGER:
        return memory.kit.relief
    return weights.xp * amount if op == Op.GAIN_XP else 0.0


@compiled
def _zone_worth(
    scenario: Scenario, side: int, own: View, rival: View, memory: Memory, effect: Effect, zone: int
) -> float:
    rules, enemy, op = scenario.sides[side], scenario.sides[1 - side], effect.op
    if op in (Op.ELIMINATE, Op.ATTACK):
        return max(blow_worth(rules, own, rival, memory, effect, zone))
    if op == Op.REINFORCE:
        kind = effect.subject
        spare = enemy.enemies[kind].figures - rival.field.population[kind]
        each = minion_worth(rules, memory, memory.atlas.own, zone, pace(enemy, rival, kind))
        return each * min(effect.amount[own.table.danger], spare) + memory.atlas.whim[zone]
    if op == Op.MOVE:
        return post_worth(scenario, memory, zone) - post_worth(scenario, memory, memory.plan.zone)
    return _hindrance_worth(rules, own, memory, effect, zone)


@compiled
def _effect_worth(
    scenario: Scenario,
    side: int,
    own: View,
    rival: View,
    memory: Memory,
    effect: Effect,
    choice: int,
) -> float:
    rules, kit, weights, op = scenario.sides[side], memory.kit, memory.weights, effect.op
    amount = effect.amount[own.table.danger]
    if op == Op.BOOST:
        return _boost_worth(own, rival, memory, effect)
    if op == Op.DASH:
        return (
            weights.step * amount * (memory.plan.zone != kit.zone or memory.atlas.far[kit.zone] > 0)
        )
    if op == Op.ADVANCE:
        return advance_worth(scenario.sides[1 - side], rival, memory, effect.members)
    if op == Op.DEVOUR:
        return bite_chance(rules, own, rival, kit.seat, kit.zone) * (weights.minion + kit.relief)
    if op in (Op.SCORE, Op.PREVENT_WOUND):
        return amount if op == Op.SCORE else weights.health
    target = target_zone(own, rules.rules[subject_of(choice)], detail_of(choice))
    zones = (
        own.field.occupied
        if op == Op.STUN
        else affected_zones(rules, own, effect, kit.here, target)
    )
    worth = 0.0
    if op < Op.BOOST or op == Op.LOSE_HUNGER:
        for seat in affected_heroes(own, effect, zones, kit.seat, detail_of(choice)):
            worth += _hero_worth(rules, own, memory, effect, seat)
    elif op in (Op.ELIMINATE, Op.ATTACK, Op.REINFORCE, Op.MOVE, Op.PUSH, Op.REPEL, Op.STUN):
        for zone in zones:
            worth += _zone_worth(scenario, side, own, rival, memory, effect, zone)
    return worth


@inlined
def _price(rules: Side, own: View, memory: Memory, rule: Rule) -> float:
    weights, seat = memory.weights, memory.kit.seat
    price = weights.action * rule.cost_actions + weights.health * rule.cost_wounds
    price += weights.keep_trait * (rule.trait != NONE)
    if rule.item != NONE:
        price += weights.keep_card - weights.xp * rules.settings.team_cards_xp
    if rules.is_zombie:
        return price + weights.spent_hunger * hunger_cost(rules, own, rule, seat)
    return price + weights.power * rule.cost_power


@compiled
def best_rule(
    scenario: Scenario, own: View, rival: View, choices: Choices, memory: Memory
) -> tuple[int, float]:
    """The USE option that seems to gain most, and that gain. NONE if none gains anything."""
    side, rules = choices.side, scenario.sides[choices.side]
    best, most = NONE, 0.0
    memory.kit.here = choices.zone
    for index in range(choices.first_rule, choices.count):
        choice = choices.options[index]
        if verb_of(choice) == Verb.USE:
            rule = rules.rules[subject_of(choice)]
            worth = -_price(rules, own, memory, rule)
            for effect in range(rule.effects.start, rule.effects.stop):
                worth += _effect_worth(
                    scenario, side, own, rival, memory, rules.effects[effect], choice
                )
            if worth > most:
                best, most = choice, worth
    return best, most
