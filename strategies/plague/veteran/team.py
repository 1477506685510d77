"""Who runs which errand."""

import math

from zsim.policy.plague import (
    NONE,
    Scenario,
    SeatSet,
    View,
    ZoneSet,
    compiled,
    copies_carried,
    inlined,
    spawn_token_zones,
)

from .._atlas import FAR, nearest, update_atlas
from .._needs import add_keys_if_needed, cache_zones, list_needs, progress_mark
from .danger import study_the_deck
from .errands import list_errands
from .kits import size_up
from .memory import Errand, Memory
from .outlook import price_kills, take_stock

USUAL_TOKENS = 3
STIR = 61  # an odd number that keeps the parts of a mark apart


@compiled
def _weigh_errand(view: View, memory: Memory, errand: Errand) -> None:
    """Allow for the way there in its appeal to each survivor."""
    for seat in view.table.on_board:
        goal, zone = errand.zones[seat], view.table.heroes[seat].zone
        distance = FAR if goal == NONE else memory.atlas.distance[goal][zone]
        habit = memory.weights.habit * (memory.duties[seat].target == goal)
        errand.appeal[seat] += habit - distance if distance < FAR else -math.inf


@inlined
def _best_match(memory: Memory, free: SeatSet) -> tuple[int, int]:
    """A survivor and the errand for them, or NONE if none is left that anyone can run."""
    best, chosen, most = min(free), NONE, -math.inf
    for index in range(memory.errand_count):
        errand = memory.errands[index]
        company = memory.weights.company * (0 < errand.sent < errand.squad)
        company -= errand.crowding * max(errand.sent + 1 - errand.squad, 0)
        for seat in free:
            appeal = errand.appeal[seat] + company
            best, chosen = (seat, index) if appeal > most else (best, chosen)
            most = max(most, appeal)
    return best, chosen


@inlined
def _pace(scenario: Scenario, view: View, memory: Memory) -> float:
    """Time is dearer as the rounds pass, with more spawn tokens, and where nobody may die."""
    weights, table = memory.weights, view.table
    pace = weights.pace + weights.hurry * table.round / scenario.round_limit
    pace += weights.swamped * max(len(table.spawn_points) - USUAL_TOKENS, 0)
    pace += weights.fatal_pace * memory.lore.is_fatal
    pace *= weights.wary**table.danger * (memory.urge if memory.urged == table.round else 1.0)
    return pace * (weights.long_pace if memory.needs.level > 0 else 1)


@compiled
def _assign(scenario: Scenario, view: View, memory: Memory) -> None:
    """The best match is made first, and so on. Those left without an errand go and search."""
    free, pace = view.table.on_board, _pace(scenario, view, memory)
    for index in range(memory.errand_count):
        _weigh_errand(view, memory, memory.errands[index])
    while free:
        seat, chosen = _best_match(memory, free)
        free -= seat
        duty = memory.duties[seat]
        if chosen == NONE:
            rooms = scenario.spawn_icons - view.field.occupied
            duty.target = nearest(memory.atlas, view.table.heroes[seat].zone, rooms)
            duty.standoff, duty.pace = 0, pace
        else:
            errand = memory.errands[chosen]
            errand.sent += 1
            duty.target, duty.standoff = errand.zones[seat], errand.standoff
            duty.pace = pace * errand.pace


@compiled
def _mark(scenario: Scenario, view: View, memory: Memory) -> int:
    """A number that changes whenever the errands may have."""
    lore, field = memory.lore, view.field
    mark = progress_mark(scenario, view) * STIR + view.table.round
    mark = (mark * STIR + len(field.open)) * STIR + len(view.table.on_board)
    for kind in field.kinds & memory.outlook.prey:
        mark = (mark * STIR + kind) * STIR + field.population[kind]
    watched = lore.bile | lore.torches | memory.needs.items
    for seat in view.table.on_board:
        for item in memory.kits[seat].carried & watched:
            mark = (mark * STIR + item) * STIR + seat
        for item in memory.kits[seat].carried & memory.needs.items:
            mark += copies_carried(view.table.heroes[seat], item)
    return mark


@compiled
def _look_around(scenario: Scenario, view: View, memory: Memory) -> None:
    table, outlook = view.table, memory.outlook
    update_atlas(scenario, view, memory.atlas)
    if outlook.round != table.round:
        outlook.round = table.round
        study_the_deck(scenario, view, memory)
    outlook.spawn_zones = spawn_token_zones(view)
    outlook.finds = cache_zones(scenario, table.lying)
    for objective in table.objectives:
        outlook.finds += scenario.objectives[objective].zone


@compiled
def organise(scenario: Scenario, view: View, memory: Memory) -> None:
    """Bring the kits, the needs and the duties up to date."""
    table = view.table
    for seat in table.on_board:
        kit = memory.kits[seat]
        if not kit.is_current or kit.skills != table.heroes[seat].skills:
            size_up(scenario, view, memory, seat)
    if _mark(scenario, view, memory) == memory.outlook.mark:
        return
    _look_around(scenario, view, memory)
    list_needs(scenario, view, memory.needs)
    stores = take_stock(scenario, view, memory)
    anchor = table.heroes[min(table.on_board)].zone
    add_keys_if_needed(scenario, view, memory.atlas, anchor, stores, memory.needs)
    list_errands(scenario, view, memory, stores)
    price_kills(scenario, memory)
    _assign(scenario, view, memory)
    memory.outlook.mark = _mark(scenario, view, memory)
    memory.turn.crowd, memory.turn.is_staying = NONE, False


@compiled
def errands_on_offer(memory: Memory) -> ZoneSet:
    return memory.outlook.errands


@compiled
def steer(view: View, memory: Memory, urge: float, focus: int) -> None:
    """Scale the worth of a step for this round, and put everyone in the habit of an errand."""
    memory.urge, memory.urged, memory.outlook.mark = urge, view.table.round, 0
    for seat in view.table.on_board if focus != NONE else SeatSet():
        memory.duties[seat].target = focus
