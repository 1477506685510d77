"""What the kernel reports: the events of a replay, running tallies, and rows of results."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.native.records import Int32, Int64, Record
from zsim.rulesets.zwars.layout.limits import MAX_CARDS, MAX_ROUNDS, MAX_SEATS
from zsim.rulesets.zwars.layout.scenario import CardSet

SEAT_BITS = 8
STACK_BITS = 8
BATCH_GAMES = 5000
BATCH_ROUNDS = 100_000
BATCH_SEATS = BATCH_GAMES * MAX_SEATS


class Happened(IntEnum):
    """Comments name the fields of the `Event` that are used. Faces take 3 bits each."""

    SEATED = 0  # seat
    FIRST_ROLL = 1  # seat, amount: the face
    FIRST_TURN = 2  # seat: the first player
    ROUND = 3  # amount: its number
    TURN = 4  # seat
    WAVE = 5  # amount: the faces
    OWN_ROLL = 6  # seat, amount: the faces
    GAINED = 7  # seat, subject: the Resource, amount
    UPGRADED = 8  # seat, subject: the Upgrade, amount: the new level
    DREW = 9  # seat, subject: the Power Card
    PLAYED = 10  # seat, subject: the Power Card
    EARNED = 11  # seat, subject: the Super
    PAID = 12  # seat, subject: the Resource, amount
    RULE = 13  # seat, subject: the card
    OFFERED = 14  # seat and zone: the two seats, subject and amount: their lots
    REFUSED = 15  # seat
    ACCEPTED = 16  # seat
    MOVE_ROLL = 17  # seat, subject: the Z Tokens, amount: the faces
    HUNT = 18  # seat
    RAID = 19  # seat, zone: the defender
    FIGHT_ROLL = 20  # seat (NONE for a Super Zombie), subject: the total that counts, amount: faces
    TROPHY = 21  # seat, amount: its trophies
    WON_RAID = 22  # seat
    DEFEATED = 23  # seat
    UNHARMED = 24  # seat
    DOWNGRADED = 25  # seat, subject: the Upgrade, amount: the new level
    LOST_TOKEN = 26  # seat, subject: the space
    LOST = 27  # seat, subject: the Resource
    STOLE = 28  # seat, zone: the victim, subject: the Resource
    STOLE_CARD = 29  # seat, zone: the victim, subject: the Power Card
    PLACED = 30  # seat, zone: a row, amount: its stacks, 8 bits each
    OVER = 31  # seat: the winner or NONE, subject: the Outcome


class Counts(Record):
    """What happened in one round, or to one seat."""

    collected: Int32  # resources, from dice and effects, but not from other seats
    upgrades: Int32  # bought
    cards_played: Int32
    trades: Int32
    hunts: Int32
    trophies: Int32
    raids: Int32


class CardTally(Record):
    drawn: Int64  # or earned or bought; for a skill or a rule, the games that had it
    used: Int64
    offered: Int64  # the games in which a seat could play, earn or buy it


class Tally(Record):
    """Statistics, kept apart from the position. Cards add up over games."""

    actions: Int32
    offered: CardSet  # in this game
    seats: Annotated[list[Counts], MAX_SEATS]
    rounds: Annotated[list[Counts], MAX_ROUNDS + 1]  # row 0 is the First Turn
    cards: Annotated[list[CardTally], MAX_CARDS]


GameColumn: TypeAlias = Annotated[list[Int32], BATCH_GAMES]
RoundColumn: TypeAlias = Annotated[list[Int32], BATCH_ROUNDS]
SeatColumn: TypeAlias = Annotated[list[Int32], BATCH_SEATS]


class GameRows(Record):
    count: Int64
    game: Annotated[list[Int64], BATCH_GAMES]
    lineup: Annotated[list[Int64], BATCH_GAMES]  # roster indexes, 8 bits a seat, the first lowest
    outcome: GameColumn
    rounds: GameColumn
    actions: GameColumn
    winner: GameColumn  # a seat, or NONE
    first: GameColumn
    winner_order: GameColumn
    decided_by: GameColumn  # a card, or NONE


class RoundRows(Record):
    count: Int64
    game: Annotated[list[Int64], BATCH_ROUNDS]
    round: RoundColumn
    completed: RoundColumn
    collected: RoundColumn
    upgrades: RoundColumn
    cards_played: RoundColumn
    trades: RoundColumn
    hunts: RoundColumn
    trophies: RoundColumn
    raids: RoundColumn


class SeatRows(Record):
    count: Int64
    game: Annotated[list[Int64], BATCH_SEATS]
    seat: SeatColumn
    hero: SeatColumn  # a roster index
    turn_order: SeatColumn
    collected: SeatColumn
    upgrades: SeatColumn
    cards_played: SeatColumn
    trades: SeatColumn
    hunts: SeatColumn
    trophies: SeatColumn
    raids: SeatColumn
    raids_won: SeatColumn
    supers: SeatColumn
    weapon_level: SeatColumn
    armor_level: SeatColumn
    speed_level: SeatColumn


class Rows(Record):
    """The columns of one batch of games."""

    games: GameRows
    rounds: RoundRows
    heroes: SeatRows
