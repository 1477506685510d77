"""A game in progress. `State` is the position, and holds nothing that players cannot see."""

from collections.abc import Callable
from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.layout import (
    MAX_KINDS,
    MAX_WEIGHTS,
    Agenda,
    Chance,
    Choices,
    ChoicesView,
    Deck,
    Field,
    GateSet,
    KindSet,
    Log,
    Pile,
    Routes,
    ZoneSet,
)
from zsim.kernel.native.records import READ_ONLY, Float64, Int8, Int16, Int32, Int64, Record, Set64
from zsim.rulesets.hero.layout import limits
from zsim.rulesets.hero.layout.reports import Tally
from zsim.rulesets.hero.layout.scenario import STATS, RuleSet, Scenario
from zsim.rulesets.hero.layout.words import Lasts

SeatSet: TypeAlias = Set64
Boosts: TypeAlias = Annotated[list[Int8], STATS]
DURATIONS = len(Lasts)
MEMORY_WORDS = 32_768
SCRATCH_GAMES = 24


class Phase(IntEnum):
    SETUP = 0
    PLAYERS = 1
    ENEMIES = 2
    END = 3


class Stream(IntEnum):
    """Each source of chance has its own stream, so that two variants meet the same cards."""

    LINEUP = 0
    OBJECTIVES = 1
    SPAWN_DECK = 2
    TRAIT_DECK = 3
    BYSTANDER_DECK = 4
    ZOMBIE_HERO_DECK = 5
    DICE = 6
    POLICY = 7


class Task(IntEnum):
    """The work on the agenda. The function that plans each one says what its frame holds."""

    ROUND = 0
    TURN = 1
    HITS = 2
    RULE = 3
    ACTIVATION = 4
    SHARE_WOUNDS = 5
    WOUND = 6
    SPAWN_POINTS = 7
    SPAWN_CARD = 8
    BUILDING = 9
    BYSTANDERS = 10
    DRAW_TRAIT = 11
    DROP_TRAIT = 12
    SWAP_BYSTANDER = 13
    PUSH = 14


class Concerns(Record):
    """A summary of some rules, so that what none of them concerns costs one test."""

    triggers: Set64
    stats: Set64


class Hero(Record):
    character: Int16  # an index of `Scenario.roster`
    zone: Int16  # NONE once eliminated or gone by the exit
    health: Int16
    power: Int16
    xp: Int16
    level: Int16
    actions: Int16  # left in this turn; before it, those gained in advance
    traits: Annotated[list[Int16], limits.TRAIT_SLOTS]  # in rising order, so NONE comes last
    bystander: Int16  # the card held, or NONE
    holds_objective: bool  # that card is an Objective Bystander
    boosts: Annotated[list[Boosts], DURATIONS]
    rules: RuleSet  # of skills, Traits and the Bystander
    spent: RuleSet  # those that have reached their limit
    concerns: Concerns
    boosted: Set64  # the stats boosted in this round


class Turn(Record):
    """What the active hero has used up."""

    free_moves: Int8
    free_attacks: Int8
    free_doors: Int8
    stride: Int8  # zones that the Move under way may still cover
    gained_trait: bool


class Bystander(Record):
    zone: Int16
    card: Int16  # NONE while face down, unless the mission names it
    hidden_by: Int16  # the spawn card that hides it from enemies, or NONE
    objective: bool
    moves: bool


class Band(Record):
    """Enemies of one kind that act together."""

    zone: Int16
    kind: Int16
    count: Int16
    victim: Int16  # the zone that it is about to attack, or NONE
    went: Int16  # the route that its last odd figure took in this action, or NONE
    routes: ZoneSet  # where it has still to send figures in this action


class Bands(Record):
    count: Int16
    items: Annotated[list[Band], limits.MAX_BANDS]


class Table(Record):
    """The part of a position that is always copied whole."""

    outcome: Int16
    round: Int16
    phase: Int16
    danger: Int16
    active: Int16  # the seat whose turn it is, or NONE
    turn: Turn
    on_board: SeatSet
    waiting: SeatSet  # yet to take this round's turn
    escaped: SeatSet
    eliminated: SeatSet
    heroes: Annotated[list[Hero], limits.MAX_HEROES]

    goal: Int16
    survived: Int16  # End Phases since that goal became current
    objectives: Set64  # still on the board
    taken: Set64  # what the taken ones turned out to be
    rescued: Int16
    rescued_objectives: Int16
    setback: bool  # something that a goal may need has just been lost
    news: bool  # a goal or a lock may have been met: see `goals.review_progress`
    restless: bool  # one of them can be met without news
    kills: Annotated[list[Int32], MAX_KINDS]

    rules: RuleSet  # in play for everyone
    concerns: Concerns
    spent: RuleSet
    fired: RuleSet
    locks: RuleSet
    locked_gates: GateSet
    locked_objectives: Set64
    locked_tokens: Set64

    unopened: ZoneSet  # the rooms of buildings that have not spawned
    spawn_points: Set64  # active
    removed_spawn_points: Set64
    stunned: KindSet
    elevator: Int16
    tokens: Annotated[list[Int16], limits.MAX_TOKENS]  # their zones, or NONE
    token_uses: Annotated[list[Int16], limits.MAX_TOKENS]

    standing: Set64  # the Bystanders that are figures on the board
    face_down: Set64
    bystanders: Annotated[list[Bystander], limits.MAX_BYSTANDERS]
    returning_count: Int16
    returning_zones: Annotated[list[Int16], limits.MAX_RETURNING]
    returning_kinds: Annotated[list[Int16], limits.MAX_RETURNING]

    spawn_deck: Deck
    trait_deck: Deck
    zombie_hero_deck: Deck
    bystander_deck: Deck  # `left` includes the face-down cards until its first reshuffle
    set_aside: Pile  # the face-down cards after that
    planted: Pile


class State(Record):
    table: Table
    field: Field
    agenda: Agenda
    bands: Bands  # of the activations on the agenda


View: TypeAlias = Annotated[State, READ_ONLY]


class Game(Record):
    """A position, with all that is needed to play on from it. It serves one scenario."""

    state: State
    choices: Choices
    work: Int32  # tasks run in this round
    chance: Chance
    tally: Tally
    log: Log
    routes: Routes  # scratch
    spare_pile: Pile  # scratch
    laid_out: bool
    opening: State  # the position before any chance, built once


class Mind(Record):
    """A policy's own space."""

    weights: Annotated[list[Float64], MAX_WEIGHTS]
    memory: Annotated[list[Int64], MEMORY_WORDS]  # the part that it declares is zeroed each game
    stream: Int64
    scratch: Annotated[list[Game], SCRATCH_GAMES]  # for looking ahead


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
