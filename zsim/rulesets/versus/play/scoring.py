"""Victory points, and the end of the game."""

from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, rare
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.play.bookkeeping import finish
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Game, Team, View
from zsim.rulesets.versus.layout.words import LIVING, SIDES, ZOMBIE, Ending, Source
from zsim.rulesets.versus.play.logs import keep_log

MOST_LOGGED = 30_000  # an event has 16 bits for the points


@compiled
def score(team: Team, source: int, zone: int, points: int) -> None:
    table = team.state.table
    if points > 0:
        table.vp += points
        team.tally.now.vp[source] += points
        emit(team.log, Happened.SCORED, min(points, MOST_LOGGED), zone, source, table.vp)


@inlined
def figures_in(rival: View, zone: int) -> int:
    """A team's miniatures in a zone. They are what the other team sees there."""
    return rival.field.sites[zone].crowd


@compiled
def score_objectives(scenario: Scenario, game: Game) -> None:
    """The most miniatures control an objective. A tie scores for both, and nobody for neither."""
    for zone in scenario.objectives:
        for side in range(SIDES):
            team, points = game.teams[side], scenario.sides[side].settings.scoring_objective
            own = figures_in(game.teams[1 - side].state, zone)
            if own > 0 and own >= figures_in(team.state, zone):
                score(team, Source.OBJECTIVE, zone, points)
                keep_log(game, side)


@rare
def end_game(game: Game, living: int, zombie: int) -> None:
    """End the game with each team's outcome."""
    game.teams[LIVING].choices.count = game.teams[ZOMBIE].choices.count = 0
    finish(game.teams[LIVING], living)
    finish(game.teams[ZOMBIE], zombie)
    keep_log(game, LIVING)
    game.teams[ZOMBIE].log.count = 0  # it says the same from the other side


@inlined
def settle_victory(scenario: Scenario, game: Game) -> bool:
    """End the game if a team has the points. If both have, the higher total wins."""
    living, zombie = game.teams[LIVING].state.table.vp, game.teams[ZOMBIE].state.table.vp
    if max(living, zombie) < scenario.sides[LIVING].settings.victory_points:
        return False
    if living == zombie:
        end_game(game, Ending.DRAW, Ending.DRAW)
    elif living > zombie:
        end_game(game, Outcome.WON, Ending.LOST)
    else:
        end_game(game, Ending.LOST, Outcome.WON)
    return True
