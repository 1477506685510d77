"""What Zombie Mode adds to a game in progress."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from zsim.kernel.layout import ChoicesView
from zsim.kernel.native.records import READ_ONLY, Int16, Int32, Set64
from zsim.rulesets.common.layout.state import SCRATCH_GAMES
from zsim.rulesets.hero.layout import state as marvel
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.zombie.layout.reports import Tally
from zsim.rulesets.zombie.layout.scenario import Scenario


class Hero(marvel.Hero):
    hunger: Int16
    devoured: Int32  # Bystanders
    was_ravenous: bool  # at some time since the end of the last turn


class Turn(marvel.Turn):
    devouring: bool  # the attack under way is a Devour
    keeps_hunger: bool  # whatever that Devour kills
    ones: Int16  # that the last attack rolled
    poised: bool  # a bonus has been paid for, and its Attack may follow though Ravenous


class Table(marvel.Table):
    turn: Turn
    heroes: Annotated[list[Hero], MAX_HEROES]
    devoured_cards: Set64
    lost_cards: Set64  # of the Bystanders who have escaped


class State(marvel.State):
    table: Table


View: TypeAlias = Annotated[State, READ_ONLY]


class Game(marvel.Game):
    state: State
    opening: State
    tally: Tally


class Mind(marvel.Mind):
    scratch: Annotated[list[Game], SCRATCH_GAMES]


Step: TypeAlias = Callable[[Scenario, Game, int], None]
Choose: TypeAlias = Callable[[Scenario, View, ChoicesView, Mind, Step], int]
