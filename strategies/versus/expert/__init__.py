"""Plays out each way to spend a turn against `veteran`, and takes the one that gains most."""

import math
from typing import Annotated

from zsim.policy.common import outlined, redraw, supply
from zsim.policy.versus import (
    NONE,
    SCRATCH_GAMES,
    Choices,
    Decision,
    Ending,
    Float64,
    Game,
    Int64,
    Mind,
    Outcome,
    Record,
    Scenario,
    Step,
    Verb,
    View,
    compiled,
    copy,
    imagine,
    random_below,
    verb_of,
    viewer,
)

from ..._expert import habits
from ..._expert.plans import (
    NO_CHOICE,
    Plan,
    Plans,
    adopt,
    drop,
    list_plans,
    overruling,
    set_plan,
    turn_of,
)
from ..._expert.race import (
    LUCK_RANGE,
    TURNS_APART,
    Playout,
    Race,
    Terms,
    end_heat,
    report,
    start_race,
    traced,
    winner,
)
from ..._weights import read_weights_file
from .. import veteran

__all__ = ["GAMES", "WEIGHTS", "Memory", "choose"]


class Settings(Terms):
    horizon: Float64
    point: Float64
    result: Float64
    later_action: Float64
    order: Float64


class Weights(Record):
    habits: veteran.Weights
    settings: Settings


class Memory(Record):
    has_begun: bool
    settings: Settings
    habits: veteran.Memory
    trials: Annotated[list[veteran.Memory], 2]  # each team's, in a playout
    turn: Int64  # the last in which an action was chosen
    is_walking: bool
    plan: Plan  # in force
    tried: Plan
    plans: Plans
    race: Race


GAMES = 200
WEIGHTS = veteran.WEIGHTS | read_weights_file(__package__, Settings)
BOARD = SCRATCH_GAMES - 1

recall = viewer(Memory)
read_weights = viewer(Weights)
supply({habits.interrupt: veteran.interrupt})


@outlined
def _advice(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, habits: veteran.Memory
) -> int:
    return veteran.advise(scenario, own, rival, choices, mind, habits)


@compiled
def _worth(game: Game, side: int, settings: Settings) -> float:
    """A lead says more of a plan than one win or loss does, and with less noise."""
    own, rival = game.teams[side].state.table, game.teams[1 - side].state.table
    result = (own.outcome == Outcome.WON) - (own.outcome == Ending.LOST)
    return 1 / (1 + math.exp(-settings.point * (own.vp - rival.vp) - settings.result * result))


@compiled
def _play_out(
    scenario: Scenario, mind: Mind, memory: Memory, step: Step, side: int, luck: int
) -> Playout:
    game = mind.scratch[BOARD]
    choices, table = game.choices, game.teams[side].state.table
    last_round, turn = table.round + memory.settings.horizon, -1
    made = trace = 0
    while choices.count > 0 and table.round < last_round:
        team = choices.side
        own, rival = game.teams[team].state, game.teams[1 - team].state
        if turn != 2 * turn_of(own) + team and (turn < 0 or choices.decision == Decision.ACTION):
            turn = 2 * turn_of(own) + team
            for each in range(2):
                redraw(game.teams[each], luck + turn, luck + 2 * table.round + each)
        trial, choice = memory.trials[team], NO_CHOICE
        if team == side:
            choice = overruling(own, choices, memory.tried, trial)
        if choice == NO_CHOICE:
            choice = _advice(scenario, own, rival, choices, mind, trial)
        step(scenario, game, choice)
        made, trace = made + 1, traced(trace, choice)
    return _worth(game, side, memory.settings), made, trace


@compiled
def _share(own: View, choices: Choices, memory: Memory) -> float:
    """Of a turn's budget, that this decision gets."""
    if choices.decision != Decision.ACTION:
        return memory.settings.order * (choices.decision == Decision.NEXT_HERO)
    if memory.turn != turn_of(own):
        return 1.0
    return memory.settings.later_action * (not memory.is_walking)


@compiled
def _think(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    memory, side = recall(mind.memory), choices.side
    race, settings = memory.race, memory.settings
    count = list_plans(scenario.sides[side], own, choices, memory.plans)
    start_race(race, settings, count, _share(own, choices, memory))
    while race.runners:
        luck = random_below(mind, LUCK_RANGE) * TURNS_APART
        stream = mind.stream
        for index in race.runners:
            mind.stream = luck  # so that the other team is dealt the same hand throughout a heat
            imagine(scenario, own, rival, choices, mind, mind.scratch[BOARD])
            copy(memory.trials[side], memory.habits)
            veteran.interrupt(memory.trials[1 - side], False)
            copy(memory.tried, memory.plans[index])
            adopt(own, memory.tried, memory.trials[side])
            report(race, index, _play_out(scenario, mind, memory, step, side, luck))
        mind.stream = stream
        end_heat(race, settings)
    return winner(race, settings)


@compiled
def choose(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    memory = recall(mind.memory)
    plan = memory.plan
    if not memory.has_begun:
        memory.has_begun = True
        copy(memory.settings, read_weights(mind.weights).settings)
        set_plan(plan, own, NO_CHOICE, NONE)
    if _share(own, choices, memory) > 0:
        drop(plan, memory.habits)
        copy(plan, memory.plans[_think(scenario, own, rival, choices, mind, step)])
        adopt(own, plan, memory.habits)
    choice = overruling(own, choices, plan, memory.habits)
    if choice == NO_CHOICE:
        choice = _advice(scenario, own, rival, choices, mind, memory.habits)
    if choices.decision == Decision.ACTION:
        memory.turn, memory.is_walking = turn_of(own), verb_of(choice) == Verb.MOVE
    return choice
