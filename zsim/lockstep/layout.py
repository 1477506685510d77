"""The records that Python and the compiled loops share."""

from enum import IntEnum
from typing import Annotated

from zsim.kernel.layout import MAX_ZONES, ZoneSet
from zsim.kernel.native.records import Float64, Int16, Int32, Int64, Record, Set64
from zsim.rulesets.common.layout.state import MEMORY_WORDS

MAX_SIDES = 6  # of any ruleset
JOURNAL_ENTRIES = 1 << 16

FAR = 999
"""The distance to a zone that cannot be reached or seen."""


class Stage(IntEnum):
    """Those from FRESH on are for the compiled loop to take further."""

    EMPTY = 0
    OVER = 1
    WAITING = 2  # for Python to answer
    FRESH = 3  # set up, and not yet at its first decision
    UNSEEN = 4  # by the compiled policy of its side
    ANSWERED = 5


class Slot(Record):
    """The place of one game in play."""

    number: Int64
    stage: Int32
    side: Int32  # that is to decide
    choice: Int32  # the compiled policy's, until Python puts its own
    asked: Int32  # the decisions of this game that have been put to Python
    salt: Int64  # the same for a game of a seed, wherever and whenever it is played
    streams: Annotated[list[Int64], MAX_SIDES]  # of the policies


class Chair(Record):
    """How one side is played."""

    side: Int64
    slots: Int64
    asked: Set64  # the decisions that are put to Python
    mistakes: Float64  # of its compiled policy
    last_mistakes: Float64  # made on top of whatever was chosen, in Python or not
    memories: Int64  # the address of its compiled policy's memory of the first slot
    memory_words: Int64


class Memory(Record):
    words: Annotated[list[Int64], MEMORY_WORDS]


class Journal(Record):
    """The choices played since Python last emptied it."""

    slot: Int64  # the one being played, to blame if its policy fails
    count: Int64
    numbers: Annotated[list[Int64], JOURNAL_ENTRIES]
    choices: Annotated[list[Int32], JOURNAL_ENTRIES]


class Tape(Record):
    """The choices of some whole games, in order, to be played again."""

    entries: Int64  # the address of the first
    count: Int64
    played: Int64


class Entry(Record):
    choice: Int32


class Row(Record):
    """What is worked out about one decision."""

    slot: Int64
    targets: ZoneSet
    distance: Annotated[list[Int16], MAX_ZONES]  # from each zone to the nearest target


class Detail(Record):
    """What is worked out about one option."""

    needed: bool
    dice: Int16
    accuracy: Int16
    damage: Int16
    chance: Float64
