"""Each Zombie Hero's ability shows its effect."""

import pytest

from tests.rulesets.hero.play.harness import enemies, start, street

BIG = "attack = { range = [0, 1], dice = 9, accuracy = 4 }"
TOUGHNESS = {
    "juggernaut": 4,
    "psylocke": 3,
    "dark-phoenix": 4,
    "cyclops": 3,
    "sabretooth": 4,
    "iceman": 3,
    "hulk": 5,
}


@pytest.mark.parametrize(("name", "toughness"), TOUGHNESS.items())
def test_a_zombie_hero_takes_its_toughness_in_hits_and_gives_as_much_xp(name, toughness):
    game = start(enemies(b=f"{name} = 1"), scout=BIG)
    assert game.do("attack b", toughness - 1).hero().xp == 0
    assert (game.do("attack b", toughness).enemies, game.hero().xp) == ({}, toughness)


def test_juggernaut_deals_two_wounds_with_each_attack():
    assert start(enemies(b="juggernaut = 1")).end_round().hero().health == 1


@pytest.mark.parametrize(("zone", "power"), [("b", 0), ("c", 1)])
def test_psylocke_makes_traits_cost_power_within_range_one(zone, power):
    game = start(enemies(**{zone: "psylocke = 1"}), core=["traits"]).do("gain trait", "Sprint")
    assert game.do("use Sprint").hero().power == power


def test_dark_phoenix_returns_once_at_the_first_spawn_point():
    body = enemies(a="dark-phoenix = 1") + 'spawn_points = [{ zone = "b" }, { zone = "g" }]'
    game = start(body, scout=BIG).do("attack a", 4)
    assert game.end_round().enemies == {"b": {"Dark Phoenix": 1}}
    assert game.do("attack b", 4).end_round().enemies == {}


def test_cyclops_attacks_from_the_next_zone():
    game = start(enemies(c="cyclops = 1")).end_round()
    assert (game.enemies, game.hero().health) == ({"b": {"Cyclops": 1}}, 2)


@pytest.mark.parametrize("successes", [0, 1])
def test_sabretooth_strikes_back_on_5_plus(successes):
    game = start(enemies(a="sabretooth = 1")).do("attack a", 2, successes)
    assert game.hero().health == 3 - successes


def test_sabretooth_cannot_strike_back_at_range():
    game = start(enemies(b="sabretooth = 1")).do("attack b", 2)
    assert (game.rules_applied, game.hero().health) == ([], 3)


def test_iceman_slows_moves_within_range_one():
    game = start(enemies(a="iceman = 1"), board=street(start=["b"]), scout="xp = 7")
    assert [game.do(f"move {zone}").hero().actions for zone in "cd"] == [2, 1]


def test_hulk_drains_heroes_within_range_one_as_he_activates():
    game = start(enemies(b="hulk = 1"), board=street(start=["a", "d"]), team=("scout", "buddy"))
    assert game.end_round().each("power") == [1, 2]
