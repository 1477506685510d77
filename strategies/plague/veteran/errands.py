"""All that the team could be doing."""

from zsim.policy.plague import (
    NONE,
    KindSet,
    Scenario,
    SeatSet,
    View,
    ZoneSet,
    compiled,
    zones_holding,
)

from .._atlas import FAR, nearest
from .._needs import cache_zones, errand_zones
from .hunt import meeting_point, trace_flight, urgency
from .kits import size_up
from .memory import MOST_ERRANDS, Errand, Memory
from .outlook import holders, is_monster
from .routes import last_need, remoteness, steps_to_win

ESCORT_STANDOFF = 2


@compiled
def _add_errand(view: View, memory: Memory, zone: int, worth: float, seats: SeatSet) -> Errand:
    errand = memory.errands[min(memory.errand_count, MOST_ERRANDS - 1)]
    memory.errand_count = min(memory.errand_count + 1, MOST_ERRANDS)
    for seat in view.table.on_board:
        errand.zones[seat], errand.appeal[seat] = zone if seat in seats else NONE, worth
    errand.standoff, errand.sent, errand.pace = 0, 0, 1
    errand.crowding, errand.squad = memory.weights.crowding, memory.weights.squad
    return errand


@compiled
def _list_hunts(scenario: Scenario, view: View, memory: Memory, steps_left: int) -> None:
    """Cut off each Necromancer, unless the quest can be won before he is away."""
    weights, need = memory.weights, urgency(scenario, view, memory)
    for kind in scenario.necromancers & view.field.kinds:
        worth = weights.hunt + weights.last_hunt * need
        worth += weights.quarry * (kind in memory.needs.named)
        for zone in view.field.where[kind]:
            rounds = trace_flight(view, memory, zone, kind)
            if steps_left <= weights.sprint * rounds:
                continue
            memory.outlook.urgency = need
            errand = _add_errand(view, memory, zone, 0.0, SeatSet())
            errand.squad, errand.crowding = weights.hunters, weights.extra_hunter
            errand.pace = weights.hunt_pace + weights.last_pace * need
            for seat in view.table.on_board:
                errand.zones[seat], wait = meeting_point(scenario, view, memory, seat, rounds)
                errand.appeal[seat] = worth - wait


@compiled
def _arm_one(
    scenario: Scenario, view: View, memory: Memory, targets: ZoneSet, wanted: ZoneSet
) -> SeatSet:
    """Have one survivor who is near a target hold bile and a torch. Gives all who carry both."""
    table, lore, outlook = view.table, memory.lore, memory.outlook
    brands, is_taken = holders(view, memory, lore.bile) & holders(view, memory, lore.torches), False
    for seat in table.on_board:
        zone, duty = table.heroes[seat].zone, memory.duties[seat]
        target = nearest(memory.atlas, zone, targets) if seat in brands and not is_taken else NONE
        is_armed = (
            target != NONE and memory.atlas.distance[zone][target] <= memory.weights.arming_range
        )
        is_armed &= target in wanted or not outlook.wants_fire or outlook.biles > 1
        is_taken |= is_armed
        if is_armed != duty.is_armed:
            duty.is_armed, memory.kits[seat].is_chosen = is_armed, False
            size_up(scenario, view, memory, seat)
    return brands


@compiled
def _list_meetings(view: View, memory: Memory, worth: float) -> None:
    """Bring bile and a torch together."""
    with_bile = holders(view, memory, memory.lore.bile)
    with_torch = holders(view, memory, memory.lore.torches)
    memory.outlook.is_kindling = bool(with_bile) and bool(with_torch)
    for seats, others in ((with_bile, with_torch), (with_torch, with_bile)):
        for other in others if seats else SeatSet():
            _add_errand(view, memory, view.table.heroes[other].zone, worth, seats).squad = 1


@compiled
def _list_fires(scenario: Scenario, view: View, memory: Memory) -> None:
    """Take bile and a torch to what must burn, with the rest as escort."""
    weights, needs, monsters = memory.weights, memory.needs, KindSet()
    for kind in view.field.kinds:
        if is_monster(scenario, memory, kind):
            monsters += kind
    wanted = zones_holding(view.field, monsters & needs.named) | needs.pyres
    targets = wanted | zones_holding(view.field, monsters)
    brands = _arm_one(scenario, view, memory, targets, wanted)
    memory.outlook.is_kindling = False
    if not brands:
        if targets or memory.outlook.wants_fire:
            _list_meetings(view, memory, weights.fire_errand if wanted else weights.meeting)
        return
    for target in targets:
        worth = weights.fire_errand if target in wanted else weights.monster_errand
        _add_errand(view, memory, target, worth, brands).standoff = 1
        if target in wanted:
            escort = _add_errand(view, memory, target, weights.escort, view.table.on_board)
            escort.standoff = ESCORT_STANDOFF


@compiled
def _zones_of_the_weak(scenario: Scenario, view: View, memory: Memory, kinds: KindSet) -> ZoneSet:
    """Where those of `kinds` stand that some weapon of the team can kill."""
    zones = ZoneSet()
    for kind in view.field.kinds & kinds:
        if scenario.enemies[kind].toughness <= memory.outlook.team_damage:
            zones |= view.field.where[kind]
    return zones


@compiled
def _goal_zones(scenario: Scenario, view: View, memory: Memory, stores: ZoneSet) -> ZoneSet:
    """Where something that is needed can be done now, XP apart."""
    needs, table = memory.needs, view.table
    quarry, needs.quarry = needs.quarry, KindSet()
    needs.objectives -= needs.trophies
    zones = errand_zones(scenario, view, needs) | stores
    needs.quarry = quarry
    row = memory.atlas.distance[table.heroes[min(table.on_board)].zone]
    for zone in zones:
        zones = zones - zone if row[zone] == FAR else zones
    return zones | _zones_of_the_weak(scenario, view, memory, needs.named)


@compiled
def _list_training(scenario: Scenario, view: View, memory: Memory, is_last: bool) -> None:
    """Where XP is to be had. Zombies come of themselves, so they wait until nothing else does."""
    weights, table, everyone = memory.weights, view.table, view.table.on_board
    for objective in memory.needs.trophies & table.objectives - table.locked_objectives:
        _add_errand(view, memory, scenario.objectives[objective].zone, weights.trophy, everyone)
    for zone in (
        _zones_of_the_weak(scenario, view, memory, memory.needs.quarry) if is_last else ZoneSet()
    ):
        _add_errand(view, memory, zone, 0.0, everyone)


@compiled
def list_errands(scenario: Scenario, view: View, memory: Memory, stores: ZoneSet) -> None:
    """`stores` hold cards that the team lacks."""
    table, needs, weights, everyone = view.table, memory.needs, memory.weights, view.table.on_board
    memory.errand_count, memory.outlook.urgency = 0, 0
    zones = _goal_zones(scenario, view, memory, stores)
    memory.outlook.has_chores, memory.outlook.errands = bool(zones), zones
    memory.outlook.last_need = last_need(scenario, view)
    if scenario.necromancers & view.field.kinds:
        _list_hunts(scenario, view, memory, steps_to_win(view, memory, zones))
    _list_fires(scenario, view, memory)
    for zone in needs.rally if not (zones or needs.missing or needs.level) else ZoneSet():
        _add_errand(view, memory, zone, weights.rally, everyone).crowding = 0
    caches = cache_zones(scenario, table.lying)
    for zone in caches - zones:
        _add_errand(view, memory, zone, weights.artifact, everyone).squad = 1
    for zone in zones:
        worth = remoteness(scenario, view, memory, zone, zones) + weights.needed_card * (
            zone in caches
        )
        _add_errand(view, memory, zone, worth, everyone)
    if needs.quarry - needs.named or needs.trophies:
        _list_training(scenario, view, memory, not zones)
