"""Ranking teams: all of them on the same seeds, or thousands in a race. Leaders play again."""

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from zsim.analysis.effects import hero_effects, synergies
from zsim.analysis.intervals import z_for
from zsim.analysis.tallies import Wins
from zsim.analysis.teams import EveryTeam, Survey
from zsim.errors import InputError
from zsim.runner.cells import Cell
from zsim.runner.seating import Seating, are_seats
from zsim.runner.terms import Study, Terms
from zsim.studies.heroes import against_the_others
from zsim.studies.lab import FRESH_GAMES, Lab, Trial, labelled, trial
from zsim.studies.swaps import best_swap
from zsim.studies.teams import Pool, Team

MOST_RANKED = 1000
MOST_RACED = 5000
FULLY_PLAYED = 100
"""More teams than this share that many cells' games, down to `FEWEST_GAMES` each."""
FEWEST_GAMES = 1000
SURVEY_CELLS = 10
FIRST_HEAT = 50
HEAT_FACTOR = 3
"""Each heat keeps a third of the teams, and plays them to three times the games."""


@dataclass(frozen=True)
class Question:
    hero: str | None
    team: Sequence[str] | None
    """The one to find the best swap for."""
    race: bool
    finalists: int


def rank_lineups(
    pool: Pool, seating: Seating, question: Question, overrides: Sequence[str], terms: Terms
) -> dict[str, Any]:
    hero = _subject(pool, question.hero)
    given = None if question.team is None else pool.team_of(question.team)
    if question.race and are_seats(pool.variant.sides):
        cause = "a seat has one character, and so there are too few to race"
        raise InputError(cause, "Leave the option out.", origin="--race")
    raced = pool.size > MOST_RANKED or (question.race and pool.size > 1)

    @functools.cache
    def cell_of(team: Team) -> Cell:
        cell = Cell(pool.variant, seating, regulars=team + pool.opponents)
        return labelled(cell, ",".join(team))

    if raced:
        opening = [labelled(cell_of(pool.regulars), "any team")]
    else:
        opening = [cell_of(team) for team in pool.teams()]
    asked: dict[str, Any] = {
        "heroes": given and list(given),
        "race": raced,
        "finalists": question.finalists,
    }
    asked |= {"side": pool.side} if pool.side else {}
    with Lab(Study("lineups", asked, overrides), opening, terms, pool.side) as lab:
        games = lab.games_near(0.5)
        evidence: Survey | EveryTeam
        if raced:
            evidence = Survey(pool.variant.prepared.roster)
            lab.measure([Trial(opening, evidence)], min(SURVEY_CELLS * games, FRESH_GAMES))
            leaders, rest = _race(lab, pool, cell_of, evidence, question.finalists, games), []
        else:
            evidence = EveryTeam([cell.regulars for cell in opening])
            lab.measure([Trial(opening, evidence)], _share(games, len(opening)))
            order = sorted(range(len(opening)), key=lambda team: -evidence.wins(team))
            leaders = [opening[team] for team in order[: question.finalists]]
            rest = [_row(lab, pool, opening[n], evidence, n) for n in order[question.finalists :]]
        rows = _final(lab, pool, leaders) + rest
        advice = None
        if given is not None:
            swaps = {swap: cell_of(team) for swap, team in pool.swaps(given).items()}
            share = _share(games, len(swaps))
            found = best_swap(lab, cell_of(given), swaps, question.finalists, share)
            advice = {"heroes": list(given), **found}
        lab.warn_if_saturated(evidence.mean_rate(), "all teams look alike")
        lab.warn_if_cut_off(rows)
        if pool.size == 1:
            lab.warnings.append(_one_team(pool))
        fixed = pool.opponents or pool.variant.lineup or ()
        return lab.conclude(
            {
                "players": pool.variant.players,
                "include": list(pool.regulars),
                "against": [hero for hero in fixed if hero not in pool.roster],
                "teams": pool.size,
                "raced": min(pool.size, MOST_RACED) if raced else 0,
                "average": {**evidence.mean_rate().named("win_rate"), "games": evidence.games},
                "lineups": rows,
                "heroes": hero_effects(evidence, pool.free, pool.seats),
                "synergies": synergies(evidence, pool.free, pool.seats),
                "hero": hero and against_the_others(evidence, pool, hero),
                "team": advice,
            }
        )


def _one_team(pool: Pool) -> str:
    """What to ask instead."""
    players = pool.variant.players
    if are_seats(pool.variant.sides):
        return "There is only one character to rank. Name fewer in --include or --against."
    if not pool.seats:
        return "There is only one team, since --include fills it. Name fewer, or raise --players."
    ways = ["`zsim cards` shows what each one's skills are worth"]
    if pool.seats > 1:
        ways.insert(0, f"--players {players - 1} ranks them by leaving out each in turn")
    ways.append("--hero NAME tries one of your own in the place of each")
    return f"There is only one team, since nobody sits out. {'; '.join(ways)}."


def _share(games: int, teams: int) -> int:
    return min(games, max(games * FULLY_PLAYED // max(teams, 1), FEWEST_GAMES))


def _subject(pool: Pool, name: str | None) -> str | None:
    hero = None if name is None else pool.named(name, "--hero")
    if hero is not None and (hero in pool.regulars or not 0 < pool.seats < len(pool.free)):
        cause = f"{hero} is in {'every' if pool.seats or hero in pool.regulars else 'no'} team"
        remedy = "To be compared, a hero must play in some and not in others: see --players."
        raise InputError(cause, remedy, origin="--hero")
    return hero


def _race(
    lab: Lab,
    pool: Pool,
    cell_of: Callable[[Team], Cell],
    survey: Survey,
    finalists: int,
    most_games: int,
) -> list[Cell]:
    worth = {row["hero"]: row["effect"] for row in hero_effects(survey, pool.free, pool.seats)}
    average = survey.mean_rate().value

    def promise(runner: Trial[Wins]) -> float:
        """What its heroes' effects predict counts for as much as the first heat, a noisy one."""
        predicted = average + sum(worth.get(hero, 0) for hero in runner.cells[0].regulars)
        return (runner.tally.wins() + FIRST_HEAT * predicted) / (runner.tally.games + FIRST_HEAT)

    runners = [trial(cell_of(team)) for team in pool.likeliest(worth, MOST_RACED)]
    games = FIRST_HEAT
    while len(runners) > finalists:
        games = min(games, most_games)
        lab.progress.notice(f"Racing {len(runners):,} teams to {games:,} games each.")
        lab.measure(runners, games)
        runners.sort(key=promise, reverse=True)
        del runners[max(math.ceil(len(runners) / HEAT_FACTOR), finalists) :]
        games *= HEAT_FACTOR
    return [runner.cells[0] for runner in runners]


def _final(lab: Lab, pool: Pool, leaders: Sequence[Cell]) -> list[dict[str, Any]]:
    """The leaders on fresh seeds, best first, each with its gap to the best."""
    final, places = trial(*map(lab.afresh, leaders)), range(len(leaders))
    lab.settle([final], lambda wins: max(wins.rate(team).reach for team in places))
    wins = final.tally
    best, *others = sorted(places, key=lambda team: -wins.wins(team))
    # Any of them might have come first, so the allowance is for every pair.
    z = z_for(math.comb(len(leaders), 2))
    return [
        _row(lab, pool, final.cells[team], wins, team)
        | {"confirmed": True, "behind": bool(wins.difference(best, team, z).sign)}
        for team in (best, *others)
    ]


def _row(lab: Lab, pool: Pool, cell: Cell, wins: Wins, team: int) -> dict[str, Any]:
    return {
        "heroes": pool.members(cell.regulars),
        **wins.described(team),
        "confirmed": False,
        "behind": None,
        "cell": lab.number(cell),
    }
