"""The records that every board game shares, and their capacities."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.native.records import (
    READ_ONLY,
    Float64,
    Int8,
    Int16,
    Int32,
    Int64,
    Narrowing128,
    Record,
    Set64,
)

ZoneSet: TypeAlias = Narrowing128
GateSet: TypeAlias = Narrowing128
KindSet: TypeAlias = Set64

NONE = 999
"""No zone, hero, card or rule. It is past the end of every table, so a checked build catches it."""

MAX_ZONES = 128
MAX_GATES = 128
MAX_SIGHT_LINES = 8192
MAX_KINDS = 32
MAX_FIGURES = 500  # of one kind
MAX_DECK_KINDS = 64
MAX_DECK_SIZE = 10_000
MAX_FRAMES = 128
MAX_OPTIONS = 2048  # a power of two
MAX_EVENTS = 4096
MAX_SCRIPT = 1024
MAX_OUTCOMES_OF_A_DRAW = 1024
MAX_WEIGHTS = 256  # of a policy
STREAMS = 8
DIE_FACES = 6
FACE_BITS = 3
LOGGED_DICE = 21  # as many faces as fit in one number

UNSEEN = 127
"""The range to a zone that is out of sight."""
KEPT_RANGES = 4


class GateKind(IntEnum):
    DOOR = 0
    WINDOW = 1
    ELEVATOR = 2


class Span(Record, frozen=True):
    """The rows `start` to `stop - 1` of a table."""

    start: Int16
    stop: Int16


class Zone(Record, frozen=True):
    links: ZoneSet  # always passable, stairs included
    around: ZoneSet  # one step away if every gate were open
    gates: GateSet
    building: ZoneSet  # its whole building; empty in a street or an elevator shaft
    storey: ZoneSet  # every zone of its level


class Gate(Record, frozen=True):
    """A door or window."""

    a: Int16
    b: Int16
    kind: Int8  # a GateKind
    lines: Span  # the sight lines that pass through it


class SightLine(Record, frozen=True):
    gates: GateSet  # all must be open
    viewer: Int16
    seen: Int16
    range: Int16


class Ground(Record, frozen=True):
    """What never changes about a board."""

    zone_count: Int16
    gate_count: Int16
    indoors: ZoneSet
    open_at_setup: GateSet
    elevator_doors: GateSet
    free_lines: Span  # the sight lines that pass no gate
    zones: Annotated[list[Zone], MAX_ZONES]
    gates: Annotated[list[Gate], MAX_GATES]
    lines: Annotated[list[SightLine], MAX_SIGHT_LINES]  # a line with two gates is listed twice


class Site(Record):
    """A zone as it stands now."""

    exits: ZoneSet  # one step away
    breaches: ZoneSet  # the same if every window were open
    sight: ZoneSet  # itself included
    nearer: Annotated[list[ZoneSet], KEPT_RANGES + 1]  # those of them at less than each range
    kinds: KindSet  # of the enemies here
    crowd: Int16  # their number
    count: Annotated[list[Int16], MAX_KINDS]
    range: Annotated[list[Int8], MAX_ZONES]  # along the line of sight; UNSEEN without one


class Field(Record):
    """The board as it stands now: what is open, and where the enemies are."""

    open: GateSet
    occupied: ZoneSet  # the zones that hold an enemy
    kinds: KindSet  # on the board
    population: Annotated[list[Int16], MAX_KINDS]
    where: Annotated[list[ZoneSet], MAX_KINDS]
    sites: Annotated[list[Site], MAX_ZONES]  # last, so that a copy can stop at the board's size


FieldView: TypeAlias = Annotated[Field, READ_ONLY]
Routes: TypeAlias = Annotated[list[ZoneSet], MAX_ZONES]
Counts: TypeAlias = Annotated[list[Int16], MAX_DECK_KINDS]


class Pile(Record):
    """Cards in no order: each is decided as it is drawn, so a pile holds no secret."""

    size: Int16
    count: Counts


PileView: TypeAlias = Annotated[Pile, READ_ONLY]


class Deck(Record):
    left: Pile
    discards: Pile


class Frame(Record):
    """One piece of pending work. Its task says what the fields mean."""

    task: Int16
    stage: Int16
    seat: Int16
    zone: Int16
    subject: Int16
    amount: Int16
    target: Int16
    cursor: Int16
    zones: ZoneSet
    members: Set64


class Agenda(Record):
    """Pending work, innermost last. It stands in for the call stack, so play can pause anywhere."""

    depth: Int16
    overflowed: bool
    frames: Annotated[list[Frame], MAX_FRAMES + 1]  # the last is the spare of a full agenda


class Choices(Record):
    """A pending decision. The first option is a sensible default."""

    decision: Int16
    seat: Int16  # the hero whom it concerns, or NONE
    zone: Int16
    subject: Int16
    amount: Int16
    first_rule: Int32  # no option before this one is to use a rule
    count: Int32  # past MAX_OPTIONS, the list has wrapped round and the game must end
    options: Annotated[list[Int32], MAX_OPTIONS]


ChoicesView: TypeAlias = Annotated[Choices, READ_ONLY]


class Chance(Record):
    """A game's random streams, or the script that an exact solver puts in their place."""

    streams: Annotated[list[Int64], STREAMS]
    faces: Int64  # of the last roll, three bits a die, for the log
    sixes: Int16  # among them
    ones: Int16
    scripted: bool
    overflowed: bool  # a scripted draw had more outcomes than `odds` holds
    draws: Int64  # made since this was set to 0; under a script, its position
    script_length: Int32
    script: Annotated[list[Int16], MAX_SCRIPT]  # the outcome of each draw
    branches: Int32  # how many outcomes the first draw past the script has
    odds: Annotated[list[Float64], MAX_OUTCOMES_OF_A_DRAW]  # and their chances
    weights: Annotated[list[Float64], MAX_OUTCOMES_OF_A_DRAW]  # of the draw being made


class Event(Record):
    what: Int16
    seat: Int16
    zone: Int16
    subject: Int16
    amount: Int64


class Log(Record):
    """What happened since the reader last set `count` to 0. Nothing is written unless `on`."""

    on: bool
    count: Int32  # may pass MAX_EVENTS; the later events are then lost
    events: Annotated[list[Event], MAX_EVENTS]
