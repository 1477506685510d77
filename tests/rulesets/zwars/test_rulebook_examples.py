"""The examples of the rules of Z Wars, with the dice that they give."""

import pytest

from tests.rulesets.zwars.harness import prepared, start
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.reports import Happened

ALPHA = "Alpha Indestructible"


def totals(game):
    return [event.subject for event in game.log(Happened.FIGHT_ROLL)]


@pytest.mark.parametrize(("seats", "zombies"), [(2, 3), (3, 4), (4, 5), (5, 6), (6, 7)])
def test_there_is_one_more_super_zombie_than_there_are_players(seats, zombies):
    assert start(seats=seats).state.super_zombies == zombies
    assert prepared(seats=seats).scenario.zombie_dice == 6


def test_two_sixes_allow_two_fights_one_after_the_other():
    game = start().upgrade(weapon=2).trophies(1, seat=1).move(6, 6)
    assert (game.state.super_zombies, game.options) == (2, ["pass", "hunt"])
    assert game.fight("hunt", 22, 17).options == ["pass", "hunt"]
    assert game.fight("hunt", 22, 17).seat().trophies == 2


def test_losing_the_first_of_them_forfeits_the_second():
    game = start().upgrade(weapon=2).move(6, 6).fight("hunt", 17, 22)
    assert game.decision == Decision.PLACE


def test_unless_the_loser_is_the_alpha_indestructible():
    game = start().upgrade(weapon=2).award(ALPHA).move(6, 6).fight("hunt", 17, 22)
    assert game.fight("hunt", 22, 17).seat().trophies == 1


def test_example_1_18_beats_12():
    game = start().upgrade(weapon=2).move(6, 1).fight("hunt", 18, 12)
    assert totals(game) == [18, 12]
    assert (game.seat().trophies, game.state.super_zombies) == (1, 2)


def test_example_2_two_armor_bring_17_down_to_13_which_14_beats():
    game = start().upgrade(weapon=1, armor=2).move(6, 1).fight("hunt", 14, 17)
    assert totals(game) == [14, 13]
    assert game.seat().trophies == 1


@pytest.fixture
def example_3():
    game = start().upgrade(weapon=2, armor=3, speed=1).award(ALPHA).put_tokens("food", 1, 2)
    return game.move(6, 6, 5).fight("hunt", 21, 32)


def test_example_3_three_armor_bring_32_down_to_26_and_the_alpha_loses_nothing(example_3):
    assert totals(example_3) == [21, 26]
    assert example_3.seat().trophies == 0
    assert (example_3.levels(), example_3.tokens()) == ({"armor": 3, "speed": 1, "weapon": 2}, 2)


def test_example_3_the_alpha_may_go_on_to_another_super_zombie_or_a_player(example_3):
    assert example_3.options == ["pass", "hunt", "raid 1"]


def test_example_3_but_not_to_the_same_super_zombie():
    game = start().upgrade(weapon=2).award(ALPHA).trophies(2, seat=1).move(6, 6)
    assert game.fight("hunt", 21, 32).decision == Decision.PLACE


@pytest.mark.parametrize(("armor", "defence", "trophies"), [(0, 20, 0), (0, 19, 1), (1, 22, 0)])
def test_example_4_the_super_zombie_wins_a_tie(armor, defence, trophies):
    game = start().upgrade(weapon=2, armor=armor).move(6, 1).fight("hunt", 20, defence)
    assert game.seat().trophies == trophies
