"""Planning the rest of a turn: where to go, and whether to fight before or after.

Each zone in reach is valued by the progress that it makes, what can be done there with the actions
left, and the harm of ending the turn there. Dice are weighed outcome by outcome.
"""

from zsim.policy.hero import (
    ACTIONS_AT_BLUE,
    MAX_POWER,
    NONE,
    POWER_PER_POWER_UP,
    Scenario,
    Stat,
    Verb,
    View,
    ZoneSet,
    actions_per_turn,
    attack_targets,
    compiled,
    leaving_cost,
    option,
    stat,
    subject_of,
)

from .._ways import FAR, Chart, chart_to
from .chores import WIN, best_chore, leaving_worth, list_chores, rescue_worth, rest
from .danger import harm_of_staying, spare_wounds, survey, threat_to
from .fights import bears_on, power_price, roll_out, size_up, stand_and_fight, threat_after
from .memory import MOST_ATTACKS, MOST_STEPS, Fight, Memory, Plan

WORST = -1e9


@compiled
def _haste(scenario: Scenario, view: View, memory: Memory, seat: int, distance: int) -> float:
    """A step is worth more as the rounds left come down to those that the trip needs."""
    table, weights = view.table, memory.weights
    haste = 1.0 if seat in memory.team.leaders else weights.escort
    later = (scenario.round_limit - table.round) * actions_per_turn(scenario, view, seat)
    needed = weights.delay * (distance % FAR + memory.team.beyond)
    pressure = needed / (later + table.heroes[seat].actions + 1)
    return haste + weights.hurry * min(pressure, 1.5) ** 2


@compiled
def _mind_the_squad(view: View, memory: Memory, chart: Chart) -> None:
    """Running far ahead of those bound for the same place gains little, least of all at the exit."""
    table, weights, kit = view.table, memory.weights, memory.notes.kit
    rear = 0
    for other in table.on_board - kit.seat:
        if memory.team.targets[other] == chart.targets:
            steps = ACTIONS_AT_BLUE * (other in table.waiting)
            rear = max(rear, chart.cost[table.heroes[other].zone] % FAR - steps)
    is_rally = chart.targets == memory.team.needs.rally
    kit.front = rear - weights.lead
    kit.ahead = weights.ahead_at_exit if is_rally else weights.ahead
    kit.haste *= weights.way_home if is_rally else 1.0


@compiled
def get_ready(scenario: Scenario, view: View, memory: Memory, seat: int) -> Chart:
    """Take stock for the active hero, and give the chart of that hero's errand."""
    table, team, kit = view.table, memory.team, memory.notes.kit
    hero, token = table.heroes[seat], team.needs.token
    kit.seat = seat
    kit.zone = hero.zone
    kit.actions = hero.actions
    kit.power = hero.power
    kit.spare = spare_wounds(scenario, view, seat)
    targets = team.targets[seat]
    has_token = token != NONE and token not in table.locked_tokens
    kit.carries = has_token and table.tokens[token] == hero.zone and scenario.tokens[token].carry
    if kit.carries:
        targets = team.needs.delivery
    chart = chart_to(scenario, view, memory.atlas, targets)
    kit.haste = _haste(scenario, view, memory, seat, chart.cost[hero.zone])
    _mind_the_squad(view, memory, chart)
    memory.notes.fight_count = 0
    survey(scenario, view, memory, seat)
    list_chores(scenario, view, memory)
    return chart


@compiled
def _consider(plan: Plan, value: float, zone: int, choice: int, attacks: int) -> None:
    if value > plan.value:
        plan.value = value
        plan.zone = zone
        plan.choice = choice
        plan.attacks = attacks


@compiled
def _is_way_out(scenario: Scenario, view: View, zone: int) -> bool:
    return zone == scenario.exit and view.table.goal == scenario.escape_goal


@compiled
def _position(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> float:
    kit = memory.notes.kit
    distance = chart.cost[zone] if chart.cost[zone] < FAR else 0
    value = -kit.haste * (distance + (1 - kit.ahead) * max(kit.front - distance, 0.0))
    if kit.carries and chart.cost[zone] == 0:
        is_last = view.table.goal == scenario.goal_count - 1
        value += WIN if is_last else memory.weights.errand
    return value


@compiled
def _stop(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> float:
    """The worth of ending the turn in a zone as it is, by the exit if that is better."""
    value = -harm_of_staying(memory, zone, threat_to(memory.notes, zone))
    if _is_way_out(scenario, view, zone) and zone not in view.field.occupied:
        return max(value, leaving_worth(scenario, view, memory, chart))
    return value


@compiled
def _prize(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int, target: int
) -> float:
    """What clearing the zone that the hero stands in makes possible."""
    if zone != target:
        return 0.0
    if _is_way_out(scenario, view, zone):
        return max(leaving_worth(scenario, view, memory, chart), 0.0)
    return rescue_worth(view, memory, zone)[1] / 2 if zone in memory.notes.chores else 0.0


@compiled
def _weigh_zone(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int, actions: int
) -> float:
    """Consider all that can be done on getting to a zone. Gives the worth of just stopping."""
    plan, kit = memory.plan, memory.notes.kit
    position = _position(scenario, view, memory, chart, zone)
    stopped = position + _stop(scenario, view, memory, chart, zone)
    idle, worth = rest(view, memory, actions)
    _consider(plan, stopped + worth, zone, idle, 0)
    chore, gain = best_chore(scenario, view, memory, chart, zone, actions)
    if chore != NONE and actions > 0:
        onward = memory.weights.onward * kit.haste * (actions - 1)
        _consider(plan, stopped + gain + onward, zone, chore, 0)
    attacks = actions + _free_attacks(scenario, view, kit.seat, zone)
    if attacks > 0 and view.field.sites[zone].sight & view.field.occupied:
        for target in attack_targets(scenario, view, kit.seat, zone):
            fight = size_up(scenario, view, memory, chart, target)
            prize = _prize(scenario, view, memory, chart, zone, target)
            attack = option(Verb.ATTACK, target, 0)
            value = position + stand_and_fight(view, memory, fight, zone, attacks, prize)
            _consider(plan, value, zone, attack, attacks)
            if chore != NONE and actions > 1:
                value = position + stand_and_fight(view, memory, fight, zone, attacks - 1, prize)
                _consider(plan, value + gain, zone, chore, 0)
    return stopped


@compiled
def _free_attacks(scenario: Scenario, view: View, seat: int, zone: int) -> int:
    granted = stat(scenario, view, seat, Stat.FREE_ATTACKS, zone)
    return max(granted - view.table.turn.free_attacks, 0)


@compiled
def _stride(scenario: Scenario, view: View, memory: Memory) -> tuple[int, int]:
    """The zones that one Move covers, and those that the hero can cover without an action."""
    kit, turn = memory.notes.kit, view.table.turn
    if kit.carries:
        return 1, 0
    pace = 1 + max(stat(scenario, view, kit.seat, Stat.STRIDE, kit.zone), 0)
    free = max(stat(scenario, view, kit.seat, Stat.FREE_MOVES, kit.zone) - turn.free_moves, 0)
    return pace, free * pace + turn.stride


@compiled
def _weigh_walks(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """Go through the zones in reach, nearest first, counting cost in zones walked.

    `notes.walks` is filled as if the hero's own zone were clear, for plans that fight first.
    """
    notes, kit = memory.notes, memory.notes.kit
    pace, free = _stride(scenario, view, memory)
    budget = min(kit.actions * pace + free, MOST_STEPS)
    toll = 0 if view.table.turn.stride > 0 else leaving_cost(scenario, view, kit.seat, kit.zone)
    for cost in range(budget + 1):
        notes.rings[cost] = ZoneSet()
    notes.rings[0] = seen = ZoneSet() + kit.zone
    best = WORST
    for cost in range(budget + 1):
        left = budget - cost - (toll * pace if cost > 0 else 0)
        for zone in notes.rings[cost]:
            if left >= 0:
                actions = min(left // pace if pace > 1 else left, kit.actions)
                stopped = _weigh_zone(scenario, view, memory, chart, zone, actions)
            else:
                stopped = _position(scenario, view, memory, chart, zone)
                stopped += _stop(scenario, view, memory, chart, zone)
            best = max(best, stopped) if cost > 0 else best
            if cost < budget:
                extra = leaving_cost(scenario, view, kit.seat, zone) if cost > 0 else 0
                onward = cost + 1 + extra * pace
                if pace > 1 and cost > 0 and zone in view.field.occupied:
                    onward += (budget - cost) % pace  # enemies have cut the Move short
                if onward <= budget:
                    fresh = view.field.sites[zone].exits - seen
                    notes.rings[onward] |= fresh
                    seen |= fresh
                    for neighbour in fresh:
                        notes.came_from[neighbour] = zone
        notes.walks[cost] = best


@compiled
def _hit_and_run(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, fight: Fight, attacks: int
) -> float:
    """The worth of attacking from here and then walking on, or staying if that is better."""
    notes, kit = memory.notes, memory.notes.kit
    pace, free = _stride(scenario, view, memory)
    here = kit.zone
    toll = leaving_cost(scenario, view, kit.seat, here)
    left = min(kit.actions + _free_attacks(scenario, view, kit.seat, here) - attacks, kit.actions)
    position = _position(scenario, view, memory, chart, here)
    is_exposed = bears_on(view, memory, fight, here)
    roll_out(fight, attacks, fight.spend)
    value = -power_price(memory, fight.spend)
    for killed in range(fight.victims + 1):
        chance = fight.chances[attacks][killed]
        if chance > 0:
            threat = threat_after(memory, fight, killed * is_exposed, here)
            best = position - harm_of_staying(memory, here, threat)
            lighter = max(toll - killed, 0) if fight.zone == here else toll
            budget = min((left - lighter) * pace + free - view.table.turn.stride, MOST_STEPS)
            if budget > 0 and left >= lighter:
                best = max(best, notes.walks[budget])
            value += chance * (fight.worth[killed] + best)
    return value


@compiled
def plan_turn(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """Leave the best plan in `memory.plan`."""
    plan, kit = memory.plan, memory.notes.kit
    plan.value = WORST
    _weigh_walks(scenario, view, memory, chart)
    most = min(kit.actions + _free_attacks(scenario, view, kit.seat, kit.zone), MOST_ATTACKS)
    if most > 0:
        for target in attack_targets(scenario, view, kit.seat, kit.zone):
            fight = size_up(scenario, view, memory, chart, target)
            for attacks in range(1, max(most, 2)):
                value = _hit_and_run(scenario, view, memory, chart, fight, attacks)
                _consider(plan, value, kit.zone, option(Verb.ATTACK, target, 0), attacks)


@compiled
def _attack_value(
    scenario: Scenario, view: View, memory: Memory, chart: Chart, fight: Fight, attacks: int
) -> float:
    kit = memory.notes.kit
    if attacks < kit.actions:
        return _hit_and_run(scenario, view, memory, chart, fight, attacks)
    prize = _prize(scenario, view, memory, chart, kit.zone, fight.zone)
    position = _position(scenario, view, memory, chart, kit.zone)
    return position + stand_and_fight(view, memory, fight, kit.zone, attacks, prize)


@compiled
def fine_tune_attack(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> int:
    """How much Power the planned attack gets, or whether to gather more first."""
    plan, kit, weights = memory.plan, memory.notes.kit, memory.weights
    fight = size_up(scenario, view, memory, chart, subject_of(plan.choice))
    attacks = min(plan.attacks, MOST_ATTACKS)
    is_tough = fight.hits[1] > 1
    patience = weights.patience * (attacks > 1 and not is_tough)
    best, most = NONE, WORST
    for spend in range(kit.power + 1):
        roll_out(fight, 0, spend)
        value = _attack_value(scenario, view, memory, chart, fight, attacks) - patience * spend
        if value > most:
            best, most = option(Verb.ATTACK, fight.zone, spend), value
        elif spend >= fight.hits[1]:
            break
    if is_tough and attacks > 1 and kit.actions > 1 and kit.power < MAX_POWER:
        gathered = min(kit.power + POWER_PER_POWER_UP, MAX_POWER)
        roll_out(fight, 0, gathered)
        kit.actions -= 1
        value = _attack_value(scenario, view, memory, chart, fight, attacks - 1)
        kit.actions += 1
        if value + weights.power * (gathered - kit.power) > most:
            return option(Verb.POWER_UP, 0, 0)
    return best
