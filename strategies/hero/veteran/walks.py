"""Where a hero can walk in the rest of a turn, and what stopping there is worth."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    NONE,
    Scenario,
    View,
    ZoneSet,
    beyond,
    clear,
    compiled,
    inlined,
    leaving_cost,
    may_leave,
    ways_on,
)

from ..._trails import blaze
from .._ways import FAR, Chart, cost_if_any
from .chores import leaving_worth
from .danger import threat_to
from .harm import harm_of_staying
from .memory import MOST_STEPS, Kit, Memory, Notes, Plan

WORST = -1e9
SURE_WIN = 1e6


@compiled
def consider(plan: Plan, value: float, zone: int, choice: int, attacks: int) -> None:
    if value > plan.value:
        plan.value = value
        plan.zone = zone
        plan.choice = choice
        plan.attacks = attacks


@compiled
def is_way_out(scenario: Scenario, view: View, zone: int) -> bool:
    return view.table.goal == scenario.escape_goal and zone == view.table.exit


@compiled
def _wins(scenario: Scenario, view: View, memory: Memory, zone: int) -> bool:
    """Whether just walking to a zone of the hero's errand ends the mission."""
    if memory.notes.kit.carries:
        goal = scenario.goals[view.table.goal]
        return view.table.goal == scenario.goal_count - 1 and goal.stop - goal.start == 1
    is_last_out = len(view.table.escaped) == scenario.players - 1
    return is_last_out and may_leave(scenario, view, zone)


@overridable
def longest_detour(memory: Memory) -> int:
    """How many steps farther from the errand a plan may lead. Less is quicker."""
    return FAR


@overridable
def lure(memory: Memory, zone: int) -> float:
    """What being in a zone is worth, the errand aside."""
    return 0.0


@inlined
def _position(memory: Memory, chart: Chart, zone: int) -> float:
    kit = memory.notes.kit
    distance = cost_if_any(chart, zone)
    value = -kit.haste * (distance + (1 - kit.ahead) * max(kit.front - distance, 0.0))
    value += lure(memory, zone)
    if kit.carries and chart.cost[zone] == 0:
        value += memory.weights.errand
    return value


@inlined
def stop_worth(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> float:
    """The worth of ending the turn in a zone as it is, by the exit if that is better."""
    value = -harm_of_staying(memory, zone, threat_to(memory.notes, zone))
    if is_way_out(scenario, view, zone) and zone not in view.field.occupied:
        return max(value, leaving_worth(scenario, view, memory, chart))
    return value


@inlined
def _cost_onward(scenario: Scenario, view: View, kit: Kit, zone: int, cost: int) -> int:
    """What it costs to get to a zone's neighbours by way of it."""
    onward = cost + 1 + kit.pace * leaving_cost(scenario, view, kit.seat, zone)
    if kit.pace > 1 and zone in view.field.occupied:
        onward += (kit.budget - cost) % kit.pace  # enemies have cut the Move short
    return onward


@inlined
def _look_onward(view: View, notes: Notes, zone: int, onward: int) -> None:
    """Put a zone's new neighbours in the ring of what it costs to get to them."""
    fresh = ways_on(view, zone) - notes.seen if onward <= notes.kit.budget else ZoneSet()
    notes.rings[min(onward, MOST_STEPS)] |= fresh
    notes.seen |= fresh
    blaze(notes.trails, zone, fresh)


@inlined
def _is_held_up(scenario: Scenario, view: View, chart: Chart, zone: int) -> bool:
    """Whether the way on from a zone may be by a closed door or the elevator."""
    ground = scenario.ground
    is_held_up = zone == view.table.elevator
    for gate in ground.zones[zone].gates - view.field.open:
        is_shorter = chart.cost[beyond(ground, gate, zone)] + 1 < chart.cost[zone]
        is_held_up |= is_shorter | bool(scenario.shafts)
    return is_held_up


@inlined
def _note_work(scenario: Scenario, view: View, notes: Notes, chart: Chart, active: ZoneSet) -> None:
    """The `active` zones are those that the hero gets to with something left to spend."""
    field, here = view.field, notes.kit.zone
    in_sight = shut_in = ZoneSet()
    for zone in active + here:
        only = ZoneSet() + zone
        in_sight |= only if field.sites[zone].sight & field.occupied else ZoneSet()
        shut_in |= only if scenario.ground.zones[zone].gates - field.open else ZoneSet()
    notes.in_sight, notes.busy = in_sight - here, (notes.reach + here) & notes.chores
    for zone in active + here if scenario.shafts else shut_in:
        if _is_held_up(scenario, view, chart, zone):
            notes.busy += zone


@inlined
def find_reach(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """Go through the zones in reach, nearest first, and note those with something to do.

    Cost is counted in zones walked. The rings are filled as if the hero's own zone were clear, for
    plans that fight first.
    """
    notes, kit = memory.notes, memory.notes.kit
    toll = 0 if view.table.turn.stride > 0 else leaving_cost(scenario, view, kit.seat, kit.zone)
    clear(notes.rings)
    notes.seen, notes.trails.passed = ZoneSet() + kit.zone, ZoneSet()
    notes.actions_at[kit.zone] = min(kit.actions, MOST_STEPS)
    best = notes.positions[kit.zone] = _position(memory, chart, kit.zone)
    _look_onward(view, notes, kit.zone, 1)
    reach = active = ZoneSet()
    foremost, horizon = kit.zone, chart.cost[kit.zone] + longest_detour(memory)
    for cost in range(1, kit.budget + 1):
        left = kit.budget - cost - toll * kit.pace
        actions = min(left // kit.pace if kit.pace > 1 else left, kit.actions)
        for zone in notes.rings[cost]:
            if chart.cost[zone] > horizon:
                notes.rings[cost] -= zone
                continue
            position = _position(memory, chart, zone)
            notes.positions[zone], notes.actions_at[zone] = position, actions
            foremost = zone if (left >= 0) & (position > best) else foremost
            best = max(best, position)
            if cost < kit.budget:
                _look_onward(view, notes, zone, _cost_onward(scenario, view, kit, zone, cost))
        reach |= notes.rings[cost] if left >= 0 else ZoneSet()
        active = reach if actions + kit.free_attacks > 0 else active
    notes.reach, notes.foremost = reach, foremost
    _note_work(scenario, view, notes, chart, active)


@compiled
def weigh_stop(scenario: Scenario, view: View, memory: Memory, chart: Chart, zone: int) -> float:
    """Consider stopping in a zone, and give the worth of just being there."""
    plan, notes = memory.plan, memory.notes
    if chart.cost[zone] == 0 and _wins(scenario, view, memory, zone):
        consider(plan, SURE_WIN, zone, NONE, 0)
        plan.is_sure_win = True
        return SURE_WIN
    stopped = notes.positions[zone] + stop_worth(scenario, view, memory, chart, zone)
    consider(plan, stopped + notes.idle[notes.actions_at[zone]], zone, NONE, 0)
    return stopped


@inlined
def _may_gain(memory: Memory, chart: Chart) -> ZoneSet:
    """Stopping can only be worse than the position, unless it shields someone or is the end."""
    return memory.notes.guarded & memory.notes.threatened | chart.targets


@inlined
def weigh_stops(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """The likeliest zone comes first, which rules most of the others out."""
    notes, may_gain = memory.notes, _may_gain(memory, chart)
    if notes.foremost != notes.kit.zone:
        weigh_stop(scenario, view, memory, chart, notes.foremost)
    for zone in notes.reach + notes.kit.zone - (notes.reach & ZoneSet() + notes.foremost):
        most = notes.positions[zone] + notes.idle[notes.actions_at[zone]]
        if (most > memory.plan.value) | (zone in may_gain):
            weigh_stop(scenario, view, memory, chart, zone)


@inlined
def weigh_walks(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> None:
    """As `weigh_stops`, but also fill `notes.walks`, for a hero who may fight first."""
    notes, may_gain, best = memory.notes, _may_gain(memory, chart), WORST
    weigh_stop(scenario, view, memory, chart, notes.kit.zone)
    for cost in range(1, notes.kit.budget + 1):
        for zone in notes.rings[cost]:
            position = notes.positions[zone]
            if zone not in notes.reach:
                if position > best:
                    best = max(best, position + stop_worth(scenario, view, memory, chart, zone))
            elif (position > best) | (zone in may_gain):
                best = max(best, weigh_stop(scenario, view, memory, chart, zone))
        notes.walks[cost] = best
