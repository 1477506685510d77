"""Each style plays as its name says."""

import polars as pl
import pytest

import zsim
from tests.samples import PARK

POLICIES = ["veteran", "cautious", "aggressive", "objective-rush"]
VETERAN, CAUTIOUS, AGGRESSIVE, RUSH = range(4)


@pytest.mark.parametrize("mission", ["house-call", "the-hunger", "danse-macabre"])
def test_the_styles_of_a_co_operative_game(mission, tmp_path):
    # Where Wounds are rare they come in a few bad games, and 300 games cannot rank the styles.
    results = zsim.run(mission, policy=POLICIES, games=2000, out=tmp_path)
    games = results.games.group_by("cell", maintain_order=True)
    rounds = games.agg(pl.col("rounds").sum())["rounds"]
    to_win = games.agg(pl.col("rounds").filter("won").mean())["rounds"]
    heroes = results.heroes.group_by("cell", maintain_order=True).agg(pl.sum("wounds", "kills"))
    wounds, kills = heroes["wounds"] / rounds, heroes["kills"] / rounds
    assert wounds.arg_min() == CAUTIOUS
    assert to_win[CAUTIOUS] > to_win[VETERAN]
    assert kills.arg_max() == AGGRESSIVE
    assert wounds[AGGRESSIVE] > wounds[VETERAN]
    assert to_win.arg_min() == kills.arg_min() == RUSH


def test_the_styles_of_team_vs_team(tmp_path):
    results = zsim.run(PARK, policy=[f"{p}:veteran" for p in POLICIES], games=100, out=tmp_path)
    points = results.games.group_by("cell", maintain_order=True).agg(pl.col("^living.*vp$").sum())
    wounds = (
        results.heroes.filter(side="living")
        .group_by("cell", maintain_order=True)
        .agg(pl.sum("wounds", "kills"))
    )
    assert wounds["wounds"].arg_min() == CAUTIOUS
    assert points["living_hero_vp"].arg_max() == AGGRESSIVE
    assert (points["living_objective_vp"] / points["living_vp"]).arg_max() == RUSH


def test_the_styles_are_listed_with_what_they_do():
    listed = {(each["rules"], each["name"]): each["description"] for each in zsim.list_policies()}
    assert "Wounds" in listed["plague", "cautious"]
    assert "Weapon" in listed["zwars", "weapons-first"]
