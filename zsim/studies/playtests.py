"""A log of real games beside each policy's games with the same lineups."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from zsim.analysis.fit import Group, fit, games_to_tell
from zsim.analysis.histograms import MEASURES, Histograms
from zsim.analysis.intervals import wilson
from zsim.content.missions import MissionSource
from zsim.content.playtests import Log, Playtest
from zsim.content.spreadsheets import at_row, rows_in_words
from zsim.runner.cells import Cell, Variant
from zsim.runner.seating import Seating
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import FRESH_GAMES, Lab, Trial, labelled
from zsim.studies.ladder import Pace

FEWEST_FOR_A_ROW = 5
"""Simulated games. With fewer, their own luck would blunt the test."""

Lineups = Mapping[Variant, Sequence[Playtest]]
Tallies = Mapping[Variant, Histograms]


def fit_policies(
    source: MissionSource,
    log: Log,
    seatings: Sequence[Seating],
    pace: Pace,
    overrides: Sequence[str],
    terms: Terms,
) -> dict[str, Any]:
    lineups = _lineups(source, log)
    # The test takes the lineups to be independent, so each has game numbers of its own.
    room = FRESH_GAMES // len(lineups)
    trials = {
        (seating, variant): Trial(
            [replace(labelled(Cell(variant, seating), seating.name), first_game=place * room)],
            Histograms(),
        )
        for seating in seatings
        for place, variant in enumerate(lineups)
    }
    question = {"log": list(map(len, lineups.values())), "expert-games": pace.slow_games}
    cells = [trial.cells[0] for trial in trials.values()]
    with Lab(Study("playtests", question, overrides), cells, terms) as lab:
        games = {}
        for (seating, variant), trial in trials.items():
            each = math.ceil(pace.games(seating.policies, lab.effort.games) / len(log.games))
            games[trial] = min(max(each, FEWEST_FOR_A_ROW) * len(lineups[variant]), room)
        lab.play({trial.cells[0]: count for trial, count in games.items()})
        for trial, count in games.items():
            lab.measure([trial], count)
        tallies = {
            s.name: {variant: trials[s, variant].tally for variant in lineups} for s in seatings
        }
        lab.warnings += [*log.warnings, *_warnings(lineups, seatings, log)]
        return lab.conclude(_findings(log, lineups, tallies))


def _lineups(source: MissionSource, log: Log) -> Lineups:
    variants: dict[object, Variant] = {}
    lineups: dict[Variant, list[Playtest]] = {}
    for game in log.games:
        if (key := (game.players, game.lineup)) not in variants:
            with at_row(log.origin, game.row):
                variants[key] = Variant(source, *key)
        lineups.setdefault(variants[key], []).append(game)
    return lineups


def _findings(log: Log, lineups: Lineups, tallies: Mapping[str, Tallies]) -> dict[str, Any]:
    results = {
        name: [Group([g.won for g in games], own[v].results()) for v, games in lineups.items()]
        for name, own in tallies.items()
    }
    policies = [_policy(name, results[name], lineups, own) for name, own in tallies.items()]
    wins = sum(game.won for game in log.games)
    fitting = [row for row in policies if row["fits"]]
    best = min(fitting, key=lambda row: abs(row["expected_wins"] - wins), default=None)
    for row in policies:
        is_rival = best is not None and row is not best and row["fits"]
        needed = (
            is_rival and best and games_to_tell(results[best["policy"]], results[row["policy"]])
        )
        row["games_to_tell"] = max(needed, len(log.games) + 1) if needed else None
    rows = [_row(game, v, tallies) for v, games in lineups.items() for game in games]
    return {
        "policy": ",".join(tallies),
        "log": log.origin,
        "games": len(log.games),
        "wins": wins,
        **wilson(wins, len(log.games)).named("win_rate"),
        "policies": policies,
        "fitting": [row["policy"] for row in fitting],
        "closest": best and best["policy"],
        "rows": sorted(rows, key=lambda row: row["row"]),
    }


def _policy(name: str, results: Sequence[Group], lineups: Lineups, own: Tallies) -> dict[str, Any]:
    wins = fit(results)
    assert wins is not None
    row = {
        "policy": name,
        "simulated": sum(group.games for group in results),
        "expected_wins": wins.expected * wins.games,
        "p_value": wins.p_value,
        "fits": wins.fits,
    }
    # Like is set against like, so it does no harm if a table notes only the rounds of its wins.
    for measure in MEASURES:
        found = fit(
            [
                Group(_noted(games, measure, won), own[variant].of(measure, won))
                for variant, games in lineups.items()
                for won in (False, True)
            ]
        )
        row[measure] = found and found.described()
    return row


def _noted(games: Sequence[Playtest], measure: str, won: bool) -> list[int]:
    values = (getattr(game, measure) for game in games if game.won == won)
    return [value for value in values if value is not None]


def _row(game: Playtest, variant: Variant, tallies: Mapping[str, Tallies]) -> dict[str, Any]:
    return {
        "row": game.row,
        "players": variant.players,
        "lineup": variant.lineup and list(variant.lineup),
        "won": game.won,
        "rounds": game.rounds,
        "danger": game.danger,
        "chances": {name: own[variant].rate().value for name, own in tallies.items()},
    }


def _warnings(lineups: Lineups, seatings: Sequence[Seating], log: Log) -> list[str]:
    warnings = []
    if next(iter(lineups)).sides and all(seating.is_uniform for seating in seatings):
        warnings.append(
            "Each policy played every side, so the results test the balance of the sides and say "
            "little of skill. If one side had the better players, try --policy A:B."
        )
    limit = max(variant.content.get("round_limit", math.inf) for variant in lineups)
    if late := [game.row for game in log.games if (game.rounds or 0) > limit]:
        warnings.append(
            f"Simulated games stop after round {limit}, and some in the log went on "
            f"({rows_in_words(late)}). Raise that with --set round_limit=N."
        )
    return warnings
