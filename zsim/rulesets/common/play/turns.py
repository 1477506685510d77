"""A hero's turn, from its start to its end or the exit."""

from enum import IntEnum

from zsim.kernel.agenda import pop, push
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.memory import clear
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Task
from zsim.rulesets.common.layout.words import Cause, Lasts, Limit, Stat, Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.bookkeeping import note_standing
from zsim.rulesets.common.play.concerns import is_heard
from zsim.rulesets.common.play.goals import review_progress
from zsim.rulesets.common.play.options import may_leave, offer_rules
from zsim.rulesets.common.play.stats import actions_per_turn
from zsim.rulesets.common.play.triggers import announce
from zsim.rulesets.common.play.wounds import plan_wounds


class _Stage(IntEnum):
    ACTING = 0
    ENDING = 1
    LEAVING = 2
    OVER = 3


@outlined
def begin_turn(scenario: Scenario, game: Game, seat: int) -> None:
    table = game.state.table
    hero = table.heroes[seat]
    table.active = seat
    table.waiting -= seat
    hero.actions += actions_per_turn(scenario, game.state, seat)
    note_standing(scenario, game, scenario.modifying[Stat.ACTIONS], seat, hero.zone)
    renewed = scenario.limited[Limit.TURN] | scenario.limited[Limit.ATTACK]
    hero.spent -= renewed
    table.spent -= renewed
    emit(game.log, Happened.TURN, seat, hero.zone, NONE, 0)
    push(game.state.agenda, Task.TURN, seat, NONE, NONE, 0)
    announce(scenario, game, Trigger.TURN_START, seat, hero.zone, 0)


@compiled
def _close_turn(scenario: Scenario, game: Game, seat: int, leaves: bool) -> None:
    table = game.state.table
    hero = table.heroes[seat]
    hero.actions = 0
    clear(hero.boosts[Lasts.ATTACK])
    clear(hero.boosts[Lasts.TURN])
    clear(table.turn)
    table.active = NONE
    if leaves:
        emit(game.log, Happened.LEFT, seat, NONE, NONE, 0)
        hero.zone = NONE
        table.on_board -= seat
        table.escaped += seat
        table.news = True
        hooks.after_departure(scenario, game, seat)
    pop(game.state.agenda)


@inlined
def _finish_turn(scenario: Scenario, game: Game, frame: Frame, leaves: bool) -> None:
    """The rules that answer the end of a turn have done so."""
    seat = frame.seat
    leaves = leaves and may_leave(scenario, game.state, game.state.table.heroes[seat].zone)
    wounds = 0
    if frame.stage != _Stage.OVER:
        wounds = hooks.wounds_at_turn_end(scenario, game, seat, leaves)
    if wounds > 0:
        frame.stage = _Stage.OVER
        plan_wounds(game, seat, wounds, Cause.TURN_END)
    else:
        _close_turn(scenario, game, seat, leaves)


@compiled
def end_turn(scenario: Scenario, game: Game, frame: Frame, leaves: bool) -> None:
    seat = frame.seat
    zone = game.state.table.heroes[seat].zone
    game.tally.zones[zone].turns += 1
    if is_heard(game.state, seat, Trigger.TURN_END):
        frame.stage = _Stage.LEAVING if leaves else _Stage.ENDING
        announce(scenario, game, Trigger.TURN_END, seat, zone, 0)
    else:
        _finish_turn(scenario, game, frame, leaves)


@outlined
def run_turn(scenario: Scenario, game: Game, frame: Frame) -> None:
    table, seat = game.state.table, frame.seat
    zone = table.heroes[seat].zone
    if frame.stage != _Stage.ACTING or zone == NONE:
        _finish_turn(scenario, game, frame, frame.stage == _Stage.LEAVING)
    elif not review_progress(scenario, game):
        if table.turn.stride > 0 and zone in game.state.field.occupied:
            table.turn.stride = 0
        if hooks.is_spent(scenario, game.state, seat):
            end_turn(scenario, game, frame, False)
        else:
            hooks.offer_actions(scenario, game.state, game.choices, seat)
            game.choices.first_rule = game.choices.count
            if is_heard(game.state, seat, Trigger.USED):
                offer_rules(scenario, game, seat)
