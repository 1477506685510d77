"""Figures that span rotations, whose games share their luck. The games here are made up."""

import itertools

import numpy as np
import polars as pl
import pytest

from tests.analysis.test_sides import record
from zsim.analysis import rotations
from zsim.analysis.intervals import wilson
from zsim.analysis.matchups import Matchups

SEATS = ("seat 1", "seat 2")
REPEATS, GAMES = 600, 300
# Three standard errors of a share of 600 each way.
LOWEST, HIGHEST = 0.923, 0.977


def frame(winners):
    """From each game's winning seat, or 0 for nobody."""
    seats = pl.col("seat")
    return pl.DataFrame({"seat": winners}).select(
        winner=pl.when(seats > 0).then(pl.format("seat {}", seats)), outcome=pl.lit("")
    )


def pooled(cells, winners):
    frames = list(map(frame, winners))
    return rotations.pooled(cells, lambda cell, at, _: frames[cell.cell][at.start : at.stop])


def test_a_policys_share_is_over_the_game_numbers_that_every_rotation_played():
    cells = [record(0, "abb", 4), record(1, "bab", 5), record(2, "bba", 4)]
    found = pooled(cells, [[1, 1, 2, 0], [2, 1, 3, 0, 2], [3, 3, 3, 1]])
    assert found.drop("ci_low", "ci_high").rows() == [
        ([0, 1, 2], "a", 1, 4, pytest.approx(6 / 12), pytest.approx(10 / 12 / 3)),
        ([0, 1, 2], "b", 2, 4, pytest.approx(4 / 12), pytest.approx(20 / 12 / 3)),
    ]


@pytest.mark.parametrize(
    "cells",
    [
        [record(0, "abb", 1), record(1, "bab", 1)],
        [record(0, "ab", 1), record(1, "ab", 1)],
        [record(0, "aa", 1)],
        [record(0, "ab", 1), record(1, "ba", 1, rules_fingerprint="another game")],
        [record(0, "ab", 1), record(1, "ba", 1, labels={"cost": 2})],
    ],
)
def test_nothing_is_pooled_but_a_full_set_of_one_game(cells):
    assert pooled(cells, [[1], [1]]).is_empty()


def tallied(seatings, winners):
    tally = Matchups(SEATS, seatings)
    tally.add(list(map(frame, winners)))
    return tally


def test_a_game_that_nobody_wins_is_half_a_point():
    winners = [[1, 1, 1, 0], [2, 2, 1, 0], [1, 1, 1, 1], [2, 2, 2, 2], [0] * 4, [0] * 4]
    tally = tallied(["ab", "ba", "ac", "ca", "bc", "cb"], winners)
    assert tally.record("a", "b") == {"win_rate": 5 / 8, "loss_rate": 1 / 8, "undecided": 2 / 8}
    assert tally.record("b", "a", cell=1)["win_rate"] == 1 / 4
    pairs = ("ab", "ba", "ac", "bc")
    assert [tally.score(*pair).value for pair in pairs] == [6 / 8, 2 / 8, 1, 1 / 2]
    assert [tally.score(name).value for name in "abc"] == [14 / 16, 6 / 16, 4 / 16]
    assert tally.gap("a", "c").value == 10 / 16


def played(random, chances, shared):
    """The winners of `ab` and of `ba`, where `chances` are those of a's win and of nobody's.

    What the two games of a seed have in common is a policy's luck, a seat's, or nothing.
    """
    wins, level = chances
    first = random.random(GAMES)
    second = {"policy": first, "seat": 1 - first, "nothing": random.random(GAMES)}[shared]
    second = np.where(random.random(GAMES) < 0.9, second, random.random(GAMES))
    return [
        np.select([luck < wins, luck < wins + level], [seat, 0], 3 - seat)
        for luck, seat in ((first, 1), (second, 2))
    ]


@pytest.mark.parametrize("shared", ["policy", "seat", "nothing"])
@pytest.mark.parametrize("chances", [(0.5, 0), (0.7, 0.15)], ids=str)
def test_intervals_hold_the_true_share_and_score(shared, chances):
    random = np.random.default_rng(1)
    cells = [record(0, "ab", GAMES), record(1, "ba", GAMES)]
    share, score = chances[0], chances[0] + chances[1] / 2
    held = np.zeros(3)
    for _ in range(REPEATS):
        winners = played(random, chances, shared)
        row = pooled(cells, winners).row(0, named=True)
        found = tallied(["ab", "ba"], winners).score("a", "b")
        naive = wilson(int((winners[0] == 1).sum() + (winners[1] == 2).sum()), 2 * GAMES)
        held += [
            row["ci_low"] <= share <= row["ci_high"],
            found.low <= score <= found.high,
            naive.low <= share <= naive.high,
        ]
    *ours, as_if_independent = held / REPEATS
    print(shared, chances, held / REPEATS)
    assert all(LOWEST <= each <= HIGHEST for each in ours)
    assert (as_if_independent < LOWEST) == (shared == "policy")


def test_the_interval_of_a_ranking_holds_though_every_pair_shares_the_luck():
    random = np.random.default_rng(2)
    chances = {"ab": 0.6, "ac": 0.9, "bc": 0.7}
    seatings = list(itertools.chain(*((pair, pair[::-1]) for pair in chances)))
    held = np.zeros(2)
    for _ in range(REPEATS):
        luck = random.random(GAMES)
        won = [luck < chance for chance in chances.values()]
        tally = tallied(seatings, [np.where(w, seat, 3 - seat) for w in won for seat in (1, 2)])
        score, gap = tally.score("a"), tally.gap("a", "b")
        held += [score.low <= 0.75 <= score.high, gap.low <= 0.75 - 0.55 <= gap.high]
    print(held / REPEATS)
    assert all(LOWEST <= each <= HIGHEST for each in held / REPEATS)
