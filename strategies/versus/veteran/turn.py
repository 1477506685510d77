"""A turn's plan: where to end it, and what to do before or after the walk there."""

import math

from zsim.policy.versus import (
    MAX_HEROES,
    NONE,
    Choices,
    Scenario,
    Side,
    Stat,
    Verb,
    View,
    ZoneSet,
    attack_targets,
    compiled,
    in_range,
    inlined,
    is_offered,
    is_ravenous,
    leaving_cost,
    option,
    stat,
    ways_on,
)

from .chores import best_chore, best_pastime
from .fights import bite_chance, size_up, strike
from .memory import LONGEST_SHOT, MOST_ACTIONS, Memory
from .outlook import find_threats, forecast, post_worth


@compiled
def take_stock(
    scenario: Scenario, side: int, own: View, rival: View, memory: Memory, seat: int
) -> None:
    rules, kit, weights, table = scenario.sides[side], memory.kit, memory.weights, own.table
    hero = table.heroes[seat]
    free = stat(rules, own, seat, Stat.FREE_ATTACKS, hero.zone) - table.turn.free_attacks
    kit.seat, kit.zone = seat, hero.zone
    kit.actions = min(hero.actions + max(free, 0), MOST_ACTIONS)
    character = rules.roster[hero.character]
    reach = character.max_range + stat(rules, own, seat, Stat.RANGE, hero.zone)
    kit.min_range, kit.max_range = character.min_range, min(max(reach, 0), LONGEST_SHOT)
    kit.is_ravenous = is_ravenous(rules, own, seat)
    is_peckish = hero.hunger + rules.settings.hunger_per_round >= rules.settings.ravenous_at
    kit.relief = weights.ravenous if kit.is_ravenous else weights.peckish * is_peckish
    kit.exposure = (
        weights.exposed + weights.frail / max(hero.health + (hero.bystander != NONE), 1) ** 2
    )
    kit.pastime, kit.spare = best_pastime(rules, own, memory)
    turn = table.round * MAX_HEROES + seat
    if not memory.plan.is_arriving or memory.outlook.turn != turn:  # a walk changes neither
        memory.sized_up = ZoneSet()
        forecast(scenario, side, own, rival, memory)
    memory.plan.is_arriving = False
    if memory.outlook.turn != turn:
        memory.outlook.turn, memory.plan.zone = turn, NONE
        find_threats(scenario.sides[1 - side], own, rival, memory.outlook)
        kit.bystanders = ZoneSet()
        for index in table.standing:
            kit.bystanders += table.bystanders[index].zone


@inlined
def _targets_from(rules: Side, own: View, memory: Memory, zone: int) -> ZoneSet:
    """Exactly from where the hero stands. From elsewhere, as if the range were the same for all."""
    kit = memory.kit
    if zone == kit.zone or kit.min_range > 0:
        return attack_targets(rules, own, kit.seat, zone)
    return in_range(own.field, zone, own.field.occupied, 0, kit.max_range)


@compiled
def _best_fight(
    rules: Side, own: View, rival: View, memory: Memory, zone: int, attacks: int
) -> tuple[int, float]:
    """The best target of so many attacks from a zone, and their worth."""
    kit, best, most = memory.kit, NONE, 0.0
    if attacks == 0:
        return best, most
    targets = _targets_from(rules, own, memory, zone)
    meal = 0.0
    if kit.relief > 0 and zone in own.field.occupied:
        meal = bite_chance(rules, own, rival, kit.seat, zone)
        targets += zone
    if kit.is_ravenous and not own.table.turn.poised:
        targets &= ZoneSet() + zone
        meal = 1 - (1 - meal) ** attacks
    for target in targets:
        if target not in memory.sized_up:
            size_up(rules, own, rival, memory, target)
        worth = memory.fights[target][attacks] + memory.atlas.whim[target]
        worth += meal * kit.relief * (target == zone)
        if worth > most:
            best, most = target, worth
    return best, most


@compiled
def _stay(
    scenario: Scenario, side: int, own: View, rival: View, memory: Memory, zone: int, actions: int
) -> float:
    """The worth of spending actions in a zone. It leaves in the plan how to begin."""
    rules, plan, kit = scenario.sides[side], memory.plan, memory.kit
    plan.chore, plan.attacks, plan.fight = NONE, 0, 0.0
    if actions == 0:
        return 0.0
    target, fight = _best_fight(rules, own, rival, memory, zone, actions)
    chore, worth = kit.pastime, kit.spare
    if zone in kit.bystanders | rules.prizes | memory.atlas.shortcuts:
        local, local_worth = best_chore(scenario, side, own, rival, memory, zone)
        if local_worth >= worth:
            chore, worth = local, local_worth
    rest = kit.spare * (actions > 1)
    if target != NONE:
        rest = max(rest, memory.fights[target][actions - 1])
    if worth + rest > fight and chore != NONE:
        plan.chore = chore
        return worth + rest
    if target != NONE:
        plan.target, plan.attacks, plan.fight = target, actions, fight
    return fight


@inlined
def keeps_to_its_post(
    scenario: Scenario, side: int, own: View, rival: View, memory: Memory
) -> bool:
    """Whether the hero stands where the plan ends, with a fight that is still worth the actions."""
    plan, kit = memory.plan, memory.kit
    if plan.zone != kit.zone:
        return False
    worth = _stay(scenario, side, own, rival, memory, kit.zone, kit.actions)
    return worth >= memory.weights.restless * kit.actions


@inlined
def _free_steps(rules: Side, own: View, seat: int, zone: int) -> int:
    """A Move that covers several zones counts as free steps."""
    turn = own.table.turn
    free = max(stat(rules, own, seat, Stat.FREE_MOVES, zone) - turn.free_moves, 0)
    return min(free + max(turn.stride, stat(rules, own, seat, Stat.STRIDE, zone)), MOST_ACTIONS)


@compiled
def make_plan(scenario: Scenario, side: int, own: View, rival: View, memory: Memory) -> None:
    """Try every zone in reach, with the other actions spent there or before setting out."""
    rules, plan, kit, reached = scenario.sides[side], memory.plan, memory.kit, memory.reached
    free = _free_steps(rules, own, kit.seat, kit.zone)
    actions = min(own.table.heroes[kit.seat].actions, MOST_ACTIONS)
    budget = 0 if memory.is_rooted else actions + free
    for actions in range(1, kit.actions + 1):
        memory.at_home[actions] = _stay(scenario, side, own, rival, memory, kit.zone, actions)
    for cost in range(budget + 1):
        reached[cost] = ZoneSet()
    seen = reached[0] = ZoneSet() + kit.zone
    plan.worth, at_home = -math.inf, 0
    for cost in range(budget + 1):
        actions = kit.actions - max(cost - free, 0)
        for zone in reached[cost]:
            before = memory.at_home[actions]
            after = 0.0
            if cost > 0 and actions > 0:
                after = _stay(scenario, side, own, rival, memory, zone, actions)
            worth = post_worth(scenario, memory, zone) + max(before, after)
            worth -= memory.weights.lingering * cost
            if worth > plan.worth:
                plan.worth, plan.zone, at_home = worth, zone, actions * (before > after)
            onward = cost + 1 + leaving_cost(rules, own, kit.seat, zone)
            if onward <= budget:
                fresh = ways_on(own, zone) - seen
                seen |= fresh
                reached[onward] |= fresh
                for other in fresh:
                    plan.came_from[other] = zone
    _stay(scenario, side, own, rival, memory, kit.zone, at_home)


@compiled
def next_step(memory: Memory, zone: int) -> int:
    plan, step = memory.plan, memory.plan.zone
    while plan.came_from[step] != zone:
        step = plan.came_from[step]
    plan.is_arriving = step == plan.zone
    plan.passing = step if step != plan.zone else NONE
    return option(Verb.MOVE, step, 0)


@compiled
def carry_out(rules: Side, own: View, rival: View, choices: Choices, memory: Memory) -> int:
    """The plan's first action."""
    plan, choice = memory.plan, memory.plan.chore
    if plan.attacks > 0:
        choice = strike(rules, own, rival, choices, memory)
    if (choice == NONE or not is_offered(choices, choice)) and plan.zone != choices.zone:
        choice = next_step(memory, choices.zone)
    return choice if is_offered(choices, choice) else choices.options[0]
