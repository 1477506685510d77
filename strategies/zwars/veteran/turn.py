"""The order of a turn: cards that pay, purchases, a trade, and then cards for the fights."""

from zsim.policy.zwars import (
    NONE,
    Choices,
    Scenario,
    Verb,
    View,
    compiled,
    is_offered,
    option,
    outlined,
    subject_of,
    supers_lacking,
    trophies_lacking,
    verb_of,
)

from .cards import is_due, worth_in_fights
from .memory import Memory
from .trading import draft_offer
from .weights import Weights
from .wishes import lesser_purchase


@compiled
def _decisive_claim(scenario: Scenario, view: View, choices: Choices) -> int:
    seat = view.seats[choices.seat]
    if trophies_lacking(scenario, seat) == 0 and supers_lacking(scenario, seat) == 1:
        for index in range(choices.count):
            choice = choices.options[index]
            if verb_of(choice) == Verb.CLAIM and subject_of(choice) in scenario.winning:
                return choice
    return NONE


@outlined
def _card_to_play(
    scenario: Scenario, view: View, choices: Choices, is_last: bool, memory: Memory, w: Weights
) -> int:
    """Once the purchases are made, `is_last`, those that help in a fight are weighed too."""
    is_urgent = memory.wants_cards_played and view.seats[choices.seat].trophies > 0
    for index in range(choices.count):
        choice = choices.options[index]
        if verb_of(choice) == Verb.PLAY and not is_last:
            if is_due(scenario, view, subject_of(choice), w):
                return choice
        elif verb_of(choice) == Verb.PLAY and (
            is_urgent or worth_in_fights(scenario, view, subject_of(choice), memory, w) > 1
        ):
            return choice
    return NONE


@compiled
def _purchase(scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights) -> int:
    best = memory.wishes[memory.best[0]]
    if best.worth > 0 and is_offered(choices, best.choice):
        return best.choice
    trade = option(Verb.TRADE, 0, 0)
    may_offer = memory.offered != view.round + 1 and choices.options[choices.count - 1] == trade
    if may_offer and draft_offer(scenario, view, memory, w):
        memory.offered = view.round + 1
        return trade
    place = (
        lesser_purchase(view.seats[choices.seat], memory, w)
        if choices.count > 1 + may_offer
        else -1
    )
    is_open = place >= 0 and is_offered(choices, memory.wishes[place].choice)
    return memory.wishes[place].choice if is_open else NONE


@outlined
def choose_action(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, w: Weights
) -> int:
    choice, has_cards = _decisive_claim(scenario, view, choices), view.hand.size > 0
    if choice == NONE and has_cards:
        choice = _card_to_play(scenario, view, choices, False, memory, w)
    if choice == NONE:
        choice = _purchase(scenario, view, choices, memory, w)
    if choice == NONE and has_cards:
        choice = _card_to_play(scenario, view, choices, True, memory, w)
    return choices.options[0] if choice == NONE else choice
