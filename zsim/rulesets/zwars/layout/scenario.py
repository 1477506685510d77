"""A Z Wars mission at one number of seats, as the kernel reads it."""

from typing import Annotated, TypeAlias

from zsim.kernel.layout import Span
from zsim.kernel.native.records import Int8, Int16, Int64, Record, Set128
from zsim.rulesets.zwars.layout.limits import (
    MAX_CARDS,
    MAX_CHARACTERS,
    MAX_EFFECTS,
    MAX_LEVEL,
    MAX_SEATS,
    RESOURCES,
    UPGRADES,
)
from zsim.rulesets.zwars.layout.words import STATS, TRIGGERS, Lasts

CardSet: TypeAlias = Set128
Goods: TypeAlias = Annotated[list[Int16], RESOURCES]
Levels: TypeAlias = Annotated[list[Int16], UPGRADES]
Stats: TypeAlias = Annotated[list[Int16], STATS]


class Cost(Record, frozen=True):
    goods: Goods
    total: Int16
    lanes: Int64  # the goods again, as `lanes.py` packs them


class Conditions(Record, frozen=True):
    """The least of each that a seat must have."""

    levels: Levels
    trophies: Int16
    raids_won: Int16
    cards_played: Int16
    round: Int16
    lanes: Int64  # all but the round again, in this order


class Effect(Record, frozen=True):
    op: Int8
    who: Int8  # to whom it is done, or from whom it steals
    subject: Int8
    amount: Int16


class Card(Record, frozen=True):
    """A Power Card, a Super, a level of an upgrade, a skill, the spoils or a special rule."""

    copies: Int16  # of a Power Card or a Super
    cost: Cost  # of a Super
    needs: Conditions  # to play or earn it
    lasts: Int8
    modify: Stats  # while it is in force
    trigger: Int8
    conditions: Conditions  # for its effects
    effects: Span


class Track(Record, frozen=True):
    """An upgrade."""

    card: Int16
    limit: Int16
    costs: Annotated[list[Cost], MAX_LEVEL]  # by the level that a seat has


class Scenario(Record, frozen=True):
    players: Int16
    round_limit: Int16
    waves: Int16  # rolls of the resource dice in a turn
    stack: Int16  # the most Z Tokens on a space
    lasting_token_loss: bool  # a token lost in a seat's own turn comes off its new ones too
    super_zombies: Int16
    zombie_dice: Int16
    trophies_to_win: Int16
    supers_to_win: Int16
    offers: Int16  # of trades, in a turn
    largest_lot: Int16
    stats: Stats  # with which every seat starts
    upgrades: Annotated[list[Track], UPGRADES]
    card_cost: Cost

    power_cards: Int16  # the kinds, which are the first of `cards`
    supers: CardSet  # that can be earned
    winning: CardSet  # the Traits and Events among them
    free: CardSet  # those that cost nothing, and so come unasked
    table_cards: CardSet  # in force for every seat
    listeners: Annotated[list[CardSet], TRIGGERS]
    expiring: Annotated[list[CardSet], len(Lasts)]  # the Power Cards, by how long they last
    cards: Annotated[list[Card], MAX_CARDS]
    effects: Annotated[list[Effect], MAX_EFFECTS]

    characters: Int16
    regulars: Int16  # how many seats, from the first, have a set character
    seated: Annotated[list[Int16], MAX_SEATS]  # those characters
    skills: Annotated[list[CardSet], MAX_CHARACTERS]
