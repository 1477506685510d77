"""A finished game as rows of results. A column that names no side counts both."""

from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.limits import ORANGE, RED, YELLOW
from zsim.rulesets.common.layout.reports import SEAT_BITS
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.layout.reports import HeroRows, RoundRows, Rows
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, SIDES, SOURCES, ZOMBIE, Ending


@inlined
def _minions(scenario: Scenario, game: Game, played: int) -> int:
    """Those on the board as a round ended. Each team's tally has the other's heroes too."""
    living, zombie = game.teams[LIVING].tally, game.teams[ZOMBIE].tally
    return living.rounds[played].enemies + zombie.rounds[played].enemies - SIDES * scenario.players


@compiled
def _write_round(scenario: Scenario, game: Game, played: int, rows: RoundRows) -> None:
    living, zombie = (
        game.teams[LIVING].tally.rounds[played],
        game.teams[ZOMBIE].tally.rounds[played],
    )
    row = rows.count
    rows.round[row] = played
    rows.danger[row] = max(living.danger, zombie.danger)
    rows.spawned[row] = living.spawned + zombie.spawned
    rows.killed[row] = living.killed + zombie.killed
    rows.enemies[row] = _minions(scenario, game, played)
    rows.toughness_in[row] = living.toughness_in + zombie.toughness_in
    rows.toughness_other[row] = living.toughness_other + zombie.toughness_other
    rows.toughness_out[row] = living.toughness_out + zombie.toughness_out
    rows.wounds[row] = living.wounds + zombie.wounds
    rows.extra_activations[row] = living.extra_activations + zombie.extra_activations
    rows.shortages[row] = living.shortages + zombie.shortages
    rows.completed[row] = living.completed
    rows.count += 1


@compiled
def _write_points(game: Game, side: int, played: int, rows: Rows) -> int:
    """Write what a side scored in a round, and give its total. Setup counts with round 1."""
    tallies, row, total = game.teams[side].tally.rounds, rows.rounds.count, 0
    for source in range(SOURCES):
        points = tallies[played].vp[source] + (tallies[0].vp[source] if played == 1 else 0)
        whole = rows.games.vp[side * SOURCES + source]
        whole[rows.games.count] = points + (whole[rows.games.count] if played > 1 else 0)
        rows.rounds.vp[side * SOURCES + source][row] = points
        total += whole[rows.games.count]
    rows.rounds.totals[side][row] = total
    return total


@compiled
def _write_rounds(scenario: Scenario, game: Game, number: int, rows: Rows) -> None:
    """The lead is looked at as each round ends. Drawing level is no change of it."""
    table = game.teams[LIVING].state.table
    changes = last_lead = most_ahead = most_behind = 0
    for played in range(1, table.round + 1):
        lead = _write_points(game, LIVING, played, rows) - _write_points(game, ZOMBIE, played, rows)
        changes += lead * last_lead < 0
        last_lead = lead if lead != 0 else last_lead
        most_ahead, most_behind = max(most_ahead, lead), max(most_behind, -lead)
        rows.rounds.game[rows.rounds.count] = number
        _write_round(scenario, game, played, rows.rounds)
    row = rows.games.count
    rows.games.lead_changes[row] = changes
    rows.games.comeback[row] = most_behind if table.outcome == Outcome.WON else 0
    if table.outcome == Ending.LOST:
        rows.games.comeback[row] = most_ahead


@compiled
def _write_team(scenario: Scenario, team: Team, side: int, number: int, rows: HeroRows) -> int:
    """Write a team's seats, each under the hero who began in it, and give their lineup."""
    table, tally, lineup = team.state.table, team.tally, 0
    earlier = side * scenario.sides[LIVING].roster_size
    for seat in range(scenario.players):
        row = rows.count
        lineup |= tally.starters[seat] << SEAT_BITS * seat
        rows.game[row] = number
        rows.seat[row] = side * scenario.players + seat
        rows.side[row] = side
        rows.hero[row] = earlier + tally.starters[seat]
        rows.xp[row] = table.heroes[seat].xp
        rows.kills[row] = tally.heroes[seat].kills
        rows.wounds[row] = tally.heroes[seat].wounds
        rows.eliminated[row] = table.falls[seat] > 0
        rows.escaped[row] = 0
        rows.falls[row] = table.falls[seat]
        rows.heroes_destroyed[row] = tally.destroyed[seat]
        rows.count += 1
    return lineup


@compiled
def write_game(scenario: Scenario, game: Game, number: int, rows: Rows) -> None:
    living, zombie, games = game.teams[LIVING], game.teams[ZOMBIE], rows.games
    row = games.count
    _write_rounds(scenario, game, number, rows)
    games.lineup[row] = _write_team(scenario, living, LIVING, number, rows.heroes)
    games.more_lineup[row] = _write_team(scenario, zombie, ZOMBIE, number, rows.heroes)
    games.game[row] = number
    games.outcome[row] = living.state.table.outcome
    games.first[row] = LIVING if living.tally.went_first else ZOMBIE
    games.rounds[row] = living.state.table.round
    games.actions[row] = living.tally.actions + zombie.tally.actions
    games.max_danger[row] = max(living.state.table.danger, zombie.state.table.danger)
    games.yellow_round[row] = min(living.tally.reached[YELLOW], zombie.tally.reached[YELLOW])
    games.orange_round[row] = min(living.tally.reached[ORANGE], zombie.tally.reached[ORANGE])
    games.red_round[row] = min(living.tally.reached[RED], zombie.tally.reached[RED])
    games.goals_met[row] = 0
    games.setup_enemies[row] = _minions(scenario, game, 0)
    games.count += 1
