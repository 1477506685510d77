"""What `veteran` chooses in set positions, with content that it has never met too."""

import numpy as np
import pytest

from tests.rulesets.zwars.harness import deck, played, prepared, start
from zsim.kernel.native.records import new
from zsim.policy.loading import load_policy
from zsim.rulesets.zwars.layout.state import Mind
from zsim.rulesets.zwars.play.step import step


def choices(game, count=1):
    """Its next choices, as they are played."""
    policy, mind, made = load_policy("zwars", "veteran"), new(Mind), []
    mind.weights[: len(policy.weights)] = policy.weights
    for _ in range(count):
        position = game.prepared.scenario, game.state, game.game.choices
        made.append(game.name_of(policy.choose(*position, mind, step)))
        game.do(made[-1])
    return made


def test_it_takes_the_super_that_wins_before_anything_else():
    game = start().trophies(2).upgrade(armor=3).deal("Supply Drop")
    game.give(awesomantium=3, food=9, gear=4, hardware=9, tools=9)
    assert (choices(game), game.outcome) == (["claim Alpha Indestructible"], "won")


def test_it_trades_for_the_one_resource_that_the_win_lacks():
    game = start().trophies(2).upgrade(armor=3).give(awesomantium=3, gear=3, food=2)
    assert choices(game.give(seat=1, gear=1), 2) == ["trade", "2 food for 1 gear"]


def test_it_puts_its_tokens_on_what_the_win_lacks():
    game = start().trophies(2).upgrade(armor=3).give(awesomantium=3).move(1, 2)
    assert choices(game, 3) == ["gear 1", "gear 2", "gear 3"]


@pytest.mark.parametrize(("weapons", "choice"), [(0, "pass"), (1, "pass"), (3, "hunt")])
def test_it_risks_an_upgrade_only_on_fair_odds(weapons, choice):
    assert choices(start().upgrade(weapon=weapons, armor=1).move(6, 1)) == [choice]


def test_it_takes_a_long_shot_that_can_cost_nothing():
    game = start().upgrade(weapon=1, armor=1).award("Alpha Indestructible").move(6, 1)
    assert choices(game) == ["hunt"]


def test_it_attacks_the_player_who_is_weak_and_has_something_to_take():
    game = start(seats=4).upgrade(weapon=1).upgrade(seat=1, weapon=3).give(food=1)
    assert choices(game.give(seat=1, gear=5).give(seat=3, gear=5).move(5, 1)) == ["raid 3"]


def test_it_aims_a_card_at_the_rival_whom_it_hurts():
    game = start(seats=3).deal("Sabotage").upgrade(seat=2, weapon=1)
    assert choices(game, 2) == ["play Sabotage", "seat 2"]


@pytest.mark.parametrize(("effect", "choice"), [({"gain": 3}, "play Test"), ({"lose": 3}, "pass")])
def test_it_judges_a_card_by_what_it_does(effect, choice):
    assert choices(start(deck({"do": effect})).deal("Test")) == [choice]


@pytest.mark.parametrize(("weapons", "choice"), [(0, "pass"), (3, "play Live Bait")])
def test_it_keeps_a_further_hunt_until_it_can_win_one(weapons, choice):
    assert choices(start().upgrade(weapon=weapons).deal("Live Bait")) == [choice]


@pytest.mark.parametrize(
    "needs", [{"speed": 3}, {"cards_played": 5}, {"raids_won": 3}, {"round": 9}, {"trophies": 1}]
)
def test_it_works_towards_whatever_the_only_super_needs(needs):
    only = {"supers": {"crown": {"kind": "trait", "count": 2, "needs": needs, "cost": {"food": 3}}}}
    winners = played(prepared(only), "veteran", "novice", games=500).games.winner
    assert np.mean(winners == 0) > 0.6
