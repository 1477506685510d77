"""Missions that once broke the kernel or a policy, cut down from generated ones or foreseen."""

import pytest

from tests.generated.playing import POLICIES, outcomes
from tests.rulesets.common.harness import street, written
from zsim.rulesets import ruleset
from zsim.rulesets.common.schema.box import MAX_HEALTH

BOARD = street("abc")


def prepared(rules, body, players=1, changes=()):
    source = written(f'rules = "{rules}"', body, BOARD, changes=changes)
    return ruleset(rules).prepare(source, players, None)


@pytest.mark.parametrize("rules", ["hero", "zombie"])
def test_six_heroes_of_the_most_health_can_share_a_zone(rules):
    body = """
    round_limit = 2
    goals = [{ survive = 2 }]
    enemy_types.grunt.toughness = 99
    enemies = [{ zone = "a", grunt = 50 }]
    """
    mission = prepared(rules, body, 6, {"heroes.*.health": MAX_HEALTH})
    assert outcomes(mission, "veteran", 1) == ["won"]


@pytest.mark.parametrize("rules", ["hero", "zombie"])
def test_the_largest_changes_to_toughness_add_up(rules):
    harder = ", ".join(["{ modify = { toughness = 99 } }"] * 10)
    body = f"""
    round_limit = 1
    goals = [{{ survive = 1 }}]
    enemy_types.grunt = {{ toughness = 99, actions = 0 }}
    enemies = [{{ zone = "a", grunt = 500 }}]
    special_rules = [{{ rules = [{harder}] }}]
    """
    assert outcomes(prepared(rules, body), "veteran", 1) == ["won"]


@pytest.mark.parametrize("policy", POLICIES)
def test_starting_cards_may_leave_nobody_to_deal_to(policy):
    body = """
    goals = [{ survive = 1 }]
    decks.starting = [{ name = "Curse", count = 3, when = "drawn", do = [{ wound = 9 }] }]
    """
    assert set(outcomes(prepared("plague", body, 2), policy, 3)) == {"eliminated"}
