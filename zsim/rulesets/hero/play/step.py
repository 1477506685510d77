"""`step`: apply one choice, then work through the agenda to the next decision."""

from zsim.kernel.agenda import pop, top
from zsim.kernel.choices import IllegalChoiceError, detail_of, is_offered, subject_of, verb_of
from zsim.kernel.layout import MAX_OPTIONS
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_WORK
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Task
from zsim.rulesets.hero.layout.words import Outcome
from zsim.rulesets.hero.play.actions import act
from zsim.rulesets.hero.play.activation import run_activation
from zsim.rulesets.hero.play.bookkeeping import finish
from zsim.rulesets.hero.play.buildings import run_building, spawn_in_room
from zsim.rulesets.hero.play.bystanders import (
    ask_to_swap,
    move_bystander,
    run_bystander_moves,
    settle_swap,
)
from zsim.rulesets.hero.play.combat import eliminate, run_hits
from zsim.rulesets.hero.play.effects import push_enemies, run_push
from zsim.rulesets.hero.play.enemy_attacks import aim_at
from zsim.rulesets.hero.play.enemy_moves import send_odd_figure
from zsim.rulesets.hero.play.rounds import run_round
from zsim.rulesets.hero.play.rules import begin_rule, run_rule
from zsim.rulesets.hero.play.spawning import run_spawn_cards, run_spawn_step
from zsim.rulesets.hero.play.traits import drop_chosen_trait, run_trait_draws, run_trait_drops
from zsim.rulesets.hero.play.turns import begin_turn, end_turn, run_turn
from zsim.rulesets.hero.play.wounds import assign_wound, run_enemy_attack, run_wound, settle_wound


@inlined
def _run_task(scenario: Scenario, game: Game) -> None:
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
    elif task == Task.SHARE_WOUNDS:
        run_enemy_attack(scenario, game, frame)
    elif task == Task.WOUND:
        run_wound(scenario, game, frame)
    elif task == Task.SPAWN_POINTS:
        run_spawn_step(scenario, game, frame)
    elif task == Task.SPAWN_CARD:
        run_spawn_cards(scenario, game, frame)
    elif task == Task.BUILDING:
        run_building(scenario, game, frame)
    elif task == Task.BYSTANDERS:
        run_bystander_moves(game, frame)
    elif task == Task.DRAW_TRAIT:
        run_trait_draws(scenario, game, frame)
    elif task == Task.DROP_TRAIT:
        run_trait_drops(game, frame)
    elif task == Task.SWAP_BYSTANDER:
        ask_to_swap(game, frame)
    else:
        run_push(game, frame)


@compiled
def _answer(scenario: Scenario, game: Game, choice: int) -> None:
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
    elif decision == Decision.WOUND:
        assign_wound(scenario, game, frame, verb, subject)
    elif decision == Decision.SACRIFICE:
        settle_wound(scenario, game, frame, verb == Verb.ACCEPT)
    elif decision == Decision.ROUTE:
        send_odd_figure(scenario, game, frame, subject)
    elif decision == Decision.BYSTANDER_ROUTE:
        move_bystander(game, frame, subject)
    elif decision == Decision.DROP_TRAIT:
        drop_chosen_trait(scenario, game, frame, subject)
    elif decision == Decision.SWAP_BYSTANDER:
        settle_swap(scenario, game, frame, verb == Verb.ACCEPT)
    elif decision == Decision.PUSH:
        push_enemies(game, frame, subject)
    elif decision == Decision.SPAWN_ORDER:
        spawn_in_room(game, frame, subject)
    elif decision == Decision.AIM:
        aim_at(game, frame, subject)
    elif verb == Verb.USE:
        begin_rule(scenario, game, frame, detail_of(choice))
    else:
        pop(game.state.agenda)


@compiled
def step(scenario: Scenario, game: Game, choice: int) -> None:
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
            _answer(scenario, game, choice)
        else:
            _run_task(scenario, game)
        game.work += 1
        if game.work > MAX_WORK or state.agenda.overflowed or choices.count == MAX_OPTIONS:
            choices.count = 0
            finish(game, Outcome.RUNAWAY)
        if choices.count > 1:
            return
        choice = choices.options[0]
