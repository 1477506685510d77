"""Planning the rest of a turn: where to end it, and what to do before and after the walk."""

import math

from zsim.policy.plague import (
    NONE,
    Choices,
    Pick,
    Scenario,
    Stat,
    Verb,
    View,
    ZoneSet,
    action_cost,
    clear,
    compiled,
    copy,
    detail_of,
    inlined,
    leaving_cost,
    stat,
    subject_of,
    verb_of,
)

from ..._trails import blaze, step_before
from .chores import add_chore, add_trade, list_chores
from .fights import Spend, add_attacks
from .fire import add_fire
from .memory import MOST_ACTIONS, MOST_FREE_MOVES, Memory, Stop
from .places import place_worth, position_worth
from .spells import MOST_USES, best_spell

SET_OFF = NONE
FIGHT_FIRST = -1


@compiled
def _explore(scenario: Scenario, view: View, memory: Memory, budget: int) -> None:
    """Fill `walk.rings` with the zones that each number of steps reaches."""
    seat, walk = view.table.active, memory.turn.walk
    start = view.table.heroes[seat].zone
    clear(walk.rings)
    walk.passed = ZoneSet()
    walk.rings[0] = reached = ZoneSet() + start
    for cost in range(budget):
        for zone in walk.rings[cost]:
            after = cost + 1 + leaving_cost(scenario, view, seat, zone)
            fresh = view.field.sites[zone].exits - reached if after <= budget else ZoneSet()
            reached |= fresh
            walk.rings[min(after, budget)] |= fresh
            blaze(walk, zone, fresh)


@compiled
def _calls_for_help(scenario: Scenario, view: View, memory: Memory) -> ZoneSet:
    """The zones where there may be something to do that is worth far more than most."""
    field, kit = view.field, memory.kits[view.table.active]
    can_burn, targets = bool(kit.carried & memory.lore.torches), memory.needs.pyres
    for kind in memory.outlook.prey & field.kinds:
        if can_burn or scenario.enemies[kind].toughness <= kit.damage:
            targets |= field.where[kind]
    for zone in memory.priced:
        if memory.prices[zone].harm > memory.weights.optimism:
            targets |= (field.sites[zone].exits + zone) & field.occupied
    zones = targets | memory.outlook.finds
    for target in targets if can_burn or kit.reach > 0 else ZoneSet():
        zones |= field.sites[target].sight if kit.reach > 1 else field.sites[target].exits
    return zones


@compiled
def _list_trips(
    scenario: Scenario, view: View, memory: Memory, actions: int, to_beat: float
) -> int:
    """Fill `memory.trips` with those that promise more than `to_beat`, and count them."""
    seat, weights, count = view.table.active, memory.weights, 0
    free = stat(scenario, view, seat, Stat.FREE_MOVES, view.table.heroes[seat].zone)
    budget = actions + min(max(free - view.table.turn.free_moves, 0), MOST_FREE_MOVES)
    if budget == 0 or memory.turn.is_rooted:
        return 0
    _explore(scenario, view, memory, budget)
    urgent = _calls_for_help(scenario, view, memory)
    for cost in range(1, budget + 1):
        left = min(budget - cost, actions)
        is_busy = left + memory.kits[seat].free > 0
        hope = max(weights.optimism * left, memory.here.full[left])
        for zone in memory.turn.walk.rings[cost]:
            promise = position_worth(view, memory, seat, zone) + hope
            promise += weights.goal_fire * (is_busy & (zone in urgent))
            trip = memory.trips[count]
            trip.zone, trip.actions, trip.promise = zone, left, promise
            count += promise > to_beat
    return count


@inlined
def _take_best_trip(memory: Memory, count: int) -> None:
    """Move the most promising of the first `count` trips to the last of those places."""
    trips, best, most = memory.trips, count - 1, memory.trips[count - 1].promise
    for index in range(count - 1):
        promise = trips[index].promise
        best, most = index if promise > most else best, max(most, promise)
    a, b = trips[best], trips[count - 1]
    a.zone, b.zone = b.zone, a.zone
    a.actions, b.actions = b.actions, a.actions
    a.promise, b.promise = b.promise, a.promise


@inlined
def _add_fights(
    scenario: Scenario, view: View, memory: Memory, zone: int, spend: Spend, stop: Stop
) -> None:
    add_attacks(scenario, view, memory, zone, spend, stop)
    stop.blaze = NONE
    if memory.kits[view.table.active].carried & memory.lore.torches:
        add_fire(scenario, view, memory, zone, spend[0], stop)


@compiled
def _stay_worth(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, actions: int
) -> float:
    """It fills `memory.here`, whose attacks count all that they would spare the survivor."""
    here, zone = memory.here, choices.zone
    spell, spell_worth = best_spell(scenario, view, choices, memory, False)
    worth = place_worth(scenario, view, memory, choices.seat, zone)
    list_chores(scenario, view, memory, zone, actions, here)
    if spell != NONE:
        add_chore(here, actions, spell, spell_worth)
    _add_fights(scenario, view, memory, zone, (actions, 0), here)
    return worth + here.full[actions] + memory.weights.inertia


@compiled
def _plan_parting_blows(scenario: Scenario, view: View, memory: Memory, actions: int) -> None:
    """Fill `memory.leaving`, straight after `_stay_worth`."""
    copy(memory.leaving, memory.here)
    if memory.forecast.harm > 0 and memory.here.attack != NONE:
        clear(memory.forecast)
        zone = view.table.heroes[view.table.active].zone
        _add_fights(scenario, view, memory, zone, (max(actions - 1, 0), 0), memory.leaving)
        memory.leaving.full[actions] = memory.leaving.full[max(actions - 1, 0)]


@compiled
def _trip_worth(
    scenario: Scenario, view: View, memory: Memory, zone: int, spend: Spend
) -> tuple[float, int]:
    """Of going to a zone, and what to do first: SET_OFF, FIGHT_FIRST, or the option of a chore."""
    here, there, left = memory.leaving, memory.there, spend[0]
    worth = place_worth(scenario, view, memory, view.table.active, zone)
    list_chores(scenario, view, memory, zone, left, there)
    _add_fights(scenario, view, memory, zone, spend, there)
    most, first = there.full[left], SET_OFF
    for before in range(left + 1):
        after = left - before
        chores_first = here.chores[before] + there.full[after]
        if before > 0 and chores_first >= most and here.chore != NONE:
            most, first = chores_first, here.chore
        attacks_first = here.full[before] + there.chores[after]
        if attacks_first > most and here.full[before] > here.chores[before]:
            most, first = attacks_first, FIGHT_FIRST
    return worth + most, first


@compiled
def _best_charge(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, actions: int
) -> tuple[float, int]:
    """The worth of the best rule that rushes into zombies, and what to do first."""
    most, first = -math.inf, NONE
    for index in range(choices.count - 1, choices.first_rule - 1, -1):
        choice = choices.options[index]
        if memory.turn.uses >= MOST_USES or memory.turn.is_rooted:
            break
        rule = scenario.rules[subject_of(choice)]
        if rule.pick == Pick.CHARGE:
            spend = max(actions - action_cost(scenario, view, rule, choices.seat), 0), 1
            worth, before = _trip_worth(scenario, view, memory, detail_of(choice), spend)
            if worth > most:
                most, first = worth, choice if before == SET_OFF else before
    return most, first


@compiled
def _first_action(memory: Memory, stop: Stop, actions: int) -> int:
    if stop.blaze != NONE and stop.blaze_actions <= actions:
        memory.turn.fuse = stop.blaze
        return NONE
    if stop.attack != NONE and (stop.attack_worth >= stop.chore_worth or stop.chore == NONE):
        return stop.attack
    return stop.chore


@inlined
def _last_action_worth(stop: Stop, actions: int) -> float:
    return stop.full[actions] - stop.full[actions - 1]


@compiled
def _stay(memory: Memory, actions: int, is_safe: bool) -> int:
    """Out of harm's way, nothing that happens in the fight is a reason to think again."""
    choice = _first_action(memory, memory.here, actions)
    memory.turn.is_staying = True
    if verb_of(choice) == Verb.ATTACK and is_safe and (memory.here.chore == NONE or actions > 2):
        memory.turn.volley = choice
    return choice


@compiled
def _write_down(view: View, memory: Memory, start: int, zone: int) -> None:
    walk = memory.turn.walk
    walk.length = 0
    while zone != start:
        walk.steps[walk.length] = zone
        walk.length += 1
        zone = step_before(view, walk, zone)


@compiled
def plan_turn(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """The next action. NONE leaves it to the turn's `walk` or `fuse`, or else ends the turn."""
    start, actions = choices.zone, min(view.table.heroes[choices.seat].actions, MOST_ACTIONS)
    most = _stay_worth(scenario, view, choices, memory, actions)
    end, first = start, SET_OFF
    is_safe = memory.forecast.per_wound == 0
    has_work = memory.here.attack != NONE or memory.here.chore != NONE
    if memory.turn.is_staying and is_safe and has_work:
        return _stay(memory, actions, is_safe)
    memory.turn.is_staying = False
    count = _list_trips(scenario, view, memory, actions, most)
    _plan_parting_blows(scenario, view, memory, actions)
    for place in range(count, 0, -1):
        _take_best_trip(memory, place)
        trip = memory.trips[place - 1]
        if trip.promise <= most:
            break
        worth, before = _trip_worth(scenario, view, memory, trip.zone, (trip.actions, 0))
        if worth > most:
            most, end, first = worth, trip.zone, before
    worth, before = _best_charge(scenario, view, choices, memory, actions)
    if worth > most:
        first = before
    elif end == start:
        if actions > 0 and _last_action_worth(memory.here, actions) < memory.weights.pace:
            add_trade(scenario, view, memory, start, actions, memory.here)
        return _stay(memory, actions, is_safe)
    elif first == SET_OFF:
        _write_down(view, memory, start, end)
        memory.turn.is_staying = True
    return _first_action(memory, memory.leaving, actions) if first == FIGHT_FIRST else first
