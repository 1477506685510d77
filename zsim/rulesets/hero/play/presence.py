"""Who is where: the active levels, and the figures that enemies hunt."""

from zsim.kernel.layout import NONE, ZoneSet
from zsim.kernel.native.functions import compiled, inlined, overridable
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.state import SeatSet
from zsim.rulesets.common.play.presence import hunted_heroes
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import View


@inlined
def active_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones of every level that has a hero on it."""
    ground, zones = scenario.ground, ZoneSet()
    if view.table.on_board and len(ground.zones[0].storey) == ground.zone_count:
        return ground.zones[0].storey
    for seat in view.table.on_board:
        zones |= ground.zones[view.table.heroes[seat].zone].storey
    return zones


@overridable
def is_hunted(view: View, index: int) -> bool:
    """Whether enemies go for a Bystander."""
    return view.table.bystanders[index].tucked == NONE


@compiled
def hunted_bystanders(view: View, zone: int) -> Set64:
    found = Set64()
    for index in view.table.standing:
        if view.table.bystanders[index].zone == zone and is_hunted(view, index):
            found += index
    return found


@inlined
def hunted_bystander_zones(view: View) -> ZoneSet:
    zones = ZoneSet()
    for index in view.table.standing:
        if is_hunted(view, index):
            zones += view.table.bystanders[index].zone
    return zones


@compiled
def prey_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones with a hero or a Bystander that enemies do not ignore."""
    zones = hunted_bystander_zones(view)
    for seat in hunted_heroes(scenario, view):
        zones += view.table.heroes[seat].zone
    return zones


@inlined
def team(scenario: Scenario, view: View) -> SeatSet:
    """One who has been eliminated still counts, so a goal for everyone is then out of reach."""
    return view.table.on_board | view.table.escaped | view.table.eliminated


@compiled
def leaders(view: View) -> SeatSet:
    """The heroes on the board who have the most XP."""
    seats, most = SeatSet(), 0
    for seat in view.table.on_board:
        xp = view.table.heroes[seat].xp
        if xp > most:
            seats, most = SeatSet(), xp
        if xp == most:
            seats += seat
    return seats


@compiled
def bystander_zones(view: View) -> ZoneSet:
    zones = ZoneSet()
    for index in view.table.standing:
        zones += view.table.bystanders[index].zone
    return zones


@compiled
def spawn_zones(view: View) -> ZoneSet:
    """Those of the active spawn points."""
    zones = ZoneSet()
    for point in view.table.spawn_points:
        zones += view.table.spawn_zones[point]
    return zones
