"""Planning the rest of a turn: where to go, and whether to fight before or after.

Each zone in reach is valued by the progress that it makes, what can be done there with the actions
left, and the harm of ending the turn there. Dice are weighed outcome by outcome.
"""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    MAX_POWER,
    NONE,
    POWER_PER_POWER_UP,
    Scenario,
    Verb,
    View,
    ZoneSet,
    attack_targets,
    compiled,
    detail_of,
    inlined,
    leaving_cost,
    option,
    subject_of,
)

from .._ways import Chart
from .chores import best_chore, leaving_worth, may_draw, rescue_worth, rest_with
from .fights import TOUGH, bears_on, foresee, harm_after, roll_out, size_up, stand_and_fight
from .memory import MOST_ATTACKS, MOST_STEPS, Fight, Memory
from .walks import (
    SURE_WIN,
    WORST,
    consider,
    find_reach,
    is_way_out,
    stop_worth,
    weigh_stops,
    weigh_walks,
)


@overridable
def targets_from(scenario: Scenario, view: View, memory: Memory, zone: int) -> ZoneSet:
    return attack_targets(scenario, view, memory.notes.kit.seat, zone)


@overridable
def hoped_for(memory: Memory, zone: int, attacks: int) -> float:
    """The most that going to fight in a zone is taken to gain. Less is quicker."""
    return SURE_WIN


@inlined
def _prize(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int, target: int
) -> float:
    """What clearing the zone that the hero stands in makes possible."""
    if zone != target:
        return 0.0
    if is_way_out(scenario, view, zone):
        return max(leaving_worth(scenario, view, memory, chart), 0.0)
    return rescue_worth(scenario, view, memory, zone)[1] / 2 if zone in memory.notes.chores else 0.0


@compiled
def _weigh_deeds(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> None:
    """Consider the chores and fights that a hero can get to in a zone."""
    plan, kit, actions = memory.plan, memory.notes.kit, memory.notes.actions_at[zone]
    position = memory.notes.positions[zone]
    chore, gain = NONE, 0.0
    if actions > 0 and zone in memory.notes.busy:
        chore, gain = best_chore(scenario, view, memory, chart, zone, actions)
    if chore != NONE:
        stopped = position + stop_worth(scenario, view, memory, chart, zone)
        onward = memory.weights.onward * kit.haste * (actions - 1)
        consider(plan, stopped + gain + onward, zone, chore, 0)
    attacks = actions + kit.free_attacks
    hope = position + gain + hoped_for(memory, zone, attacks)
    if attacks <= 0 or (zone != kit.zone and hope <= plan.value):
        return
    for target in targets_from(scenario, view, memory, zone):
        fight = memory.notes.fights[size_up(scenario, view, memory, chart, target)]
        prize = _prize(scenario, view, memory, chart, zone, target)
        value = position + stand_and_fight(view, memory, fight, zone, attacks, prize)
        consider(plan, value, zone, option(Verb.ATTACK, target, 0), attacks)
        if chore != NONE and actions > 1:
            value = position + stand_and_fight(view, memory, fight, zone, attacks - 1, prize)
            consider(plan, value + gain, zone, chore, 0)


@compiled
def _hit_and_run(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, fight: Fight, attacks: int
) -> float:
    """The worth of attacking from here and then walking on, or staying if that is better."""
    notes, kit = memory.notes, memory.notes.kit
    here = kit.zone
    toll = leaving_cost(scenario, view, kit.seat, here)
    left = min(kit.actions + kit.free_attacks - attacks, kit.actions)
    position = memory.notes.positions[here]
    is_exposed = bears_on(view, memory, fight, here)
    outcomes = foresee(memory, fight, attacks, here)
    value, rested = -outcomes.price, memory.weights.breather * notes.idle[min(left, MOST_STEPS)]
    for killed in range(fight.victims + 1):
        chance = outcomes.chances[killed]
        if chance > 0:
            best = position - harm_after(memory, fight, killed * is_exposed, here) + rested
            lighter = max(toll - killed, 0) if fight.zone == here else toll
            budget = min((left - lighter + kit.free_moves) * kit.pace, kit.budget)
            if budget > 0 and left >= lighter:
                best = max(best, notes.walks[budget])
            value += chance * (fight.worth[killed] + best)
    return value


@compiled
def plan_turn(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """Leave the best plan in `memory.plan`."""
    plan, notes, kit = memory.plan, memory.notes, memory.notes.kit
    plan.value = WORST
    plan.is_sure_win = False
    can_draw = may_draw(view, memory)
    for actions in range(min(kit.actions, MOST_STEPS) + 1):
        notes.idle[actions] = rest_with(memory, actions, can_draw)[1]
    find_reach(scenario, view, memory, chart)
    most = min(kit.actions + kit.free_attacks, MOST_ATTACKS)
    targets = targets_from(scenario, view, memory, kit.zone) if most > 0 else ZoneSet()
    if targets:
        weigh_walks(scenario, view, memory, chart)
    else:
        weigh_stops(scenario, view, memory, chart)
    if plan.is_sure_win:
        return
    if targets or kit.zone in notes.busy:
        _weigh_deeds(scenario, view, memory, chart, kit.zone)
    for target in targets:
        fight = notes.fights[size_up(scenario, view, memory, chart, target)]
        for attacks in range(1, max(most, 2)):
            value = _hit_and_run(scenario, view, memory, chart, fight, attacks)
            consider(plan, value, kit.zone, option(Verb.ATTACK, target, 0), attacks)
    for zone in (notes.busy | notes.in_sight) - kit.zone:
        attacks = notes.actions_at[zone] + kit.free_attacks
        hope = notes.positions[zone] + hoped_for(memory, zone, attacks)
        if (hope > plan.value) | (zone in notes.busy):
            _weigh_deeds(scenario, view, memory, chart, zone)


@compiled
def attack_value(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, fight: Fight, attacks: int
) -> float:
    kit = memory.notes.kit
    if attacks < kit.actions:
        return _hit_and_run(scenario, view, memory, chart, fight, attacks)
    prize = _prize(scenario, view, memory, chart, kit.zone, fight.zone)
    position = memory.notes.positions[kit.zone]
    return position + stand_and_fight(view, memory, fight, kit.zone, attacks, prize)


@overridable
def fine_tune_attack(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> int:
    """How much Power the planned attack gets, or whether to gather more first."""
    plan, kit, weights = memory.plan, memory.notes.kit, memory.weights
    fight = memory.notes.fights[size_up(scenario, view, memory, chart, subject_of(plan.choice))]
    attacks = min(plan.attacks, MOST_ATTACKS)
    is_tough = fight.hits[1] > 1
    patience = weights.patience * (attacks > 1 and not is_tough)
    best, most = NONE, WORST
    for spend in range(kit.power + 1):
        roll_out(fight, 0, spend)
        value = attack_value(scenario, view, memory, chart, fight, attacks) - patience * spend
        if value > most:
            best, most = option(Verb.ATTACK, fight.zone, spend), value
        elif spend >= fight.hits[1]:
            break
    if fight.hits[1] >= TOUGH and kit.actions > 1 and may_draw(view, memory):
        kit.actions -= 1
        roll_out(fight, 0, detail_of(best))
        value = attack_value(scenario, view, memory, chart, fight, max(attacks - 1, 1))
        kit.actions += 1
        if value + weights.trait * weights.duel_trait > most:
            return option(Verb.GAIN_TRAIT, 0, 0)
    is_feeble = fight.dice < POWER_PER_POWER_UP
    if (is_tough or is_feeble) and attacks > 1 and kit.actions > 1 and kit.power < MAX_POWER:
        gathered = min(kit.power + POWER_PER_POWER_UP, MAX_POWER)
        roll_out(fight, 0, gathered)
        kit.actions -= 1
        value = attack_value(scenario, view, memory, chart, fight, attacks - 1)
        kit.actions += 1
        if value + weights.power * (gathered - kit.power) > most:
            return option(Verb.POWER_UP, 0, 0)
    return best
