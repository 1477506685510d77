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


@compiled
def _survey(view: View, memory: Memory, zone: int, company: Company) -> None:
    table, weights, row = view.table, memory.weights, memory.atlas.distance[zone]
    seats, closest, scattered, damage, coming, near = SeatSet(), APART, 0, 0, 0.0, 0.0
    for seat in table.on_board - memory.turn.seat:
        kit, distance = memory.kits[seat], min(row[table.heroes[seat].zone], APART)
        is_waiting, hits = seat in table.waiting, kit.hits * SUPPORT[distance]
        seats = seats + seat if distance == 0 else seats
        closest = min(closest, distance)
        scattered += distance * (not is_waiting)
        damage = max(damage, kit.damage * (hits > 0))
        near += hits
        coming += hits * is_waiting
    company.seats, company.coming, company.near, company.damage = seats, coming, near, damage
    company.loneliness = weights.alone * closest + weights.scattered * scattered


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
