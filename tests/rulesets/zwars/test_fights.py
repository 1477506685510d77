"""Fights with Super Zombies on 6s and with players on 5s, and what a defeat costs."""

import pytest

from tests.rulesets.zwars.harness import rule, start
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.reports import Happened

LOSS = ("hunt", 6, 25)


@pytest.mark.parametrize(
    ("faces", "options"),
    [
        ((6, 1), ["pass", "hunt"]),
        ((5, 1), ["pass", "raid 1"]),
        ((5, 6), ["pass", "hunt", "raid 1"]),
    ],
)
def test_a_six_allows_a_super_zombie_and_a_five_a_player(faces, options):
    assert start().move(*faces).options == options


@pytest.mark.parametrize("faces", [(3, 3), (4, 2), (4, 1), (4, 4)])
def test_a_sum_of_five_or_six_allows_nothing(faces):
    assert start().move(*faces).decision == Decision.PLACE


def test_a_fight_may_be_declined():
    game = start().upgrade(armor=1).move(6, 5).do("pass")
    assert (game.decision, game.levels()) == (Decision.PLACE, {"armor": 1})


def test_one_six_is_one_fight_and_none_is_kept_for_the_next_turn():
    game = start().upgrade(weapon=2).move(6, 5).fight("hunt", 20, 15)
    assert game.options == ["pass", "raid 1"]
    assert game.end_turn().move(1, 1).decision == Decision.PLACE


def test_there_are_no_more_fights_than_super_zombies():
    game = start().upgrade(weapon=2).trophies(2, seat=1).move(6, 6).fight("hunt", 20, 15)
    assert (game.state.super_zombies, game.decision) == (0, Decision.PLACE)


@pytest.mark.parametrize(("weapons", "dice"), [(0, 1), (1, 3), (2, 5), (3, 7)])
def test_each_weapon_adds_two_dice_against_a_super_zombies_six(weapons, dice):
    game = start().upgrade(weapon=weapons).move(6, 1).do("hunt")
    assert [len(faces) for faces in game.rolls(Happened.FIGHT_ROLL)] == [dice, 6]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"armor": 2, "speed": 1, "weapon": 1}, {"armor": 1, "speed": 1, "weapon": 1}),
        ({"speed": 2, "weapon": 1}, {"speed": 1, "weapon": 1}),
        ({"weapon": 1}, {}),
    ],
)
def test_a_defeat_costs_one_armor_or_else_speed_or_else_weapon(before, after):
    game = start().upgrade(**before).put_tokens("food", 1, 2)
    game.move(6, *[1] * (1 + before.get("speed", 0))).fight(*LOSS)
    assert (game.levels(), game.tokens(), game.decision) == (after, 0, Decision.PLACE)
    assert game.log(Happened.LOST_TOKEN) == []


def test_without_an_upgrade_it_costs_a_token_of_the_losers_choice():
    game = start().put_tokens("food", 1, 2).put_tokens("gear", 3, 1).move(6, 1).fight(*LOSS)
    assert (game.decision, game.options) == (Decision.LOSE_TOKEN, ["food 1", "gear 3"])
    assert [event.subject for event in game.do("gear 3").log(Happened.LOST_TOKEN)] == [14]


@pytest.mark.parametrize(("lasts", "tokens"), [(False, 7), (True, 6)])
def test_that_token_comes_off_the_new_ones_only_if_the_setting_says_so(lasts, tokens):
    game = start({"settings.tracker.lasting_loss": lasts}).put_tokens("food", 1, 2)
    assert game.move(6, 1).fight(*LOSS).end_turn().tokens() == tokens


def test_with_nothing_to_lose_a_defeat_only_ends_the_fighting():
    game = start().give(food=1).move(6, 5).fight(*LOSS)
    assert (game.decision, game.goods()) == (Decision.PLACE, {"food": 1})
    assert game.state.super_zombies == 3


def test_the_alpha_indestructible_keeps_even_its_tokens():
    game = start().award("Alpha Indestructible").put_tokens("food", 1, 2).move(6, 5).fight(*LOSS)
    assert (game.tokens(), game.options) == (2, ["pass", "raid 1"])


@pytest.mark.parametrize(
    ("attack", "defence", "armor", "rival_armor", "wins"),
    [
        (4, 3, 0, 0, 1),
        (4, 4, 0, 0, 0),
        (3, 4, 1, 0, 1),
        (2, 4, 1, 0, 0),
        (6, 3, 0, 1, 1),
        (5, 3, 0, 1, 0),
        (4, 4, 2, 2, 0),
    ],
)
def test_between_players_both_armors_count_and_the_defender_wins_a_tie(
    attack, defence, armor, rival_armor, wins
):
    game = start().upgrade(armor=armor).upgrade(seat=1, armor=rival_armor).move(5, 1)
    assert game.fight("raid 1", attack, defence).seat().raids_won == wins


def test_a_defender_rolls_their_own_attack_dice():
    game = start().upgrade(seat=1, weapon=2).move(5, 1).do("raid 1")
    assert [len(faces) for faces in game.rolls(Happened.FIGHT_ROLL)] == [1, 5]


def test_each_five_is_an_attack_on_a_different_player():
    game = start(seats=4).move(5, 5)
    assert game.fight("raid 2", 6, 1).options == ["pass", "raid 1", "raid 3"]
    assert game.fight("raid 1", 6, 1).decision == Decision.PLACE
    assert start().move(5, 5).fight("raid 1", 6, 1).decision == Decision.PLACE


def test_the_same_player_may_be_attacked_again_in_the_next_turn():
    game = start().move(5, 1).fight("raid 1", 6, 1).end_turn().end_turn()
    assert game.move(5, 1).options == ["pass", "raid 1"]


def test_players_are_listed_in_turn_order_from_the_attacker():
    game = start(seats=4).end_turn().end_turn().move(5, 1)
    assert game.offers("raid") == ["raid 3", "raid 0", "raid 1"]


def test_losing_to_a_player_ends_the_fighting_even_for_the_alpha_but_costs_no_upgrade():
    game = start(seats=3).award("Alpha Indestructible").upgrade(speed=1).move(5, 5, 6)
    assert (game.fight("raid 1", 1, 6).decision, game.levels()) == (Decision.PLACE, {"speed": 1})


def test_a_winning_attacker_chooses_two_of_the_defenders_resources():
    game = start().give(seat=1, food=2, tools=2).move(5, 1).fight("raid 1", 6, 1)
    assert (game.asked, game.options) == (0, ["food", "tools"])
    game.do("tools", "food")
    assert game.goods(0) == game.goods(1) == {"food": 1, "tools": 1}


def test_a_winning_defender_chooses_one_of_the_attackers():
    game = start().give(food=1, gear=1).move(5, 1).fight("raid 1", 1, 6)
    assert game.asked == 1
    assert (game.do("gear").goods(0), game.goods(1)) == ({"food": 1}, {"gear": 1})


def test_a_five_that_also_allows_a_hunt_serves_for_one_fight_and_is_spent_last():
    def hunter():
        return start().award("Robo-Buddy").upgrade(weapon=2)

    assert hunter().move(5, 1).options == ["pass", "hunt", "raid 1"]
    assert hunter().move(5, 1).fight("hunt", 20, 15).decision == Decision.PLACE
    assert hunter().move(5, 6).fight("hunt", 20, 15).options == ["pass", "hunt", "raid 1"]
    assert hunter().move(5, 6).fight("raid 1", 20, 1).options == ["pass", "hunt"]


@pytest.mark.parametrize(
    ("stat", "hunt", "raid"),
    [
        ("hunt_bonus", [7, 20], [4, 4]),
        ("raid_bonus", [4, 20], [7, 4]),
        ("guard_bonus", [4, 20], [4, 7]),
    ],
)
def test_each_bonus_counts_in_its_own_kind_of_fight(stat, hunt, raid):
    for option, defence, totals in (("hunt", 20, hunt), ("raid 1", 4, raid)):
        game = start(rule(modify={stat: 3})).move(6, 5).fight(option, 4, defence)
        assert [event.subject for event in game.log(Happened.FIGHT_ROLL)] == totals


@pytest.mark.parametrize(("change", "dice"), [(-5, 1), (50, 20)])
def test_a_roll_has_from_1_to_20_dice(change, dice):
    game = start(rule(modify={"attack_dice": change})).move(6, 1).do("hunt")
    assert len(game.rolls(Happened.FIGHT_ROLL)[0]) == dice
