"""Saves for what is worth most for its price, and fights when the odds repay the risk."""

from zsim.policy.zwars import (
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Verb,
    View,
    compiled,
    option,
    outlined,
)

from .cards import choose_rival
from .fights import choose_fight
from .memory import Memory, memory_in
from .tokens import choose_resource, choose_space
from .trading import accepts
from .turn import choose_action
from .weights import WEIGHTS, Weights, weights_in
from .wishes import plan

__all__ = ["WEIGHTS", "Memory", "choose"]


@outlined
def _decide(scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights) -> int:
    decision = choices.decision
    if decision == Decision.FIGHT:
        return choose_fight(scenario, view, choices, memory, w)
    if decision == Decision.PARTNERS:
        return option(Verb.PAIR, choices.seat, memory.partner)
    if decision == Decision.TERMS:
        return memory.terms
    if decision == Decision.RIVAL:
        return choose_rival(scenario, view, choices, w)
    plan(scenario, view, view.seats[choices.seat], memory, w)
    if decision == Decision.ACTION:
        return choose_action(scenario, view, choices, memory, w)
    if decision == Decision.ANSWER:
        return choices.options[int(accepts(scenario, view, choices, memory, w))]
    return choose_resource(view, choices, memory, w)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    memory, w = memory_in(mind.memory), weights_in(mind.weights)
    if choices.decision == Decision.PLACE:
        return choose_space(scenario, view, memory, w)
    return _decide(scenario, view, choices, memory, w)
