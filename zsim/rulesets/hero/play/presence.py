"""Who is where: the active levels, and the figures that enemies hunt."""

from zsim.kernel.layout import NONE, ZoneSet
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import SeatSet, View
from zsim.rulesets.hero.layout.words import Stat
from zsim.rulesets.hero.play.stats import stat


@compiled
def hero_zones(view: View) -> ZoneSet:
    zones = ZoneSet()
    for seat in view.table.on_board:
        zones += view.table.heroes[seat].zone
    return zones


@compiled
def active_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones of every level that has a hero on it."""
    zones = ZoneSet()
    for seat in view.table.on_board:
        zones |= scenario.ground.zones[view.table.heroes[seat].zone].storey
    return zones


@inlined
def hunted_heroes(scenario: Scenario, view: View) -> SeatSet:
    seats = view.table.on_board
    for seat in view.table.on_board:
        if stat(scenario, view, seat, Stat.UNSEEN, view.table.heroes[seat].zone) > 0:
            seats -= seat
    return seats


@compiled
def hunted_bystanders(view: View, zone: int) -> Set64:
    found = Set64()
    for index in view.table.standing:
        bystander = view.table.bystanders[index]
        if bystander.zone == zone and bystander.hidden_by == NONE:
            found += index
    return found


@compiled
def prey_zones(scenario: Scenario, view: View) -> ZoneSet:
    """The zones with a hero or a Bystander that enemies do not ignore."""
    table = view.table
    zones = ZoneSet()
    for seat in hunted_heroes(scenario, view):
        zones += table.heroes[seat].zone
    for index in table.standing:
        if table.bystanders[index].hidden_by == NONE:
            zones += table.bystanders[index].zone
    return zones
