"""Decisions and their options. An option is one integer: a verb, a subject and a detail."""

from zsim.kernel.layout import MAX_OPTIONS, Choices, ChoicesView
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import LANES, copy_first, places_of

PART_BITS = 10
PART_MASK = (1 << PART_BITS) - 1


class IllegalChoiceError(ValueError):
    """A policy answered a decision with something that was not on offer."""


@compiled
def option(verb: int, subject: int, detail: int) -> int:
    return verb | subject << PART_BITS | detail << 2 * PART_BITS


@compiled
def verb_of(choice: int) -> int:
    return choice & PART_MASK


@compiled
def subject_of(choice: int) -> int:
    return choice >> PART_BITS & PART_MASK


@compiled
def detail_of(choice: int) -> int:
    return choice >> 2 * PART_BITS


@compiled
def ask(choices: Choices, decision: int, seat: int, zone: int, subject: int, amount: int) -> None:
    """Begin a decision. It is put to the policy if two options or more are then offered."""
    choices.decision = decision
    choices.seat = seat
    choices.zone = zone
    choices.subject = subject
    choices.amount = amount
    choices.first_rule = choices.count = 0


@inlined
def offer_if(choices: Choices, is_legal: bool, verb: int, subject: int, detail: int) -> None:
    """As `offer` under an `if`, without the branch."""
    count = choices.count
    choices.options[count & MAX_OPTIONS - 1] = option(verb, subject, detail)
    choices.count = count + is_legal


@inlined
def offer(choices: Choices, verb: int, subject: int, detail: int) -> None:
    offer_if(choices, True, verb, subject, detail)


@inlined
def is_offered(choices: ChoicesView, choice: int) -> bool:
    """It is asked several times a decision, where a loop's end would be mispredicted."""
    start = 0
    while True:
        places = places_of(choices.options, start, choice)
        if places or start + LANES >= choices.count:
            place = start + min(places + LANES)
            return (place < choices.count) & (choice >= 0) & (choice < 1 << 3 * PART_BITS)
        start += LANES


@compiled
def copy_choices(target: Choices, source: ChoicesView) -> None:
    ask(target, source.decision, source.seat, source.zone, source.subject, source.amount)
    copy_first(target.options, source.options, source.count)
    target.first_rule, target.count = source.first_rule, source.count
