"""Applying one choice, then working through the agenda to the next decision."""

from zsim.kernel.agenda import pop, top
from zsim.kernel.choices import IllegalChoiceError, detail_of, is_offered, subject_of, verb_of
from zsim.kernel.layout import MAX_OPTIONS
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import MAX_WORK
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Task
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.actions import act
from zsim.rulesets.common.play.activation import run_activation
from zsim.rulesets.common.play.bookkeeping import finish
from zsim.rulesets.common.play.effects import push_enemies, run_push
from zsim.rulesets.common.play.enemy_attacks import aim_at
from zsim.rulesets.common.play.enemy_moves import send_odd_figure
from zsim.rulesets.common.play.hits import eliminate, run_hits
from zsim.rulesets.common.play.rounds import run_round
from zsim.rulesets.common.play.rules import begin_rule, run_rule
from zsim.rulesets.common.play.turns import begin_turn, end_turn, run_turn
from zsim.rulesets.common.play.wounds import run_wound


@inlined
def run_task(scenario: Scenario, game: Game) -> None:
    """Take the top task a step on: it finishes, plans more work, or offers options."""
    frame = top(game.state.agenda)
    task = frame.task
    if task == Task.TURN:
        run_turn(scenario, game, frame)
    elif task == Task.ROUND:
        run_round(scenario, game, frame)
    elif task == Task.HITS:
        run_hits(scenario, game, frame)
    elif task == Task.RULE:
        run_rule(scenario, game, frame)
    elif task == Task.ACTIVATION:
        run_activation(scenario, game, frame)
    elif task == Task.WOUND:
        run_wound(scenario, game, frame)
    elif task == Task.PUSH:
        run_push(game, frame)
    else:
        hooks.run_task(scenario, game, frame)


@compiled
def answer(scenario: Scenario, game: Game, choice: int) -> None:
    """Hand a choice to the task that asked for it, which is still on top of the agenda."""
    frame, decision = top(game.state.agenda), game.choices.decision
    verb, subject = verb_of(choice), subject_of(choice)
    game.choices.count = 0
    if decision == Decision.ACTION:
        if verb in (Verb.END_TURN, Verb.LEAVE):
            end_turn(scenario, game, frame, verb == Verb.LEAVE)
        else:
            act(scenario, game, frame.seat, verb, subject, detail_of(choice))
    elif decision == Decision.NEXT_HERO:
        begin_turn(scenario, game, subject)
    elif decision == Decision.VICTIM:
        eliminate(scenario, game, frame, subject)
    elif decision == Decision.ROUTE:
        send_odd_figure(scenario, game, frame, subject)
    elif decision == Decision.PUSH:
        push_enemies(game, frame, subject)
    elif decision == Decision.AIM:
        aim_at(game, frame, subject)
    elif decision != Decision.RULE:
        hooks.answer(scenario, game, frame, verb, subject, detail_of(choice))
    elif verb == Verb.USE:
        begin_rule(scenario, game, frame, detail_of(choice))
    else:
        pop(game.state.agenda)


@inlined
def play_on(scenario: Scenario, game: Game, choice: int) -> None:
    """Play on until `game.choices` holds two options or more, or is empty as the game is over.

    Straight after `reset` nothing is on offer yet, and `choice` is ignored.
    """
    choices, state = game.choices, game.state
    if state.agenda.depth == 0:
        raise ValueError("step needs a game that reset or imagine has filled")
    if choices.count > 0 and not is_offered(choices, choice):
        raise IllegalChoiceError
    while state.table.outcome == Outcome.PLAYING:
        if choices.count > 0:
            answer(scenario, game, choice)
        else:
            run_task(scenario, game)
        game.work += 1
        if (game.work > MAX_WORK) | state.agenda.overflowed | (choices.count >= MAX_OPTIONS):
            choices.count = 0
            finish(game, Outcome.RUNAWAY)
        if choices.count > 1:
            return
        choice = choices.options[0]
