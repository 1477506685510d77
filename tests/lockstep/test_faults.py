"""A user's policy that fails is named with its game and seed, and spoils nothing."""

import re

import numpy as np
import pytest
from click.testing import CliRunner
from polars.testing import assert_frame_equal

import zsim
from tests.samples import SHOP, TABLES, write
from zsim.cli import main

FAULTY_GAME = 617  # in the second chunk of a small run

IN_NUMPY = f"""
import os
import numpy as np

def choose(seen):
    actions = seen.best(seen.options.luck)
    is_hit = (seen.game == {FAULTY_GAME}) & os.path.exists(os.environ["FAULT"])
    {{}}
    return actions
"""
COMPILED = """
from zsim.policy.{rules} import *

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    if random_below(mind, 20_000) == 0:
        return {fault}
    return choices.options[0]
"""


@pytest.fixture
def shop(tmp_path):
    return write(tmp_path, SHOP)


def at_random(seen):
    return seen.best(seen.options.luck)


def illegal_in_game_three(seen):
    return np.where(seen.game == 3, seen.mask.argmin(axis=1), at_random(seen))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            illegal_in_game_three,
            r"chose action \d+, '.*', which was not on offer .*game 3, .*seed 5",
        ),
        (lambda seen: np.full(len(seen), -1), "chose action -1, which was not on offer"),
        (lambda seen: np.full(len(seen), 10**6), "chose action 1000000, which"),
        (lambda seen: at_random(seen)[:-1], r"shape \(\d,\) for \d rows .*seed 5"),
        (lambda seen: at_random(seen) * 1.0, "gave float64"),
        (lambda seen: [[1], [2, 3]], "gave object"),
        (lambda seen: None, "gave None"),
    ],
)
def test_a_refused_step_changes_nothing(shop, spoil, message):
    env, untroubled = (zsim.Environment(shop, games=8, seed=5) for _ in range(2))
    seen, other = env.reset(), untroubled.reset()
    while not env.done:
        if 3 in seen.game:
            with pytest.raises(zsim.ZsimError, match=f"your policy .*{message}"):
                env.step(spoil(seen))
        assert np.array_equal(seen.enemies, other.enemies)
        seen, other = env.step(at_random(seen)), untroubled.step(at_random(other))
    assert_frame_equal(env.games, untroubled.games)


def test_play_names_the_function_and_can_be_tried_again(shop):
    env = zsim.Environment(shop, games=8, seed=5)
    before = env.play(at_random), env.games
    with pytest.raises(zsim.ZsimError, match=r"policy 'illegal_in_game_three' .*game 3, .*seed 5"):
        env.play(illegal_in_game_three)
    with pytest.raises(zsim.ZsimError, match="not all over"):
        _ = env.summary
    assert_frame_equal(env.play(at_random), before[0])
    assert_frame_equal(env.games, before[1])


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("actions = np.where(is_hit, -3, actions)", "chose action -3"),
        ("seen.health[is_hit.nonzero()[0] + 9999]", "raised IndexError at line 8"),
        ("seen.best(np.where(is_hit, np.nan, 0)[seen.options.row])", "is not a number"),
    ],
)
def test_a_run_that_a_numpy_policy_stops_can_be_resumed(
    shop, tmp_path, monkeypatch, fault, message
):
    """The fault hangs on a file outside the policy, so that the same policy can finish."""
    switch = write(tmp_path, "", "switch")
    monkeypatch.setenv("FAULT", str(switch))
    policy, out = write(tmp_path, IN_NUMPY.format(fault), "mine.py"), tmp_path / "out"
    line = f"run {shop} --policy {policy} --out {out} --games 700 --seed 5 --jobs 1".split()
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    told = " ".join(result.stderr.split())
    assert result.exit_code == 1
    assert re.search(rf"policy 'mine' .*{message}.*\(game {FAULTY_GAME}, round 1, seed 5\)", told)
    switch.unlink()
    resumed, whole = (
        zsim.run(shop, policy=policy, games=700, seed=5, out=each) for each in (out, out / "../new")
    )
    assert resumed.played == 200
    for table in TABLES:
        assert_frame_equal(getattr(resumed, table), getattr(whole, table))


@pytest.mark.parametrize("fault", ["-5", "view.table.heroes[NONE].health"])
def test_a_run_that_a_compiled_policy_stops_keeps_its_whole_chunks(shop, tmp_path, fault):
    policy = write(tmp_path, COMPILED.format(rules="hero", fault=fault), "mine.py")
    terms = {"policy": policy, "seed": 1, "jobs": 1}
    errors = []
    for _ in ("at first", "on resuming"):
        with pytest.raises(zsim.ZsimError, match=r"policy 'mine' .*game \d+, .*seed 1") as error:
            zsim.run(shop, games=2000, out=tmp_path / "out", **terms)
        errors.append(str(error.value))
    assert errors[0] == errors[1]
    saved = int(re.search(r"game (\d+)", errors[0])[1]) // 500 * 500
    assert saved > 0
    whole = zsim.run(shop, games=saved, out=tmp_path / "new", **terms)
    last = zsim.replay(tmp_path / "out", saved - 1)
    assert last["events"] == zsim.replay(whole.out, saved - 1)["events"]


def test_a_compiled_opponent_is_blamed_for_its_own_fault(tmp_path):
    source = COMPILED.format(rules="zwars", fault="-5").replace("20_000", "1")
    env = zsim.Environment("z-wars", games=1, seed=4, opponents=write(tmp_path, source, "foe.py"))
    with pytest.raises(zsim.ZsimError, match=r"policy 'foe' chose .*game 0, round \d+, seed 4"):
        env.play(at_random)
    with pytest.raises(zsim.ZsimError, match="Call `reset`"):
        env.step([0])


def test_an_observation_cannot_be_written_to_or_read_late(shop):
    env = zsim.Environment(shop, games=2)
    seen = env.reset()
    health = seen.health
    for array in (health, seen.options.action, seen.options.verb, env.actions.zone):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1
    env.step(seen.suggestion)
    assert seen.health is health
    for name in ("xp", "goal_zones", "range"):
        with pytest.raises(zsim.ZsimError, match="moved on"):
            getattr(seen, name)


def test_a_misspelt_array_gets_the_nearest_name(shop):
    seen = zsim.Environment(shop, games=1).reset()
    for owner, name in ((seen, "zone"), (seen.options, "dice"), (seen.actions, "verb")):
        with pytest.raises(AttributeError, match=f"Did you mean '{name}'"):
            getattr(owner, f"{name}s")


def test_weights_reach_a_policy_and_one_that_ignores_them_is_refused(shop, tmp_path):
    source = 'WEIGHTS = {{"luck": 0}}\ndef choose(seen):\n    return seen.best({}["luck"] * {})\n'
    good = write(tmp_path, source.format("seen.weights", "seen.options.luck"), "good.py")
    deaf = write(tmp_path, source.format("WEIGHTS", "seen.options.luck"), "deaf.py")
    run = zsim.run(shop, policy=[good, f"{good}+luck=1"], games=5, out=tmp_path / "one")
    assert (run.summary["mean_actions"] > 0).to_list() == [False, True]
    with pytest.raises(zsim.InputError, match="never looks at them"):
        zsim.run(shop, policy=f"{deaf}+luck=1", games=5, out=tmp_path / "other")


@pytest.mark.parametrize(
    ("head", "message"),
    [
        ('DECISIONS = ["acton"]', "DECISIONS: unknown decision 'acton'. Did you mean 'ACTION'"),
        ("from zsim.policy.zwars import *\nDECISIONS = [Decision.FIGHT]", "zsim.policy.hero"),
        ("DECISIONS = []", "no decision is left"),
        ('HELPER = "novis"', "HELPER: unknown policy 'novis'. Did you mean 'novice'"),
        ('HELPER = "mine.py"', "is no bundled policy"),
    ],
)
def test_a_file_that_declares_nonsense_is_refused(shop, tmp_path, head, message):
    policy = write(tmp_path, f"{head}\ndef choose(seen):\n    return seen.suggestion\n", "mine.py")
    with pytest.raises(zsim.InputError, match=re.escape(message)):
        zsim.run(shop, policy=policy, games=1, out=tmp_path / "out")


@pytest.mark.parametrize(
    ("mission", "options", "message"),
    [
        ("rescue-operation", {"players": "1-3"}, "one player count"),
        ("rescue-operation", {"games": 0}, "games: 0 is not allowed"),
        ("rescue-operation", {"opponents": "novice"}, "opponents: this game is co-operative"),
        ("z-wars", {"side": 7}, "side: this game has no side '7'"),
        ("z-wars", {"players": 2, "opponents": "idle:idle"}, "Name 1 at most"),
    ],
)
def test_an_environment_refuses_bad_options(mission, options, message):
    with pytest.raises(zsim.InputError, match=message):
        zsim.Environment(mission, **options)
