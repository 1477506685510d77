"""Whole games keep every invariant after every step, with the kernel's bounds checks on."""

import pytest

from tests.rulesets.hero.play.harness import enemies, start
from tests.rulesets.hero.play.invariants import Inspector
from zsim.content.missions import bundled_missions
from zsim.kernel.layout import MAX_ZONES
from zsim.kernel.native.builds import CHECKED
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.hero.engine import Player
from zsim.rulesets.hero.play.entry import step
from zsim.rulesets.hero.prepare import prepare

SEED = 20
MISSIONS = [mission for mission in bundled_missions() if mission.rules == "hero"]


@pytest.mark.parametrize(("policy", "games"), [("random", 2), ("veteran", 1)])
@pytest.mark.parametrize("players", [1, 4, 6])
@pytest.mark.parametrize("mission", MISSIONS, ids=lambda mission: mission.slug)
def test_every_step_of_a_game_keeps_the_invariants(mission, players, policy, games):
    assert CHECKED
    prepared = prepare(mission, players)
    inspector, player = (
        Inspector(prepared),
        Player(prepared.scenario, load_policy("hero", policy), SEED),
    )
    for number in range(games):
        positions = player.watch(number)
        next(positions)  # setup, before the first decision
        for game in positions:
            inspector.check(game)
        assert game.state.table.outcome not in (Outcome.PLAYING, Outcome.RUNAWAY)


@pytest.mark.parametrize(
    ("part", "field", "value"),
    [
        (lambda state: state.field.sites[1], "crowd", 1),
        (lambda state: state.field.sites[0], "exits", 0),
        (lambda state: state.table.heroes[0], "xp", 7),
        (lambda state: state.table.heroes[0], "power", 5),
        (lambda state: state.table.heroes[0], "bystander", 0),
        (lambda state: state.table.heroes[0], "traits", 0),
        (lambda state: state.agenda.frames[9], "zone", 1),
        (lambda state: state.table, "kills", 1),
    ],
)
def test_the_inspector_notices_a_spoilt_state(part, field, value):
    session = start(enemies(b="walker = 2"), core=["traits"])
    setattr(part(session.game.state), field, value)
    with pytest.raises(AssertionError):
        Inspector(session.prepared).check(session.game)


def test_an_index_past_a_table_raises():
    session = start()
    session.hero().zone = MAX_ZONES
    with pytest.raises(IndexError):
        step(session.prepared.scenario, session.game, session.game.choices.options[0])


def test_a_number_too_big_for_its_field_raises():
    session = start(enemies(a="walker = 1"))
    session.table.kills = 2**31 - 1
    with pytest.raises(OverflowError):
        session.do("attack a", 1)
