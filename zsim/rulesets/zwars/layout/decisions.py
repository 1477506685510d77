"""What a seat is asked, and how it answers. `choices.seat` is the seat that decides."""

from enum import IntEnum

LOT_BITS = 3
"""A lot, which is one side of a trade, has its Resource in so many bits and then its count."""


class Decision(IntEnum):
    """Comments name the verbs on offer, the default first."""

    ACTION = 0  # PASS (on to the move roll), UPGRADE, BUY_CARD, CLAIM, PLAY, TRADE
    FIGHT = 1  # PASS (no more fights), HUNT, RAID
    PLACE = 2  # SPACE, for one Z Token; `view.tokens` are left to place
    PARTNERS = 3  # PAIR
    TERMS = 4  # PASS, OFFER; `view.offer` has the two seats
    ANSWER = 5  # PASS (refuse), ACCEPT; `view.offer` has the terms
    RIVAL = 6  # SEAT; choices.subject: the card that needs one
    GAIN = 7  # RESOURCE; choices.amount: those still to come, here and in the next three
    STEAL = 8  # RESOURCE; choices.subject: the victim
    LOSE = 9  # RESOURCE
    LOSE_TOKEN = 10  # SPACE


class Verb(IntEnum):
    PASS = 0
    UPGRADE = 1  # subject: the Upgrade
    BUY_CARD = 2
    CLAIM = 3  # subject: the Super, as a card
    PLAY = 4  # subject: the Power Card
    TRADE = 5
    HUNT = 6
    RAID = 7  # subject: the seat attacked
    SPACE = 8  # subject: the space of the tracker
    PAIR = 9  # subject and detail: the two seats; the one whose turn it is comes first, if either
    OFFER = 10  # subject: the lot that the first seat gives, detail: that which the second gives
    ACCEPT = 11
    SEAT = 12  # subject: the seat
    RESOURCE = 13  # subject: the Resource
