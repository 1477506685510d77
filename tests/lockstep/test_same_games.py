"""A numpy policy meets the games that a compiled one does."""

import numpy as np
import polars as pl
import pytest
from polars.testing import assert_frame_equal

import zsim
from tests.lockstep.missions import MISSIONS
from tests.samples import SHOP, TABLES, write
from zsim.lockstep import recording

SEED = 11

# Arbitrary tastes that change with the round. Trading is left alone, since it would never end.
IN_NUMPY = """
from zsim.policy.{rules} import Decision

DECISIONS = [each for each in Decision if each.name != "TRADE"]

def choose(seen):
    o = seen.options
    return seen.best((7 * o.verb + 3 * o.subject + o.detail + 5 * seen.round[o.row]) % 11)
"""
COMPILED = """
from zsim.policy.{rules} import *

TRADE = int(getattr(Decision, "TRADE", -1))

@compiled
def choose(scenario: Scenario, {views}, choices: Choices, mind: Mind, step: Step) -> int:
    best, most = choices.options[0], -1
    for index in range(choices.count if choices.decision != TRADE else 0):
        o = choices.options[index]
        score = (7 * verb_of(o) + 3 * subject_of(o) + detail_of(o) + 5 * {round}) % 11
        if score > most:
            best, most = o, score
    return best
"""
OBEDIENT = 'HELPER = "{}"\nDECISIONS = ["action"]\ndef choose(seen):\n    return seen.suggestion\n'


def run(mission, policy, out, **options):
    options = {"games": 12, "seed": SEED, "set": {"round_limit": 4}, "jobs": 1} | options
    return zsim.run(mission, policy=str(policy), out=out, **options)


def assert_same_tables(one, other):
    for table in TABLES:
        frames = (getattr(each, table).drop("policy", strict=False) for each in (one, other))
        assert_frame_equal(*frames)


@pytest.mark.parametrize("rules", MISSIONS)
def test_a_policy_in_numpy_and_compiled_gives_the_same_tables_and_story(rules, tmp_path):
    views = "view: View, rival: View" if rules == "versus" else "view: View"
    played = "view.round" if rules == "zwars" else "view.table.round"
    plain = write(tmp_path, IN_NUMPY.format(rules=rules), "plain.py")
    fast = write(tmp_path, COMPILED.format(rules=rules, views=views, round=played), "fast.py")
    one, other = (run(MISSIONS[rules], each, tmp_path / each.stem) for each in (plain, fast))
    assert one.games["actions"].sum() > 0
    assert_same_tables(one, other)
    plain.unlink()
    assert zsim.replay(one.out, 7)["events"] == zsim.replay(other.out, 7)["events"]


@pytest.mark.parametrize(
    ("rules", "side", "seating"),
    [
        ("hero", None, "veteran"),
        ("zombie", None, "veteran"),
        ("plague", None, "veteran"),
        ("versus", "zombie", "novice:veteran"),
        ("zwars", 2, "novice:veteran:novice"),
    ],
)
def test_following_the_helper_gives_the_helpers_own_games(rules, side, seating, tmp_path):
    """Five slots for twelve games, so that each slot's memory serves several in turn."""
    terms = {"games": 12, "seed": SEED, "players": 3}
    rivals = {"side": side, "opponents": "novice"} if side else {}
    env = zsim.Environment(MISSIONS[rules], helper="veteran", at_once=5, **terms, **rivals)
    summary = env.play(lambda seen: seen.best(np.zeros(len(seen.options))))
    stored = zsim.run(MISSIONS[rules], policy=seating, out=tmp_path, **terms).games
    shared = ["game", "rounds", *(["winner"] if side else ["won", "outcome"])]
    assert_frame_equal(env.games.select(shared), stored.select(shared))
    won = stored["winner"].is_in(["zombie", "seat 2"]) if side else stored["won"]
    assert summary.select("games", "wins").row(0) == (12, won.sum())


@pytest.mark.parametrize("rules", ["hero", "zwars"])
@pytest.mark.parametrize(("own", "helpers"), [("+mistakes=20%", ""), ("", "+mistakes=20%")])
def test_mistakes_fall_where_they_would_for_a_compiled_policy(rules, own, helpers, tmp_path):
    obedient = write(tmp_path, OBEDIENT.format(f"novice{helpers}"), "obedient.py")
    assert_same_tables(
        run(MISSIONS[rules], f"{obedient}{own}", tmp_path / "one"),
        run(MISSIONS[rules], "novice+mistakes=20%", tmp_path / "other"),
    )


def test_games_survive_a_full_journal_a_second_tape_and_full_rows(tmp_path, monkeypatch):
    """At this round limit the rows hold fewer games than a tape, and a tape fewer than a chunk."""
    monkeypatch.setattr(recording, "GAMES_ON_A_TAPE", 450)
    # Nothing is put to Python, so one call of the compiled loop meets all the choices.
    aloof = write(tmp_path, OBEDIENT.format("idle").replace("action", "peek"), "aloof.py")
    endless = SHOP.split("[[spawn_points]]")[0] + "[[goals]]\nsurvive = 300\n"
    terms = {"games": 500, "set": {"round_limit": 300}}
    one, other = (
        run(write(tmp_path, endless), each, tmp_path / str(number), **terms)
        for number, each in enumerate([aloof, "idle"])
    )
    assert one.games["rounds"].sum() == 500 * 300
    assert_same_tables(one, other)


def test_luck_does_not_depend_on_the_games_played_alongside():
    def play(at_once):
        env, taken = zsim.Environment("z-wars", games=6, set="round_limit=3", at_once=at_once), []
        seen = env.reset()
        while not env.done:
            actions = seen.best(seen.options.luck)
            taken += zip(seen.game.tolist(), actions.tolist(), strict=True)
            seen = env.step(actions)
        return pl.DataFrame(taken, ["game", "action"], orient="row").sort(
            "game", maintain_order=True
        )

    alone = play(1)
    assert_frame_equal(alone, play(6))
    assert alone.group_by("game").agg("action")["action"].n_unique() == 6
