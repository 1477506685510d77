"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

import pytest

from tests.rulesets.versus.harness import minions, start, team_deck
from tests.rulesets.versus.invariants import Inspector
from zsim.content.missions import bundled_missions, open_mission
from zsim.kernel.native.builds import CHECKED
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.engine import Player
from zsim.rulesets.versus.prepare import prepare

MISSIONS = [mission.slug for mission in bundled_missions() if mission.rules == "versus"]
SEASONED = {"heroes.*.xp": 43, "settings.death.eternal": True}


def check_a_game(prepared, policies, number=0):
    assert CHECKED
    inspector = Inspector(prepared)
    rivals = [load_policy("versus", name) for name in policies.split(":")]
    positions = Player(prepared.scenario, rivals, 20).watch(number)
    next(positions)  # setup, before the first decision
    for game in positions:
        inspector.check(game)
    return game.teams[0].state.table.outcome


@pytest.mark.parametrize("policies", ["random:veteran", "veteran:novice", "novice:random"])
@pytest.mark.parametrize(("players", "changes"), [(1, {}), (None, {}), (6, SEASONED)])
@pytest.mark.parametrize("mission", MISSIONS)
def test_every_step_of_a_game_keeps_the_invariants(mission, players, changes, policies):
    outcome = check_a_game(prepare(open_mission(mission, changes), players), policies)
    assert outcome not in (Outcome.PLAYING, Outcome.RUNAWAY, Outcome.ROUND_LIMIT)


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda game: game.living.hero(), "hunger", 1),
        (lambda game: game.zombie.hero(), "power", 1),
        (lambda game: game.zombie.hero(), "zone", 3),
        (lambda game: game.zombie.table, "vp", 1),
        (lambda game: game.zombie.table, "has_sign", True),
        (lambda game: game.zombie.table, "standing", 0),
        (lambda game: game.living.table, "cards_held", 1),
        (lambda game: game.living.game.tally.now, "spawned", 1),
        (lambda game: game.game.choices, "side", 1),
    ],
)
def test_the_inspector_notices_a_spoilt_state(part, field, value):
    body = team_deck("living", "{ score = 1 }") + 'bystanders = ["d"]'
    session = start(body, zombie=minions(e="walker = 1"))
    setattr(part(session), field, value)
    with pytest.raises(AssertionError):
        Inspector(session.prepared).check(session.game)
