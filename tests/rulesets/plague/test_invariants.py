"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

from itertools import islice

import pytest

from tests.rulesets.common.harness import enemies
from tests.rulesets.plague.harness import BUNDLED, kit, spawns, start, zombie_deck
from tests.rulesets.plague.invariants import Inspector
from zsim.content.missions import bundled_missions, open_mission
from zsim.kernel.native.builds import CHECKED
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.plague.engine import Player
from zsim.rulesets.plague.prepare import prepare

SEED = 20
QUESTS = [mission for mission in bundled_missions() if mission.rules == "plague"]


def inspect_a_game(prepared, policy):
    assert CHECKED
    inspector = Inspector(prepared)
    player = Player(prepared.scenario, load_policy("plague", policy), SEED)
    for game in islice(player.watch(0), 1, None):  # from the first decision
        inspector.check(game)
    assert game.state.table.outcome not in (Outcome.PLAYING, Outcome.RUNAWAY)


@pytest.mark.parametrize("policy", ["random", "veteran"])
@pytest.mark.parametrize("players", [1, 4, 6])
@pytest.mark.parametrize("quest", QUESTS, ids=lambda quest: quest.slug)
def test_every_step_of_a_game_keeps_the_invariants(quest, players, policy):
    inspect_a_game(prepare(quest, players), policy)


@pytest.mark.parametrize("policy", ["random", "veteran"])
def test_twelve_survivors_keep_the_invariants(policy):
    twins = {f"heroes.{name}-2": {"like": name, "name": f"{name} 2"} for name in BUNDLED}
    roster = [*BUNDLED, *(f"{name}-2" for name in BUNDLED)]
    changes = twins | {"roster": roster, "decks.starting.short-sword.count": 9}
    inspect_a_game(prepare(open_mission("big-game-hunting", changes), 12), policy)


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda table: table, "danger", 1),
        (lambda table: table, "noise", 1),
        (lambda table: table, "necromancer_tokens", 0),
        (lambda table: table, "lying", 1),
        (lambda table: table.heroes[0], "held", 2),
        (lambda table: table.heroes[0], "coming", 1),
        (lambda table: table.heroes[0], "in_use", 0),
        (lambda table: table.heroes[0], "skills", 1),
        (lambda table: table.piles[0], "discards", 1),
        (lambda table: table.spawn_deck, "discards", 0),
    ],
)
def test_the_inspector_notices_a_spoilt_state(part, field, value):
    body = spawns("g", "f") + zombie_deck(Necromancer=1, Nothing=9) + enemies(d="walker = 1")
    session = start(body, scout=kit("Sword")).end_round("Necromancer")
    setattr(part(session.table), field, value)
    with pytest.raises((AssertionError, IndexError)):
        Inspector(session.prepared).check(session.game)
