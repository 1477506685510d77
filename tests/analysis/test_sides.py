"""Shares of wins and of VP, from games written out here."""

import polars as pl
import pytest

from zsim.analysis import games, scores, sides
from zsim.analysis.intervals import wilson
from zsim.runner.manifest import CellRecord, SideRecord


def record(number, policies, count, names=None, **more):
    """Only what the summaries read."""
    names = names or [f"seat {seat + 1}" for seat in range(len(policies))]
    seated = [
        SideRecord(side=side, policy=policy, policy_file=None)
        for side, policy in zip(names, policies, strict=True)
    ]
    same = {"mission": "M", "origin": "m", "rules_fingerprint": "f", "regulars": (), "labels": {}}
    return CellRecord.model_construct(
        cell=number, sides=tuple(seated), games=count, first_game=0, **same | more
    )


SEATED = sides.seats(
    [record(0, "", 1), record(1, "abb", 5), record(2, "ab", 4, ("living", "zombie"))]
)
WON = sides.victories(
    pl.LazyFrame(
        [
            (0, None, None, None, None),
            (1, "seat 1", "seat 1", 1, "Pack"),
            (1, "seat 2", "seat 3", 3, "Buddy"),
            (1, "seat 2", "seat 1", 2, "Pack"),
            (1, "seat 3", "seat 1", 3, "Pack"),
            (1, None, "seat 3", None, None),
            (2, "zombie", "living", None, None),
            (2, "zombie", "zombie", None, None),
            (2, "living", "living", None, None),
            (2, None, "living", None, None),
        ],
        {"cell": pl.Int32, **sides.KEYS},
        orient="row",
    )
)


def test_a_game_that_nobody_wins_is_in_no_sides_share():
    shares = sides.by_side(WON, SEATED)
    assert shares.select("cell", "side", "policy", "win_rate").rows() == [
        (1, "seat 1", "a", 0.2),
        (1, "seat 2", "b", 0.4),
        (1, "seat 3", "b", 0.2),
        (2, "living", "a", 0.25),
        (2, "zombie", "b", 0.5),
    ]
    assert shares.select("win_rate", "ci_low", "ci_high").row(1) == wilson(2, 5)
    assert sides.undecided(shares).sort("cell").rows() == [(1, 0.2), (2, 0.25)]


def test_a_policy_has_the_wins_of_all_its_seats():
    shares = sides.by_policy(sides.by_side(WON, SEATED)).filter(cell=1)
    assert shares.select("policy", "seats", "games", "win_rate").rows() == [
        ("a", 1, 5, 0.2),
        ("b", 2, 5, 0.6),
    ]


def test_places_in_the_turn_order():
    wins = sides.by_order(WON, SEATED).select("cell", "place", "wins").rows()
    assert wins == [(1, 1, 1), (1, 2, 1), (1, 3, 2), (2, 1, 2), (2, 2, 1)]


def test_a_side_that_never_began_has_no_share_of_games_begun():
    assert sides.moving_first(WON, SEATED).select("side", "games", "win_rate").rows() == [
        ("seat 1", 3, 1 / 3),
        ("seat 2", 0, None),
        ("seat 3", 2, 0),
        ("living", 3, 1 / 3),
        ("zombie", 1, 1),
    ]


def test_deciding_supers_are_shares_of_all_games():
    found = sides.deciders(WON).select("cell", "decided_by", "win_rate").rows()
    assert found == [(1, "Pack", 0.6), (1, "Buddy", 0.2)]


def test_lengths_count_any_sides_win_and_danger_may_be_unknown():
    unknown = dict.fromkeys(
        ("actions", "max_danger", "yellow_round", "orange_round", "red_round"),
        pl.lit(None, pl.Int32),
    )
    rows = {
        "outcome": ["won", "lost", "stalemate"],
        "won": [True, False, False],
        "winner": ["seat 1", "seat 2", None],
        "rounds": [10, 20, 90],
    }
    ended = games.endings(pl.LazyFrame(rows).with_columns(cell=0, **unknown))
    (row,) = games.win_rates(ended).to_dicts()
    assert (row["wins"], row["mean_rounds"], row["mean_rounds_won"]) == (1, 40, 15)
    assert row["mean_actions"] is row["mean_actions_won"] is None
    assert games.danger(ended)["share"].to_list() == [None] * 3


def scored(rows, columns):
    frame = pl.LazyFrame(rows, columns, orient="row")
    return frame.with_columns(**{name: 0 for name in scores.PARTS if name not in columns})


def test_vp_and_comebacks():
    columns = ["cell", "winner", "living_vp", "zombie_vp", "zombie_hero_vp"]
    rows = [
        (0, "living", 44, 30, 6, 2, 5),
        (0, "zombie", 20, 43, 12, 0, 0),
        (0, "zombie", 40, 45, 3, 3, 2),
        (0, None, 44, 44, 3, 1, 0),
        (1, None, None, None, None, None, None),
    ]
    sums = scores.game_sums(scored(rows, [*columns, "lead_changes", "comeback"]))
    assert scores.by_side(sums).select("cell", "side", "mean_vp", "mean_hero_vp").rows() == [
        (0, "living", 37, 0),
        (0, "zombie", 40.5, 6),
    ]
    assert scores.swings(sums).rows() == [(0, 1.5, pytest.approx(2 / 3), 3.5, 5)]


def test_a_rounds_vp_are_those_of_the_games_that_played_it():
    rows = [(0, 1, 2, 0, 2), (0, 2, 7, 1, 5), (0, 1, 4, 3, 4)]
    table = scored(rows, ["cell", "round", "living_vp", "zombie_vp", "living_minion_vp"])
    shown = scores.by_round(table).select("round", "side", "games", "mean_vp", "mean_minion_vp")
    assert shown.rows() == [
        (1, "living", 2, 3, 3),
        (1, "zombie", 2, 1.5, 0),
        (2, "living", 1, 7, 5),
        (2, "zombie", 1, 1, 0),
    ]
