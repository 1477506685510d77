"""Never acts: ends every turn at once, and takes the default of every other choice."""

from zsim.policy.versus import Choices, Mind, Scenario, Step, View, compiled


@compiled
def choose(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    return choices.options[0]
