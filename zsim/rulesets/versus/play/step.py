"""Applying one choice, then working through both teams' agendas to the next decision."""

from zsim.kernel.agenda import top
from zsim.kernel.choices import IllegalChoiceError, copy_choices, is_offered, subject_of
from zsim.kernel.layout import MAX_OPTIONS
from zsim.kernel.native.functions import inlined
from zsim.kernel.native.memory import copy
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.limits import MAX_WORK
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.play import step as common
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, Stage
from zsim.rulesets.versus.play.combat import run_wound_on_rival
from zsim.rulesets.versus.play.logs import keep_log
from zsim.rulesets.versus.play.minions import run_own_minions
from zsim.rulesets.versus.play.mirror import hand_back, keep_in_step
from zsim.rulesets.versus.play.rounds import announce_activation, round_frame, run_stage
from zsim.rulesets.versus.play.scoring import end_game, settle_victory
from zsim.rulesets.versus.play.team_cards import may_play_a_card, offer_team_cards


@inlined
def other_if_routing(side: int, decision: int) -> int:
    """Minions move in the other team's game, but their own team chooses their route."""
    return 1 - side if decision == Decision.ROUTE else side


@inlined
def _run_task(scenario: Scenario, game: Game) -> None:
    side = game.running
    rules, team = scenario.sides[side], game.teams[side]
    frame = top(team.state.agenda)
    task = frame.task
    if task == Task.ROUND:
        if game.teams[1 - side].state.agenda.depth > 1:
            game.running = 1 - side
        else:
            run_stage(scenario, game)
    elif task < Task.HAND_BACK:
        common.run_task(rules, team)
        if task == Task.TURN and team.choices.count > 0 and may_play_a_card(team.state):
            offer_team_cards(rules, team, frame.seat)
    elif task == Task.HAND_BACK:
        hand_back(game)
    elif task == Task.WOUND_RIVAL:
        run_wound_on_rival(scenario, game, frame)
    else:
        run_own_minions(scenario, game, frame)


@inlined
def _answer(scenario: Scenario, game: Game, choice: int) -> None:
    team = game.teams[game.running]
    begins_a_turn = team.choices.decision == Decision.NEXT_HERO
    common.answer(scenario.sides[game.running], team, choice)
    if begins_a_turn:
        announce_activation(scenario, game, subject_of(choice))


@inlined
def _has_run_away(team: Team) -> bool:
    is_full = team.state.agenda.overflowed | (team.choices.count >= MAX_OPTIONS)
    return is_full | (team.work > MAX_WORK)


@inlined
def _put_to_the_team(game: Game) -> None:
    asked = game.teams[game.running].choices
    copy_choices(game.choices, asked)
    game.choices.side = other_if_routing(game.running, asked.decision)
    copy(game.choices.hand, game.teams[game.choices.side].hand)


@inlined
def play_on(scenario: Scenario, game: Game, choice: int) -> None:
    """Play on until `game.choices` holds two options or more, or is empty as the game is over."""
    living = game.teams[LIVING].state
    if living.agenda.depth == 0:
        raise ValueError("step needs a game that reset or imagine has filled")
    if game.choices.count > 0 and not is_offered(game.choices, choice):
        raise IllegalChoiceError
    game.choices.count = 0
    while living.table.outcome == Outcome.PLAYING:
        side = game.running
        team = game.teams[side]
        if team.choices.count > 0:
            _answer(scenario, game, choice)
        else:
            _run_task(scenario, game)
        team.work += 1
        if team.choices.count > 1 and team.choices.decision == Decision.ACTION:
            keep_log(game, side)  # to list a hero's options moves nothing
        else:
            keep_in_step(scenario, game, side)
        if game.running != side:
            keep_in_step(scenario, game, game.running)
        if _has_run_away(team) | _has_run_away(game.teams[1 - side]):
            end_game(game, Outcome.RUNAWAY, Outcome.RUNAWAY)
        elif round_frame(game).stage == Stage.PLAYER_PHASE:
            settle_victory(scenario, game)
        asked = game.teams[game.running].choices
        if asked.count > 1:
            _put_to_the_team(game)
            return
        choice = asked.options[0]
