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
    inlined,
    is_offered,
    option,
    outlined,
    subject_of,
)

from .cards import choose_rival
from .fights import choose_fight
from .memory import Memory, memory_in
from .tokens import choose_resource, choose_space
from .trading import accepts
from .turn import choose_action
from .weights import WEIGHTS, Weights, weights_in
from .wishes import plan

__all__ = ["WEIGHTS", "Memory", "Weights", "advise", "choose"]


@outlined
def _decide(scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights) -> int:
    decision = choices.decision
    if decision == Decision.FIGHT:
        return choose_fight(scenario, view, choices, memory, w)
    if decision in (Decision.PARTNERS, Decision.TERMS):
        pair = option(Verb.PAIR, choices.seat, memory.partner)
        drafted = memory.terms if decision == Decision.TERMS else pair
        # A trade that was begun by mistake has no draft.
        return drafted if is_offered(choices, drafted) else choices.options[0]
    if decision == Decision.RIVAL:
        return choose_rival(scenario, view, choices, w)
    plan(scenario, view, view.seats[choices.seat], memory, w)
    if decision == Decision.ACTION:
        return choose_action(scenario, view, choices, memory, w)
    if decision == Decision.ANSWER:
        return choices.options[int(accepts(scenario, view, choices, memory, w))]
    return choose_resource(view, choices, memory, w)


@inlined
def advise(scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights) -> int:
    if choices.decision == Decision.PLACE:
        choice = choose_space(scenario, view, memory, w)
        # A token that was placed by mistake may have filled that space.
        has_room = view.seats[view.active].tracker[subject_of(choice)] < scenario.stack
        return choice if has_room else choices.options[0]
    return _decide(scenario, view, choices, memory, w)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return advise(scenario, view, choices, memory_in(mind.memory), weights_in(mind.weights))
