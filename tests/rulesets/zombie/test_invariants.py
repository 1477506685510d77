"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

import pytest

from tests.rulesets.zombie.harness import person, start
from tests.rulesets.zombie.invariants import Inspector
from zsim.content.missions import bundled_missions, open_mission
from zsim.kernel.native.builds import CHECKED
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.zombie.engine import Player
from zsim.rulesets.zombie.prepare import prepare

SEED = 20
MISSIONS = [mission.slug for mission in bundled_missions() if mission.rules == "zombie"]
BOXES = ["marvel-zombies", "x-men-resistance", "sinister-six"]


def check_a_game(prepared, policy):
    assert CHECKED
    inspector = Inspector(prepared)
    positions = Player(prepared.scenario, load_policy("zombie", policy), SEED).watch(0)
    next(positions)  # setup, before the first decision
    for game in positions:
        inspector.check(game)
    assert game.state.table.outcome not in (Outcome.PLAYING, Outcome.RUNAWAY)


@pytest.mark.parametrize("policy", ["random", "veteran"])
@pytest.mark.parametrize("players", [1, 4, 6])
@pytest.mark.parametrize("mission", MISSIONS)
def test_every_step_of_a_game_keeps_the_invariants(mission, players, policy):
    check_a_game(prepare(open_mission(mission), players), policy)


@pytest.mark.parametrize(("players", "policy"), [(1, "veteran"), (4, "veteran"), (6, "random")])
@pytest.mark.parametrize("mission", MISSIONS)
def test_so_does_a_game_with_all_the_boxes(mission, players, policy):
    check_a_game(
        prepare(open_mission(mission, {"include": BOXES, "roster": BOXES}), players), policy
    )


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda table: table.heroes[0], "hunger", 5),
        (lambda table: table.heroes[0], "power", 1),
        (lambda table: table.heroes[0], "devoured", 1),
        (lambda table: table.turn, "devouring", True),
        (lambda table: table, "standing", 0),
    ],
)
def test_the_inspector_notices_a_spoilt_state(part, field, value):
    session = start(person("c"))
    setattr(part(session.table), field, value)
    with pytest.raises(AssertionError):
        Inspector(session.prepared).check(session.game)
