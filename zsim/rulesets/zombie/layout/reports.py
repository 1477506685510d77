"""What Zombie Mode adds to the tallies and the rows of results."""

from collections.abc import Sequence
from typing import Annotated

from zsim.kernel.native.records import Int32
from zsim.rulesets.common.layout import reports as common
from zsim.rulesets.common.layout.limits import MAX_ROUNDS, MAX_SEATS
from zsim.rulesets.common.layout.reports import GameColumn, HeroColumn, RoundColumn
from zsim.rulesets.hero.layout import reports as marvel


class RoundTally(common.RoundTally):
    turns: Int32  # that heroes finished
    hunger_total: Int32  # their Hunger as they did
    ravenous_turns: Int32
    devoured: Int32
    bystanders_lost: Int32


class HeroTally(common.HeroTally):
    turns: Int32
    hunger_total: Int32
    ravenous_turns: Int32


class Tally(marvel.Tally):
    heroes: Annotated[list[HeroTally], MAX_SEATS]
    now: RoundTally
    rounds: Annotated[Sequence[RoundTally], MAX_ROUNDS + 1]
    hunger_wounds: Int32  # those that landed


class GameRows(common.GameRows):
    turns: GameColumn
    hunger_total: GameColumn
    ravenous_turns: GameColumn
    hunger_wounds: GameColumn
    devoured: GameColumn
    bystanders_lost: GameColumn


class RoundRows(common.RoundRows):
    turns: RoundColumn
    hunger_total: RoundColumn
    ravenous_turns: RoundColumn
    devoured: RoundColumn
    bystanders_lost: RoundColumn


class HeroRows(common.HeroRows):
    turns: HeroColumn
    hunger_total: HeroColumn
    ravenous_turns: HeroColumn
    devoured: HeroColumn


class Rows(common.Rows):
    games: GameRows
    rounds: RoundRows
    heroes: HeroRows
