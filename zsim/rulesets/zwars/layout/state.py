"""A game of Z Wars in progress."""

from collections.abc import Callable
from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.layout import MAX_WEIGHTS, Agenda, Chance, Choices, ChoicesView, Deck, Log, Pile
from zsim.kernel.native.records import READ_ONLY, Float64, Int8, Int16, Int32, Int64, Record, Set64
from zsim.rulesets.zwars.layout.limits import MAX_CARDS, MAX_SEATS, SPACES
from zsim.rulesets.zwars.layout.reports import Tally
from zsim.rulesets.zwars.layout.scenario import CardSet, Goods, Levels, Scenario, Stats

MEMORY_WORDS = 1 << 15
SCRATCH_GAMES = 24

SeatSet: TypeAlias = Set64


class Stream(IntEnum):
    LINEUP = 0
    FIRST_PLAYER = 1
    WAVES = 2
    OWN_ROLLS = 3
    MOVES = 4
    FIGHTS = 5
    CARDS = 6
    POLICY = 7


class Phase(IntEnum):
    """What comes next, once the agenda is empty."""

    UNSET = 0
    SETUP = 1
    OPEN_TURN = 2
    WAVES = 3
    ACTIONS = 4
    PARTNERS = 5
    TERMS = 6
    ANSWER = 7
    MOVE = 8
    FIGHTS = 9
    PLACING = 10


class Task(IntEnum):
    """Comments name the fields of the `Frame` that are used."""

    CARD = 0  # seat: its owner, subject: the card, target: the rival, cursor: the effects done
    EFFECT = 1  # stage: the Op, seat: who undergoes it, target: the owner, subject, amount


class Seat(Record):
    character: Int16
    resources: Goods
    tracker: Annotated[list[Int8], SPACES]  # the Z Tokens on each space
    levels: Levels
    trophies: Int16
    raids_won: Int16
    cards_played: Int32
    hand_size: Int16
    decider: Int16  # the Super with which it met that condition, or NONE
    stats: Stats  # with its upgrades and its cards in force
    in_force: CardSet  # its Supers, skills and rules, and the Power Cards that lie before it


SeatView: TypeAlias = Annotated[Seat, READ_ONLY]


class Offer(Record):
    """A trade under discussion, between two seats. All zeros when there is none."""

    seats: Annotated[list[Int16], 2]
    lots: Annotated[list[Int16], 2]  # what each would give
    asked: Int16  # which of the two must answer next


class State(Record):
    """All that the deciding seat may know."""

    outcome: Int8
    phase: Int8
    winner: Int16  # or NONE
    round: Int16  # 0 in the First Turn
    first: Int16
    active: Int16  # whose turn it is
    super_zombies: Int16
    supers: CardSet  # of which a copy is left

    offers: Int16  # that may still be made in this turn
    offer: Offer
    hunts: Int16  # dice that can start a fight with a Super Zombie alone
    raids: Int16  # with a player alone
    either: Int16  # with either
    unfought: Int16  # the Super Zombies not yet fought in this turn
    raided: SeatSet
    tokens: Int16  # rolled, and not yet placed

    seats: Annotated[list[Seat], MAX_SEATS]
    claimed: Annotated[list[Int8], MAX_CARDS]  # the copies of each Super that are gone
    deck_size: Int16
    reshuffled: bool  # in this turn
    discards: Pile
    hand: Pile  # that of the deciding seat
    agenda: Agenda  # the effects in progress


View: TypeAlias = Annotated[State, READ_ONLY]


class Secrets(Record):
    """The rest of the position. The deck is here since what it lacks would betray the hands."""

    deck: Deck
    hands: Annotated[list[Pile], MAX_SEATS]
    held: Annotated[list[CardSet], MAX_SEATS]  # the kinds in each hand


class Position(Record):
    state: State
    secrets: Secrets


class Game(Position):
    """A position, with all that is needed to play on from it."""

    choices: Choices
    work: Int32  # tasks run in this turn
    chance: Chance
    faces: Pile  # scratch, for a scripted die
    tally: Tally
    log: Log
    opening: Position  # as the round began; kept only while the log is on


class Mind(Record):
    """One seat's policy's own space."""

    weights: Annotated[list[Float64], MAX_WEIGHTS]
    memory: Annotated[list[Int64], MEMORY_WORDS]  # the part that it declares is zeroed each game
    stream: Int64
    scratch: Annotated[list[Game], SCRATCH_GAMES]  # for looking ahead


class Minds(Record):
    memory_words: Annotated[list[Int64], MAX_SEATS]  # that each policy declares
    mistakes: Annotated[list[Float64], MAX_SEATS]
    seats: Annotated[list[Mind], MAX_SEATS]


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
