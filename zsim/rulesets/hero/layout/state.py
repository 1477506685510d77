"""What the Marvel modes add to a game in progress."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeAlias

from zsim.kernel.layout import MAX_KINDS, ChoicesView, Deck, KindSet, Pile, ZoneSet
from zsim.kernel.native.records import READ_ONLY, Int8, Int16, Int32, Record, Set64
from zsim.rulesets.common.layout import state as common
from zsim.rulesets.common.layout.limits import MAX_OBJECTIVES
from zsim.rulesets.common.layout.state import DURATIONS, SCRATCH_GAMES
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.hero.layout.limits import MAX_BYSTANDERS, MAX_HEROES, MAX_RETURNING, TRAIT_SLOTS
from zsim.rulesets.hero.layout.reports import Tally
from zsim.rulesets.hero.layout.scenario import Scenario

Boosts: TypeAlias = Annotated[list[Int8], int(Stat.MELEE_DICE)]  # the later stats are other games'


class Hero(common.Hero):
    boosts: Annotated[list[Boosts], DURATIONS]
    power: Int16
    traits: Annotated[list[Int16], TRAIT_SLOTS]  # in rising order, so NONE comes last
    bystander: Int16  # the card held, or NONE
    holds_objective: bool  # that card is an Objective Bystander
    took: Int16  # objectives


class Turn(common.Turn):
    gained_trait: bool


class Bystander(Record):
    zone: Int16
    card: Int16  # NONE while face down, unless the mission names it
    tucked: Int16  # the spawn card that hides or escorts it, or NONE
    objective: bool
    moves: bool


class Table(common.Table):
    turn: Turn
    heroes: Annotated[Sequence[Hero], MAX_HEROES]
    rescued: Int32
    rescued_objectives: Int32
    objectives_to_come: Int16  # Objective Bystanders that rules have yet to place
    extra_objectives: Int32  # and those placed beyond that number, as by a rule that repeats
    revealed: Set64  # the Bystander cards that have been turned up
    peeked: Set64  # the hidden objectives that have been turned up where they lie
    faces: Annotated[list[Int8], MAX_OBJECTIVES]  # what each of those turned out to be
    guises: Annotated[list[Int16], MAX_KINDS]  # the kind whose abilities each has, or NONE
    walkers: KindSet  # those that have moved in this enemy action, if a rule hears of it
    arrivals: Annotated[list[ZoneSet], MAX_KINDS]  # and where to
    elevator: Int16

    standing: Set64  # the Bystanders that are figures on the board
    face_down: Set64
    bystanders: Annotated[list[Bystander], MAX_BYSTANDERS]
    returning_count: Int16
    returning_zones: Annotated[list[Int16], MAX_RETURNING]
    returning_kinds: Annotated[list[Int16], MAX_RETURNING]

    trait_deck: Deck
    elite_deck: Deck
    bystander_deck: Deck  # `left` includes the face-down cards until its first reshuffle
    set_aside: Pile  # the face-down cards after that
    planted: Pile


class State(common.State):
    table: Table


View: TypeAlias = Annotated[State, READ_ONLY]


class Game(common.Game):
    state: State
    opening: State
    tally: Tally
    spare_pile: Pile  # scratch


class Mind(common.Mind):
    scratch: Annotated[Sequence[Game], SCRATCH_GAMES]


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
