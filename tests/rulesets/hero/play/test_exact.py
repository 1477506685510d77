"""The missions in tests/cases, whose answers were worked out from the rulebook without zsim."""

import pytest

import zsim
from tests.rulesets.common.exact import (
    CASES,
    EXPECTED,
    cases_of,
    idle_outcomes,
    noise,
    open_case,
    sampled_endings,
)
from tests.rulesets.hero.play.exact import Stepper
from zsim.policy.loading import bundled_policies, load_policy
from zsim.rulesets.hero.engine import Player
from zsim.rulesets.hero.prepare import prepare

IDLE = cases_of("hero", "idle-")
BEST = cases_of("hero", "best-")


def case(name):
    return prepare(open_case(name))


def sample(name, policy):
    prepared = case(name)
    return sampled_endings(prepared, Player(prepared.scenario, load_policy("hero", policy), 1))


def win_rate(name, policy):
    return sum(share for ending, share in sample(name, policy).items() if ending.startswith("won:"))


@pytest.mark.parametrize("name", IDLE)
def test_enumerating_every_draw_gives_the_idle_answers(name):
    assert idle_outcomes(Stepper, case(name)) == pytest.approx(EXPECTED[name], abs=1e-9)


@pytest.mark.parametrize("name", IDLE)
def test_sampled_games_agree_with_the_idle_answers(name):
    shares = sample(name, "idle")
    assert shares.keys() == EXPECTED[name].keys()
    for ending, chance in EXPECTED[name].items():
        assert abs(shares[ending] - chance) <= noise(chance)


@pytest.mark.parametrize("name", BEST)
def test_perfect_play_gives_the_best_answers(name):
    found = zsim.solve(CASES / f"{name}.toml", policy="none", quiet=True)
    assert found["win_rate"] == pytest.approx(EXPECTED[name], abs=1e-9)


# `expert` is too slow for so many games. Its own tests hold it against perfect play.
@pytest.mark.parametrize("policy", [name for name in bundled_policies("hero") if name != "expert"])
@pytest.mark.parametrize("name", BEST)
def test_no_policy_beats_perfect_play(name, policy):
    assert win_rate(name, policy) <= EXPECTED[name] + noise(EXPECTED[name])


def test_the_veteran_comes_close_to_perfect_play_at_the_roadblock():
    assert win_rate("best-roadblock", "veteran") >= 0.7 * EXPECTED["best-roadblock"]
