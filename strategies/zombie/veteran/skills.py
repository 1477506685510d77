"""What the effects of Zombie Mode's own are worth."""

from zsim.policy.zombie import (
    MAX_HUNGER,
    Effect,
    Op,
    Scenario,
    Stat,
    View,
    ZoneSet,
    compiled,
    subject_of,
)

from ...hero._ways import Chart
from ...hero.veteran.fights import TOUGH, figure_worth
from .bystanders import meal_worth
from .hunger import relief
from .memory import Memory


@compiled
def _bite_worth(scenario: Scenario, view: View, memory: Memory, effect: Effect) -> float:
    """A rough worth: a kill and a meal, as likely as a Devour usually is."""
    kit, kinds = memory.notes.kit, view.field.sites[memory.notes.kit.zone].kinds
    chance = 0.5 if effect.amount[view.table.danger] > 0 else 0.75
    if not kinds:
        return meal_worth(scenario, view, memory, kit.zone)[1]
    toughness = scenario.enemies[min(kinds)].toughness
    return chance / toughness * (figure_worth(scenario, memory.weights, min(kinds)) + relief(kit))


@compiled
def _is_about_to_duel(memory: Memory) -> bool:
    """Whether the plan is to attack a tough enemy from here, which counts on what is in hand."""
    plan, notes = memory.plan, memory.notes
    for index in range(
        notes.fight_count if plan.attacks > 0 and plan.zone == notes.kit.zone else 0
    ):
        if notes.fights[index].zone == subject_of(plan.choice):
            return notes.fights[index].hits[1] >= TOUGH
    return False


@compiled
def own_worth(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, effect: Effect, zones: ZoneSet
) -> float:
    kit, op, amount = memory.notes.kit, effect.op, effect.amount[view.table.danger]
    if op in (Op.GAIN_HUNGER, Op.LOSE_HUNGER):
        hunger = kit.hunger + (amount if op == Op.GAIN_HUNGER else -amount)
        return relief(kit) - kit.pangs[min(max(hunger, 0), MAX_HUNGER)]
    if op == Op.DEVOUR:
        return _bite_worth(scenario, view, memory, effect)
    if op == Op.BOOST and effect.subject == Stat.DEVOUR_DICE:
        return relief(kit) / 2 * (kit.is_ravenous and kit.zone in view.field.occupied)
    if op == Op.BOOST and effect.subject in (Stat.DICE, Stat.TOUGHNESS, Stat.TO_HIT, Stat.REROLL):
        return memory.weights.boost * _is_about_to_duel(memory)
    if op == Op.GAIN_BYSTANDER:
        return memory.weights.rescue
    if op == Op.PUSH:
        # Enemies are food, so they are pushed only off a hero, and by one who has eaten.
        is_pressing = bool(zones & (memory.notes.guarded + kit.zone))
        return memory.weights.pressing if is_pressing and kit.actions == 0 else -memory.weights.kill
    return 0.0
