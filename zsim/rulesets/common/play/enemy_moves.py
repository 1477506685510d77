"""The second half of an enemy action: those that did not attack move, split or break windows."""

from zsim.kernel.choices import ask, offer
from zsim.kernel.field import move_enemies, window_between
from zsim.kernel.layout import NONE, Frame, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Band, Game, State
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bands import Stage, carry_on, muster


@compiled
def muster_again(scenario: Scenario, state: State, frame: Frame) -> ZoneSet:
    """The zones of the bands that are left to move once the attacks are over."""
    hunters = ZoneSet()
    for index in range(frame.target, frame.amount):
        band = state.bands.items[index]
        muster(scenario, state, band)
        hunters |= ZoneSet() + band.zone if band.count > 0 else ZoneSet()
    return hunters


@compiled
def prepare_moves(scenario: Scenario, game: Game, frame: Frame, hunters: ZoneSet) -> None:
    if hunters:
        hooks.find_routes(scenario, game, frame, hunters)
    frame.cursor = frame.target
    frame.stage = Stage.MOVE


@compiled
def _send(scenario: Scenario, game: Game, frame: Frame, band: Band, to: int, count: int) -> None:
    """Figures take a route, or spend the action on the closed window that is in their way.

    A route to their own zone is one that a closed door stops.
    """
    field = game.state.field
    is_ghost = hooks.enemy_stat(scenario, game.state, band.kind, Stat.THROUGH_WALLS, band.zone) > 0
    if is_ghost or to in field.sites[band.zone].exits:
        move_enemies(field, band.zone, to, band.kind, count)
        emit(game.log, Happened.ENEMIES_MOVED, band.zone, to, band.kind, count)
        hooks.after_step(scenario, game.state, band.kind, to)
        carry_on(scenario, game.state, frame, band, to, count)
    else:
        if to != band.zone:
            frame.zones += window_between(scenario.ground, band.zone, to)
        carry_on(scenario, game.state, frame, band, band.zone, count)


@outlined
def send_odd_figure(scenario: Scenario, game: Game, frame: Frame, to: int) -> None:
    """Of a kind that does not split, the whole band goes."""
    band = game.state.bands.items[frame.cursor]
    band.routes -= to
    band.went = to
    count = 1 if scenario.enemies[band.kind].splits else band.count
    _send(scenario, game, frame, band, to, count)


@compiled
def _free_routes(scenario: Scenario, state: State, frame: Frame, band: Band) -> ZoneSet:
    """Where an odd figure may go. Fellows are one type, so they split among themselves."""
    free, fellows = band.routes, scenario.enemies[band.kind].fellows
    if fellows:
        for index in range(frame.target, frame.cursor):
            other = state.bands.items[index]
            is_fellow = other.zone == band.zone and other.kind in fellows
            if is_fellow and other.went != NONE:
                free = free - other.went if free - other.went else band.routes
    return free


@compiled
def move_bands(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """Split each band evenly over its routes. False if the players must place an odd figure."""
    while frame.cursor < frame.amount:
        band = game.state.bands.items[frame.cursor]
        ways = len(band.routes)
        if ways == 0 and band.count > 0:
            carry_on(scenario, game.state, frame, band, band.zone, band.count)
        elif band.count >= ways > 0 and (ways == 1 or scenario.enemies[band.kind].splits):
            share = band.count // ways if ways > 1 else band.count
            for to in band.routes:
                _send(scenario, game, frame, band, to, share)
        if band.count > 0:
            ask(game.choices, Decision.ROUTE, NONE, band.zone, band.kind, band.count)
            for to in _free_routes(scenario, game.state, frame, band):
                offer(game.choices, Verb.PICK, to, 0)
            return False
        frame.cursor += 1
    return True
