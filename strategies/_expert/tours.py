"""How far there is still to walk, by way of the errands."""

from typing import Annotated

from zsim.policy.common import NONE, Int16, Record, Scenario, View, ZoneSet, compiled, inlined

from .habits import steps_between

LONGEST_WALK = 24  # farther is no worse, and a locked way counts as this
MOST_STOPS = 12


class Tour(Record):
    """The errands that can be reached, and the steps between them."""

    count: Int16
    zones: Annotated[list[Int16], MOST_STOPS]
    steps: Annotated[list[Annotated[list[Int16], MOST_STOPS]], MOST_STOPS]
    to_rally: Annotated[list[Int16], MOST_STOPS]
    gaps: Annotated[list[Int16], MOST_STOPS]


@compiled
def steps_to(scenario: Scenario, view: View, habits: Record, zone: int, target: int) -> int:
    if target == NONE:
        return 0
    return min(steps_between(scenario, view, habits, zone, target), LONGEST_WALK)


@compiled
def lay_out_tour(
    scenario: Scenario, view: View, habits: Record, errands: ZoneSet, rally: int, tour: Tour
) -> None:
    here, tour.count = view.table.heroes[min(view.table.on_board)].zone, 0
    for zone in errands:
        stop = tour.count
        if stop < MOST_STOPS and steps_to(scenario, view, habits, here, zone) < LONGEST_WALK:
            tour.count, tour.zones[stop] = stop + 1, zone
            tour.to_rally[stop] = steps_to(scenario, view, habits, zone, rally)
            for other in range(stop):
                steps = steps_to(scenario, view, habits, tour.zones[other], zone)
                tour.steps[stop][other] = tour.steps[other][stop] = steps


@inlined
def _nearest_stop(tour: Tour, left: ZoneSet) -> int:
    best = min(left)
    for stop in left:
        best = stop if tour.gaps[stop] < tour.gaps[best] else best
    return best


@inlined
def _all_stops(tour: Tour) -> ZoneSet:
    stops = ZoneSet()
    for stop in range(tour.count):
        stops += stop
    return stops


@compiled
def route_length(tour: Tour, has_rally: bool) -> int:
    """The length of the shortest tree that joins the stops, grown from the rally or the first."""
    left, length = _all_stops(tour), 0
    for stop in left:
        tour.gaps[stop] = tour.to_rally[stop] if has_rally or stop == 0 else LONGEST_WALK
    while left:
        stop = _nearest_stop(tour, left)
        left, length = left - stop, length + tour.gaps[stop]
        for other in left:
            tour.gaps[other] = min(tour.gaps[other], tour.steps[stop][other])
    return length


@compiled
def walk_round(tour: Tour, to_rally: int) -> tuple[int, int]:
    """The steps to the first stop, and by way of all to the rally, always taking the nearest.

    `tour.gaps` holds the steps from the hero to each.
    """
    left, last_leg, length = _all_stops(tour), to_rally, 0
    first_leg = tour.gaps[_nearest_stop(tour, left)] if left else 0
    while left:
        stop = _nearest_stop(tour, left)
        left, last_leg = left - stop, tour.to_rally[stop]
        length += tour.gaps[stop] + 1
        for other in left:
            tour.gaps[other] = tour.steps[stop][other]
    return first_leg, length + last_leg
