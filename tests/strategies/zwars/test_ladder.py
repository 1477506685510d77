"""Better policies win more from every seat, and the build styles play as their names say."""

from functools import cache
from itertools import combinations
from math import sqrt

import numpy as np
import pytest

from tests.rulesets.zwars.harness import played, prepared
from zsim.kernel.layout import NONE
from zsim.rulesets.zwars.layout.words import Outcome

GAMES = 600
STYLES = ("weapons-first", "armor-first", "economy", "raider")


def share_of_one(policy, seat, field, mission, games=GAMES):
    """The share of games won by one policy in this seat, among others that play `field`."""
    policies = [policy if each == seat else field for each in range(mission.players)]
    return np.mean(played(mission, *policies, games=games).games.winner == seat)


def noise(share, games=GAMES):
    """Four standard errors."""
    return 4 * sqrt(share * (1 - share) / games)


@pytest.mark.parametrize(("better", "worse"), [("veteran", "novice"), ("novice", "random")])
@pytest.mark.parametrize("seats", range(2, 7))
def test_each_rung_beats_the_one_below_from_every_seat(seats, better, worse):
    mission, even = prepared(seats=seats), 1 / seats
    for seat in range(seats):
        assert share_of_one(better, seat, worse, mission) > even + noise(even)


@pytest.mark.parametrize(("policy", "field"), [("veteran", "novice"), ("novice", "veteran")])
def test_no_policy_picks_on_a_seat_for_its_number(policy, field):
    mission, games = prepared(seats=6), 3000
    shares = [share_of_one(policy, seat, field, mission, games) for seat in range(6)]
    assert shares == pytest.approx([np.mean(shares)] * 6, abs=noise(np.mean(shares), games))


def test_idle_does_nothing_until_the_round_limit():
    games = played(prepared(), "idle", games=20).games
    assert set(zip(games.outcome, games.rounds, games.actions, strict=True)) == {
        (Outcome.ROUND_LIMIT, 100, 0)
    }


@pytest.mark.parametrize("policy", ["novice", "veteran", *STYLES])
@pytest.mark.parametrize("seats", [2, 6])
def test_a_policy_that_tries_does_not_stall(seats, policy):
    games = played(prepared(seats=seats), policy, games=GAMES).games
    assert set(games.outcome) <= {Outcome.WON, Outcome.LOST, Outcome.STALEMATE}
    assert np.mean(games.winner != NONE) > 0.5


@cache
def after(rounds, policy):
    """The first seat's figures, against `veteran`."""
    seats = played(prepared({"round_limit": rounds}), policy, "veteran", games=3000).heroes
    return {name: column[seats.seat == 0] for name, column in vars(seats).items()}


def leads(one, other):
    """By four standard errors, game for game."""
    gap = one - other
    return gap.mean() > 4 * gap.std() / sqrt(len(gap))


@pytest.mark.parametrize(
    ("style", "rounds", "figure"),
    [
        ("weapons-first", 3, "weapon_level"),
        ("armor-first", 3, "armor_level"),
        ("economy", 3, "speed_level"),
        ("economy", 5, "collected"),
        ("raider", 5, "raids"),
    ],
)
def test_a_style_leads_all_the_rest_in_what_it_is_named_for(style, rounds, figure):
    for other in {*STYLES, "veteran"} - {style}:
        assert leads(after(rounds, style)[figure], after(rounds, other)[figure]), other


@pytest.mark.parametrize(("one", "other"), list(combinations((*STYLES, "veteran"), 2)))
def test_two_styles_play_most_games_differently(one, other):
    assert np.mean(after(5, one)["collected"] != after(5, other)["collected"]) > 0.5
