"""How a game of either Marvel mode stands, for a frame."""

from collections.abc import Callable

from zsim.kernel.layout import NONE
from zsim.rulesets.common.filming import hero_sheet, position_of, skills
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.film import Gauge, Holding, Position, Sheet
from zsim.rulesets.hero import marks
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Hero, Table
from zsim.rulesets.hero.packing.pack import Names
from zsim.rulesets.hero.prepare import Prepared


def position(prepared: Prepared, game: Game) -> Position:
    return position_with(prepared, game, lambda seat: power(game.state.table.heroes[seat]))


def position_with(prepared: Prepared, game: Game, track: Callable[[int], Gauge]) -> Position:
    """`track` gives a seat's Power or Hunger."""
    table = game.state.table
    players = (
        sheet(prepared.scenario, prepared.names, table, seat, track(seat))
        for seat in range(prepared.players)
    )
    return position_of(table, marks.scene(prepared, game.state), players, table.elevator)


def power(hero: Hero) -> Gauge:
    return Gauge("Power", hero.power, MAX_POWER)


def sheet(scenario: Scenario, names: Names, table: Table, seat: int, track: Gauge) -> Sheet:
    hero = table.heroes[seat]
    bystander = () if hero.bystander == NONE else (names.bystanders[hero.bystander],)
    holdings = (
        Holding("Traits", tuple(names.traits[trait] for trait in hero.traits if trait != NONE)),
        Holding("Bystander", bystander),
        skills(scenario, names, scenario.roster[hero.character].skills[: hero.level + 1]),
    )
    return hero_sheet(scenario, names, table, seat, [track], holdings)
