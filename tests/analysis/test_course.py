"""Survival, danger and losses by round, against a count of the rows one by one."""

import itertools
from collections import Counter

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import zsim
from tests.samples import PARK, SHOP, SIEGE, rows_of, write
from zsim.analysis.course import shortest_span

LEVELS = ("blue", "yellow", "orange", "red")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    changes = {"round_limit": 5, "enemy_types.walker.xp": 4}
    mission = write(folder, SHOP)
    return zsim.run(
        mission, players="1-2", policy="novice", set=changes, games=300, out=folder / "r"
    )


def test_survival(shop):
    expected = []
    for cell in (0, 1):
        games = rows_of(shop.out, cell=cell)
        for played in range(1, max(game["rounds"] for game in games) + 1):
            over = Counter(game["outcome"] for game in games if game["rounds"] <= played)
            fates = over["won"], over["eliminated"], over["round_limit"]
            expected.append((cell, played, *fates, len(games) - sum(fates)))
    assert shop.survival.rows() == expected
    assert all(shop.survival[fate].sum() for fate in ("won", "lost", "cut_off"))


def test_danger_by_round_agrees_with_the_rounds_table(shop):
    counts = Counter((r["cell"], r["round"], r["danger"]) for r in rows_of(shop.out, "rounds"))
    rows = shop.danger_by_round.to_dicts()
    assert sum(row["games"] for row in rows) == counts.total()
    assert sum(row["orange"] for row in rows) > 0
    # The last row of a lost game may have a lower level, as the fallen hero's no longer counts.
    for row in rows:
        games = [g for g in rows_of(shop.out, cell=row["cell"]) if g["rounds"] >= row["round"]]
        highest = Counter(
            sum(g[f"{level}_round"] in range(row["round"] + 1) for level in LEVELS[1:])
            for g in games
        )
        assert [row[level] for level in LEVELS] == [highest[place] for place in range(4)]


def test_the_last_falls_are_the_eliminations_of_the_zones(shop):
    falls = Counter((g["cell"], g["fell_in"]) for g in rows_of(shop.out, outcome="eliminated"))
    zones = {(z["cell"], z["zone"]): z["eliminations"] for z in rows_of(shop.out, "zones")}
    assert len(falls) > 2
    assert falls == +Counter(zones)
    assert {game["fell_in"] for game in rows_of(shop.out, won=True)} == {None}
    assert shop.losses["games"].sum() == len(rows_of(shop.out, won=False))


def test_the_zones_hold_all_that_the_enemy_phases_brought_on(shop):
    assert shop.zones["toughness_in"].sum() == shop.rounds["toughness_in"].sum() > 0


def test_a_siege_that_is_known_in_full(tmp_path):
    """Two walkers wound twice in round 3, and the hero falls in round 4 before its spawn."""
    results = zsim.run(write(tmp_path, SIEGE), policy="idle", games=5, out=tmp_path / "out")
    assert results.losses.rows() == [(0, "eliminated", 4, "a", 5)]
    assert results.zones["toughness_in"].to_list() == [0, 0, 3 * 5]


def test_competitive_games_have_no_last_fall(tmp_path):
    results = zsim.run(PARK, "z-wars", players=2, policy="novice", games=5, out=tmp_path)
    assert results.games["fell_in"].to_list() == [None] * 10
    assert results.danger_by_round["cell"].unique().to_list() == [0]


@given(st.dictionaries(st.integers(1, 12), st.integers(1, 9), min_size=1), st.integers(1, 40))
def test_the_shortest_span(counts, wanted):
    spans = [
        (first, last, sum(counts.get(number, 0) for number in range(first, last + 1)))
        for first, last in itertools.combinations_with_replacement(range(1, 13), 2)
    ]
    enough = [span for span in spans if span[2] >= wanted]
    found = shortest_span(pl.DataFrame({"rounds": [*counts], "games": [*counts.values()]}), wanted)
    assert found == min(enough, key=lambda s: (s[1] - s[0], -s[2], s[0]), default=None)
