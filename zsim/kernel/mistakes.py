"""What a mistake is in every game: a choice made without thought."""

from zsim.kernel.chance import scale, scramble
from zsim.kernel.choices import verb_of
from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.records import Set64

ODDS = 1 << 30
"""A mistake rate counts as so many chances in this number."""


@compiled
def is_mistake(stream: int, rate: float) -> bool:
    return scale(scramble(stream), ODDS) < rate * ODDS


@compiled
def careless_choice(choices: ChoicesView, barred: Set64, stream: int) -> int:
    """Any verb on offer that is not barred, and then any of its options.

    A draw among all the options would mostly give the verb that has the most, such as an attack
    with each amount of Power.
    """
    verbs = Set64()
    for index in range(choices.count):
        verbs += verb_of(choices.options[index])
    verbs -= barred
    bits = scramble(scramble(stream))
    for _ in range(scale(bits, len(verbs))):
        verbs -= min(verbs)
    verb, alike = min(verbs), 0
    for index in range(choices.count):
        alike += verb_of(choices.options[index]) == verb
    index, left = -1, scale(scramble(bits), alike) + 1
    while left > 0:
        index += 1
        left -= verb_of(choices.options[index]) == verb
    return choices.options[index]
