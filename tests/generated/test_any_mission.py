"""Whatever mission is accepted plays to its end, with bounds checks on and its state whole.

For a long campaign: pytest tests/generated --hypothesis-profile long
"""

import random

import pytest
import tomlkit
from hypothesis import HealthCheck, assume, given, note, settings
from hypothesis import strategies as st

import zsim
from tests.generated.missions import accepted, random_mission
from tests.generated.playing import POLICIES, inspect, outcomes
from zsim.rulesets import NAMES, ruleset

MISSIONS = settings.default.max_examples // 5
GAMES = 4
STEPS = 50
ROUND_LIMITS = (3, 8, 20)
SEEDS = st.integers(0, 2**32)


@pytest.mark.parametrize("rules", NAMES)
@settings(max_examples=MISSIONS, suppress_health_check=list(HealthCheck))
@given(seed=SEEDS)
def test_any_mission_that_is_accepted_plays_out(rules, seed):
    content = random_mission(rules, random.Random(seed), ROUND_LIMITS)
    prepared = accepted(content)
    assume(prepared)
    try:
        for policy in POLICIES:
            outcomes(prepared, policy, GAMES)
        inspect(prepared, POLICIES[seed % len(POLICIES)], STEPS)
    except Exception:
        note(tomlkit.dumps(content))
        raise


@pytest.mark.parametrize("rules", NAMES)
@settings(max_examples=max(MISSIONS // 20, 1), suppress_health_check=list(HealthCheck))
@given(seed=SEEDS)
def test_any_file_that_passes_check_runs_at_every_count_and_replays(tmp_path_factory, rules, seed):
    content = random_mission(rules, random.Random(seed), ROUND_LIMITS[:1])
    assume(accepted(content))
    file = tmp_path_factory.mktemp("generated") / "random.toml"
    file.write_text(tomlkit.dumps(content))
    try:
        counts = zsim.check(file)[0]["players"]
    except zsim.InputError:  # it was cut down for one count alone
        assume(False)
    results = zsim.run(file, players=counts, games=GAMES, out=file.with_suffix(""), quiet=True)
    assert results.summary["games"].to_list() == [GAMES] * len(counts)
    story = zsim.replay(results.out, 0)
    assert story["outcome"] == results.games["outcome"][0]


def words_in(value):
    if isinstance(value, dict):
        return set(value).union(words_in(list(value.values())))
    return set().union(*map(words_in, value)) if isinstance(value, list) else {value}


@pytest.mark.parametrize("rules", NAMES)
def test_the_missions_are_made_from_every_word_of_the_rule_language(rules):
    missing = {entry["word"] for entry in ruleset(rules).words()}
    for seed in range(300):
        missing -= words_in(random_mission(rules, random.Random(seed), ROUND_LIMITS))
        if not missing:
            break
    assert not missing
