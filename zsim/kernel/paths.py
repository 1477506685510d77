"""Shortest paths and lines of sight, over sets of zones."""

from zsim.kernel.layout import KEPT_RANGES, UNSEEN, FieldView, Ground, KindSet, Routes, ZoneSet
from zsim.kernel.native.functions import compiled, inlined


@compiled
def zones_holding(field: FieldView, kinds: KindSet) -> ZoneSet:
    zones = ZoneSet()
    for kind in kinds & field.kinds:
        zones |= field.where[kind]
    return zones


@inlined
def in_range(field: FieldView, zone: int, among: ZoneSet, nearest: int, farthest: int) -> ZoneSet:
    """Those of `among` that `zone` sees, at a range from `nearest` to `farthest`."""
    site = field.sites[zone]
    if 0 <= nearest <= farthest < KEPT_RANGES:
        return among & site.nearer[farthest + 1] - site.nearer[nearest]
    found = ZoneSet()
    for other in site.sight & among:
        if nearest <= site.range[other] <= farthest:
            found += other
    return found


@compiled
def closest_in_sight(field: FieldView, zone: int, among: ZoneSet) -> ZoneSet:
    site = field.sites[zone]
    least = UNSEEN
    closest = ZoneSet()
    for other in site.sight & among:
        if site.range[other] < least:
            least = site.range[other]
            closest = ZoneSet()
        if site.range[other] == least:
            closest += other
    return closest


@compiled
def neighbours(field: FieldView, zones: ZoneSet) -> ZoneSet:
    """The zones one open step from any of `zones`."""
    found = ZoneSet()
    for zone in zones:
        found |= field.sites[zone].exits
    return found


@compiled
def steps_away(field: FieldView, zone: int, fewest: int, most: int) -> ZoneSet:
    """The zones whose shortest open path from `zone` takes `fewest` to `most` steps."""
    ring = reached = ZoneSet() + zone
    found = ZoneSet()
    for steps in range(most + 1):
        if steps >= fewest:
            found |= ring
        ring = neighbours(field, ring) - reached
        reached |= ring
    return found


@compiled
def first_steps(field: FieldView, zone: int, targets: ZoneSet) -> ZoneSet:
    """How each shortest open path to the closest target begins. Empty if there is none to walk."""
    exits = field.sites[zone].exits
    ring = reached = targets
    while ring and zone not in ring:
        if ring & exits:
            return ring & exits
        ring = neighbours(field, ring) - reached
        reached |= ring
    return ZoneSet()


@compiled
def chase(field: FieldView, hunters: ZoneSet, prey: ZoneSet, routes: Routes) -> None:
    """Write into `routes` the ways that the enemies in each of `hunters` step toward `prey`.

    They go for the closest prey in sight by the shortest open path. With none in sight that they
    can walk to, they go for the closest by path, as if the windows were open.
    """
    blind = ZoneSet()
    for zone in hunters:
        ways = ZoneSet()
        if field.sites[zone].sight & prey:
            for seen in closest_in_sight(field, zone, prey):
                ways |= first_steps(field, zone, ZoneSet() + seen)
        routes[zone] = ways
        if not ways:
            blind += zone
    blind -= prey
    ring = reached = prey
    while blind and ring:
        outer = ZoneSet()
        for zone in ring:
            outer |= field.sites[zone].breaches
        outer -= reached
        for zone in outer & blind:
            routes[zone] = field.sites[zone].breaches & ring
        blind -= outer
        reached |= outer
        ring = outer


@compiled
def head_for(
    ground: Ground, field: FieldView, hunters: ZoneSet, targets: ZoneSet, routes: Routes
) -> None:
    """Add to `routes` how each shortest path from each of `hunters` to the closest target begins.

    With no open path they go as if every gate were open. A route that then begins with a closed
    gate is given as their own zone.
    """
    hunters -= targets
    for is_open in (True, False):
        ring = reached = targets
        while hunters and ring:
            outer = ZoneSet()
            for zone in ring:
                outer |= field.sites[zone].exits if is_open else ground.zones[zone].around
            outer -= reached
            for zone in outer & hunters:
                routes[zone] |= field.sites[zone].exits & ring
                if not is_open and ground.zones[zone].around & ring - field.sites[zone].exits:
                    routes[zone] += zone
            hunters -= outer
            reached |= outer
            ring = outer
