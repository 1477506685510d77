import shlex
import tomllib
from pathlib import Path

import numpy as np
import polars as pl
import pytest

import zsim
from tests.cli.test_commands import command
from tests.samples import SHOP, write
from zsim.content.missions import open_mission
from zsim.policy.loading import load_policy
from zsim.policy.sheets import STRATEGIES, sheet_of
from zsim.runner.cells import Variant
from zsim.studies import tune
from zsim.studies.courses import Course, Rota
from zsim.studies.dials import Dials
from zsim.studies.evolution import Evolution, Plan

QUICK = {"games": 600, "check_games": 50, "only": "kill,wound"}


@pytest.fixture
def shop():
    return write(Path(), SHOP, "shop.toml")


def saved(path="tuned.toml"):
    return tomllib.loads(Path(path).read_text("utf-8"))


def test_a_planted_weight_is_repaired_and_the_gain_carries_over():
    """Survivors who are loath to kill are overrun."""
    options = {"policy": "veteran+kill=-20", "only": "kill,pace,idle", "check_games": 100}
    found = zsim.tune("danse-macabre", hold_out="the-shepherds", games=1200, **options)
    assert found["trained"]["verdict"] == found["held_out"]["verdict"] == "better"
    assert saved()["weights"]["kill"] > 0
    runs = zsim.run("danse-macabre", policy="veteran,tuned.toml", games=150, seed=5)
    usual, repaired = runs.summary["win_rate"]
    assert repaired > usual - 0.15


def test_a_competitive_policy_is_tuned_from_every_seat():
    options = {"policy": "weapons-first", "against": "veteran", "only": "weapon,armor"}
    found = zsim.tune("z-wars", players="2,3", games=4000, check_games=400, **options)
    two, three = found["trained"]["cells"]
    assert found["trained"]["verdict"] == "better"
    # A policy that is as good as its opponents wins its share of the seats.
    assert two["after"] == pytest.approx(1 / 2, abs=0.06)
    assert three["after"] == pytest.approx(1 / 3, abs=0.06)


def test_the_saved_command_makes_the_same_file_on_any_cores_and_nothing_else(shop):
    found = zsim.tune(shop, players="1-2", seed=3, jobs=1, set={"round_limit": 7}, **QUICK)
    assert 0.75 * QUICK["games"] < found["games"] <= QUICK["games"]
    words = shlex.split(saved()["tuning"]["command"])
    command([*words[1:], "--jobs", "3"])
    assert Path("tuned-2.toml").read_text() == Path("tuned.toml").read_text()
    assert {path.name for path in Path().iterdir()} == {"shop.toml", "tuned.toml", "tuned-2.toml"}


def test_the_file_is_the_bundled_one_with_other_values(shop):
    zsim.tune(shop, **QUICK)
    own = (STRATEGIES / "hero" / "veteran" / "weights.toml").read_text("utf-8")
    text = Path("tuned.toml").read_text("utf-8")
    comments = [line.partition("#")[2] for line in own.splitlines() if "#" in line]
    assert [line.partition("#")[2] for line in text.splitlines() if "#" in line] == comments
    before, after = tomllib.loads(own), saved()
    assert before["limits"] == after["limits"]
    assert {n for n, value in before["weights"].items() if after["weights"][n] != value} <= {
        "kill",
        "wound",
    }
    assert after["weights"] != before["weights"]


def test_it_says_when_there_is_no_gain(shop):
    """The shop has no Bystander, so this weight changes no game."""
    shown = command("tune shop.toml --only devoured --games 300 --check-games 50").stdout
    assert "found no clear gain" in shown
    assert saved()["tuning"]["result"].startswith("No clear gain on fresh seeds: +0.0 points")


def test_the_pull_holds_weights_that_make_no_difference(shop, monkeypatch):
    policy, random = load_policy("hero", "veteran"), np.random.default_rng(0)
    usual = policy.named_weights
    names = [name for name, value in usual.items() if value > 0]
    dials = Dials(policy, sheet_of(policy, "hero"), names)

    def coin_tosses(requests, columns):
        return [pl.DataFrame({"won": random.random(len(games)) < 0.5}) for _, games in requests]

    def drift():
        search = Evolution(policy, policy, dials, [course(shop, 0.5)], Plan(0, 40, 20, 20))
        list(search.run(coin_tosses, seed=0))
        found = search.best().named_weights
        return np.median([abs(found[name] / usual[name] - 1) for name in names])

    held = drift()
    monkeypatch.setattr("zsim.studies.evolution.PULL", 0)
    assert held < 0.7 * drift()


def test_held_out_missions_and_fresh_seeds_are_not_trained_on(shop, monkeypatch):
    other = write(Path(), SHOP.replace("Corner shop", "Other shop"), "other.toml")
    searched, checked, play = set(), set(), tune.play_unrecorded

    def watching(requests, columns, **options):
        games = {(cell.variant.name, number) for cell, numbers in requests for number in numbers}
        (searched if "goals_met" in columns else checked).update(games)
        return play(requests, columns, **options)

    monkeypatch.setattr(tune, "play_unrecorded", watching)
    zsim.tune(shop, other, hold_out=other, **QUICK)
    assert {name for name, _ in searched} == {"Corner shop"}
    assert {name for name, _ in checked} == {"Corner shop", "Other shop"}
    assert not searched & checked


def test_ctrl_c_saves_the_best_so_far(shop, monkeypatch):
    run = Evolution.run

    def interrupted(search, *arguments):
        for _ in zip(range(3), run(search, *arguments), strict=False):
            yield
        raise KeyboardInterrupt

    monkeypatch.setattr(Evolution, "run", interrupted)
    result = command("tune shop.toml --games 3000", status=1)
    assert "are in tuned.toml" in result.stderr
    assert saved()["tuning"]["result"].startswith("Stopped after 3 of")
    tuned, usual = (load_policy("hero", name).named_weights for name in ("tuned.toml", "veteran"))
    assert tuned != usual
    assert all(tuned[name] == usual[name] for name in saved()["tuning"]["fixed"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--only kil", "Did you mean 'kill'"),
        ("--only kill --fix kill", "no weight is left"),
        ("--policy novice", "has no weights"),
        ("--policy veteran:novice", "--against"),
        ("--against novice", "co-operative"),
        ("--hold-out shop.toml", "every mission is held out"),
        ("z-wars", "different rules"),
        ("--games 20", "too few"),
        ("--out shop.toml", "--force"),
        ("--out shop.toml/w.toml", "no file can be written"),
        ("--out weights.txt", "ends in .toml"),
    ],
)
def test_bad_input_is_refused_before_play(shop, options, message):
    assert message in command(f"tune shop.toml {options}", status=2).stderr
    assert list(Path().iterdir()) == [shop]


def test_dials_keep_signs_and_limits_and_move_each_weight_on_its_own_scale():
    policy = load_policy("zwars", "veteran")
    names = ["glut", "clinch", "patience", "aggression"]
    dials = Dials(policy, sheet_of(policy, "zwars"), names)
    start, up, far_up, far_down = (dials.weights(np.full(4, turn)) for turn in (0, 0.5, 30, -30))
    assert start == {name: policy.named_weights[name] for name in names}
    assert up["glut"] / start["glut"] == pytest.approx(up["clinch"] / start["clinch"], rel=0.02)
    assert (far_down["patience"], far_up["patience"]) == (0, 1)
    assert far_down["aggression"] < 0 < far_down["clinch"] < start["clinch"] / 100


def course(shop, rate):
    made = Course(Variant(open_mission(shop), 2))
    made.learn(round(1000 * rate), 1000)
    return made


def test_a_point_counts_most_on_a_hard_mission_and_an_easy_one_gets_few_games(shop):
    hard, even, easy = courses = [course(shop, rate) for rate in (0.03, 0.5, 0.995)]
    rota, dealt = Rota(courses), dict.fromkeys(courses, 0)
    for _ in range(100):
        ((turn, _),) = rota.deal(1).items()
        dealt[turn] += 1
    assert dealt[hard] > dealt[even] > dealt[easy] > 0
    win = [pl.DataFrame({"won": [True], "goals_met": [2]})]
    worth = {each: dealt[each] * each.score(win) for each in courses}
    # The slopes of log(p + 0.02) - log(1.1 - p) at 3% and at 50%.
    assert worth[hard] / worth[even] == pytest.approx(20.9 / 3.59, rel=0.1)


def test_goals_count_only_where_wins_are_rare(shop):
    def lost(goals):
        return [pl.DataFrame({"won": [False], "goals_met": [goals]})]

    assert course(shop, 0).score(lost(1)) > course(shop, 0).score(lost(0))
    assert course(shop, 0.5).score(lost(1)) == 0


def test_a_small_roster_is_played_at_the_counts_that_it_can_take(tmp_path):
    alone = Path(__file__).parents[2] / "experiments" / "small" / "stranded.toml"
    options = {"games": 3000, "check_games": 20, "out": tmp_path / "t.toml", "quiet": True}
    trained = zsim.tune(alone, "house-call", players="1,2", only="wound", **options)["trained"]
    played = sorted((cell["mission"], cell["players"]) for cell in trained["cells"])
    assert played == [("House Call", 1), ("House Call", 2), ("Stranded", 1)]
