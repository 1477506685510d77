"""Plays for the lead: reckons who will hold each objective, and fights where that gains most."""

from zsim.policy.versus import (
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    View,
    compiled,
    copy,
    inlined,
    is_offered,
    viewer,
)

from .atlas import draw_atlas
from .memory import Memory
from .reactions import react
from .skills import best_rule
from .turn import carry_out, keeps_to_its_post, make_plan, next_step, take_stock
from .weights import WEIGHTS, Weights

__all__ = ["WEIGHTS", "Memory", "Weights", "advise", "choose", "interrupt"]

recall = viewer(Memory)
read_weights = viewer(Weights)


@compiled
def _act(scenario: Scenario, own: View, rival: View, choices: Choices, memory: Memory) -> int:
    """A walk is kept to, and so is a post while it has work. Otherwise the hero thinks again."""
    plan = memory.plan
    if plan.passing == choices.zone:
        choice = next_step(memory, choices.zone)
        if is_offered(choices, choice):
            return choice
    take_stock(scenario, choices.side, own, rival, memory, choices.seat)
    if not keeps_to_its_post(scenario, choices.side, own, rival, memory):
        make_plan(scenario, choices.side, own, rival, memory)
    plan.passing = NONE
    choice, worth = best_rule(scenario, own, rival, choices, memory)
    sets_out = plan.zone != choices.zone and plan.attacks == 0
    if worth > memory.weights.patience * sets_out:
        return choice
    return carry_out(scenario.sides[choices.side], own, rival, choices, memory)


@compiled
def interrupt(memory: Memory, is_rooted: bool) -> None:
    """Forget what was to be done next. While rooted, plan no walk."""
    memory.plan.passing, memory.plan.is_arriving = NONE, False
    memory.outlook.turn, memory.is_rooted = -1, is_rooted


@inlined
def advise(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, memory: Memory
) -> int:
    if not memory.has_begun or memory.atlas.doors != own.field.open:
        memory.has_begun, memory.plan.passing = True, NONE
        copy(memory.weights, read_weights(mind.weights))
        draw_atlas(scenario, choices.side, own, mind, memory.atlas, memory.weights.steering)
    if choices.decision == Decision.ACTION:
        return _act(scenario, own, rival, choices, memory)
    memory.plan.passing, memory.plan.is_arriving = NONE, False
    return react(scenario, own, rival, choices, memory)


@compiled
def choose(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    return advise(scenario, own, rival, choices, mind, recall(mind.memory))
