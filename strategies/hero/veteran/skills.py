"""When to use a skill, a Trait, a Bystander or an object, judged by what its effects do."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    MAX_POWER,
    NONE,
    Choices,
    Effect,
    Lasts,
    Op,
    Rule,
    Scenario,
    Stat,
    Verb,
    View,
    ZoneSet,
    affected_heroes,
    affected_zones,
    compiled,
    detail_of,
    power_cost,
    subject_of,
    target_zone,
    verb_of,
)

from .._ways import Chart
from .chores import WIN
from .danger import threat_to
from .fights import FACES, figure_worth, power_price, size_up
from .harm import harm_of_staying, hurt
from .memory import Memory

ATTACK_STATS = (Stat.DICE, Stat.TO_HIT, Stat.TOUGHNESS, Stat.REROLL, Stat.FREE_ATTACKS)


@compiled
def _kills_worth(
    scenario: Scenario, view: View, memory: Memory, effect: Effect, zone: int
) -> float:
    """A rough worth for the enemies that an effect can expect to eliminate in a zone."""
    site, notes, weights = view.field.sites[zone], memory.notes, memory.weights
    amount = float(effect.amount[view.table.danger])
    if effect.op == Op.ATTACK:
        amount *= (FACES + 1 - effect.accuracy) / FACES * (site.crowd if effect.per_enemy else 1)
    is_pressing = zone == notes.kit.zone or zone in notes.guarded
    is_beside = zone in view.field.sites[notes.kit.zone].exits and zone not in notes.guarded
    worth = spared = 0.0
    for kind in site.kinds & effect.members:
        enemy = scenario.enemies[kind]
        each = -(-enemy.toughness // effect.hits) if effect.op == Op.ATTACK else 1
        kills = min(float(site.count[kind]), amount / each) if amount >= each / 2 else 0.0
        amount -= kills * each
        # An attack would have to go through the figures that come first.
        is_shielded = effect.op == Op.ELIMINATE and kind != min(site.kinds)
        worth += kills * (figure_worth(scenario, weights, kind) + weights.pressing * is_pressing)
        worth += kills * weights.shielded * is_shielded
        blows = enemy.actions if zone == notes.kit.zone else (enemy.actions - 1) * is_beside
        spared += kills * blows * enemy.wounds
    wounds = threat_to(notes, notes.kit.zone)[0] if spared > 0 else 0
    after = max(wounds - int(spared), 0)
    relief = hurt(weights, wounds, notes.kit.spare) - hurt(weights, after, notes.kit.spare)
    return worth + weights.relief * relief


@compiled
def _boost_worth(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, effect: Effect
) -> float:
    plan, kit = memory.plan, memory.notes.kit
    amount = effect.amount[view.table.danger]
    if effect.subject == Stat.UNSEEN:
        is_over = kit.actions == 0 or effect.lasts != Lasts.ROUND or view.table.active == NONE
        harm = harm_of_staying(memory, kit.zone, threat_to(memory.notes, kit.zone))
        return harm if is_over or (plan.zone == kit.zone and plan.attacks == 0) else 0.0
    if effect.subject in (Stat.FREE_MOVES, Stat.STRIDE, Stat.ACTIONS):
        return kit.haste * amount * (plan.zone != kit.zone)
    if plan.zone != kit.zone or plan.attacks == 0 or effect.subject not in ATTACK_STATS:
        return 0.0
    fight = memory.notes.fights[size_up(scenario, view, memory, chart, subject_of(plan.choice))]
    hits = fight.hits[fight.victims]
    if fight.bonus > 0 and effect.subject != Stat.FREE_ATTACKS:
        return fight.worth[1]  # the plan counts on it
    if effect.subject == Stat.TOUGHNESS and hits == fight.victims:
        return 0.0
    attacks = 1 if effect.lasts == Lasts.ATTACK else plan.attacks
    extra_hits = attacks * abs(amount) * (0.6 if effect.subject == Stat.DICE else 1.0)
    wanted = max(hits - 0.5 * fight.dice, 0.0)
    return min(extra_hits, wanted) * fight.worth[fight.victims] / hits


@compiled
def _hero_worth(scenario: Scenario, view: View, memory: Memory, effect: Effect, seat: int) -> float:
    hero, weights, op = view.table.heroes[seat], memory.weights, effect.op
    amount = effect.amount[view.table.danger]
    if op == Op.HEAL:
        healed = min(amount, scenario.roster[hero.character].health - hero.health)
        return healed * (weights.wound + weights.last_wounds / hero.health)
    if op == Op.WOUND:
        return -amount * (weights.wound + weights.last_wounds)
    if op == Op.GAIN_POWER:
        return weights.power * min(amount, MAX_POWER - hero.power)
    if op == Op.LOSE_POWER:
        return -weights.power * min(amount, hero.power)
    if op == Op.GAIN_ACTIONS:
        can_act = seat == view.table.active or seat in view.table.waiting
        return amount * memory.notes.kit.haste * can_act
    if op == Op.DRAW_TRAIT:
        return weights.trait * (hero.traits[1] == NONE)
    return weights.objective * amount / 5 if op == Op.GAIN_XP else 0.0


@overridable
def own_worth(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, effect: Effect, zones: ZoneSet
) -> float:
    """What an effect gains that only one of the modes knows of."""
    return 0.0


@overridable
def price_of(scenario: Scenario, view: View, memory: Memory, rule: Rule) -> float:
    return power_price(memory, power_cost(scenario, view, rule, memory.notes.kit.seat))


@compiled
def _effect_worth(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, effect: Effect, choice: int
) -> float:
    kit, weights, op = memory.notes.kit, memory.weights, effect.op
    target = target_zone(view, scenario.rules[subject_of(choice)], detail_of(choice))
    zones = affected_zones(scenario, view, effect, memory.notes.here, target)
    worth = 0.0
    if op in (Op.ELIMINATE, Op.ATTACK):
        for zone in zones:
            worth += _kills_worth(scenario, view, memory, effect, zone)
    elif op == Op.BOOST:
        worth = _boost_worth(scenario, view, memory, chart, effect)
    elif op == Op.MOVE and zones:
        zone = min(zones)
        worth = kit.haste * (chart.cost[kit.zone] - chart.cost[zone]) * (not kit.carries)
        worth -= harm_of_staying(memory, zone, threat_to(memory.notes, zone))
    elif op == Op.DASH:
        is_own = detail_of(choice) in (NONE, kit.seat)
        worth = (
            kit.haste * effect.amount[view.table.danger] * (is_own and memory.plan.zone != kit.zone)
        )
    elif op == Op.PREVENT_WOUND:
        worth = weights.wound + weights.last_wounds / view.table.heroes[kit.seat].health
    elif op in (Op.MOVE_TOKEN, Op.REMOVE_TOKEN) and effect.subject == memory.team.needs.token:
        is_closer = op == Op.MOVE_TOKEN and bool(zones & memory.team.needs.delivery)
        worth = WIN if is_closer else -WIN
    elif op in (Op.WIN, Op.LOSE):
        worth = WIN if op == Op.WIN else -WIN
    elif op in (Op.OPEN_DOORS, Op.REMOVE_SPAWN):
        worth = weights.errand
    elif op < Op.BOOST:
        for seat in affected_heroes(view, effect, zones, kit.seat, detail_of(choice)):
            worth += _hero_worth(scenario, view, memory, effect, seat)
    return worth + own_worth(scenario, view, memory, chart, effect, zones)


@compiled
def _rule_worth(scenario: Scenario, view: View, memory: Memory, chart: Chart, choice: int) -> float:
    """A quick estimate of what a USE option gains, less what it costs."""
    rule, kit, weights = scenario.rules[subject_of(choice)], memory.notes.kit, memory.weights
    worth = WIN if subject_of(choice) in memory.team.needs.rules else 0.0
    for index in range(rule.effects.start, rule.effects.stop):
        worth += _effect_worth(scenario, view, memory, chart, scenario.effects[index], choice)
    if rule.roll > 0:
        worth *= (FACES + 1 - rule.roll) / FACES
    worth -= price_of(scenario, view, memory, rule)
    worth -= rule.cost_actions * kit.haste + rule.cost_wounds * (
        weights.wound + weights.last_wounds
    )
    if kit.is_desperate:
        return worth
    if rule.trait != NONE and view.table.heroes[kit.seat].traits[1] != NONE:
        return worth - weights.keep_spare_trait
    return worth - weights.keep_trait * (rule.trait != NONE or rule.token != NONE)


@compiled
def best_rule(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, chart: Chart
) -> tuple[int, float]:
    """The USE option that seems to gain most, and that gain. NONE if none is on offer."""
    best, most = NONE, 0.0
    memory.notes.here = choices.zone
    for index in range(choices.first_rule, choices.count):
        choice = choices.options[index]
        if verb_of(choice) == Verb.USE:
            worth = _rule_worth(scenario, view, memory, chart, choice)
            if worth > most or best == NONE:
                best, most = choice, worth
    return best, most
