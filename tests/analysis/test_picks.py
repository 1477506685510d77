"""Choosing games, against sorting every one of them."""

import random

import polars as pl
import pytest

from zsim.analysis import picks

LOSSES = ("eliminated", "round_limit", "The Bomb went off")


def cooperative(dice):
    outcome = dice.choice(("won", *LOSSES))
    goals = 3 if outcome == "won" else dice.randrange(3)
    return {"outcome": outcome, "goals_met": goals, "winner": None, "first": None}


def teams(dice):
    outcome = dice.choice(("won", "lost", "draw", "round_limit"))
    winner = {"won": "living", "lost": "zombie"}.get(outcome)
    score = {"living_vp": dice.randrange(4), "zombie_vp": dice.randrange(4)}
    return {"outcome": outcome, "goals_met": 0, "winner": winner, "first": "zombie", **score}


def seats(dice):
    winner = dice.choice(("seat 1", "seat 2", "seat 3", None))
    outcome = {"seat 1": "won", None: "stalemate"}.get(winner, "lost")
    return {"outcome": outcome, "goals_met": None, "winner": winner, "first": "seat 2"}


def played(kind, count, seed=0):
    dice = random.Random(seed)
    rows = [kind(dice) | {"game": n, "rounds": dice.randint(1, 6)} for n in range(count)]
    dice.shuffle(rows)
    return [row | {"won": row["outcome"] == "won"} for row in rows]


def merit(row):
    lead = row.get("living_vp", 0) - row.get("zombie_vp", 0)
    if row["won"]:
        return 2, 0, -row["rounds"], lead
    undecided = row["first"] is not None and row["winner"] is None
    return int(undecided), row["goals_met"] or 0, row["rounds"], lead


def naive(rows, rank):
    ordered = sorted(rows, key=merit)
    at = ordered[{"worst": 0, "median": (len(rows) - 1) // 2, "best": -1}[rank]]
    return min((row for row in rows if merit(row) == merit(at)), key=lambda row: row["game"])


def found(rows, wanted):
    return picks.find(picks.groups(pl.LazyFrame(rows)), wanted)


@pytest.mark.parametrize("count", [1, 2, 7, 400])
@pytest.mark.parametrize("kind", [cooperative, teams, seats])
def test_the_notable_games_are_those_of_a_full_sort(kind, count):
    for seed in range(5):
        rows = played(kind, count, seed)
        columns = ("game", "outcome", "won", "rounds", "winner")
        assert picks.notable(pl.LazyFrame(rows)).to_dicts() == [
            {"pick": rank} | {name: naive(rows, rank)[name] for name in columns}
            for rank in ("worst", "median", "best")
        ]


def test_a_run_with_no_winner_column_gets_none():
    games = pl.LazyFrame(played(cooperative, 9)).drop("winner", "first")
    assert picks.notable(games).columns == ["pick", "game", "outcome", "won", "rounds"]


@pytest.mark.parametrize(
    ("kind", "wanted", "column", "values"),
    [
        (cooperative, "WON", "outcome", ["won"]),
        (cooperative, "lost", "outcome", LOSSES),
        (cooperative, "Round-Limit", "outcome", ["round_limit"]),
        (cooperative, "the_bomb went-off", "outcome", ["The Bomb went off"]),
        (teams, "lost", "outcome", ["lost"]),
        (teams, "draw", "outcome", ["draw"]),
        (teams, "Zombie", "winner", ["zombie"]),
        (seats, "seat-2", "winner", ["seat 2"]),
        (seats, "Seat3", "winner", ["seat 3"]),
    ],
)
def test_an_ending_gives_the_median_game_that_ended_so(kind, wanted, column, values):
    rows = played(kind, 300)
    so = [row for row in rows if row[column] in values]
    assert found(rows, wanted) == naive(so, "median")["game"]


def test_a_rank_is_found_in_any_letter_case():
    rows = played(cooperative, 50)
    assert found(rows, " Best") == naive(rows, "best")["game"]


@pytest.mark.parametrize("wanted", ["draw", "zombie", "", "?"])
def test_an_ending_that_no_game_had_gives_none(wanted):
    assert found(played(cooperative, 50), wanted) is None
