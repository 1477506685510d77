"""The frames of a co-operative game on a board."""

from collections.abc import Iterable

from zsim.board.pieces import Scene
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets import camera
from zsim.rulesets.common.layout.limits import MAX_WORK
from zsim.rulesets.common.layout.scenario import RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game, Table
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.marks import fate_of
from zsim.rulesets.common.packing.pack import Names
from zsim.rulesets.film import Gauge, Holding, Position, Sheet


class Camera(camera.Camera):
    work_limit = MAX_WORK

    def has_run_away(self, game: Game) -> bool:
        return game.state.table.outcome == Outcome.RUNAWAY


def position_of(
    table: Table, scene: Scene, players: Iterable[Sheet], elevator: int = NONE
) -> Position:
    return Position(scene, tuple(players), (), table.goal, table.danger, _known(elevator))


def hero_sheet(
    scenario: Scenario,
    names: Names,
    table: Table,
    seat: int,
    gauges: Iterable[Gauge],
    holdings: Iterable[Holding],
) -> Sheet:
    """What every hero has, with a ruleset's own `gauges` and `holdings`."""
    hero = table.heroes[seat]
    health = Gauge("Health", hero.health, scenario.roster[hero.character].health)
    return Sheet(
        names.heroes[hero.character],
        (health, *gauges, Gauge("XP", hero.xp)),
        tuple(holding for holding in holdings if holding.names),
        number=seat + 1,
        zone=_known(hero.zone),
        fate=fate_of(table, seat) if hero.zone == NONE else "",
        level=hero.level,
        actions=hero.actions,
    )


def skills(scenario: Scenario, names: Names, sets: Iterable[RuleSet]) -> Holding:
    """Those that these rules belong to."""
    cards = (scenario.rules[rule].card for rules in sets for rule in members(rules))
    return Holding("Skills", tuple(names.cards[n].name for n in dict.fromkeys(cards) if n != NONE))


def _known(zone: int) -> int | None:
    return None if zone == NONE else int(zone)
