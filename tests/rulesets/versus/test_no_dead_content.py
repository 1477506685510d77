"""Every card and skill that Team vs Team deals does something in some seeded game."""

import polars as pl
import pytest

import zsim

GAMES = 300


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    """How often each was used, by heroes who start at Blue and by those who start at Red."""
    runs = [
        zsim.run(
            "clash-in-the-metro",
            players=6,
            policy="veteran,random",
            games=GAMES,
            set={"heroes.*.xp": xp},
            out=tmp_path_factory.mktemp("cards") / "out",
        )
        for xp in (0, 43)
    ]
    every = pl.concat([run.cards for run in runs])
    return every.group_by("kind", "owner", "card").agg(pl.col("used").sum())


def test_each_does_something(cards):
    assert cards.filter(used=0).rows() == []


def test_those_games_have_every_kind_of_card(cards):
    counts = dict(cards["kind"].value_counts().rows())
    assert counts.keys() == {"team", "spawn", "skill", "trait", "bystander"}
    assert counts["bystander"] == 2 * (12 + 2)  # those of X-Men Resistance and of Clash
