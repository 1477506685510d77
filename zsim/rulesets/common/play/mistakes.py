"""Careless play on a board."""

from zsim.kernel.chance import advance
from zsim.kernel.choices import is_offered, verb_of
from zsim.kernel.layout import ChoicesView
from zsim.kernel.mistakes import careless_choice, is_mistake
from zsim.kernel.native.functions import rare
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.state import Mind


@rare
def fumble(choices: ChoicesView, mind: Mind, rate: float, meant: int) -> int:
    """The choice that is played when a policy with this mistake rate means to make `meant`.

    A mistake is a random action, or the default of any other decision. It should cost about one
    action, so it does not end a turn or leave the board unless that was meant.
    """
    mind.stream = advance(mind.stream, 1)
    # An illegal choice is passed on, so that its policy is blamed for it.
    if not is_mistake(mind.stream, rate) or not is_offered(choices, meant):
        return meant
    if choices.decision != Decision.ACTION:
        return choices.options[0]
    barred = Set64() + Verb.END_TURN + Verb.LEAVE - verb_of(meant)
    return careless_choice(choices, barred, mind.stream)
