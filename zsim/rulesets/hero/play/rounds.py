"""The order of a round. This task lies at the bottom of the agenda for the whole game."""

from enum import IntEnum

from zsim.kernel.choices import ask, offer
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.memory import clear
from zsim.kernel.native.records import Set64
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_POWER, POWER_PER_ROUND
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Phase
from zsim.rulesets.hero.layout.words import Limit, Outcome, Stat, Trigger
from zsim.rulesets.hero.play.activation import plan_activation
from zsim.rulesets.hero.play.bookkeeping import close_tally, finish, note_standing
from zsim.rulesets.hero.play.buildings import uncover
from zsim.rulesets.hero.play.bystander_cards import reveal
from zsim.rulesets.hero.play.bystanders import devour_a_stranded_bystander, plan_bystander_moves
from zsim.rulesets.hero.play.goals import review_progress
from zsim.rulesets.hero.play.presence import active_zones
from zsim.rulesets.hero.play.spawning import plan_spawn_step, stand_up_the_fallen
from zsim.rulesets.hero.play.triggers import announce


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


@compiled
def _begin_round(scenario: Scenario, game: Game) -> None:
    table = game.state.table
    close_tally(game)
    game.work = 0
    table.round += 1
    table.phase = Phase.PLAYERS
    table.waiting = table.on_board
    emit(game.log, Happened.ROUND, NONE, NONE, NONE, table.round)
    for seat in table.on_board:
        table.heroes[seat].power = min(table.heroes[seat].power + POWER_PER_ROUND, MAX_POWER)
    announce(scenario, game, Trigger.ROUND_START, NONE, NONE, 0)


@compiled
def _begin_enemy_phase(scenario: Scenario, game: Game) -> None:
    table = game.state.table
    table.phase = Phase.ENEMIES
    emit(game.log, Happened.ENEMY_PHASE, NONE, NONE, NONE, 0)
    for seat in table.on_board:
        zone = table.heroes[seat].zone
        note_standing(scenario, game, scenario.modifying[Stat.UNSEEN], seat, zone)
    announce(scenario, game, Trigger.ENEMY_PHASE, NONE, NONE, 0)


@compiled
def _continue_player_phase(scenario: Scenario, game: Game) -> bool:
    """Ask who goes next, or clear up after the last turn. False once the Enemy Phase has begun."""
    waiting = game.state.table.waiting
    if waiting:
        ask(game.choices, Decision.NEXT_HERO, NONE, NONE, NONE, 0)
        for seat in waiting:
            offer(game.choices, Verb.PICK, seat, 0)
    elif not devour_a_stranded_bystander(scenario, game):
        _begin_enemy_phase(scenario, game)
        return False
    return True


@compiled
def _begin_end_phase(scenario: Scenario, game: Game) -> None:
    """An elimination loses as the phase is reached, before anything in it can win."""
    table = game.state.table
    table.phase = Phase.END
    # With no hero left nothing has spawned, so the round is no measure of the horde's growth.
    game.tally.now.completed = bool(table.on_board)
    emit(game.log, Happened.END_PHASE, NONE, NONE, NONE, 0)
    if table.eliminated:
        finish(game, Outcome.ELIMINATED)
        return
    stand_up_the_fallen(scenario, game)
    announce(scenario, game, Trigger.END_PHASE, NONE, NONE, 0)


@compiled
def _end_round(scenario: Scenario, game: Game) -> None:
    table = game.state.table
    if table.eliminated:
        finish(game, Outcome.ELIMINATED)
        return
    table.survived += 1
    table.stunned = Set64()
    table.spent -= scenario.limited[Limit.ROUND]
    for seat in table.on_board:
        hero = table.heroes[seat]
        hero.spent -= scenario.limited[Limit.ROUND]
        hero.actions = 0
        hero.boosted = Set64()
        clear(hero.boosts)


@compiled
def _run_stage(scenario: Scenario, game: Game, stage: int) -> int:
    """Do or plan one step of the round, and give the next."""
    if stage == _Stage.HERO_TURNS:
        if _continue_player_phase(scenario, game):
            return stage
    elif stage == _Stage.BEGIN:
        _begin_round(scenario, game)
    elif stage == _Stage.ACTIVATE_ENEMIES:
        plan_activation(game, game.state.field.kinds)
    elif stage == _Stage.ACTIVATE_BYSTANDERS:
        plan_bystander_moves(game)
    elif stage == _Stage.SPAWN:
        plan_spawn_step(scenario, game, 1)
    elif stage == _Stage.AFTER_SPAWN:
        announce(scenario, game, Trigger.SPAWN_STEP, NONE, NONE, 0)
    elif stage == _Stage.END_PHASE:
        _begin_end_phase(scenario, game)
    elif stage == _Stage.COUNT_THE_FALLEN:
        _end_round(scenario, game)
    elif stage == _Stage.NEXT_ROUND:
        if game.state.table.round == scenario.round_limit:
            finish(game, Outcome.ROUND_LIMIT)
        return _Stage.BEGIN
    else:
        _set_up(scenario, game)
    return stage + 1


@outlined
def run_round(scenario: Scenario, game: Game, frame: Frame) -> None:
    """Go through the steps until one plans work or asks a question."""
    table, agenda = game.state.table, game.state.agenda
    while agenda.depth == 1 and game.choices.count == 0 and table.outcome == Outcome.PLAYING:
        if table.phase == Phase.SETUP or not review_progress(scenario, game):
            frame.stage = _run_stage(scenario, game, frame.stage)
