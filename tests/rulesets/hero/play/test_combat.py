"""Heroes' attacks, and those of the Sentinel Hand and the Avengers Sign."""

import pytest

from tests.rulesets.hero.play.boards import SHOP, SQUARE
from tests.rulesets.hero.play.harness import enemies, start

BIG = "attack = { range = [0, 1], dice = 12, accuracy = 4 }"
EVERY_SORT = {"Psylocke": 1, "Brute": 1, "Walker": 1, "Runner": 1}
HAND = 'tokens = [{ object = "sentinel-hand", zone = "a" }]\n'
SIGN = 'tokens = [{ object = "avengers-sign", zone = "a", carry = true }]\n'
BLAST, THROW = "use Sentinel Hand: Plasma Blast at b", "use Sentinel Hand: Throw at b"


def reaching(nearest, farthest):
    return f"attack = {{ range = [{nearest}, {farthest}], dice = 2, accuracy = 4 }}"


def targets(game):
    return "".join(option[-1] for option in game.offers("attack") if "+" not in option)


@pytest.mark.parametrize(
    ("nearest", "farthest", "zones"), [(0, 0, "a"), (0, 1, "ab"), (1, 2, "bc"), (0, 9, "abcd")]
)
def test_an_attack_reaches_the_zones_in_its_range_past_any_enemies(nearest, farthest, zones):
    horde = enemies(**dict.fromkeys("abcd", "walker = 1"))
    assert targets(start(horde, scout=reaching(nearest, farthest))) == zones


def test_an_attack_does_not_go_round_a_corner():
    horde = enemies(**dict.fromkeys("cefg", "walker = 1"))
    assert targets(start(horde, board=SQUARE, scout=reaching(0, 9))) == "cf"


def test_a_closed_window_blocks_an_attack_until_it_is_opened():
    game = start(enemies(r="walker = 1", s="walker = 1"), board=SHOP, scout=reaching(0, 9))
    assert targets(game) == ""
    assert targets(game.do("open r")) == "r"


def test_any_amount_of_power_buys_as_many_dice():
    game = start(enemies(a="walker = 1"), scout="power = 2")
    assert game.offers("attack") == ["attack a", "attack a +1", "attack a +2", "attack a +3"]
    assert game.do("attack a +3", 0).roll == (5, 4)
    assert (game.hero().power, game.hero().actions, game.odds) == (0, 2, [0.5**5])


@pytest.mark.parametrize(
    ("hits", "killed", "xp"), [(2, 0, 0), (3, 1, 3), (4, 1, 3), (5, 2, 4), (6, 3, 5), (7, 4, 6)]
)
def test_hits_go_to_zombie_heroes_brutes_walkers_and_runners_in_that_order(hits, killed, xp):
    horde = enemies(a="runner = 1, walker = 1, brute = 1, psylocke = 1")
    game = start(horde, scout=BIG).do("attack a", hits)
    assert game.enemies.get("a", {}) == dict(list(EVERY_SORT.items())[killed:])
    assert game.hero().xp == xp


def test_hits_do_not_carry_over_between_attacks():
    game = start(enemies(a="brute = 1")).do("attack a", 1).do("attack a", 1)
    assert game.enemies == {"a": {"Brute": 1}}


def test_the_players_choose_among_targets_of_one_priority():
    game = start(enemies(a="psylocke = 1, juggernaut = 1, walker = 1"), scout=BIG).do("attack a", 5)
    assert sorted(game.options) == ["Juggernaut", "Psylocke"]
    assert game.do("Juggernaut").enemies == {"a": {"Psylocke": 1, "Walker": 1}}
    assert game.hero().xp == 4


def test_a_miss_harms_no_other_hero():
    game = start(enemies(a="walker = 1"), team=("scout", "buddy")).do("scout").do("attack a", 0)
    assert game.each("health") == [3, 3]


def test_a_designers_enemy_has_its_own_toughness_priority_and_xp():
    ogre = "enemy_types.ogre = { toughness = 3, priority = 9, xp = 5 }\n"
    game = start(ogre + enemies(a="ogre = 1, runner = 1"), scout=BIG).do("attack a", 3)
    assert game.enemies == {"a": {"ogre": 1}}
    assert (game.do("attack a", 3).enemies, game.hero().xp) == ({}, 6)


@pytest.mark.parametrize(
    ("horde", "successes", "left"),
    [
        ("brute = 3", 2, {"Brute": 1}),
        ("walker = 3", 2, {"Walker": 1}),
        ("psylocke = 1, walker = 1", 1, {"Psylocke": 1, "Walker": 1}),
        ("psylocke = 1, walker = 1", 2, {"Walker": 1}),
    ],
)
def test_each_die_of_the_plasma_blast_is_two_hits_on_one_enemy(horde, successes, left):
    game = start(HAND + enemies(b=horde)).do(BLAST, successes)
    assert (game.enemies, game.hero().actions) == ({"b": left}, 2)


def test_no_bonus_applies_to_the_sentinel_hand():
    strong = "skills = [{ modify = { dice = 2, to_hit = 1 } }]"
    game = start(HAND + enemies(b="walker = 5"), scout=strong)
    assert game.do(BLAST, 0).roll == (4, 3)
    assert game.do(THROW, 0).roll == (5, 4)


def test_the_sentinel_hand_is_fired_once_and_then_thrown_once():
    game = start(HAND + enemies(b="walker = 5"), team=("scout", "buddy")).do("scout")
    assert game.offers("use") == [BLAST]
    assert game.do(BLAST, 1).do("end").offers("use") == [THROW]
    assert (game.do(THROW, 2).offers("use"), game.tokens) == ([], [None])
    assert game.each("xp") == [1, 2]


def test_the_thrown_hand_ignores_zombie_heroes():
    game = start(HAND + enemies(b="psylocke = 1, brute = 1, walker = 2")).do(BLAST, 0).do(THROW, 3)
    assert game.roll[0] == 3
    assert game.enemies == {"b": {"Psylocke": 1, "Walker": 1}}


def test_an_object_is_used_only_from_its_zone():
    assert not start(HAND + enemies(c="walker = 1")).do("move b").offers("use")


def test_the_thrown_sign_lands_among_its_targets():
    game = start(SIGN + enemies(b="walker = 3")).do("use Avengers Sign: Throw at b", 2)
    assert game.roll == (3, 4)
    assert (game.enemies, game.tokens) == ({"b": {"Walker": 1}}, ["b"])


def test_carrying_is_a_move_that_takes_the_token_along():
    game = start(SIGN + enemies(b="walker = 1"), scout="xp = 7").do("carry b")
    assert (game.place(), game.tokens, game.hero().actions) == ("b", ["b"], 3)
    assert (game.do("carry c").tokens, game.hero().actions) == (["c"], 1)
    assert game.do("move d").tokens == ["c"]


def test_a_token_without_carry_stays_where_it_is():
    assert not start(HAND).offers("carry")
