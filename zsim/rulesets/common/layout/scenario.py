"""A mission at one player count, as one flat record that play never changes.

A `card` field is a row of the `cards` result table. Amounts in fours go by danger level.
"""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from zsim.kernel.layout import (
    MAX_DECK_KINDS,
    MAX_GATES,
    MAX_KINDS,
    GateSet,
    Ground,
    KindSet,
    Pile,
    Span,
    ZoneSet,
)
from zsim.kernel.native.records import Int8, Int16, Narrowing256, Record, Set64
from zsim.rulesets.common.layout.limits import (
    DANGER_LEVELS,
    MAX_CONDITIONS,
    MAX_EFFECTS,
    MAX_GOALS,
    MAX_OBJECTIVES,
    MAX_PLACEMENTS,
    MAX_ROSTER,
    MAX_RULES,
    MAX_SEATS,
    MAX_SPAWN_POINTS,
    MAX_TOKENS,
)
from zsim.rulesets.common.layout.words import Limit, Stat, Trigger

RuleSet: TypeAlias = Narrowing256
ByDanger: TypeAlias = Annotated[list[Int16], DANGER_LEVELS]
STATS = len(Stat)
TRIGGERS = len(Trigger)
LIMITS = len(Limit)


class Condition(Record, frozen=True):
    test: Int8
    negated: bool
    amount: Int16
    members: Set64
    zones: ZoneSet


class Effect(Record, frozen=True):
    op: Int8
    who: Int8
    where: Int8
    within: Int8
    lasts: Int8
    accuracy: Int8
    hits: Int8  # that each success scores, all on one enemy
    per_enemy: bool
    any_target: bool
    subject: Int16
    enemy: Int16  # the kind whose ability this is part of, or NONE
    faces: Set64  # of the rule's die on which it applies; empty for all
    amount: ByDanger
    members: Set64
    zones: ZoneSet


class Rule(Record, frozen=True):
    """One rule. The rules of a card are adjacent; those that hear one event apply in order."""

    trigger: Int8
    optional: bool
    roll: Int8  # it applies on this or more on a die, rolled once the cost is paid; 0 for always
    limit: Int8
    cost_actions: Int8
    cost_power: Int8
    cost_hunger: Int8
    cost_wounds: Int8
    cost_leaving: bool  # it also costs the actions that leaving enemies does
    while_ravenous: bool
    is_skill: bool
    locks_bystanders: bool
    cost_discard: bool  # of its item
    pick: Int8
    min_range: Int8
    max_range: Int8
    clear_target: bool  # only where no enemy stands
    card: Int16
    enemy: Int16  # the kind whose ability this is, or NONE
    token: Int16  # the token that it belongs to, or NONE. Each token has its own copies
    trait: Int16  # the Trait that it belongs to, or NONE. Applying it discards the Trait
    item: Int16  # the item that it belongs to, or NONE
    siblings: Span  # the rules of its card, which share a limit that they have in common
    conditions: Span
    effects: Span
    filter: Set64  # the details that it hears: every member if it takes any
    faces: Set64  # in place of `roll`, those of one die on which it applies; or empty
    pick_kinds: KindSet  # or those that it modifies
    modifiers: Annotated[list[Int8], STATS]
    stats: Set64  # those whose modifier is not 0
    locked_gates: GateSet
    locked_zones: ZoneSet
    locked_objectives: Set64
    locked_tokens: Set64


class Character(Record, frozen=True):
    health: Int16
    xp: Int16


class Enemy(Record, frozen=True):
    """A kind of enemy. Kinds are sorted by priority, and each figure that is unique is a kind."""

    priority: Int16  # the lowest takes hits first
    toughness: Int16
    actions: Int16
    wounds: Int16
    range: Int16
    ignores_armor: bool
    splits: bool
    xp: Int16
    figures: Int16
    card: Int16  # NONE for a kind of the horde that has no ability
    peers: KindSet  # the kinds of the same priority, itself included
    fellows: KindSet  # other kinds with which it splits as if they were one
    rules: RuleSet  # in play while it is on the board; see `Scenario.table_rules`


class SpawnCard(Record, frozen=True):
    kind: Int8  # a SpawnKind
    enemy: ByDanger  # the kind that it places, or NONE
    activated: KindSet  # by an Extra Activation card
    amount: ByDanger
    card: Int16
    rules: RuleSet


class Objective(Record, frozen=True):
    zone: Int16
    colour: Int16
    xp: Int16


class Token(Record, frozen=True):
    """An Interactive Object. Heroes in its zone may use its rules."""

    zone: Int16
    carry: bool
    uses: Int16  # NONE for no limit
    card: Int16  # counts as used when carried
    rules: RuleSet


class Placement(Record, frozen=True):
    zone: Int16
    kind: Int16
    count: Int16


class Scenario(Record, frozen=True):
    is_small: bool  # then it is played by the narrow build
    players: Int16
    round_limit: Int16
    roster_size: Int16
    fixed_lineup: bool  # play the first `players` of the roster in order; else draw them
    regulars: Set64  # the members of the roster who are in every drawn lineup
    starts: Annotated[list[Int16], MAX_SEATS]  # by seat
    exit: Int16  # at setup, or NONE
    goal_count: Int16
    escape_goal: Int16  # the last goal, if its one condition is ESCAPED; else NONE
    goals: Annotated[list[Span], MAX_GOALS]  # of conditions

    spawn_icons: ZoneSet  # the rooms that draw a card when their building opens
    open_buildings: ZoneSet  # the rooms of buildings that are open to a street at setup
    gate_colours: Annotated[list[Int8], MAX_GATES]  # a detail of OPENED; plain doors have their own

    objective_count: Int16
    hidden_objectives: Set64  # their colours and XP are shuffled among them
    objectives: Annotated[list[Objective], MAX_OBJECTIVES]
    spawn_point_count: Int16
    active_spawn_points: Set64
    spawn_points: Annotated[list[Int16], MAX_SPAWN_POINTS]
    token_count: Int16
    tokens: Annotated[list[Token], MAX_TOKENS]
    placement_count: Int16
    placements: Annotated[list[Placement], MAX_PLACEMENTS]

    spawn_deck: Pile
    spawn_cards: Annotated[list[SpawnCard], MAX_DECK_KINDS]
    kind_count: Int16
    enemies: Annotated[list[Enemy], MAX_KINDS]
    roster: Annotated[Sequence[Character], MAX_ROSTER]

    # Always in play: the mission's rules, tokens' rules, and enemies' rules that hear ELIMINATED.
    table_rules: RuleSet
    listeners: Annotated[list[RuleSet], TRIGGERS]  # every rule, by trigger
    modifying: Annotated[list[RuleSet], STATS]  # the standing rules, by the stats they change
    limited: Annotated[list[RuleSet], LIMITS]  # every rule, by limit
    aimed_rules: RuleSet  # those that pick a zone with enemies
    action_rules: RuleSet  # those that always cost an action
    rules: Annotated[list[Rule], MAX_RULES]
    conditions: Annotated[list[Condition], MAX_CONDITIONS]
    effects: Annotated[list[Effect], MAX_EFFECTS]
    ground: Ground
