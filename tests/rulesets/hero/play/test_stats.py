"""Each stat that a standing rule or a boost can change."""

import pytest

from tests.rulesets.hero.play.boards import SHOP
from tests.rulesets.hero.play.harness import enemies, rule, start


def having(stats, body="", *keys, **parts):
    return start(rule(f"modify = {{ {stats} }}", *keys) + body, **parts)


@pytest.mark.parametrize(
    ("stats", "roll"),
    [
        ("dice = 2", (4, 4)),
        ("dice = -1", (1, 4)),
        ("to_hit = 1", (2, 3)),
        ("to_hit = -1", (2, 5)),
        ("to_hit = 9", (2, 2)),
        ("to_hit = -9", (2, 6)),
    ],
)
def test_dice_and_to_hit(stats, roll):
    assert having(stats, enemies(a="walker = 1")).do("attack a", 0).roll == roll


def test_a_hero_with_no_dice_left_can_still_buy_some():
    assert having("dice = -9", enemies(a="walker = 1")).do("attack a +1", 1).roll == (1, 4)


@pytest.mark.parametrize(("change", "zones"), [(1, "abc"), (-1, "a"), (-9, "a")])
def test_range(change, zones):
    game = having(f"range = {change}", enemies(**dict.fromkeys("abcd", "walker = 1")))
    assert {option.split()[1] for option in game.offers("attack")} == set(zones)


@pytest.mark.parametrize(
    ("change", "left"),
    [(-1, {"Walker": 2}), (-9, {"Walker": 2}), (1, {"Brute": 1, "Walker": 3})],
)
def test_toughness_never_falls_below_one(change, left):
    game = having(f"toughness = {change}", enemies(a="brute = 1, walker = 3"))
    assert game.do("attack a", 2).enemies == {"a": left}


def test_a_weakened_zombie_hero_still_gives_its_printed_xp():
    assert having("toughness = -1", enemies(a="iceman = 1")).do("attack a", 2).hero().xp == 3


def test_reroll_rolls_each_miss_once_more():
    game = having("reroll = true", enemies(a="walker = 3")).do("attack a +1", 1, 1)
    assert (game.enemies, game.odds) == ({"a": {"Walker": 1}}, [3 / 8, 2 / 4])


def test_any_target_frees_the_order_of_hits():
    game = having("any_target = true", enemies(a="iceman = 1, brute = 1, runner = 1"))
    assert game.do("attack a", 2).options == ["Brute", "Runner"]
    assert game.do("Runner").enemies == {"a": {"Iceman": 1, "Brute": 1}}


@pytest.mark.parametrize(("change", "actions"), [(2, 5), (-1, 2)])
def test_actions(change, actions):
    assert having(f"actions = {change}").hero().actions == actions


def test_a_free_move_comes_each_turn_and_still_pays_for_enemies():
    game = having("free_moves = 1", enemies(a="walker = 1"))
    assert [game.do(move).hero().actions for move in ("move b", "move c")] == [2, 1]
    assert game.do("end").do("move d").hero().actions == 3


def test_a_free_action_can_follow_the_last_paid_one():
    game = having("free_attacks = 1", enemies(e="brute = 1"))
    game.do("move b").do("move c").do("move d")
    assert game.options == ["end", "attack e", "attack e +1"]
    assert game.do("attack e", 0).round == 2


def test_a_free_door():
    game = having("free_doors = 1", board=SHOP)
    assert [game.do(move).hero().actions for move in ("open r", "move b", "open s")] == [3, 2, 1]


def test_move_cost():
    game = having("move_cost = 1").do("move b")
    assert (game.hero().actions, game.offers("move")) == (1, [])


def test_stride_covers_more_zones_with_each_move():
    game = having("stride = 1")
    assert [game.do(f"move {zone}").hero().actions for zone in "bcde"] == [2, 2, 1, 1]


def test_entering_enemies_or_doing_something_else_ends_a_stride():
    game = having("stride = 2, slippery = true", enemies(b="walker = 1"), scout="xp = 7")
    moves = ("move b", "move c", "power up")
    assert [game.do(move).hero().actions for move in moves] == [3, 2, 1]
    assert game.do("move d").hero().actions == 0


def test_slippery():
    assert having("slippery = true", enemies(a="walker = 9")).do("move b").hero().actions == 2


@pytest.mark.parametrize(("change", "power"), [(1, 1), (-9, 3)])
def test_trait_cost(change, power):
    deck = """decks.traits = [
      { name = "T", when = "used", cost = { power = 1 }, do = [{ gain_xp = 1 }] },
    ]"""
    game = having(f"trait_cost = {change}", deck, scout="power = 2")
    assert game.do("gain trait").do("use T").hero().power == power


def test_power_up():
    assert having("power_up = -1").do("power up").hero().power == 2


def test_enemies_walk_past_an_unseen_hero():
    board = SHOP.replace("['a']", "['a', 'd']")
    game = having(
        "unseen = true",
        enemies(a="walker = 1"),
        'if = { zone = "a" }',
        board=board,
        team=("scout", "buddy"),
    )
    assert (game.end_round().enemies, game.each("health")) == ({"b": {"Walker": 1}}, [3, 3])


def test_here_is_the_target_zone_for_the_stats_of_an_attack():
    game = having("dice = 3", enemies(a="walker = 1", b="walker = 1"), 'if = { zone = "b" }')
    assert [game.do(f"attack {zone}", 0).roll[0] for zone in "ab"] == [2, 5]


def test_skills_rules_and_auras_add_up():
    aura = "enemy_types.brute.abilities = [{ if = { near = 0 }, modify = { dice = -1 } }]\n"
    body = aura + enemies(a="brute = 1, walker = 1")
    game = having("dice = 2", body, scout="skills = [{ modify = { dice = 4 } }]")
    assert [game.do("attack a", 2).roll[0], game.do("attack a", 0).roll[0]] == [7, 8]


def test_an_aura_counts_once_however_many_figures_have_it():
    aura = "enemy_types.brute.abilities = [{ if = { near = 0 }, modify = { dice = -1 } }]\n"
    assert start(aura + enemies(a="brute = 3")).do("attack a", 0).roll[0] == 1
