"""Plays out each way to spend a turn on copies of the game, and takes the best."""

from zsim.policy.common import supply
from zsim.policy.zombie import Choices, Mind, Record, Scenario, Step, View, compiled, copy, viewer

from ..._expert import habits, memory
from ..._expert.judge import flat, read_network
from ..._expert.search import search
from ..._expert.weights import SETTINGS
from .. import veteran
from . import facts

__all__ = ["GAMES", "WEIGHTS", "Memory", "choose"]

GAMES = 200
WEIGHTS = veteran.WEIGHTS | SETTINGS
NETWORK = read_network(__package__)


class Weights(Record):
    habits: veteran.Weights
    settings: memory.Settings


class Memory(memory.Memory):
    habits: veteran.Memory
    trial: veteran.Memory


recall = viewer(Memory)
read_weights = viewer(Weights)
supply(
    {
        habits.advise: veteran.advise,
        habits.interrupt: veteran.interrupt,
        habits.steer: veteran.steer,
        habits.survey: facts.survey,
        habits.steps_between: facts.steps_between,
    }
)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    memory = recall(mind.memory)
    if not memory.has_begun:
        copy(memory.settings, read_weights(mind.weights).settings)
        numbers = flat(memory.judge.network).numbers
        for index in range(len(NETWORK)):
            numbers[index] = NETWORK[index]
    return search(scenario, view, choices, mind, memory, step)  # type: ignore[arg-type]
