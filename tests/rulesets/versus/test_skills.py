"""Each skill works once a round."""

import pytest

from tests.rulesets.versus.harness import NEXT_DOOR, STRONG, minions, rule, skill, start

ALWAYS_ON = {"settings.skills.always_on": True}
EXTRA_DIE = skill("modify = { dice = 1 }")


def dice_of_two_attacks(game, zone="b"):
    return [game.do(f"duel {zone}", 0).roll[0] for _ in range(2)]


def test_a_skill_works_once_a_round():
    game = start(scout=skill('when = "used"', "do = [{ gain_xp = 1 }]"))
    assert not game.do("use Knack").offers("use")
    assert game.end_round().do("end").offers("use") == ["use Knack"]


def test_so_does_one_that_the_enemy_sets_off():
    armor = skill(
        'when = "wound"', "if = { enemy_phase = true }", "do = [{ prevent_wound = true }]"
    )
    game = start(zombie=NEXT_DOOR, scout=STRONG, ghoul=armor)
    assert game.do("duel b", 4).zombie.hero().health == 2
    assert game.do("duel b", 2).zombie.hero().health == 1
    assert game.end_round().do("end").do("duel b", 2).zombie.hero().health == 1


def test_a_bonus_that_is_never_chosen_goes_to_the_first_attack_of_each_round():
    game = start(zombie=NEXT_DOOR, scout=EXTRA_DIE)
    assert dice_of_two_attacks(game) == [3, 2]
    assert dice_of_two_attacks(game.end_round().do("end")) == [3, 2]


@pytest.mark.parametrize(
    ("parts", "dice"),
    [
        ({"scout": EXTRA_DIE, "changes": ALWAYS_ON}, [3, 3]),
        ({"scout": skill("modify = { dice = -1 }")}, [1, 1]),
        ({"body": rule("modify = { dice = 1 }")}, [3, 3]),
    ],
    ids=["by the setting", "a drawback", "no skill"],
)
def test_what_stays_on(parts, dice):
    assert dice_of_two_attacks(start(zombie=NEXT_DOOR, **parts)) == dice


def test_less_toughness_makes_one_attack_wound_with_each_hit():
    game = start(zombie=NEXT_DOOR, scout=skill("modify = { toughness = -1 }"))
    assert [game.do("duel b", 1).zombie.hero().health for _ in range(2)] == [2, 2]


def test_a_bonus_is_kept_until_it_applies():
    hunter = skill('if = { enemies_here = "zombie_heroes" }', "modify = { dice = 1 }")
    game = start(zombie=NEXT_DOOR + minions(b="brute = 1"), living='start = ["c"]', scout=hunter)
    assert dice_of_two_attacks(game) == [3, 2]
    game = start(
        zombie='start = ["d"]\n' + minions(b="brute = 1"), living='start = ["c"]', scout=hunter
    )
    assert [game.do("attack b", 0).roll[0], game.do("duel d", 0).roll[0]] == [2, 3]


def test_range_is_kept_until_an_attack_needs_it():
    zombie = 'start = ["c"]\n' + minions(b="brute = 1")
    game = start(zombie=zombie, scout=skill("modify = { range = 1 }"))
    assert "duel c" in game.do("attack b", 0).options
    assert "duel c" not in game.do("duel c", 0).options


def test_slipping_away_works_once_and_leaves_the_skills_dice():
    nimble = "xp = 7\n" + skill("modify = { slippery = true, dice = 1 }")
    zombie = 'start = ["e"]\n' + minions(b="walker = 1", c="walker = 1")
    game = start(living='start = ["b"]', zombie=zombie, scout=nimble)
    assert [game.do(f"move {zone}").living.hero().actions for zone in "cd"] == [3, 1]
    assert game.do("duel e", 0).roll[0] == 3


def test_one_move_a_round_covers_two_zones():
    game = start(scout=skill("modify = { stride = 1 }"))
    assert [game.do(f"move {zone}").living.hero().actions for zone in "bcd"] == [2, 2, 1]
    assert game.do("move e").side == "zombie"
