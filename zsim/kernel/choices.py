"""Decisions and their options. An option is one integer: a verb, a subject and a detail."""

from zsim.kernel.layout import MAX_OPTIONS, Choices, ChoicesView
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import copy_first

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
    choices.count = 0


@compiled
def offer(choices: Choices, verb: int, subject: int, detail: int) -> None:
    """Add an option. A full list stays full, which `step` takes for an overflow."""
    count = min(choices.count, MAX_OPTIONS - 1)
    choices.options[count] = option(verb, subject, detail)
    choices.count = count + 1


@inlined
def offer_if(choices: Choices, is_legal: bool, verb: int, subject: int, detail: int) -> None:
    """As `offer` under an `if`, without the branch."""
    count = min(choices.count, MAX_OPTIONS - 1)
    choices.options[count] = option(verb, subject, detail)
    choices.count = max(count + is_legal, choices.count)


@inlined
def is_offered(choices: ChoicesView, choice: int) -> bool:
    index = 0
    while index < choices.count and choices.options[index] != choice:
        index += 1
    return index < choices.count


@compiled
def copy_choices(target: Choices, source: ChoicesView) -> None:
    ask(target, source.decision, source.seat, source.zone, source.subject, source.amount)
    copy_first(target.options, source.options, source.count)
    target.count = source.count
