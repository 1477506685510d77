"""What Team vs Team adds to the tallies and the rows of results."""

from collections.abc import Sequence
from typing import Annotated

from zsim.kernel.native.records import Int16, Int32
from zsim.rulesets.common.layout import reports as common
from zsim.rulesets.common.layout.limits import MAX_ROUNDS
from zsim.rulesets.common.layout.reports import GameColumn, HeroColumn, RoundColumn
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.versus.layout.words import SIDES, SOURCES
from zsim.rulesets.zombie.layout import reports as zombie


class RoundTally(zombie.RoundTally):
    vp: Annotated[list[Int32], SOURCES]


class Tally(zombie.Tally):
    """One team's."""

    now: RoundTally
    rounds: Annotated[Sequence[RoundTally], MAX_ROUNDS + 1]
    went_first: bool
    starters: Annotated[list[Int16], MAX_HEROES]  # who began the game in each seat
    destroyed: Annotated[list[Int32], MAX_HEROES]  # enemy heroes, by each seat


class GameRows(common.GameRows):
    """`lineup` holds the living team, and `more_lineup` the zombie team."""

    first: GameColumn
    lead_changes: GameColumn
    comeback: GameColumn
    vp: Annotated[list[GameColumn], SIDES * SOURCES]  # each side's sources in turn


class RoundRows(common.RoundRows):
    vp: Annotated[list[RoundColumn], SIDES * SOURCES]
    totals: Annotated[list[RoundColumn], SIDES]


class HeroRows(common.HeroRows):
    side: HeroColumn
    falls: HeroColumn
    heroes_destroyed: HeroColumn


class Rows(common.Rows):
    games: GameRows
    rounds: RoundRows
    heroes: HeroRows
