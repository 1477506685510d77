"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

import pytest

from tests.rulesets.zwars.harness import player, prepared, start
from tests.rulesets.zwars.invariants import Inspector
from zsim.kernel.native.builds import CHECKED
from zsim.rulesets.zwars.layout.words import Outcome

SEED = 20
SHORT = {"round_limit": 25}


def inspect_a_game(mission, *policies, number=0):
    assert CHECKED
    inspector = Inspector(mission)
    for game in player(mission, *policies, seed=SEED).watch(number):
        inspector.check(game)
    assert game.state.outcome not in (Outcome.PLAYING, Outcome.RUNAWAY)


@pytest.mark.parametrize("policy", ["random", "novice", "veteran", "raider"])
@pytest.mark.parametrize("seats", range(2, 7))
def test_every_step_of_a_game_keeps_the_invariants(seats, policy):
    inspect_a_game(prepared(SHORT, seats), policy)


def test_a_different_policy_in_each_seat_keeps_them():
    policies = ("idle", "random", "novice", "economy", "weapons-first", "armor-first")
    inspect_a_game(prepared(SHORT, 6), *policies)


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda game: game.state, "super_zombies", 2),
        (lambda game: game.state, "deck_size", 3),
        (lambda game: game.state, "winner", 0),
        (lambda game: game.state, "outcome", Outcome.STALEMATE),
        (lambda game: game.state, "supers", 0),
        (lambda game: game.state, "round", 101),
        (lambda game: game.state.hand, "size", 0),
        (lambda game: game.state.seats[0], "trophies", 1),
        (lambda game: game.state.seats[0], "hand_size", 0),
        (lambda game: game.state.seats[0], "levels", 1),
        (lambda game: game.state.seats[0], "tracker", 5),
        (lambda game: game.state.seats[1], "resources", -1),
        (lambda game: game.state.seats[1], "in_force", 0),
        (lambda game: game.tally.seats[1], "collected", 7),
        (lambda game: game.choices, "count", 1),
    ],
)
def test_the_inspector_notices_a_spoilt_state(part, field, value):
    session = start()
    record = part(session.game)
    if hasattr(getattr(record, field), "__len__"):
        getattr(record, field)[:] = value
    else:
        setattr(record, field, value)
    with pytest.raises(AssertionError):
        Inspector(session.prepared).check(session.game)
