"""The records of the search for perfect play."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.layout import MAX_SCRIPT, Choices
from zsim.kernel.native.records import Float64, Int16, Int32, Int64, Record
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, State, Table

MAX_PLIES = 4096  # the decisions of one game
MAX_BRANCHES = 1 << 20
MAX_UNSETTLED = 1 << 20

# In place of an option.
SET_UP = -1
STAY = -2

Reset: TypeAlias = Callable[[Scenario, Game, int, int], None]


class Status(IntEnum):
    PAUSED = 0
    DONE = 1
    TOO_DEEP = 2


class Branch(Record):
    """An outcome that is still to be tried."""

    draws: Int32  # the length of its script, of which all but the last is its ply's
    outcome: Int32
    chance: Float64  # of the whole script


class Name(Record):
    """A key, as it is stored."""

    first: Int64
    second: Int64


class Ply(Record):
    """A position on the path that is being searched."""

    place: Int32  # among the unsettled positions, from 1
    reaches: Int32  # the first such place to which it can lead back
    has_risen: bool  # some value that its own depends on, in this sweep
    best: Float64
    doubt: Float64
    left: Int32  # the options still to be tried

    choice: Int32  # the one that is being tried
    base: Int32  # the branches below this are other plies'
    untried: Float64  # the chance of the outcomes that it has yet to value
    total: Float64
    total_doubt: Float64
    chance: Float64  # of the outcome that the next ply is valuing

    script: Annotated[list[Int16], MAX_SCRIPT]
    choices: Choices
    state: State


class Search(Record):
    """It can stop after any step, and go on later. The first ply holds the question."""

    depth: Int32
    branch_count: Int32
    unsettled_count: Int32
    effort: Int64  # tasks run and draws made
    mask: Table  # the bits that tell positions apart
    game: Game
    plies: Annotated[Sequence[Ply], MAX_PLIES]
    branches: Annotated[list[Branch], MAX_BRANCHES]
    unsettled: Annotated[list[Name], MAX_UNSETTLED + 1]
