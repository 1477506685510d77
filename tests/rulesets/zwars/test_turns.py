"""The roll for first player, the First Turn, the waves, and the Z Tokens."""

from collections import Counter

import pytest

from tests.rulesets.zwars.harness import ALIKE, Session, played, prepared, start
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.state import Stream

ONE_WAVE = {"settings.waves.rolls_with_few": 1}


def seated(seats, *faces):
    return Session(prepared(ALIKE, seats)).begin(*faces)


def after_the_wave(game, *faces):
    """Play to the second seat's actions, with these on the five resource dice."""
    game.load(Stream.WAVES, (5, faces), stride=5).move(1, 1)
    return game.do("food 1", "food 1")


def test_everyone_starts_with_one_attack_die_two_move_dice_and_nothing_else():
    game = seated(3, 6, 1, 1)
    for seat in range(3):
        assert (game.stat("attack_dice", seat), game.stat("move_dice", seat)) == (1, 2)
        assert (game.goods(seat), game.levels(seat), game.hand(seat)) == ({}, {}, [])


@pytest.mark.parametrize(("faces", "first"), [((5, 2, 3), 0), ((1, 4, 3), 1), ((2, 2, 3), 2)])
def test_the_highest_die_goes_first(faces, first):
    game = seated(3, *faces)
    assert (game.state.first, game.asked) == (first, first)


def test_only_those_who_tie_for_the_highest_roll_again():
    game = seated(3, 5, 2, 5, 1, 2)
    assert [event.seat for event in game.log(Happened.FIRST_ROLL)] == [0, 1, 2, 0, 2]
    assert game.state.first == 2


def test_every_seat_goes_first_as_often_as_the_next():
    firsts = Counter(played(prepared({"round_limit": 1}, 6), "idle", games=3000).games.first)
    assert len(firsts) == 6
    assert sum((count - 500) ** 2 / 500 for count in firsts.values()) < 20.5  # 5 degrees, 0.1%


def test_the_first_turn_is_a_move_roll_and_its_tokens_for_each_seat_in_order():
    game = Session(prepared(ALIKE, 3)).load(Stream.MOVES, (2, (6, 5)), (2, (1, 2)), (2, (3, 3)))
    game.begin(1, 6, 1)
    asked = []
    while game.round == 0:
        assert (game.decision, game.log(Happened.WAVE)) == (Decision.PLACE, [])
        asked.append(game.asked)
        game.do(game.options[0])
    assert asked == [1] * 11 + [2] * 3 + [0] * 6
    assert game.log(Happened.TURN)[0].seat == 1


def test_a_round_ends_when_play_is_back_with_the_first_player():
    game, turns = start(seats=3), []
    for _ in range(4):
        turns.append((game.round, game.asked))
        game.end_turn()
    assert turns == [(1, 0), (1, 1), (1, 2), (2, 0)]


@pytest.mark.parametrize(("seats", "waves"), [(2, 2), (3, 2), (4, 1), (5, 1), (6, 1)])
def test_five_dice_are_rolled_twice_with_three_players_or_fewer(seats, waves):
    rolls = start(seats=seats, waves=True).end_turn().rolls(Happened.WAVE)
    assert [len(faces) for faces in rolls] == [5] * waves


def test_a_die_pays_everyone_one_of_its_own_resource_for_each_token_on_its_face():
    game = start(ONE_WAVE, seats=3)
    game.put_tokens("gear", 4, 3, seat=1).put_tokens("gear", 5, 4, seat=1)
    game.put_tokens("tools", 6, 1, seat=2).put_tokens("hardware", 6, 2, seat=2)
    after_the_wave(game, 2, 1, 4, 3, 6)
    assert [game.goods(seat) for seat in range(3)] == [{"food": 2}, {"gear": 3}, {"tools": 1}]
    assert [game.tokens(seat) for seat in range(3)] == [2, 7, 3]


def test_the_resource_master_rolls_again_after_anyones_wave_and_collects_alone():
    game = start(ONE_WAVE, seats=3).award("Resource Master", seat=2)
    game.put_tokens("gear", 4, 3, seat=1).put_tokens("gear", 4, 2, seat=2)
    game.load(Stream.OWN_ROLLS, (5, (1, 1, 4, 1, 1)), stride=5)
    after_the_wave(game, 6, 6, 6, 6, 6)
    assert [game.goods(seat) for seat in range(3)] == [{}, {}, {"gear": 2}]


def test_with_two_waves_the_resource_master_rolls_after_each():
    game = start(waves=True).award("Resource Master").end_turn()
    rolls = [event.what for event in game.log(Happened.WAVE, Happened.OWN_ROLL)]
    assert rolls == [Happened.WAVE, Happened.OWN_ROLL] * 2


def test_the_new_tokens_are_the_sum_of_the_move_dice_and_replace_the_old():
    game = start().put_tokens("tools", 6, 4).move(1, 2).do("food 1", "gear 2", "food 1")
    assert game.asked == 1
    assert {space: n for space, n in enumerate(game.seat().tracker) if n} == {6: 2, 13: 1}


def test_a_die_that_starts_a_fight_still_brings_its_tokens():
    game = start().upgrade(weapon=2).move(6, 2).fight("hunt", 20, 15).end_turn()
    assert game.tokens() == 8


def test_a_space_holds_four_tokens():
    game = start().move(3, 3)
    assert len(game.options) == 5 * 6
    assert "gear 2" in game.do(*["gear 2"] * 3).options
    assert "gear 2" not in game.do("gear 2").options
    assert len(game.options) == 29


def test_tokens_that_do_not_fit_on_the_tracker_are_lost():
    changes = {"settings.tracker.stack": 1, "upgrades.armor.modify.tokens": 40}
    assert start(changes).upgrade(armor=1).end_turn().tokens() == 30


def test_each_speed_upgrade_adds_a_move_die():
    assert start().upgrade(speed=2).move(1, 2, 3, 4).end_turn().tokens() == 10


def test_a_game_is_cut_off_when_the_last_seat_has_played_the_last_round():
    game = start({"round_limit": 2}).end_turn().end_turn().end_turn()
    assert (game.outcome, game.round, game.asked) == ("playing", 2, 1)
    assert (game.end_turn().outcome, game.round) == ("round_limit", 2)
