"""A game in progress. The two teams' `State`s are the position, and hold nothing hidden."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeAlias

from zsim.kernel import layout
from zsim.kernel.layout import MAX_EVENTS, KindSet, Log, Pile
from zsim.kernel.native.records import READ_ONLY, Float64, Int8, Int16, Int32, Record, Set64
from zsim.rulesets.common.layout import state as common
from zsim.rulesets.common.layout.state import SCRATCH_GAMES
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.versus.layout.reports import Tally
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.words import SIDES
from zsim.rulesets.zombie.layout import state as zombie


class Turn(zombie.Turn):
    played_card: bool
    advanced: bool


class Table(zombie.Table):
    turn: Turn
    vp: Int32
    has_sign: bool
    rival_danger: Int16
    at_heroes: bool  # the attack about to be rolled is aimed at heroes
    unseen: KindSet  # the other team's heroes who cannot be attacked in this turn
    falls: Annotated[list[Int32], MAX_HEROES]  # how often each seat's hero has been destroyed
    spent_stats: Annotated[list[Set64], MAX_HEROES]  # that each seat's skills no longer change
    bench: Set64  # the members of the roster who have not played
    cards_held: Int16
    played_cards: Pile  # since the last reshuffle


class State(zombie.State):
    table: Table


View: TypeAlias = Annotated[State, READ_ONLY]


class Team(zombie.Game):
    """One team's game. Its Team cards lie outside its `state`, which the other team sees."""

    state: State
    opening: State
    tally: Tally
    hand: Pile
    draw_pile: Pile


class Choices(layout.Choices):
    """A pending decision, with what only the team that makes it may know."""

    side: Int16
    hand: Pile


ChoicesView: TypeAlias = Annotated[Choices, READ_ONLY]


class Game(Record):
    running: Int16  # the side whose agenda is being worked through
    choices: Choices
    teams: Annotated[list[Team], SIDES]
    log: Log  # both teams' events, in order
    log_sides: Annotated[list[Int8], MAX_EVENTS]


class Mind(common.Mind):
    scratch: Annotated[Sequence[Game], SCRATCH_GAMES]  # type: ignore[assignment]


class Minds(Record):
    sides: Annotated[list[Mind], SIDES]
    memory_words: Annotated[list[Int32], SIDES]
    mistakes: Annotated[list[Float64], SIDES]


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, View, ChoicesView, Mind, Step], int]
"""The first view is that of the team which decides."""
