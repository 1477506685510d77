"""Reading from the tables what each card is for."""

from zsim.policy.plague import (
    Mode,
    Op,
    Rule,
    Scenario,
    Slot,
    Stat,
    Trigger,
    compiled,
    faces_from,
)

from .._fire import find_tinder
from .memory import Memory
from .weights import Weights


@compiled
def _study_rule(scenario: Scenario, memory: Memory, item: int, rule: Rule) -> None:
    lore, weights = memory.lore, memory.weights
    if rule.modifiers[Stat.SEARCH_CARDS] > 0:
        lore.lamps += item
    elif rule.trigger == Trigger.STANDING:
        lore.use[item] += weights.spell
    for index in range(rule.effects.start, rule.effects.stop):
        op = scenario.effects[index].op
        if op == Op.HEAL:
            lore.use[item] += weights.healing
        elif op not in (Op.GAIN_XP, Op.PLACE_BILE, Op.IGNITE):
            lore.use[item] += weights.spell


@compiled
def _study_item(scenario: Scenario, memory: Memory, item: int) -> None:
    lore, entry = memory.lore, scenario.items[item]
    if entry.slot == Slot.LEFT:
        lore.hand_items += item
    elif entry.slot == Slot.BODY:
        lore.armors += item
    if not entry.kept:
        lore.mishaps += item
    if entry.door > 0:
        lore.openers += item
    if entry.lends_dice > 0:
        lore.lenders += item
    if entry.armor > 0:
        each = memory.weights.armor if entry.slot == Slot.BODY else memory.weights.shield
        lore.use[item] = each * faces_from(entry.armor)
    for weapon in entry.weapons:
        lore.ammunition[item] |= scenario.weapons[weapon].ammunition
        lore.quivers |= lore.ammunition[item]
        if scenario.weapons[weapon].mode == Mode.MELEE:
            lore.melee += item
    for rule in entry.rules:
        _study_rule(scenario, memory, item, scenario.rules[rule])


@compiled
def _take_care(weights: Weights) -> None:
    """A team that can spare nobody plays a different game."""
    weights.surge *= weights.fatal_surge
    weights.wound *= weights.fatal_wound
    weights.overload *= weights.fatal_overload
    weights.scattered *= weights.fatal_scatter
    weights.search *= weights.fatal_search
    weights.kill *= weights.fatal_kill
    weights.late_door *= weights.fatal_door


@compiled
def study(scenario: Scenario, memory: Memory) -> None:
    lore = memory.lore
    find_tinder(scenario, lore)
    lore.is_fatal = scenario.players == 1
    for kind in range(scenario.kind_count):
        if scenario.enemies[kind].actions == 0:
            lore.harmless += kind
    for item in range(scenario.item_count):
        _study_item(scenario, memory, item)
    for index in scenario.table_rules:
        rule = scenario.rules[index]
        for place in range(rule.effects.start, rule.effects.stop):
            effect = scenario.effects[place]
            if rule.trigger == Trigger.FALLEN and effect.op == Op.LOSE:
                lore.is_fatal = True
            if effect.op == Op.GAIN_ITEM and effect.subject in lore.bile | lore.torches:
                lore.bile_rewards += index
    lore.death = memory.weights.fatal_death if lore.is_fatal else memory.weights.death
    if lore.is_fatal:
        _take_care(memory.weights)
