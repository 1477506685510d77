"""Over hundreds of seeds, the intervals of competitive studies hold about 95% of the time.

Z Wars has no exact answer, so the truth is a plain count of far more games, on another seed.
"""

import functools
from statistics import fmean

import polars as pl
import pytest

import zsim
from tests.studies.test_coverage import SEEDS, coverage, outside
from zsim.analysis.contests import Decided
from zsim.content.missions import open_mission
from zsim.runner.cells import Cell, Variant
from zsim.runner.effort import Effort
from zsim.runner.seating import load_seating
from zsim.runner.terms import Study
from zsim.studies.compare import compare
from zsim.studies.lab import Lab, Trial
from zsim.studies.tournament import round_robin

GAMES, REFERENCE_GAMES = 150, 30_000
SHORT = ["round_limit=8"]
"""So that a good share of games go to nobody."""


@functools.cache
def shares(policy):
    """Those of seat 1, seat 2 and nobody."""
    asked = {"games": REFERENCE_GAMES, "seed": SEEDS, "lean": True, "quiet": True}
    out = zsim.run("z-wars", policy=policy, set=SHORT, **asked).out
    winners = pl.read_parquet(out / "games")["winner"].to_list()
    return [winners.count(winner) / REFERENCE_GAMES for winner in ("seat 1", "seat 2", None)]


def wins(policy, opponent):
    return fmean([shares(f"{policy}:{opponent}")[0], shares(f"{opponent}:{policy}")[1]])


def score(policy, opponent):
    return (1 + wins(policy, opponent) - wins(opponent, policy)) / 2


@pytest.fixture
def cell():
    variant = Variant(open_mission("z-wars", SHORT), 2)
    return lambda policy: Cell(variant, load_seating("zwars", policy))


def test_a_tournaments_match_ups_and_ranking(cell):
    entrants = cell("veteran:economy").policies + cell("raider").policies[:1]
    variant = cell("veteran").variant

    def study(terms):
        found = round_robin(variant, entrants, (), terms)
        pairs = {(row["policy"], row["opponent"]): row for row in found["matchups"]}
        exact = {other: score("veteran", other) for other in ("economy", "raider")}
        for other in exact:
            yield other, exact[other], pairs["veteran", other]
        (standing,) = (row for row in found["ranking"] if row["policy"] == "veteran")
        yield "ranking", fmean(exact.values()), standing

    assert not outside(coverage(study, Effort(GAMES)))


def test_a_rotated_comparison(cell):
    pair = cell("veteran"), cell("economy:veteran")

    def study(terms):
        (found,) = compare([pair], (), (), terms, rotate=True)["comparisons"]
        yield "share", wins("economy", "veteran"), found["changed"]
        yield "difference", wins("economy", "veteran") - wins("veteran", "veteran"), found

    assert not outside(coverage(study, Effort(GAMES)))


def test_shares_of_the_games_that_are_won(cell):
    names = ("veteran:economy", "veteran:raider")
    cells = list(map(cell, names))
    first, second = (one / (one + other) for one, other, _ in map(shares, names))

    def study(terms):
        tally = Decided(2)
        with Lab(Study("run"), cells, terms) as lab:
            lab.measure([Trial(cells, tally)], GAMES)
        yield "share", first, tally.described()
        yield "difference", second - first, tally.difference().named("difference")
        yield "average", (first + second) / 2, tally.mean_rate().named("win_rate")

    assert not outside(coverage(study, Effort(GAMES)))
