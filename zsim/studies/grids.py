"""Playing cells that are all known beforehand, and telling how long that would take."""

import time
from collections.abc import Sequence
from typing import Any

import joblib
import numpy as np

from zsim.analysis.intervals import games_for
from zsim.analysis.results import Results
from zsim.runner.cells import Cell
from zsim.runner.crew import compile_cells
from zsim.runner.effort import Effort
from zsim.runner.parts import largest_chunk
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import Lab, trial

SAMPLE_GAMES = 200
MOST_SAMPLED = 100
OVERSHOOT = 1.1
"""A cell stops at the first look after it is precise enough, and so a little late on average."""


def play_grid(study: Study, cells: Sequence[Cell], terms: Terms) -> Results:
    with Lab(study, cells, terms) as lab:
        if lab.effort.precision is None:
            # A stopped run may have got further than is now asked, and cells must end alike.
            games = max(lab.effort.games, *map(lab.reached, cells))
            lab.effort = Effort(games)
            lab.play(dict.fromkeys(cells, games))
        else:
            lab.settle(map(trial, cells), lambda wins: wins.rate().reach)
        lab.finish()
    return Results(lab.folder.path, lab.played, lab.seconds)


def estimate_grid(cells: Sequence[Cell], terms: Terms) -> dict[str, Any]:
    """The cells, and the games and seconds that they would take here. Nothing is written."""
    compile_cells(cells, terms.progress)
    terms = terms.suited_to(policy for cell in cells for policy in cell.policies)
    # In a large grid, one cell speaks for all of the same mission, player count and policy.
    alike = len(cells) > MOST_SAMPLED
    samples: dict[object, tuple[int, float]] = {}
    rows: list[dict[str, Any]] = []
    for number, cell in enumerate(cells):
        variant = cell.variant
        key = (variant.source.origin, variant.players, cell.seating.fingerprint) if alike else cell
        if key not in samples:
            samples[key] = _sample(cell, terms)
        games, seconds = samples[key]
        described = {"mission": variant.name, "players": variant.players}
        rows.append(
            {"cell": number, **described, "policy": cell.seating.name, "lineup": variant.lineup}
            | {"labels": dict(cell.labels), "games": games, "estimated_seconds": seconds}
        )
    cores = min(terms.jobs or joblib.cpu_count(), joblib.cpu_count())
    return {
        "cells": rows,
        "games": sum(row["games"] for row in rows),
        "precision": terms.effort.precision,
        "jobs": cores,
        "estimated_seconds": sum(row["estimated_seconds"] for row in rows) / cores,
    }


def _sample(cell: Cell, terms: Terms) -> tuple[int, float]:
    """The games that a cell needs and their seconds on one core, from playing a few."""
    recorder, effort = cell.recorder(terms.seed), terms.effort
    recorder.play(0, 1)  # the first call also loads code and touches new memory
    started = time.perf_counter()
    played, tables = recorder.play(0, min(SAMPLE_GAMES, largest_chunk(cell.default_games)))
    each = (time.perf_counter() - started) / played
    games = effort.games
    if effort.precision is not None:
        rate = (np.asarray(tables["games"]["won"]).sum() + 1) / (played + 2)
        games = max(games, round(OVERSHOOT * games_for(rate, effort.precision)))
    return games, games * each
