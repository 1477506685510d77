"""Never acts: buys nothing, refuses every trade and fight, and takes each default."""

from zsim.policy.zwars import Choices, Mind, Scenario, Step, View, compiled


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[0]
