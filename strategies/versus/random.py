"""Picks any legal option, each as often as the next."""

from zsim.policy.versus import Choices, Mind, Scenario, Step, View, compiled, random_below


@compiled
def choose(
    scenario: Scenario, own: View, rival: View, choices: Choices, mind: Mind, step: Step
) -> int:
    return choices.options[random_below(mind, choices.count)]
