"""The odds and the worth of attacking a zone."""

import numpy as np

from zsim.policy.common import outlined, overridable
from zsim.policy.hero import (
    MAX_POWER,
    NONE,
    Op,
    Rule,
    Scenario,
    Set64,
    Stat,
    View,
    ZoneSet,
    attack_accuracy,
    attack_dice,
    clear,
    compiled,
    inlined,
    stat,
    usable_rules,
)

from ..._odds import at_least_table
from .._ways import Chart
from .danger import menace_of, threat_to, zones_shot
from .harm import harm_of_staying, harm_to_others
from .memory import MOST_ATTACKS, MOST_FIGHTS, MOST_VICTIMS, Fight, Memory, Outcomes
from .weights import Weights

FACES = 6
MOST_DICE = 20
TOUGH = 3  # the hits that make an enemy worth a Trait
MOST_MENACE = 100  # Wounds counted for one figure
REROLLED = FACES + 1
"""Rows of AT_LEAST go by the faces that hit, 0 to 6, and then again with misses rerolled."""


def _odds_table() -> np.ndarray:
    once = np.arange(REROLLED) / FACES
    return at_least_table(np.concatenate([once, 1 - (1 - once) ** 2]), MOST_DICE, MOST_DICE + 1)


AT_LEAST = _odds_table()


@compiled
def at_least(odds: int, dice: int, hits: int) -> float:
    dice = min(dice, MOST_DICE)
    return AT_LEAST[odds, dice, min(hits, dice + 1)]  # type: ignore[no-any-return]


@compiled
def figure_worth(scenario: Scenario, weights: Weights, kind: int) -> float:
    """What an enemy's death is worth, whoever it threatens."""
    enemy = scenario.enemies[kind]
    menace = enemy.actions * enemy.wounds
    worth = weights.kill + weights.toughness * enemy.toughness + weights.menace * menace
    return worth + weights.elite * (kind in scenario.elites)


@compiled
def threat_after(memory: Memory, fight: Fight, killed: int, zone: int) -> tuple[int, int, int]:
    """The threat to a zone once the first `killed` victims of a fight are gone."""
    wounds, again, bulk = threat_to(memory.notes, zone)
    gone = fight.inside[killed]
    fewer = gone.wounds if zone == fight.zone else fight.beside[killed]
    return max(wounds - fewer, 0), max(again - gone.again, 0), max(bulk - gone.bulk, 0)


@inlined
def harm_after(memory: Memory, fight: Fight, killed: int, zone: int) -> float:
    """The harm of staying in a zone after a fight. Those of the latest zone are remembered."""
    if zone != fight.seen_from:
        fight.seen_from, fight.known = zone, Set64()
    if killed not in fight.known:
        fight.known += killed
        fight.harms[killed] = harm_of_staying(
            memory, zone, threat_after(memory, fight, killed, zone)
        )
    return fight.harms[killed]


@compiled
def bears_on(view: View, memory: Memory, fight: Fight, zone: int) -> bool:
    """Whether the enemies of a fight are part of the threat to a zone."""
    is_beside = zone in view.field.sites[fight.zone].exits
    is_reached = is_beside | (zone in fight.shot)
    return (zone == fight.zone) | (is_reached & (fight.zone not in memory.notes.guarded))


@compiled
def _line_up(scenario: Scenario, view: View, memory: Memory, fight: Fight, bonus: float) -> None:
    site, weights = view.field.sites[fight.zone], memory.weights
    softer = stat(scenario, view, memory.notes.kit.seat, Stat.TOUGHNESS, fight.zone)
    count, fight.shot = 0, ZoneSet()
    for kind in site.kinds:
        enemy = scenario.enemies[kind]
        actions, wounds, reach = menace_of(scenario, view, kind, fight.zone)
        if reach > 0 and count == 0:
            fight.shot = zones_shot(scenario, view, kind, fight.zone, reach)
        worth = figure_worth(scenario, weights, kind) + bonus
        if kind in memory.team.needs.named:
            worth += weights.errand + weights.prize * enemy.toughness * memory.notes.kit.haste
        worth += memory.notes.kit.xp_worth * enemy.xp
        for _ in range(min(site.count[kind], MOST_VICTIMS - count)):
            before, after = fight.inside[count], fight.inside[count + 1]
            after.wounds = after.again = before.wounds + min(actions * wounds, MOST_MENACE)
            after.bulk = before.bulk + enemy.toughness
            walked = max(actions - (reach == 0), 0)
            fight.beside[count + 1] = fight.beside[count] + min(walked * wounds, MOST_MENACE)
            fight.hits[count + 1] = fight.hits[count] + max(enemy.toughness + softer, 1)
            fight.worth[count + 1] = fight.worth[count] + worth
            count += 1
    fight.victims = count
    fight.clears = count == site.crowd


@compiled
def _add_relief(view: View, memory: Memory, fight: Fight) -> None:
    """Kills are worth more where they spare allies and Bystanders: this is what focuses fire."""
    notes = memory.notes
    for zone in (view.field.sites[fight.zone].exits + fight.zone | fight.shot) & notes.guarded:
        if bears_on(view, memory, fight, zone):
            before = harm_to_others(memory, zone, threat_to(notes, zone))
            for killed in range(1, fight.victims + 1):
                threat = threat_after(memory, fight, killed, zone)
                fight.worth[killed] += before - harm_to_others(memory, zone, threat)


@inlined
def add_attack(fight: Fight, dice: int, killed: int, chance: float, after: Outcomes) -> None:
    """Share out a chance of having `killed` so many, by what one more attack adds."""
    reached, share = killed, 1.0
    while reached < fight.victims:
        more = at_least(fight.odds, dice, fight.hits[reached + 1] - fight.hits[killed])
        after.chances[reached] += chance * (share - more)
        reached, share = reached + 1, more
    after.chances[reached] += chance * share


@outlined
def _roll_on(fight: Fight, attacks: int) -> None:
    for attack in range(fight.attacks, attacks):
        before, after = fight.outcomes[attack], fight.outcomes[attack + 1]
        clear(after)
        if attack == 0:
            add_attack(fight, fight.dice + fight.bonus + fight.spend, 0, 1.0, after)
        for killed in range(fight.victims + 1 if attack > 0 else 0):
            add_attack(fight, fight.dice, killed, before.chances[killed], after)
    fight.attacks = attacks


@inlined
def roll_out(fight: Fight, attacks: int, spend: int) -> Outcomes:
    """Fill `fight.outcomes` for so many attacks, with `spend` further dice on the first."""
    if spend != fight.spend:
        fight.spend = spend
        fight.attacks = 0
    if attacks > fight.attacks:
        _roll_on(fight, attacks)
    return fight.outcomes[attacks]


@overridable
def foresee(memory: Memory, fight: Fight, attacks: int, zone: int) -> Outcomes:
    """How so many attacks from `zone` end, as they are likely to be made."""
    outcomes = roll_out(fight, attacks, fight.spend)
    outcomes.price = power_price(memory, fight.spend)
    return outcomes


@compiled
def dice_from(scenario: Scenario, view: View, rule: Rule) -> int:
    """The dice that a rule's boosts to an attack are as good as."""
    dice = 0
    for place in range(rule.effects.start, rule.effects.stop):
        effect = scenario.effects[place]
        amount = effect.amount[view.table.danger] * (effect.op == Op.BOOST)
        dice += amount * (effect.subject == Stat.DICE)
        dice += 2 * abs(amount) * (effect.subject in (Stat.TOUGHNESS, Stat.TO_HIT, Stat.REROLL))
    return dice


@compiled
def _best_trait(scenario: Scenario, view: View, seat: int) -> int:
    most = 0
    for index in usable_rules(scenario, view, seat):
        if scenario.rules[index].trait != NONE:
            most = max(most, dice_from(scenario, view, scenario.rules[index]))
    return most


@overridable
def choose_tactics(scenario: Scenario, view: View, memory: Memory, fight: Fight) -> None:
    """Power goes to a target that one plain attack rarely fells, or a crowd too big for all."""
    power, attacks = memory.notes.kit.power, max(memory.notes.kit.actions, 1)
    chance = max(at_least(fight.odds, 1, 1), 0.01)
    seat = memory.notes.kit.seat
    fight.bonus = _best_trait(scenario, view, seat) if fight.hits[1] >= TOUGH else 0
    for_the_first = (fight.hits[1] + 0.5) / chance - fight.dice if fight.hits[1] > 1 else 0.0
    for_them_all = (fight.hits[fight.victims] + 0.5) / chance - attacks * fight.dice
    spend = int(max(for_the_first, for_them_all, 0.0) + 0.5)
    fight.spend = min(max(spend, power == MAX_POWER), power)


@inlined
def odds_row(scenario: Scenario, view: View, seat: int, zone: int, needed: int) -> int:
    faces = min(max(FACES + 1 - needed, 0), FACES)
    if stat(scenario, view, seat, Stat.REROLL_HITS, zone) > 0:
        faces = (faces * faces + FACES // 2) // FACES
    return faces + REROLLED * (stat(scenario, view, seat, Stat.REROLL, zone) > 0)


@compiled
def size_up(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> int:
    """Which of `notes.fights` is for a zone. It is worked out once for each plan."""
    notes = memory.notes
    for index in range(notes.fight_count):
        if notes.fights[index].zone == zone:
            return index
    notes.fight_count = min(notes.fight_count + 1, MOST_FIGHTS)
    fight, kit = notes.fights[notes.fight_count - 1], notes.kit
    fight.zone = zone
    fight.dice = attack_dice(scenario, view, kit.seat, zone)
    fight.odds = odds_row(
        scenario, view, kit.seat, zone, attack_accuracy(scenario, view, kit.seat, zone)
    )
    is_in_the_way = chart.cost[zone] <= chart.cost[kit.zone] - (zone != kit.zone)
    _line_up(scenario, view, memory, fight, memory.weights.in_the_way * kit.haste * is_in_the_way)
    _add_relief(view, memory, fight)
    fight.attacks, fight.seen_from = 0, NONE
    choose_tactics(scenario, view, memory, fight)
    return notes.fight_count - 1


@compiled
def power_price(memory: Memory, spend: int) -> float:
    """A point that the next round would waste is nearly free."""
    kit, weights = memory.notes.kit, memory.weights
    wasted = (spend > 0) & (kit.power == MAX_POWER)
    each = weights.power + weights.thrift * (kit.power_worth - weights.power)
    return each * (spend - 0.8 * wasted) * (not kit.is_desperate)


@compiled
def stand_and_fight(
    view: View, memory: Memory, fight: Fight, zone: int, attacks: int, prize: float
) -> float:
    """The worth of attacking from `zone` and ending there. `prize` is for clearing the target."""
    attacks = min(attacks, MOST_ATTACKS)
    outcomes = foresee(memory, fight, attacks, zone)
    chances, last = outcomes.chances, fight.victims
    is_exposed = bears_on(view, memory, fight, zone)
    value = prize * chances[last] * fight.clears - outcomes.price
    for killed in range(last + 1):
        if chances[killed] > 0:
            harm = harm_after(memory, fight, killed * is_exposed, zone)
            value += chances[killed] * (fight.worth[killed] - harm)
    onward = memory.weights.onward * memory.notes.kit.haste
    for attack in range(1, attacks):
        value += onward * foresee(memory, fight, attack, zone).chances[last]
    return value
