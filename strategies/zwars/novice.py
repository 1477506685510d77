"""Spreads its tokens anyhow, buys whatever it can afford, and fights on a fair chance."""

from zsim.policy.zwars import (
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Upgrade,
    Verb,
    View,
    compiled,
    count_in,
    hunt_chance,
    raid_chance,
    random_below,
    subject_of,
    supers_lacking,
    verb_of,
)

FAIR_HUNT = 0.25
FAIR_RAID = 0.5
CARDS_A_ROUND = 0.5


@compiled
def _appeal(scenario: Scenario, view: View, choices: Choices, choice: int) -> int:
    seat, verb, subject = view.seats[choices.seat], verb_of(choice), subject_of(choice)
    if verb == Verb.CLAIM:
        return 6 if subject in scenario.winning and supers_lacking(scenario, seat) else 2
    if verb == Verb.PLAY:
        return 5
    if verb == Verb.UPGRADE:
        return 4 if subject == Upgrade.WEAPON else 3
    if verb == Verb.BUY_CARD:
        return seat.cards_played + seat.hand_size < view.round * CARDS_A_ROUND
    if verb == Verb.HUNT:
        return 2 * (hunt_chance(scenario, seat) >= FAIR_HUNT)
    if verb == Verb.RAID:
        return raid_chance(seat, view.seats[subject]) >= FAIR_RAID
    if verb == Verb.ACCEPT:
        mine = view.offer.asked
        return count_in(view.offer.lots[1 - mine]) >= count_in(view.offer.lots[mine])
    return 0


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    decision = choices.decision
    if decision != Decision.ACTION and decision != Decision.FIGHT and decision != Decision.ANSWER:
        return choices.options[random_below(mind, choices.count)]
    best, most = choices.options[0], 0
    for index in range(1, choices.count):
        appeal = _appeal(scenario, view, choices, choices.options[index])
        if appeal > most:
            best, most = choices.options[index], appeal
    return best
