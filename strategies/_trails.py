"""How a search of the zones in reach came to each, so that the chosen walk can be retraced."""

from typing import Annotated

from zsim.policy.common import MAX_ZONES, NONE, Record, View, ZoneSet, inlined


class Trails(Record):
    """Few walks are taken, so each zone lists where it leads: that takes no loop to note."""

    passed: ZoneSet  # those that the search has gone on from. Empty it to begin
    leads_to: Annotated[list[ZoneSet], MAX_ZONES]


@inlined
def blaze(trails: Trails, zone: int, onward: ZoneSet) -> None:
    trails.passed += zone
    trails.leads_to[zone] = onward


@inlined
def step_before(view: View, trails: Trails, zone: int) -> int:
    before = NONE
    for near in view.field.sites[zone].exits & trails.passed:
        before = near if zone in trails.leads_to[near] else before
    return before
