from collections import Counter

import numpy as np
import pytest

import zsim
from tests.samples import PARK
from zsim.kernel.choices import PART_BITS
from zsim.kernel.layout import Choices
from zsim.kernel.native.records import new
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.state import Mind
from zsim.rulesets.hero.play.entry import as_played

DRAWS = 6000
MISSIONS = ["ground-zero", "the-hunger", "big-game-hunting", PARK, "z-wars"]
MOVE, OTHER_MOVE, THIRD_MOVE = (Verb.MOVE | zone << PART_BITS for zone in (1, 2, 3))
ACTIONS = [Verb.LEAVE, Verb.END_TURN, MOVE, OTHER_MOVE, THIRD_MOVE, Verb.POWER_UP]


def shares(decision, rate, meant):
    choices, mind = new(Choices), new(Mind)
    choices.decision, choices.count = decision, len(ACTIONS)
    choices.options[: len(ACTIONS)] = ACTIONS
    played = Counter(as_played(choices, mind, rate, int(meant)) for _ in range(DRAWS))
    return {choice: count / DRAWS for choice, count in played.items()}


def test_a_mistake_is_any_verb_alike_and_does_not_end_the_turn():
    wanted = {MOVE: 0.7 + 0.05, OTHER_MOVE: 0.05, THIRD_MOVE: 0.05, Verb.POWER_UP: 0.15}
    assert shares(Decision.ACTION, 0.3, MOVE) == pytest.approx(wanted, abs=0.02)


def test_a_turn_that_was_meant_to_end_can_end():
    found = shares(Decision.ACTION, 1.0, Verb.END_TURN)
    assert found[Verb.END_TURN] == pytest.approx(1 / 3, abs=0.02)
    assert Verb.LEAVE not in found


def test_at_any_other_decision_a_mistake_is_the_default():
    wanted = {ACTIONS[0]: 0.25, MOVE: 0.75}
    assert shares(Decision.WOUND, 0.25, MOVE) == pytest.approx(wanted, abs=0.02)


def test_a_mistake_does_not_hide_an_illegal_choice():
    assert shares(Decision.ACTION, 1.0, Verb.SEARCH) == {Verb.SEARCH: 1}


@pytest.mark.parametrize("mission", MISSIONS)
def test_wins_fall_as_mistakes_rise_and_such_games_replay(mission, tmp_path):
    rival = ":veteran" if mission in (PARK, "z-wars") else ""
    settings = ["", "+mistakes=0", "+mistakes=30%", "+mistakes=100%"]
    policies = [f"veteran{each}{rival}" for each in settings]
    results = zsim.run(mission, policy=policies, games=150, out=tmp_path)
    plain, at_zero = (results.games.filter(cell=n).drop("cell", "policy") for n in (0, 1))
    assert plain.equals(at_zero)
    assert (np.diff(results.summary["win_rate"][1:]) < 0).all()
    assert "runaway" not in results.games["outcome"]
    assert zsim.replay(tmp_path, game=5, cell=2)["events"]


@pytest.mark.parametrize("rules", ["hero", "zombie", "plague", "versus", "zwars"])
def test_veteran_survives_choices_that_it_did_not_make(rules, tmp_path):
    """An illegal choice or an index out of range would stop the run."""
    missions = [each["slug"] for each in zsim.list_missions() if each["rules"] == rules]
    players = "2,6" if rules == "zwars" else None
    policy = "veteran+mistakes=25%"
    results = zsim.run(missions, players=players, policy=policy, games=20, out=tmp_path, lean=True)
    assert "runaway" not in results.games["outcome"]
