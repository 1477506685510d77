"""The frames of a game of Team vs Team."""

from collections.abc import Iterator
from dataclasses import replace

from zsim.content.teams import SIDES
from zsim.rulesets import camera
from zsim.rulesets.common.layout.limits import MAX_WORK
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.film import Gauge, Holding, Position, Sheet
from zsim.rulesets.hero.filming import power, sheet
from zsim.rulesets.versus import marks
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE
from zsim.rulesets.versus.prepare import Prepared
from zsim.rulesets.zombie.filming import hunger


class Camera(camera.Camera):
    work_limit = MAX_WORK

    def counters(self, game: Game) -> list[Team]:
        return game.teams[:]

    def has_run_away(self, game: Game) -> bool:
        return game.teams[LIVING].state.table.outcome == Outcome.RUNAWAY


def position(prepared: Prepared, game: Game) -> Position:
    sides = LIVING, ZOMBIE
    players = (hero for side in sides for hero in _heroes(prepared, game.teams[side], side))
    teams = (_team(prepared, game.teams[side], side) for side in sides)
    return Position(marks.scene(prepared, game), tuple(players), tuple(teams))


def _heroes(prepared: Prepared, team: Team, side: int) -> Iterator[Sheet]:
    scenario, table = prepared.scenario.sides[side], team.state.table
    for seat, hero in enumerate(table.heroes[: prepared.players]):
        track = hunger(scenario, hero) if side == ZOMBIE else power(hero)
        own = sheet(scenario, prepared.names[side], table, seat, track)
        yield replace(own, side=SIDES[side], fate=own.fate and "destroyed")


def _team(prepared: Prepared, team: Team, side: int) -> Sheet:
    table, cards = team.state.table, prepared.names[side].team_cards
    hand = tuple(name for card, name in enumerate(cards) for _ in range(team.hand.count[card]))
    holdings = (
        Holding("Team cards", hand),
        Holding("Holds", ("the Avengers Sign",) * table.has_sign),
    )
    return Sheet(
        f"{SIDES[side].title()} team",
        (Gauge("VP", table.vp, prepared.scenario.sides[LIVING].settings.victory_points),),
        tuple(holding for holding in holdings if holding.names),
        side=SIDES[side],
        level=table.danger,
    )
