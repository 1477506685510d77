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


@pytest.mark.parametrize("rules", ["hero", "zombie", "plague"])
def test_a_turn_can_have_more_free_attacks_than_a_byte_counts(rules):
    body = """
    round_limit = 1
    goals = [{ eliminate = { grunt = 500 } }]
    enemy_types.grunt = { toughness = 1, actions = 0 }
    enemies = [{ zone = "a", grunt = 500 }]
    special_rules = [{ rules = [
      { modify = { free_attacks = 99 } },
      { when = "turn_start", do = [{ boost = { free_attacks = 99 } }] },
    ] }]
    """
    changes = {"heroes.*.skills": []}
    changes |= {} if rules == "plague" else {"heroes.*.attack": {"dice": 1, "accuracy": 2}}
    changes |= {"settings.hunger.per_round": 0} if rules == "zombie" else {}
    assert "runaway" not in outcomes(prepared(rules, body, 1, changes), "novice", 5)


@pytest.mark.parametrize("policy", POLICIES)
def test_starting_cards_may_leave_nobody_to_deal_to(policy):
    body = """
    goals = [{ survive = 1 }]
    decks.starting = [{ name = "Curse", count = 3, when = "drawn", do = [{ wound = 9 }] }]
    """
    assert set(outcomes(prepared("plague", body, 2), policy, 3)) == {"eliminated"}


def test_a_spell_in_the_backpack_takes_no_lent_dice_from_itself():
    body = """
    round_limit = 3
    goals = [{ survive = 3 }]
    enemies = [{ zone = "a", walker = 2 }]
    heroes.mage.health = 99
    heroes.mage.equipment = ["Club", "Club", "Wand"]
    heroes.mage.skills = [{ modify = { spellbook = true } }]
    decks.starting = [
      { name = "Club", count = 0, dual = true, melee = { dice = 99, accuracy = 2, damage = 9 } },
      { name = "Wand", count = 0, enchantment = true, lends_dice = 30 },
    ]
    """
    changes = {"decks.starting.wand.melee": {"dice": 0, "accuracy": 6}}
    assert outcomes(prepared("plague", body, 1, changes), "veteran", 1) == ["won"]


def test_objective_bystanders_may_come_and_go_for_a_thousand_rounds():
    places = '{ place_bystander = "objective", at = "c" }, { strike = 1, at = "c" },' * 40
    body = f"""
    round_limit = 1000
    goals = [{{ survive = 1000 }}]
    decks.bystanders = [{{ name = "Ann", count = 2 }}]
    special_rules = [{{ when = "round_start", do = [{places}] }}]
    """
    mission = prepared("hero", body, 1, {"heroes.*.health": MAX_HEALTH, "heroes.*.skills": []})
    assert outcomes(mission, "novice", 1) == ["won"]


def test_a_full_agenda_spares_the_frame_of_the_card_that_is_being_drawn():
    """Its rules are numbered past the last card, and its frame is the one that fills the agenda."""
    idle = '{ when = "fallen", do = [{ heal = 1, who = "all" }] },' * 64
    again = '{ when = "drawn", do = [{ draw_spawn = 1 }] },' * 2
    first = '{ when = "setup", do = [{ draw_spawn = 1, at = "c" }] },' * 3
    body = f"""
    goals = [{{ survive = 1 }}]
    special_rules = [{{ rules = [{idle} {first}] }}]
    decks.spawn = [{{ count = 150, rules = [{again}] }}]
    """
    assert outcomes(prepared("hero", body), "random", 1) == ["runaway"]
