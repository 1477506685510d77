"""The enemies that are acting, and how far their activation has come.

The figures that are acting are listed in `state.bands`, so that none acts twice and a Rush moves
only those it placed. An ACTIVATION frame holds the kinds as its members, its first band as its
target, the end of this action's bands as its amount, the actions already taken as its subject,
and the windows broken as its zones. The bands that will act again gather beyond that end.
"""

from enum import IntEnum

from zsim.kernel.layout import NONE, Frame, ZoneSet
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.limits import MAX_BANDS
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Band, State, View
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play import hooks


class Stage(IntEnum):
    GATHER = 0
    ANNOUNCE = 1
    AIM = 2
    SETTLE_AIM = 3
    ATTACK = 4
    MOVE = 5


@compiled
def add_band(state: State, zone: int, kind: int, count: int) -> None:
    bands = state.bands
    if bands.count == MAX_BANDS:
        state.agenda.overflowed = True
        return
    band = bands.items[bands.count]
    bands.count += 1
    band.zone = zone
    band.kind = kind
    band.count = count
    band.victim = band.went = NONE
    band.routes = ZoneSet()


@inlined
def enemy_actions(scenario: Scenario, view: View, kind: int, zone: int) -> int:
    if hooks.enemy_stat(scenario, view, kind, Stat.DORMANT, zone) > 0:
        return 0
    more = hooks.enemy_stat(scenario, view, kind, Stat.ENEMY_ACTIONS, zone)
    return max(scenario.enemies[kind].actions + more, 0)


@inlined
def enemy_wounds(scenario: Scenario, view: View, kind: int, zone: int) -> int:
    more = hooks.enemy_stat(scenario, view, kind, Stat.ENEMY_WOUNDS, zone)
    return max(scenario.enemies[kind].wounds + more, 0)


@inlined
def enemy_range(scenario: Scenario, view: View, kind: int, zone: int) -> int:
    more = hooks.enemy_stat(scenario, view, kind, Stat.ENEMY_RANGE, zone)
    return max(scenario.enemies[kind].range + more, 0)


@inlined
def muster(scenario: Scenario, view: View, band: Band) -> None:
    """Leave out the figures that have no actions, or that a rule has since removed or stunned.

    An enemy that is one of a kind acts on from wherever a rule has moved it.
    """
    field, kind = view.field, band.kind
    present = field.sites[band.zone].count[kind]
    if present == 0 and scenario.enemies[kind].figures == 1 and kind in field.kinds:
        band.zone, present = min(field.where[kind]), 1
    is_idle = kind in view.table.stunned or enemy_actions(scenario, view, kind, band.zone) == 0
    band.count = 0 if is_idle else min(band.count, present)


@compiled
def carry_on(
    scenario: Scenario, state: State, frame: Frame, band: Band, zone: int, count: int
) -> None:
    """Some of a band have finished an action in `zone`. List them again if they have another."""
    band.count -= count
    if enemy_actions(scenario, state, band.kind, band.zone) > frame.subject + 1:
        for index in range(frame.amount, state.bands.count):
            other = state.bands.items[index]
            if other.zone == zone and other.kind == band.kind:
                other.count += count
                return
        add_band(state, zone, band.kind, count)
