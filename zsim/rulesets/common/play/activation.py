"""Enemy activations. In each action all attacks come first, then all moves, from the same board."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.field import open_gate
from zsim.kernel.layout import NONE, Frame, KindSet, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.memory import copy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, State, Task
from zsim.rulesets.common.layout.words import Outcome, Stat, Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bands import Stage, add_band
from zsim.rulesets.common.play.buildings import uncover_behind
from zsim.rulesets.common.play.enemy_attacks import aim, attack_one_zone, settle_aim
from zsim.rulesets.common.play.enemy_moves import move_bands, muster_again, prepare_moves
from zsim.rulesets.common.play.triggers import announce


@compiled
def plan_activation(game: Game, kinds: KindSet) -> None:
    push(game.state.agenda, Task.ACTIVATION, NONE, NONE, 0, 0).members = kinds


@compiled
def plan_rush(game: Game, zone: int, kind: int, count: int) -> None:
    push(game.state.agenda, Task.ACTIVATION, NONE, zone, 0, count).members = KindSet() + kind


@compiled
def _gather(scenario: Scenario, state: State, frame: Frame) -> None:
    field = state.field
    frame.target = frame.cursor = state.bands.count
    active = hooks.active_zones(scenario, state)
    for kind in frame.members & field.kinds - state.table.stunned:
        if frame.zone == NONE:
            for zone in field.where[kind] & active:
                add_band(state, zone, kind, field.sites[zone].count[kind])
        elif frame.zone in active:
            add_band(state, frame.zone, kind, frame.amount)
    frame.amount = state.bands.count
    frame.stage = Stage.ANNOUNCE if scenario.listeners[Trigger.ACTIVATED] else Stage.AIM


@compiled
def _announce_next(scenario: Scenario, game: Game, frame: Frame) -> None:
    agenda = game.state.agenda
    depth = agenda.depth
    while frame.cursor < frame.amount and agenda.depth == depth and not agenda.overflowed:
        band = game.state.bands.items[frame.cursor]
        frame.cursor += 1
        if hooks.enemy_stat(scenario, game.state, band.kind, Stat.DORMANT, band.zone) <= 0:
            announce(scenario, game, Trigger.ACTIVATED, NONE, band.zone, band.kind)
    if frame.cursor == frame.amount:
        frame.stage = Stage.AIM


@compiled
def _end_action(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Buildings spawn when the whole activation is over, so that none interrupts another."""
    bands, windows = game.state.bands, frame.zones
    for window in windows - game.state.field.open:
        open_gate(scenario.ground, game.state.field, window)
        emit(game.log, Happened.WINDOW_BROKEN, NONE, NONE, window, 0)
    remaining = bands.count - frame.amount
    for index in range(remaining):
        copy(bands.items[frame.target + index], bands.items[frame.amount + index])
    bands.count = frame.amount = frame.target + remaining
    frame.subject += 1
    frame.stage = Stage.AIM
    if remaining == 0:
        pop(game.state.agenda)
        if windows:
            uncover_behind(scenario, game, windows)
    hooks.after_enemy_action(scenario, game)


@outlined
def run_activation(scenario: Scenario, game: Game, frame: Frame) -> None:
    if frame.stage == Stage.GATHER:
        _gather(scenario, game.state, frame)
    if frame.stage == Stage.ANNOUNCE:
        _announce_next(scenario, game, frame)
        return
    hunters = ZoneSet()
    if frame.stage == Stage.AIM:
        depth = game.state.agenda.depth
        hooks.before_enemy_action(scenario, game, frame)
        if game.state.agenda.depth != depth or game.state.table.outcome != Outcome.PLAYING:
            return
        hunters = aim(scenario, game.state, frame)
    if frame.stage == Stage.SETTLE_AIM:
        settle_aim(game, frame)
        return
    if frame.stage == Stage.ATTACK:
        if not hunters:
            if attack_one_zone(scenario, game, frame):
                return
            hunters = muster_again(scenario, game.state, frame)
        prepare_moves(scenario, game, frame, hunters)
    if move_bands(scenario, game, frame):
        _end_action(scenario, game, frame)
