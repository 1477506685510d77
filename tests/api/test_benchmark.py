import pytest

import zsim
from tests.samples import SHOP, write


def test_speeds_are_those_of_the_games_played(tmp_path):
    mission = write(tmp_path, SHOP)
    bench = zsim.bench(mission, games=50, baseline=write(tmp_path, "print(1000)", "base.py"))
    assert {run["policy"] for run in bench["runs"]} == {"novice", "veteran"}
    for run in bench["runs"]:
        same = zsim.run(mission, policy=run["policy"], games=50, out=tmp_path / run["policy"])
        assert run["actions"] == same.games["actions"].sum()
        assert run["ratio"] == pytest.approx(run["actions"] / run["seconds"] / 1000)


def test_each_ruleset_is_set_beside_the_baseline(tmp_path):
    bench = zsim.bench(games=2, baseline=write(tmp_path, "print(1000)", "base.py"))
    alone = [run for run in bench["runs"] if run["jobs"] == 1]
    assert [(run["mission"], run["players"], run["policy"]) for run in alone] == [
        ("Rescue Operation", 4, "novice"),
        ("Rescue Operation", 4, "veteran"),
        ("The Hunger", 4, "novice"),
        ("The Hunger", 4, "veteran"),
        ("Skirmish in the Park", 3, "novice"),
        ("Skirmish in the Park", 3, "veteran"),
        ("Big Game Hunting", 6, "novice"),
        ("Big Game Hunting", 6, "veteran"),
        ("Z Wars", 2, "novice"),
        ("Z Wars", 2, "veteran"),
    ]
    for run in alone:
        ratio = pytest.approx(run["actions_per_second"] / 1000)
        assert run["ratio"] == (None if run["rules"] == "zwars" else ratio)


def test_the_signature_changes_with_the_games():
    def signatures(games):
        return {run["signature"] for run in zsim.bench(games=games)["runs"]}

    assert signatures(5) == signatures(5) != signatures(6)


@pytest.mark.parametrize("script", ["print('fast')", "print(0)", "raise SystemExit(3)"])
def test_a_baseline_must_print_a_speed(tmp_path, script):
    with pytest.raises(zsim.InputError, match="baseline"):
        zsim.bench(games=1, baseline=write(tmp_path, script, "base.py"))


def test_a_baseline_is_refused_where_nothing_would_be_set_against_it(tmp_path):
    with pytest.raises(zsim.InputError, match="--baseline: Z Wars has no hero actions"):
        zsim.bench("z-wars", games=1, baseline=write(tmp_path, "print(1000)", "base.py"))
