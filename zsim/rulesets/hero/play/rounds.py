"""The order of a round."""

from enum import IntEnum

from zsim.kernel.layout import NONE
from zsim.kernel.native.functions import compiled, inlined, outlined, overridable
from zsim.rulesets.common.layout.words import Outcome, Trigger
from zsim.rulesets.common.play.activation import plan_activation
from zsim.rulesets.common.play.bookkeeping import finish
from zsim.rulesets.common.play.rounds import (
    ask_who_is_next,
    begin_enemy_phase,
    end_round,
    open_end_phase,
    open_round,
)
from zsim.rulesets.common.play.triggers import announce
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game
from zsim.rulesets.hero.play.buildings import uncover
from zsim.rulesets.hero.play.bystander_cards import reveal
from zsim.rulesets.hero.play.bystander_moves import plan_bystander_moves
from zsim.rulesets.hero.play.bystanders import devour_a_stranded_bystander
from zsim.rulesets.hero.play.heroes import recharge
from zsim.rulesets.hero.play.presence import active_zones
from zsim.rulesets.hero.play.spawning import plan_spawn_step, stand_up_the_fallen


class _Stage(IntEnum):
    SETUP = 0
    BEGIN = 1
    HERO_TURNS = 2
    ACTIVATE_ENEMIES = 3
    ACTIVATE_BYSTANDERS = 4
    SPAWN = 5
    AFTER_SPAWN = 6
    END_PHASE = 7
    COUNT_THE_FALLEN = 8
    NEXT_ROUND = 9


@outlined
def _set_up(scenario: Scenario, game: Game) -> None:
    """Show the Bystanders that start face up or in the open; the mission's setup rules follow."""
    announce(scenario, game, Trigger.SETUP, NONE, NONE, 0)
    for index in range(scenario.place_count):
        if scenario.places[index].face_up:
            reveal(scenario, game, index)
    uncover(scenario, game, active_zones(scenario, game.state) - game.state.table.unopened)


@overridable
def refresh(scenario: Scenario, game: Game, seat: int) -> None:
    """What a hero gains as a round starts."""
    recharge(game, seat)


@compiled
def _begin_round(scenario: Scenario, game: Game) -> None:
    open_round(game)
    for seat in game.state.table.on_board:
        refresh(scenario, game, seat)
    announce(scenario, game, Trigger.ROUND_START, NONE, NONE, 0)


@compiled
def _continue_player_phase(scenario: Scenario, game: Game) -> bool:
    """Ask who goes next, or clear up after the last turn. False once the Enemy Phase has begun."""
    if game.state.table.waiting:
        ask_who_is_next(game)
    elif not devour_a_stranded_bystander(scenario, game):
        begin_enemy_phase(scenario, game)
        return False
    return True


@compiled
def _begin_end_phase(scenario: Scenario, game: Game) -> None:
    """An elimination loses as the phase is reached, before anything in it can win."""
    open_end_phase(game)
    if game.state.table.eliminated:
        finish(game, Outcome.ELIMINATED)
        return
    stand_up_the_fallen(scenario, game)
    announce(scenario, game, Trigger.END_PHASE, NONE, NONE, 0)


@inlined
def run_stage(scenario: Scenario, game: Game, stage: int) -> int:
    if stage == _Stage.HERO_TURNS:
        if _continue_player_phase(scenario, game):
            return stage
    elif stage == _Stage.BEGIN:
        _begin_round(scenario, game)
    elif stage == _Stage.ACTIVATE_ENEMIES:
        plan_activation(game, game.state.field.kinds)
    elif stage == _Stage.ACTIVATE_BYSTANDERS:
        plan_bystander_moves(scenario, game)
    elif stage == _Stage.SPAWN:
        plan_spawn_step(scenario, game, 1)
    elif stage == _Stage.AFTER_SPAWN:
        announce(scenario, game, Trigger.SPAWN_STEP, NONE, NONE, 0)
    elif stage == _Stage.END_PHASE:
        _begin_end_phase(scenario, game)
    elif stage == _Stage.COUNT_THE_FALLEN:
        if game.state.table.eliminated:
            finish(game, Outcome.ELIMINATED)
        else:
            end_round(scenario, game)
    elif stage == _Stage.NEXT_ROUND:
        if game.state.table.round == scenario.round_limit:
            finish(game, Outcome.ROUND_LIMIT)
        return _Stage.BEGIN
    else:
        _set_up(scenario, game)
    return stage + 1
