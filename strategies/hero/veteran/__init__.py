"""Plays like a practised table: splits errands, plans each turn and weighs every risk."""

from zsim.policy.hero import Choices, Mind, Scenario, Step, View, compiled, copy, inlined, viewer

from .decisions import decide, interrupt, steer
from .memory import Memory
from .weights import WEIGHTS, Weights

__all__ = ["WEIGHTS", "Memory", "Weights", "advise", "choose", "interrupt", "steer"]

recall = viewer(Memory)
read_weights = viewer(Weights)


@inlined
def advise(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    if not memory.has_begun:
        copy(memory.weights, read_weights(mind.weights))
    return decide(scenario, view, choices, mind, memory, step)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return advise(scenario, view, choices, mind, recall(mind.memory), step)
