"""Weights files and `+key=value`. Z Wars stands for every game, since it compiles soonest."""

import tomllib
from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command, document
from tests.samples import tables, write
from zsim.policy.loading import load_policy
from zsim.policy.sheets import STRATEGIES
from zsim.rulesets import NAMES

TOP = 'format = 1\nrules = "zwars"\n'
SLOW = """
from zsim.policy.zwars import Choices, Mind, Scenario, Step, View, compiled

WEIGHTS = {"last": 0}
GAMES = 80


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[choices.count - 1 if mind.weights[0] > 0 else 0]
"""


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bundled(rules="zwars"):
    return tomllib.loads((STRATEGIES / rules / "veteran" / "weights.toml").read_text("utf-8"))


def from_file(text, settings=""):
    return load_policy("zwars", f"{write(Path(), text, 'mine.toml')}{settings}")


def test_a_file_sets_and_then_scales_and_leaves_the_rest():
    text = f"{TOP}[weights]\ntrophy = 4\n'Hunt Rate' = 1.5\n[scale]\ntrophy = 3\nincome = 0.5\n"
    usual = bundled()["weights"]
    changed = {"trophy": 12, "hunt_rate": 1.5, "income": usual["income"] / 2}
    assert from_file(text).named_weights == usual | changed


def test_scaling_stops_at_a_limit():
    assert from_file(f"{TOP}[scale]\npatience = 1000\n").named_weights["patience"] == 1


def test_a_file_may_start_from_a_style_or_a_file_and_take_settings():
    Path("base").mkdir()
    write(Path("base"), f'{TOP}policy = "raider"\nmistakes = "5%"\n', "first.toml")
    write(Path("base"), f'{TOP}policy = "first.toml+hope=2"\n[scale]\nhope = 3\n', "second.toml")
    policy = load_policy("zwars", "base/second.toml + Loss = 1e+1 + aggression=+2")
    assert policy.name == "second+loss=10+aggression=2"
    assert policy.mistakes == 0.05
    raider = load_policy("zwars", "raider").named_weights
    assert policy.named_weights == raider | {"hope": 6, "loss": 10, "aggression": 2}


def test_a_file_named_for_a_bundled_policy_is_not_taken_for_it():
    assert load_policy("zwars", str(write(Path(), TOP, "Veteran.toml"))).name == "Veteran.toml"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{TOP}[weights]\ntrofy = 1", "weights.trofy: unknown weight.*Did you mean 'trophy'"),
        (f"{TOP}[scale]\ntrofy = 1", "scale.trofy: unknown weight"),
        (f"{TOP}[weights]\ntrophy = nan", "weights.trophy: nan cannot be a weight"),
        (f"{TOP}[scale]\ntrophy = inf", "scale.trophy: inf cannot be a weight"),
        (f"{TOP}[weights]\ntrophy = true", "true cannot be a weight"),
        (f"{TOP}[weights]\ntrophy = 1\nTrophy = 2", "`trophy` is given twice"),
        (f"{TOP}[weights]\npatience = 2", "weights.patience: 2 is out of range.*from 0 to 1"),
        (f"{TOP}[weights]\nhold = 0\n[limits]\nhold = [0, 5]", "0 is out of range"),
        (f"{TOP}[limits]\nhope = [2, 1]", "limits.hope: these are not a weight's limits"),
        (f"{TOP}[limits]\npatience = [2, 3]", "outside the policy's own"),
        (f"{TOP}trophy = 1", r"unknown key 'trophy'.*under \[weights\]"),
        (f"{TOP}[weights]\nmistakes = 0.1", "Move it to the top"),
        (f"{TOP}mistakes = 10", "mistakes: 10 is not allowed.*percentage"),
        (f'{TOP}policy = "mine.toml"', "starts from itself"),
        (f'{TOP}policy = "vetran"', "Did you mean 'veteran'"),
        (f'{TOP}policy = "novice"\n[weights]\ntrophy = 1', "'novice' has no weights"),
        ('format = 1\nrules = "hero"', 'rules: these weights are for rules = "hero"'),
        ("format = 2", "format 2"),
        ("format = 1\n[board]", "not a weights file"),
    ],
)
def test_a_bad_file_is_explained(text, message):
    with pytest.raises(zsim.InputError, match=f"mine.toml: .*{message}"):
        from_file(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("veteran+mistake=10%", "Did you mean 'mistakes'"),
        ("veteran+mistakes=10", "percentage with its sign"),
        ("veteran+trophy=nan", "trophy: 'nan' cannot be a weight"),
        ("expert+budget=abc", "budget: 'abc' cannot be a weight. Give a number, from 0 to 1000"),
        ("budget=2", "Join a setting to its policy"),
        ("veteran+trophy=1+trophy=2", "given twice"),
        ("veteran+patience=-1", "out of range"),
        ("veteran+raider", "key=value"),
        ("veteran+", "key=value"),
        ("+mistakes=1%", "key=value"),
        ("novice+trophy=1", "has no weights"),
    ],
)
def test_a_bad_setting_is_explained(text, message):
    with pytest.raises(zsim.InputError, match=message):
        load_policy("zwars", text)


@pytest.mark.parametrize("rules", NAMES)
def test_a_starting_file_explains_each_weight_and_changes_nothing(rules):
    found = document(f"weights {rules} --out mine.toml")
    own = (STRATEGIES / rules / "veteran" / "weights.toml").read_text("utf-8").partition("[tuning]")
    assert set(own[0].splitlines()) <= set(Path("mine.toml").read_text("utf-8").splitlines())
    assert {row["name"]: row["value"] for row in found["weights"]} == bundled(rules)["weights"]
    assert load_policy(rules, "mine.toml").fingerprint == load_policy(rules, "veteran").fingerprint


def test_a_starting_file_replaces_another_only_when_forced():
    write(Path(), "precious", "mine.toml")
    assert "--force" in command("weights z-wars --out mine.toml", status=2).stderr
    assert Path("mine.toml").read_text() == "precious"
    command("weights z-wars --policy raider+mistakes=5% --out mine.toml --force")
    wanted = load_policy("zwars", "raider+mistakes=5%").fingerprint
    assert load_policy("zwars", "mine.toml").fingerprint == wanted


def test_settings_change_play_and_the_folder_needs_no_file_to_replay():
    file = write(Path(), f"{TOP}[weights]\nweapon = 30\n", "mine.toml")
    seatings = "veteran:novice,mine.toml:novice+mistakes=20%,weapons-first:novice+mistakes=0.2"
    games = zsim.run("z-wars", policy=seatings, games=30, out="out").games
    usual, mine, style = (games.filter(cell=n)["actions"].to_list() for n in range(3))
    assert usual != mine == style
    file.unlink()
    assert zsim.replay("out", game=7, cell=1)["actions"] == mine[7]


def test_a_run_resumes_with_the_same_weights_and_refuses_others():
    file = write(Path(), f"{TOP}[weights]\nweapon = 30\n", "mine.toml")
    zsim.run("z-wars", policy=file, games=10, out="out")
    file.write_text(f"{file.read_text()}# a comment changes nothing\n")
    assert zsim.run("z-wars", policy=file, games=30, out="out").played == 20
    zsim.run("z-wars", policy=file, games=30, out="whole")
    assert tables(Path("out")) == tables(Path("whole"))
    file.write_text(file.read_text().replace("30", "31"))
    with pytest.raises(zsim.InputError, match="another version of the policy"):
        zsim.run("z-wars", policy=file, games=30, out="out")


def test_an_experiment_finds_a_weights_file_beside_it():
    Path("study").mkdir()
    write(Path("study"), TOP, "mine.toml")
    text = 'format = 1\nmissions = "z-wars"\npolicies = "mine.toml+hope=1:novice"\ngames = 2\n'
    results = zsim.experiment(write(Path("study"), text, "plan.toml"))
    assert results.summary["policy"].to_list() == ["mine+hope=1:novice"]


def test_a_users_code_takes_weights_and_gives_the_default_games():
    code = write(Path(), SLOW, "slow.py")
    write(Path(), 'format = 1\npolicy = "slow.py"\n[weights]\nlast = 1\n', "keen.toml")
    results = zsim.run("z-wars", policy="slow.py,keen.toml,idle", out="out")
    assert results.summary["games"].to_list() == [80] * 3
    assert len(list(Path("out/games").glob("cell00000-*"))) > 4
    passive, keen = (results.games.filter(cell=n)["actions"] for n in range(2))
    assert keen.sum() > passive.sum()
    assert zsim.run("z-wars", policy="slow.py", games=3).summary["games"].to_list() == [3]
    code.unlink()
    assert zsim.replay("out", game=3, cell=1)["actions"] == keen[3]
