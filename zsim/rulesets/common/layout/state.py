"""A game in progress. `State` is the position, and holds nothing that players cannot see."""

from collections.abc import Callable, Sequence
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
    Routes,
    ZoneSet,
)
from zsim.kernel.native.records import READ_ONLY, Float64, Int8, Int16, Int32, Int64, Record, Set64
from zsim.rulesets.common.layout.limits import MAX_BANDS, MAX_SEATS, MAX_SPAWN_POINTS, MAX_TOKENS
from zsim.rulesets.common.layout.reports import Tally
from zsim.rulesets.common.layout.scenario import RuleSet, Scenario
from zsim.rulesets.common.layout.words import Lasts, Stat

SeatSet: TypeAlias = Set64
Boosts: TypeAlias = Annotated[list[Int8], int(Stat.NO_SKILLS)]  # the later stats take no boost
DURATIONS = len(Lasts)
MEMORY_WORDS = 1 << 19
SCRATCH_GAMES = 24


class Phase(IntEnum):
    SETUP = 0
    PLAYERS = 1
    ENEMIES = 2
    END = 3


class Stream(IntEnum):
    """Each source of chance has its own stream, so that two variants meet the same cards."""

    LINEUP = 0
    OBJECTIVES = FIRST_MOVE = 1
    SPAWN_DECK = 2
    TRAIT_DECK = EQUIPMENT_DECK = 3
    BYSTANDER_DECK = VAULT_DECK = 4
    ELITE_DECK = TEAM_DECK = 5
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
    PUSH = 7
    SPAWN_POINTS = 8
    SPAWN_CARD = 9
    BUILDING = 10
    # Both Marvel modes'.
    BYSTANDERS = 11
    DRAW_TRAIT = 12
    DROP_TRAIT = 13
    SWAP_BYSTANDER = 14
    # Black Plague's own.
    SPAWN_HERE = 15
    REMOVE_SPAWN = 16
    ATTACK = 17
    ARMOR = 18
    FIRE = 19
    DASH = 20
    DEAL = 21
    DRAW_ITEMS = 22
    TRADE = 23
    ARRANGE = 24
    SKILL = 25
    # Both Marvel modes'.
    NUDGE = 26
    PEEK = 27
    # Zombie Mode's own.
    FEED = 28
    FREE_DEVOUR = 29
    # Team vs Team's own. Those from HAND_BACK on need both teams.
    TARGETS = 30
    RULE_ATTACK = 31
    RETURN_TO_BASE = 32
    HAND_BACK = 33
    WOUND_RIVAL = 34
    ADVANCE = 35
    REINFORCE = 36


class Concerns(Record):
    """A summary of some rules, so that what none of them concerns costs one test."""

    triggers: Set64
    stats: Set64


class Hero(Record):
    character: Int16  # an index of `Scenario.roster`
    zone: Int16  # NONE once eliminated or gone by the exit
    health: Int16
    xp: Int16
    level: Int16
    actions: Int16  # left in this turn; before it, those gained in advance
    boosts: Annotated[list[Boosts], DURATIONS]
    rules: RuleSet  # of skills and cards
    spent: RuleSet  # those that have reached their limit
    concerns: Concerns
    boosted: Set64  # the stats boosted in this round


class Turn(Record):
    """What the active hero has used up."""

    free_moves: Int16
    free_attacks: Int16
    free_doors: Int16
    stride: Int8  # zones that the Move under way may still cover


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
    items: Annotated[list[Band], MAX_BANDS]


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
    heroes: Annotated[Sequence[Hero], MAX_SEATS]

    goal: Int16
    exit: Int16  # or NONE
    survived: Int16  # End Phases since that goal became current
    objectives: Set64  # still on the board
    taken: Set64  # what the taken ones turned out to be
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
    locked_zones: ZoneSet
    locked_objectives: Set64
    locked_tokens: Set64

    unopened: ZoneSet  # the rooms of buildings that have not spawned
    spawn_points: Set64  # active
    removed_spawn_points: Set64
    spawn_zones: Annotated[list[Int16], MAX_SPAWN_POINTS]
    stunned: KindSet
    tokens: Annotated[list[Int16], MAX_TOKENS]  # their zones, or NONE
    token_uses: Annotated[list[Int16], MAX_TOKENS]
    spawn_deck: Deck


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
    laid_out: bool
    opening: State  # the position before any chance, built once


class Mind(Record):
    """A policy's own space."""

    weights: Annotated[list[Float64], MAX_WEIGHTS]
    memory: Annotated[list[Int64], MEMORY_WORDS]  # the part that it declares is zeroed each game
    stream: Int64
    scratch: Annotated[Sequence[Game], SCRATCH_GAMES]  # for looking ahead


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
