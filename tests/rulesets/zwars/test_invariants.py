"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from tests.rulesets.zwars.harness import RESOURCES, player, prepared, start
from tests.rulesets.zwars.invariants import UPGRADES, Inspector
from zsim.errors import InputError
from zsim.kernel.native.functions import CHECKED
from zsim.rulesets.zwars.layout.words import Outcome
from zsim.rulesets.zwars.schema.language import EVENTS, Conditions, Stats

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


def table(keys, values, most=2):
    return st.dictionaries(st.sampled_from(list(keys)), values, max_size=most)


def one(key, values):
    return st.fixed_dictionaries({key: values})


def aimed(effects, *targets):
    return st.builds(lambda effect, who: effect | {"who": who}, effects, st.sampled_from(targets))


FEW = st.integers(0, 3)
FLAGS = ("indestructible", "sheltered")
GOODS = table(RESOURCES, FEW)
NEEDS = table(Conditions.model_fields, st.integers(0, 2))
MODIFY = st.builds(
    dict.__or__,
    table([key for key in Stats.model_fields if key not in FLAGS], st.integers(-2, 3)),
    table(FLAGS, st.booleans(), 1),
)
FOR_ANYONE = st.one_of(
    *(one(verb, FEW) for verb in ("gain", "lose", "roll", "draw", "downgrade", "lose_tokens")),
    one("gain", GOODS),
    one("upgrade", st.sampled_from(UPGRADES)),
)
EFFECTS = st.lists(
    aimed(FOR_ANYONE, "self", "rival", "rivals", "everyone")
    | aimed(one("steal", FEW) | one("steal_cards", FEW), "rival", "rivals")
    | one("hunts", FEW)
    | one("raids", FEW),
    max_size=3,
)
AT_ONCE = {"do": EFFECTS, "modify": MODIFY}
WAITING = AT_ONCE | {"when": st.sampled_from(list(EVENTS)), "if": NEEDS}


def card(**more):
    return st.fixed_dictionaries(AT_ONCE | more) | st.fixed_dictionaries(WAITING | more)


def named(cards):
    return st.lists(cards, max_size=3).map(
        lambda drawn: [each | {"name": f"Card {n}"} for n, each in enumerate(drawn)]
    )


COPIES = {"count": FEW, "needs": NEEDS}
SUPER = card(kind=st.sampled_from(["trait", "event", "item"]), cost=GOODS, **COPIES)
POWER = card(lasts=st.sampled_from(["turn", "round", "game"]), **COPIES)
CONTENT = st.fixed_dictionaries(
    {
        "decks.power": named(POWER | st.fixed_dictionaries({"do": EFFECTS} | COPIES)),
        "rules": named(card()),
        "supers.robo-buddy": SUPER,
        "supers.the-singularity": SUPER,
        "costs.power_card": one("food", st.integers(0, 1)),
        "settings.tracker.stack": st.integers(1, 4),
        "settings.tracker.lasting_loss": st.booleans(),
        "settings.trades.largest_lot": st.integers(1, 5),
        "round_limit": st.just(4),
    }
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(CONTENT, st.integers(2, 6))
def test_any_content_that_is_accepted_keeps_them(content, seats):
    try:
        mission = prepared(content, seats)
    except InputError:
        assume(False)
    inspect_a_game(mission, "veteran", "random")
    for policy in ("novice", "veteran"):  # an illegal choice or a bad index would raise
        assert player(mission, policy).play(0, 50).games.count == 50
