"""Two trophies and a Super Trait or Event win at once, and a game nobody can win is over."""

import pytest

from tests.rulesets.zwars.harness import deck, played, prepared, rule, start
from zsim.kernel.layout import NONE
from zsim.rulesets.zwars.layout.words import Outcome

WIN = ("hunt", 22, 17)
CHEAP = {"supers.*.needs": {}, "supers.*.cost": {"food": 1}}
TRAITS = ["Super Soldier", "Alpha Indestructible", "Resource Master"]
EVENT = "The Singularity"


def decider(game):
    return game.names[game.seat(game.state.winner).decider]


@pytest.mark.parametrize("name", [*TRAITS, EVENT])
def test_the_second_trophy_wins_for_a_seat_with_a_trait_or_the_event(name):
    game = start().upgrade(weapon=2).award(name).upgrade(speed=1).move(6, 6, 6)
    assert game.fight(*WIN).outcome == "playing"
    assert (game.fight(*WIN).outcome, game.state.winner, game.options) == ("won", 0, [])


@pytest.mark.parametrize("name", [*TRAITS, EVENT])
def test_a_trait_or_the_event_wins_at_once_for_a_seat_with_two_trophies(name):
    game = start(CHEAP).trophies(2).give(food=1).do(f"claim {name}")
    assert (game.outcome, decider(game)) == ("won", name)


def test_a_win_by_another_seat_is_a_loss_for_the_first():
    game = start(CHEAP, 3).trophies(2, seat=2).give(seat=2, food=1).end_turn().end_turn()
    assert (game.do(f"claim {EVENT}").outcome, game.state.winner) == ("lost", 2)


def test_trophies_with_other_supers_are_not_enough():
    game = start(CHEAP).trophies(3).give(food=2).do("claim Robo-Buddy", "claim Infinity Pack")
    assert game.outcome == "playing"


def test_supers_with_one_trophy_are_not_enough():
    game = start(CHEAP).trophies(1).give(food=3).do(*(f"claim {name}" for name in TRAITS))
    assert game.outcome == "playing"


def test_the_super_that_decides_is_the_one_that_met_the_condition():
    game = start(CHEAP).trophies(1).upgrade(weapon=2).give(food=3)
    game.do("claim Infinity Pack", "claim Resource Master", "claim Alpha Indestructible")
    assert decider(game.move(6, 1).fight(*WIN)) == "Resource Master"


def test_a_game_can_be_won_in_another_seats_turn():
    gift = deck({"do": {"upgrade": "armor", "who": "rival"}})
    free = {"supers.super-soldier.needs": {"armor": 1}, "supers.super-soldier.cost": {}}
    game = start(gift | free).trophies(2, seat=1).deal("Test").do("play Test")
    assert (game.outcome, game.state.winner, game.state.active) == ("lost", 1, 0)


def test_the_conditions_are_settings():
    game = start({"settings.victory.trophies": 1, "settings.victory.supers": 0}).upgrade(weapon=2)
    assert (game.move(6, 1).fight(*WIN).outcome, game.seat().decider) == ("won", NONE)


def test_nobody_can_win_once_one_seat_has_the_trophies_and_the_other_every_super():
    game = start(CHEAP).trophies(2, seat=1).give(food=4).do(*(f"claim {n}" for n in TRAITS))
    assert game.outcome == "playing"
    assert (game.do(f"claim {EVENT}").outcome, game.state.winner) == ("stalemate", NONE)


def test_nor_once_the_last_trophy_that_mattered_goes_to_a_seat_without_a_super():
    game = start(seats=3).upgrade(weapon=2).trophies(1, seat=1).trophies(1, seat=2)
    for seat, name in zip((1, 1, 2, 2), [*TRAITS, EVENT], strict=True):
        game.award(name, seat)
    assert game.move(6, 6).fight(*WIN).outcome == "playing"
    assert game.fight(*WIN).outcome == "stalemate"


def test_a_super_that_needs_more_trophies_than_are_left_is_no_hope():
    game = start({"supers.*.needs": {"trophies": 3}}).upgrade(weapon=2)
    assert game.move(6, 1).fight(*WIN).outcome == "playing"
    game.end_turn().upgrade(seat=1, weapon=2)
    assert game.move(6, 1).fight(*WIN).outcome == "stalemate"


def test_a_turn_that_a_rule_keeps_going_for_ever_is_stopped():
    changes = rule(when="upgraded", do={"downgrade": 1}) | {"costs.weapon": {}}
    assert set(played(prepared(changes), "novice", games=3).games.outcome) == {Outcome.RUNAWAY}
