"""Each skill of the six Super Heroes shows its effect."""

import pytest

from tests.rulesets.hero.play.boards import SHOP
from tests.rulesets.hero.play.harness import STREET, enemies, rule, start, street

BLUE, ORANGE, RED = 0, 19, 43
HURT = rule('when = "setup"', "do = [{ wound = 1 }]")


def playing(hero, xp, body="", board=STREET):
    """The hero starts round 1 with 3 Power."""
    tuned = f'[heroes.{hero}]\nlike = "{hero}"\nxp = {xp}\npower = 2\n'
    return start(body + tuned, board=board, team=[hero])


@pytest.mark.parametrize(
    ("hero", "blue", "orange", "red"),
    [
        ("wolverine", (3, 3), (3, 3), (4, 3)),
        ("mystique", (2, 3), (2, 3), (3, 3)),
        ("magneto", (3, 4), (3, 4), (5, 4)),
        ("storm", (2, 3), (2, 3), (2, 3)),
        ("colossus", (3, 4), (4, 3), (4, 3)),
        ("rogue", (2, 3), (2, 3), (4, 3)),
    ],
)
def test_the_dice_and_accuracy_at_each_level(hero, blue, orange, red):
    games = [playing(hero, xp, enemies(a="walker = 1")) for xp in (BLUE, ORANGE, RED)]
    assert [game.do("attack a", 0).roll for game in games] == [blue, orange, red]


@pytest.mark.parametrize(("half", "health", "power"), [("Mend", 3, 2), ("Rage", 1, 4)])
def test_healing_factor_allows_one_half_each_turn(half, health, power):
    game = playing("wolverine", BLUE, HURT).do(f"use Healing Factor: {half}")
    assert (game.hero().health, game.hero().power, game.offers("use")) == (health, power, [])


def test_berserker():
    game = playing("wolverine", ORANGE, enemies(a="walker = 1"))
    assert [game.do("attack a", 0).hero().actions for _ in range(2)] == [4, 3]


@pytest.mark.parametrize(("hero", "xp"), [("wolverine", RED), ("rogue", BLUE)])
def test_cut_through_anything_and_super_strength_fell_a_brute_with_one_hit(hero, xp):
    assert playing(hero, xp, enemies(a="brute = 2")).do("attack a", 2).enemies == {}


def test_shapeshift_hides_mystique_for_one_enemy_phase():
    game = playing("mystique", BLUE, enemies(b="runner = 1")).do("end").do("use Shapeshift")
    assert (game.enemies, game.hero().power) == ({"b": {"Runner": 1}}, 3)
    assert game.do("end").do("decline").hero().health == 2
    assert not game.do("end").offers("use")


@pytest.mark.parametrize(
    ("hero", "xp", "crowd", "actions"),
    [
        ("mystique", ORANGE, 3, [4, 3, 2]),
        ("storm", ORANGE, 3, [3, 3, 2]),
        ("rogue", RED, 1, [3, 2, 1]),
    ],
)
def test_infiltrator_ride_the_wind_and_borrowed_powers_ease_moves(hero, xp, crowd, actions):
    game = playing(hero, xp, enemies(a=f"walker = {crowd}"))
    assert [game.do(f"move {zone}").hero().actions for zone in "bcd"] == actions


def test_assassin():
    game = playing("mystique", RED, enemies(b="brute = 1, runner = 1")).do("attack b", 1)
    assert game.enemies == {"b": {"Brute": 1}}


@pytest.mark.parametrize(
    ("half", "left", "power"), [("Walker or Runner", "Brute", 2), ("Brute", "Runner", 1)]
)
def test_magnetic_crush_allows_one_half_each_turn(half, left, power):
    game = playing("magneto", BLUE, enemies(b="brute = 1, runner = 1"))
    game.do(f"use Magnetic Crush: {half} at b")
    assert (game.enemies, game.hero().power, game.hero().xp) == ({"b": {left: 1}}, power, 1)
    assert not game.offers("use")


def test_force_field_stops_one_wound_a_round():
    game = playing("magneto", ORANGE, enemies(a="walker = 2")).do("end").do("use Force Field")
    assert (game.round, game.hero().health, game.hero().power) == (2, 2, 3)


@pytest.mark.parametrize(("xp", "reaches"), [(ORANGE, False), (RED, True)])
def test_master_of_magnetism_reaches_farther(xp, reaches):
    assert ("attack c" in playing("magneto", xp, enemies(c="walker = 1")).options) == reaches


def test_gust_moves_a_whole_zone_once_a_turn():
    game = playing("storm", BLUE, enemies(b="hulk = 1, walker = 2", a="runner = 1"))
    game.do("use Gust at b").do("c")
    assert (game.enemies["c"], game.offers("use")) == ({"Hulk": 1, "Walker": 2}, [])


def test_tempest():
    game = playing("storm", RED, enemies(c="iceman = 1, walker = 5")).do("use Tempest at c", 4)
    assert (game.roll, game.hero().power) == ((5, 3), 1)
    assert game.enemies == {"c": {"Iceman": 1, "Walker": 1}}


def test_organic_steel_stops_one_wound_in_each_enemy_phase_and_no_other():
    game = playing("colossus", BLUE, HURT + enemies(a="walker = 1"))
    assert [game.end_round().hero().health for _ in range(2)] == [2, 2]
    assert playing("colossus", BLUE, enemies(a="runner = 1")).end_round().hero().health == 2


def test_ground_slam():
    game = playing("colossus", RED, enemies(a="iceman = 1, brute = 4")).do("use Ground Slam at a")
    assert (game.enemies, game.hero().power) == ({"a": {"Iceman": 1, "Brute": 1}}, 2)


def test_super_strength_opens_a_door_for_free():
    assert playing("rogue", BLUE, board=SHOP).do("move b").do("open s").hero().actions == 2


def test_draining_touch_works_once_a_turn():
    game = playing("rogue", ORANGE, enemies(b="walker = 3"), street(start=["b"]))
    assert game.do("attack b +3", 2).hero().power == 2
