"""All that an action can do in a zone but move and attack."""

from zsim.policy.plague import (
    DIE_FACES,
    NONE,
    Scenario,
    Source,
    Verb,
    View,
    beyond,
    closed_gates,
    compiled,
    door_dice,
    faces_from,
    inlined,
    may_search,
    option,
)

from .._atlas import door_toward
from .allies import company_in
from .fights import xp_worth
from .memory import Memory, Stop
from .trading import trade_gain

MOST_ROOMS = 3  # the zombies of any more are far enough off
BACKUP_RANGE = 2
WIN = 1000.0


@inlined
def add_chore(stop: Stop, actions: int, choice: int, worth: float) -> None:
    if worth > stop.chore_worth:
        stop.chore, stop.chore_worth = choice, worth
    for total in range(actions, 0, -1):
        stop.chores[total] = max(stop.chores[total], stop.chores[total - 1] + worth)


@inlined
def search_worth(memory: Memory, seat: int) -> float:
    weights, kit = memory.weights, memory.kits[seat]
    worth = weights.rummage + weights.search * kit.appetite + memory.outlook.search_need
    worth += weights.long_search * kit.appetite * (memory.needs.level > 0)
    return worth * (weights.lit_search if kit.carried & memory.lore.lamps else 1)


@inlined
def _search_risk(view: View, memory: Memory, zone: int, actions: int) -> float:
    """What a mishap brings is worst with no action left to deal with it, and no ally to come."""
    deck, mishaps = view.table.piles[Source.EQUIPMENT], 0
    pile = deck.left if deck.left.size > 0 else deck.discards
    for item in memory.lore.mishaps:
        mishaps += pile.count[item]
    hands = actions + company_in(view, memory, zone).coming
    frailty = 1 / view.table.heroes[view.table.active].health
    return memory.weights.mishap * frailty * mishaps / max(pile.size, 1) / hands


@inlined
def _lateness(view: View, memory: Memory, zone: int) -> float:
    """0 while all the allies near a door have still to act, and toward 1 as they are done."""
    table, row = view.table, memory.atlas.distance[zone]
    near = ready = 1
    for other in table.on_board - table.active:
        is_near = row[table.heroes[other].zone] <= BACKUP_RANGE
        near += is_near
        ready += is_near and other in table.waiting
    return 1 / ready - 1 / near


@compiled
def _add_door(
    scenario: Scenario, view: View, memory: Memory, zone: int, actions: int, stop: Stop
) -> None:
    """A door is worth the steps that it counts as, less the risk in what it lets out."""
    table, seat, weights = view.table, view.table.active, memory.weights
    duty, wanted = memory.duties[seat], closed_gates(scenario, view, zone) & memory.needs.gates
    gate = min(wanted) if wanted else NONE
    if gate == NONE and duty.target != NONE:
        gate = door_toward(scenario, view, memory.atlas, zone, duty.target)
    if gate == NONE:
        return
    best, fails = NONE, 1.0
    for item in table.heroes[seat].in_use & memory.lore.openers:
        misses = 1 - faces_from(scenario.items[item].door) / DIE_FACES
        misses **= door_dice(scenario, view, seat, item)
        if misses < fails:
            best, fails = item, misses
    if best == NONE:
        return
    rooms = scenario.ground.zones[beyond(scenario.ground, gate, zone)].building & table.unopened
    risk = min(len(rooms), MOST_ROOMS) * weights.late_door * _lateness(view, memory, zone)
    if actions == 1 and rooms and company_in(view, memory, zone).coming == 0:
        peril = memory.lore.death / table.heroes[seat].health ** 2
        risk += weights.last_door + weights.door_dread * peril
    worth = duty.pace * weights.opening - risk
    for _ in range(2 if fails > 0 else 1):
        add_chore(stop, actions, option(Verb.OPEN, gate, best), worth * (1 - fails))
        worth *= fails


@compiled
def _has_a_better_taker(view: View, memory: Memory, zone: int) -> bool:
    """Whether an ally who is well behind in XP can still come for an objective this round."""
    table, row = view.table, memory.atlas.distance[zone]
    most = table.heroes[table.active].xp - memory.weights.deference
    for other in table.waiting:
        if table.heroes[other].xp <= most and row[table.heroes[other].zone] <= BACKUP_RANGE:
            return True
    return False


@compiled
def _add_finds(
    scenario: Scenario, view: View, memory: Memory, zone: int, actions: int, stop: Stop
) -> None:
    table, seat, weights = view.table, view.table.active, memory.weights
    for objective in table.objectives - table.locked_objectives:
        if scenario.objectives[objective].zone == zone:
            is_needed, xp = objective in memory.needs.objectives, scenario.objectives[objective].xp
            worth = (weights.errand if is_needed else weights.trinket) + xp_worth(
                view, memory, seat, xp
            )
            if is_needed and worth < weights.pace and not _has_a_better_taker(view, memory, zone):
                worth = weights.pace
            worth = WIN if objective == memory.outlook.last_need else worth
            add_chore(stop, actions, option(Verb.TAKE, objective, 0), worth)
    for cache in table.lying:
        if scenario.caches[cache].zone == zone:
            add_chore(stop, actions, option(Verb.PICK_UP, cache, 0), weights.errand)


@compiled
def add_trade(
    scenario: Scenario, view: View, memory: Memory, zone: int, actions: int, stop: Stop
) -> None:
    """Or a change of hands, if no partner adds to what that gains."""
    seat, least = view.table.active, memory.weights.least_gain
    alone = memory.kits[seat].to_gain
    best, most = option(Verb.REORGANIZE, 0, 0), alone * (zone == view.table.heroes[seat].zone)
    for partner in company_in(view, memory, zone).seats:
        gain = trade_gain(scenario, view, memory, seat, partner)
        if gain > max(most, alone) + least:
            best, most = option(Verb.TRADE, partner, 0), gain
    if most > least:
        add_chore(stop, actions, best, memory.weights.gear * most)


@compiled
def list_chores(
    scenario: Scenario, view: View, memory: Memory, zone: int, actions: int, stop: Stop
) -> None:
    """Trades are slow to weigh, so they wait for a spare action unless one would make a fire."""
    table, seat = view.table, view.table.active
    stop.chore, stop.chore_worth = NONE, memory.weights.idle
    for total in range(actions + 1):
        stop.chores[total] = total * memory.weights.idle
    if actions == 0:
        return
    if zone in memory.outlook.finds:
        _add_finds(scenario, view, memory, zone, actions, stop)
    if scenario.ground.zones[zone].gates - view.field.open:
        _add_door(scenario, view, memory, zone, actions, stop)
    here = table.heroes[seat].zone
    is_first_room = zone == here or not may_search(scenario, view, here)
    if not table.turn.searched and is_first_room and may_search(scenario, view, zone):
        worth = search_worth(memory, seat) - _search_risk(view, memory, zone, actions)
        add_chore(stop, actions, option(Verb.SEARCH, 0, 0), worth)
    if memory.outlook.is_kindling and (zone == here or zone in view.field.sites[here].exits):
        add_trade(scenario, view, memory, zone, actions, stop)
    elif zone == here and memory.kits[seat].to_gain > memory.weights.least_gain:
        worth = memory.weights.gear * memory.kits[seat].to_gain
        add_chore(stop, actions, option(Verb.REORGANIZE, 0, 0), worth)
