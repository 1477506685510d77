"""`expert` at play."""

import importlib
from pathlib import Path

import pytest

import zsim
from zsim.kernel.native.records import dtype_of

ROOT = Path(__file__).parents[3]
MISSIONS = {
    "hero": "ground-zero",
    "zombie": "the-hunger",
    "plague": "danse-macabre",
    "versus": "skirmish-in-the-park",
    "zwars": "z-wars",
}
PLAY = ["game", "lineup", "outcome", "rounds", "actions"]


def games_of(mission, policy, games, out, **options):
    results = zsim.run(mission, policy=policy, games=games, out=out, quiet=True, **options)
    return results.games.sort("game").select(PLAY)


@pytest.mark.parametrize("rules", MISSIONS)
def test_no_setting_shares_a_name_with_a_weight_of_veteran(rules):
    expert = importlib.import_module(f"zsim.strategies.{rules}.expert")
    assert dtype_of(expert.Weights).itemsize == 8 * len(expert.WEIGHTS)


@pytest.mark.parametrize("mission", MISSIONS.values())
def test_with_no_budget_it_is_veteran(mission, tmp_path):
    idle = games_of(mission, "expert+budget=0", 30, tmp_path / "a")
    assert idle.equals(games_of(mission, "veteran", 30, tmp_path / "b"))


@pytest.mark.parametrize("mission", MISSIONS.values())
def test_a_game_does_not_hang_on_those_before_it(mission, tmp_path):
    """A replay plays the game alone, and refuses if it ends otherwise than in the run."""
    games = games_of(mission, "expert+budget=0.15", 4, tmp_path / "a", jobs=1)
    assert not games.equals(games_of(mission, "veteran", 4, tmp_path / "b"))
    assert zsim.replay(tmp_path / "a", game=3)["rounds"] == games["rounds"][3]


@pytest.mark.parametrize("mission", MISSIONS.values())
def test_it_goes_on_after_a_choice_that_it_did_not_make(mission, tmp_path):
    games = games_of(mission, "expert+budget=0.03+mistakes=20%", 6, tmp_path)
    assert games.height == 6
    assert "runaway" not in games["outcome"]


@pytest.mark.parametrize("name", ["side-street", "the-champion", "the-stuck-door"])
def test_it_makes_up_most_of_what_veteran_lacks_of_perfect_play(name):
    mission = ROOT / "experiments" / "small" / f"{name}.toml"
    answer = zsim.solve(mission, policy="veteran,expert+budget=0.5", games=12, quiet=True)
    veteran, expert = (each["shortfall"] for each in answer["policies"])
    assert expert < min(veteran / 2, 0.08)


def test_it_wins_a_hard_mission_that_veteran_often_loses():
    policies = "veteran,expert+budget=0.3"
    results = zsim.run("longshot", players=4, policy=policies, games=40, quiet=True)
    veteran, expert = results.summary["wins"]
    assert expert > veteran


@pytest.mark.parametrize(("mission", "players"), [("skirmish-in-the-park", 3), ("z-wars", 2)])
def test_it_beats_veteran_from_both_sides(mission, players):
    policy = "expert+budget=0.3:veteran"
    results = zsim.run(mission, players=players, policy=policy, rotate=True, games=40, quiet=True)
    as_first, veteran_as_first = results.summary["wins"]
    assert as_first > veteran_as_first
