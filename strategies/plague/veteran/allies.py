"""Where the allies stand. They keep still during a turn, so each zone is looked at once."""

import numpy as np

from zsim.policy.plague import SeatSet, View, ZoneSet, compiled, inlined

from .memory import Company, Memory

SUPPORT = np.array([1, 1, 0.5, 0, 0])  # the share of their hits that allies bring, by distance
APART = len(SUPPORT) - 1  # farther is no worse


@inlined
def look_again(memory: Memory, seat: int) -> None:
    """Forget where everyone stands, and see the board as this survivor does."""
    memory.turn.seat = seat
    memory.turn.surveyed = memory.turn.rated = ZoneSet()


@inlined
def loneliness(view: View, memory: Memory, zone: int) -> float:
    """The cost of being so far from them."""
    table, row, closest, scattered = view.table, memory.atlas.distance[zone], APART, 0
    for seat in table.on_board - memory.turn.seat:
        distance = min(row[table.heroes[seat].zone], APART)
        closest = min(closest, distance)
        scattered += distance * (seat not in table.waiting)
    return memory.weights.alone * closest + memory.weights.scattered * scattered


@compiled
def _survey(view: View, memory: Memory, zone: int, company: Company) -> None:
    table, row = view.table, memory.atlas.distance[zone]
    seats, damage, coming, near = SeatSet(), 0, 0.0, 0.0
    for seat in table.on_board - memory.turn.seat:
        kit, distance = memory.kits[seat], min(row[table.heroes[seat].zone], APART)
        hits = kit.hits * SUPPORT[distance]
        seats = seats + seat if distance == 0 else seats
        damage = max(damage, kit.damage * (hits > 0))
        near += hits
        coming += hits * (seat in table.waiting)
    company.seats, company.coming, company.near, company.damage = seats, coming, near, damage


@inlined
def company_in(view: View, memory: Memory, zone: int) -> Company:
    turn = memory.turn
    if zone not in turn.surveyed:
        turn.surveyed += zone
        _survey(view, memory, zone, turn.company[zone])
    return turn.company[zone]


@inlined
def settled_in(view: View, memory: Memory, zone: int) -> SeatSet:
    """The allies in a zone who have had their turn."""
    return company_in(view, memory, zone).seats - view.table.waiting
