"""Where the heroes are, and which of them enemies hunt."""

from zsim.kernel.layout import ZoneSet
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import SeatSet, View
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play.stats import stat


@compiled
def hero_zones(view: View) -> ZoneSet:
    zones = ZoneSet()
    for seat in view.table.on_board:
        zones += view.table.heroes[seat].zone
    return zones


@inlined
def hunted_heroes(scenario: Scenario, view: View) -> SeatSet:
    seats = view.table.on_board
    for seat in seats:
        if stat(scenario, view, seat, Stat.UNSEEN, view.table.heroes[seat].zone) > 0:
            seats -= seat
    return seats
