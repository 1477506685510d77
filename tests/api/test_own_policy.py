import shutil

import pytest
from click.testing import CliRunner

import zsim
from tests.samples import SHOP, write
from zsim.cli import main

POLICY = """
from habits import pick
from zsim.policy.hero import Choices, Mind, Scenario, Step, View, compiled

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return pick(choices)
"""

HELPER = """
from zsim.policy.hero import Choices, compiled

@compiled
def pick(choices: Choices) -> int:
    return {}
"""


@pytest.fixture
def policy(tmp_path):
    home = tmp_path / "bots"
    home.mkdir()
    write(home, HELPER.format("choices.options[choices.count - 1]"), "habits.py")
    return write(home, POLICY, "restless.py")


def test_a_replay_uses_the_folders_copy_of_the_policy(tmp_path, policy):
    results = zsim.run(write(tmp_path, SHOP), policy=policy, games=2, out=tmp_path / "out")
    row = results.games.row(1, named=True)
    shutil.rmtree(policy.parent)
    story = zsim.replay(results.out.rename(tmp_path / "moved"), 1)
    assert row["actions"] > 0
    assert (story["policy"], story["actions"]) == ("restless", row["actions"])


def test_editing_a_helper_makes_a_different_run(tmp_path, policy):
    mission = write(tmp_path, SHOP)
    zsim.run(mission, policy=policy, games=2, out=tmp_path / "out")
    write(policy.parent, HELPER.format("choices.options[0]"), "habits.py")
    with pytest.raises(zsim.InputError, match="another version of the policy"):
        zsim.run(mission, policy=policy, games=2, out=tmp_path / "out")


def test_an_illegal_choice_fails_the_run_and_stores_no_game(tmp_path, policy):
    write(policy.parent, HELPER.format("-5"), "habits.py")
    line = ["run", write(tmp_path, SHOP), "--policy", policy, "--out", tmp_path / "out"]
    result = CliRunner().invoke(main, list(map(str, line)), catch_exceptions=False)
    assert result.exit_code == 1
    assert "policy 'restless'" in result.stderr
    assert not list((tmp_path / "out" / "games").iterdir())
