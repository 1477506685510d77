"""What `veteran` keeps between decisions."""

from typing import Annotated

from zsim.policy.zwars import (
    RESOURCES,
    UPGRADES,
    Float64,
    Int16,
    Int64,
    Record,
    viewer,
)

MAX_WISHES = 16
"""The upgrades, a Power Card, and as many as fit of the Supers whose needs are met."""
CARD_WISH = UPGRADES
RANKED = 3


class Wish(Record):
    choice: Int64  # the option that buys it
    worth: Float64  # 0 if it cannot be had
    price: Annotated[list[Int16], RESOURCES]
    total: Int16


class Memory(Record):
    knows_deck: bool
    card_worth: Float64  # of an average Power Card
    cards_needed: Int16  # the most that a Super asks to have been played

    appraised: Int64  # a stamp of the position for which the wishes were valued
    wants_cards_played: bool  # for a Super that it would like
    wants_raids_won: bool
    is_waiting: bool  # for a round or a raid, which the stamp does not show
    plain: Annotated[list[Float64], UPGRADES]  # their worth without any Super's
    count: Int16
    wishes: Annotated[list[Wish], MAX_WISHES]  # the upgrades first, by number

    ranked: Int16  # the round in which they were ranked, plus 1
    best: Annotated[list[Int16], RANKED]  # places in `wishes`
    best_rate: Float64  # the worth of the best for each resource

    placing: Int16  # the round of the tokens last placed, plus 1
    urges: Annotated[list[Float64], RESOURCES]
    token_yield: Float64
    placed: Annotated[list[Int16], RESOURCES]

    partner: Int16  # of the trade that it is offering
    terms: Int64
    offered: Int16  # the round of its last offer, plus 1


memory_in = viewer(Memory)
