"""Plays each option out to the end against `veteran`, and takes the one that wins most."""

from typing import Annotated

from zsim.policy.zwars import (
    MAX_SEATS,
    NONE,
    SCRATCH_GAMES,
    Choices,
    Decision,
    Float64,
    Mind,
    Record,
    Scenario,
    Step,
    Verb,
    View,
    clear,
    compiled,
    copy,
    imagine,
    outlined,
    random_below,
    redraw,
    supers_lacking,
    trophies_lacking,
    verb_of,
    viewer,
)

from ..._expert.race import (
    LUCK_RANGE,
    MOST_ENTRIES,
    TURNS_APART,
    USUAL,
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
    margin: Float64
    reaction: Float64


class Weights(Record):
    habits: veteran.Weights
    settings: Settings


class Memory(Record):
    habits: veteran.Memory
    trials: Annotated[list[veteran.Memory], MAX_SEATS]  # each seat's, in a playout
    options: Annotated[list[int], MOST_ENTRIES]
    race: Race


GAMES = 200
WEIGHTS = veteran.WEIGHTS | read_weights_file(__package__, Settings)
BOARD = SCRATCH_GAMES - 1

recall = viewer(Memory)
read_weights = viewer(Weights)


@outlined
def _advice(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, habits: veteran.Memory
) -> int:
    return veteran.advise(scenario, view, choices, habits, read_weights(mind.weights).habits)


@compiled
def _worth(scenario: Scenario, view: View, seat: int, settings: Settings) -> float:
    """A narrow loss is told from a rout, since results alone would take many more playouts."""
    if view.winner == NONE:
        return 1 / scenario.players
    own, nearest = 0, NONE
    for other in range(scenario.players):
        player = view.seats[other]
        lacking = trophies_lacking(scenario, player) + supers_lacking(scenario, player)
        own, nearest = (lacking, nearest) if other == seat else (own, min(nearest, lacking))
    lead = (nearest - own) / (1 + abs(nearest - own))
    return (1 - settings.margin) * (view.winner == seat) + settings.margin * (1 + lead) / 2


@compiled
def _play_out(scenario: Scenario, mind: Mind, step: Step, choice: int, luck: int) -> Playout:
    memory, game = recall(mind.memory), mind.scratch[BOARD]
    view, choices, seat = game.state, game.choices, game.choices.seat
    turn, made, trace = -1, 0, 0
    while choices.count > 0:
        if turn != view.round * MAX_SEATS + view.active:
            turn = view.round * MAX_SEATS + view.active
            redraw(game, luck + turn)
        if made > 0:
            choice = _advice(scenario, view, choices, mind, memory.trials[choices.seat])
        step(scenario, game, choice)
        made, trace = made + 1, traced(trace, choice)
    return _worth(scenario, view, seat, read_weights(mind.weights).settings), made, trace


@compiled
def _list_options(choices: Choices, memory: Memory, usual: int) -> int:
    """A trade is a run of decisions, which `veteran` plans as one and is left to begin."""
    memory.options[USUAL], count = usual, 1
    for index in range(choices.count):
        choice = choices.options[index]
        if choice != usual and verb_of(choice) != Verb.TRADE and count < MOST_ENTRIES:
            memory.options[count] = choice
            count += 1
    return count


@compiled
def _share(decision: int, settings: Settings) -> float:
    if decision in (Decision.ACTION, Decision.FIGHT, Decision.ANSWER, Decision.RIVAL):
        return 1.0
    return 0.0 if decision in (Decision.PARTNERS, Decision.TERMS) else settings.reaction


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    memory, settings = recall(mind.memory), read_weights(mind.weights).settings
    race, usual = memory.race, _advice(scenario, view, choices, mind, memory.habits)
    count = _list_options(choices, memory, usual)
    start_race(race, settings, count, _share(choices.decision, settings))
    while race.runners:
        luck = random_below(mind, LUCK_RANGE) * TURNS_APART
        stream = mind.stream
        for index in race.runners:
            mind.stream = luck  # so that the other seats are dealt the same hands throughout a heat
            imagine(scenario, view, choices, mind, mind.scratch[BOARD])
            clear(memory.trials)
            copy(memory.trials[choices.seat], memory.habits)
            report(race, index, _play_out(scenario, mind, step, memory.options[index], luck))
        mind.stream = stream
        end_heat(race, settings)
    return memory.options[winner(race, settings)]
