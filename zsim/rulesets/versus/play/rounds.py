"""The order of a round. The living team's ROUND frame holds the stage for both.

That frame's cursor is the side whose hero is next.
"""

from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.state import Phase
from zsim.rulesets.common.layout.words import Outcome, Trigger
from zsim.rulesets.common.play.activation import plan_activation
from zsim.rulesets.common.play.rounds import (
    ask_who_is_next,
    begin_enemy_phase,
    end_round,
    open_end_phase,
    open_round,
)
from zsim.rulesets.common.play.triggers import announce
from zsim.rulesets.hero.play.heroes import recharge
from zsim.rulesets.versus.layout.scenario import Scenario, Side
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, SIDES, ZOMBIE, Stage
from zsim.rulesets.versus.play.combat import mark_the_unseen
from zsim.rulesets.versus.play.logs import keep_log
from zsim.rulesets.versus.play.minions import plan_spawning
from zsim.rulesets.versus.play.mirror import hand_over
from zsim.rulesets.versus.play.scoring import end_game, score_objectives, settle_victory
from zsim.rulesets.versus.play.skills import renew_skills
from zsim.rulesets.versus.play.team_cards import draw_team_cards
from zsim.rulesets.zombie.play.hunger import grow_hungry


@inlined
def round_frame(game: Game) -> Frame:
    return game.teams[LIVING].state.agenda.frames[0]


@inlined
def sign_holder(game: Game) -> int:
    return LIVING if game.teams[LIVING].state.table.has_sign else ZOMBIE


@compiled
def give_sign(game: Game, holder: int) -> None:
    for side in range(SIDES):
        game.teams[side].state.table.has_sign = side == holder
    emit(game.teams[holder].log, Happened.SIGN, NONE, NONE, NONE, 0)
    keep_log(game, holder)


@compiled
def _begin_round(scenario: Side, team: Team) -> None:
    open_round(team)
    for seat in team.state.table.on_board:
        renew_skills(team, seat)
        if scenario.is_zombie:
            grow_hungry(scenario, team, seat)
        else:
            recharge(team, seat)
    announce(scenario, team, Trigger.ROUND_START, NONE, NONE, 0)


@compiled
def _ask_for_a_hero(scenario: Scenario, game: Game, frame: Frame) -> bool:
    """The teams take turns for as long as both have a hero left. False when neither has."""
    side = frame.cursor if game.teams[frame.cursor].state.table.waiting else 1 - frame.cursor
    own, rival = game.teams[side].state, game.teams[1 - side].state
    if not own.table.waiting:
        return False
    frame.cursor = 1 - side
    game.running = side
    # For skills, it is the enemy's phase whenever the other team acts.
    own.table.phase, rival.table.phase = Phase.PLAYERS, Phase.ENEMIES
    mark_the_unseen(scenario.sides[side], own, rival)
    mark_the_unseen(scenario.sides[1 - side], rival, own)
    ask_who_is_next(game.teams[side])
    return True


@compiled
def announce_activation(scenario: Scenario, game: Game, seat: int) -> None:
    """A hero's turn has begun, which to the other team is an enemy that activates."""
    rules = scenario.sides[1 - game.running]
    if rules.listeners[Trigger.ACTIVATED]:
        zone = game.teams[game.running].state.table.heroes[seat].zone
        announce(rules, hand_over(game), Trigger.ACTIVATED, NONE, zone, seat)


@compiled
def _play_stage(scenario: Scenario, game: Game, stage: int, side: int) -> None:
    """Do or plan one team's part in a step that both teams take."""
    rules, team = scenario.sides[side], game.teams[side]
    if stage == Stage.SETUP:
        announce(rules, team, Trigger.SETUP, NONE, NONE, 0)
    elif stage == Stage.BEGIN:
        _begin_round(rules, team)
    elif stage == Stage.BEFORE_MINIONS:
        begin_enemy_phase(rules, team)
    elif stage == Stage.MINION_PHASE:
        plan_activation(game.teams[1 - side], scenario.sides[1 - side].minions)
    elif stage == Stage.SPAWN_PHASE:
        plan_spawning(scenario, game, side)
    elif stage == Stage.AFTER_SPAWN:
        announce(rules, team, Trigger.SPAWN_STEP, NONE, NONE, 0)
    elif stage == Stage.END_PHASE:
        open_end_phase(team)
        draw_team_cards(rules, team, rules.settings.team_cards_per_round)
        announce(rules, team, Trigger.END_PHASE, NONE, NONE, 0)
    else:
        end_round(rules, team)


@outlined
def run_stage(scenario: Scenario, game: Game) -> None:
    """Take the next step, with the team that holds the Sign going first.

    Points are compared between steps, so that both teams finish a step in which both can score.
    """
    frame, first = round_frame(game), sign_holder(game)
    stage = frame.stage
    if settle_victory(scenario, game):
        return
    if stage == Stage.PLAYER_PHASE:
        frame.stage += not _ask_for_a_hero(scenario, game, frame)
        return
    frame.stage, frame.cursor = stage + 1, first
    if stage in (Stage.SCORING_PHASE, Stage.SPAWN_PHASE):
        emit(game.teams[LIVING].log, Happened.PHASE, NONE, NONE, stage, 0)
        keep_log(game, LIVING)
    if stage == Stage.SCORING_PHASE:
        score_objectives(scenario, game)
        return
    for side in (first, 1 - first):
        _play_stage(scenario, game, stage, side)
        keep_log(game, side)
        keep_log(game, 1 - side)
    # A team's minions act in the other team's game.
    game.running = 1 - first if stage in (Stage.MINION_PHASE, Stage.SPAWN_PHASE) else first
    if stage == Stage.NEXT_ROUND:
        frame.stage = Stage.BEGIN
        if game.teams[LIVING].state.table.round == scenario.round_limit:
            end_game(game, Outcome.ROUND_LIMIT, Outcome.ROUND_LIMIT)
        else:
            give_sign(game, 1 - first)
