"""The missions in tests/cases, whose answers were worked out from the rulebook without zsim."""

import json
from collections import Counter
from math import sqrt
from pathlib import Path

import pytest

from tests.rulesets.hero.play.exact import best_chance, idle_outcomes
from zsim.content.missions import open_mission
from zsim.policy.loading import bundled_policies, load_policy
from zsim.rulesets.hero.engine import Player
from zsim.rulesets.hero.prepare import prepare

CASES = Path(__file__).parents[3] / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())
IDLE = [name for name in EXPECTED if name.startswith("idle-")]
BEST = [name for name in EXPECTED if name.startswith("best-")]
GAMES = 4000


def case(name):
    return prepare(open_mission(CASES / f"{name}.toml"))


def sample(name, policy):
    """The share of games that end in each `outcome:rounds`."""
    prepared = case(name)
    games = Player(prepared.scenario, load_policy("hero", policy), 1).play(0, GAMES).games
    assert games.count == GAMES
    endings = Counter(
        zip(games.outcome[:GAMES].tolist(), games.rounds[:GAMES].tolist(), strict=True)
    )
    return {
        f"{prepared.names.outcomes[o]}:{rounds}": n / GAMES for (o, rounds), n in endings.items()
    }


def win_rate(name, policy):
    return sum(share for ending, share in sample(name, policy).items() if ending.startswith("won:"))


def noise(chance):
    """Four standard errors."""
    return 4 * sqrt(chance * (1 - chance) / GAMES)


@pytest.mark.parametrize("name", IDLE)
def test_enumerating_every_draw_gives_the_idle_answers(name):
    assert idle_outcomes(case(name)) == pytest.approx(EXPECTED[name], abs=1e-9)


@pytest.mark.parametrize("name", IDLE)
def test_sampled_games_agree_with_the_idle_answers(name):
    shares = sample(name, "idle")
    assert shares.keys() == EXPECTED[name].keys()
    for ending, chance in EXPECTED[name].items():
        assert abs(shares[ending] - chance) <= noise(chance)


def steps_past_the_roadblock(zone, _):
    return "gfedcba".index(zone)


def actions_for_the_errand(zone, taken):
    """Walk to the room r, take its objective, and walk on to the exit."""
    to_the_exit = dict(a=4, b=3, c=2, d=1, e=0, r=4)
    to_the_room = dict(a=2, b=1, c=2, d=3, e=4, r=0)
    return to_the_exit[zone] if taken else to_the_room[zone] + 1 + to_the_exit["r"]


@pytest.mark.parametrize(
    ("name", "actions_needed"),
    [("best-roadblock", steps_past_the_roadblock), ("best-errand", actions_for_the_errand)],
)
def test_perfect_play_gives_the_best_answers(name, actions_needed):
    assert best_chance(case(name), actions_needed) == pytest.approx(EXPECTED[name], abs=1e-9)


@pytest.mark.parametrize("policy", bundled_policies("hero"))
@pytest.mark.parametrize("name", BEST)
def test_no_policy_beats_perfect_play(name, policy):
    assert win_rate(name, policy) <= EXPECTED[name] + noise(EXPECTED[name])


def test_the_veteran_comes_close_to_perfect_play_at_the_roadblock():
    assert win_rate("best-roadblock", "veteran") >= 0.7 * EXPECTED["best-roadblock"]
