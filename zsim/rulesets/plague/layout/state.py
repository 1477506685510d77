"""What Black Plague adds to a game in progress."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from zsim.kernel.layout import MAX_KINDS, MAX_ZONES, ChoicesView, Deck, Pile, Routes, ZoneSet
from zsim.kernel.native.records import READ_ONLY, Int8, Int16, Set64
from zsim.rulesets.common.layout import state as common
from zsim.rulesets.common.layout.limits import MAX_SEATS
from zsim.rulesets.common.layout.scenario import RuleSet
from zsim.rulesets.common.layout.state import SCRATCH_GAMES
from zsim.rulesets.plague.layout.limits import HELD_SLOTS, MAX_SPAWN_TOKENS
from zsim.rulesets.plague.layout.reports import Tally
from zsim.rulesets.plague.layout.scenario import SOURCES, ItemSet, Mode, Scenario, WeaponSet


class Hero(common.Hero):
    """A survivor."""

    skills: RuleSet
    held: Annotated[list[Int16], HELD_SLOTS]  # by Slot: an item, or NONE
    backpack: Pile  # it holds every card while they are being arranged
    packed: ItemSet  # the items in it
    in_use: ItemSet  # the items that work where they are
    weapons: WeaponSet  # theirs
    unloaded: ItemSet
    coming: Int16  # Wounds assigned in the attack under way, before the armor roll
    piercing: Int16  # and those that allow none


HeroView: TypeAlias = Annotated[Hero, READ_ONLY]


class Turn(common.Turn):
    free_by_mode: Annotated[list[Int16], len(Mode)]
    free_spells: Int16
    searched: bool
    has_killed: bool  # in the attack under way


class Table(common.Table):
    turn: Turn
    heroes: Annotated[list[Hero], MAX_SEATS]

    noisy: ZoneSet
    noise: Annotated[list[Int16], MAX_ZONES]  # tokens; the survivors count besides
    bile: ZoneSet
    burnt: ZoneSet  # while `burnt_goal` was current
    burnt_goal: Int16

    spawn_zones: Annotated[list[Int16], MAX_SPAWN_TOKENS]
    spawn_ranks: Annotated[list[Int16], MAX_SPAWN_TOKENS]  # their clockwise order
    necromancer_tokens: Set64  # among `spawn_points`
    entries: Annotated[list[Int16], MAX_KINDS]  # where each Necromancer came in, or NONE
    own_tokens: Annotated[list[Int16], MAX_KINDS]  # the token that he brought, or NONE
    next_spawn: Int16  # the kind that comes in place of the next card, or NONE
    drawn: Pile  # spawn cards drawn together, and not yet discarded
    drawn_kinds: Set64
    rooms_listed: Int16
    room_order: Annotated[list[Int8], MAX_ZONES]  # as they drew, for a Double Spawn to go round

    piles: Annotated[list[Deck], SOURCES]
    boxed: Pile  # cards that have left the game
    lying: Set64  # the caches still on the board


class State(common.State):
    table: Table


View: TypeAlias = Annotated[State, READ_ONLY]


class Game(common.Game):
    state: State
    opening: State
    tally: Tally
    pursuers: Routes  # scratch: by zone, the zones whose zombies make for it


class Mind(common.Mind):
    scratch: Annotated[list[Game], SCRATCH_GAMES]


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
