"""Playing a mission of any ruleset with the bundled policies, and checking what comes of it."""

import functools
import os
from importlib import import_module
from itertools import islice

from tests.rulesets.hero.play import invariants as hero
from tests.rulesets.plague import invariants as plague
from tests.rulesets.versus import invariants as versus
from tests.rulesets.zombie import invariants as zombie
from tests.rulesets.zwars import invariants as zwars
from zsim.policy.loading import load_policy
from zsim.rulesets import ruleset

POLICIES = ("random", "novice", "veteran")
INVARIANTS = {"hero": hero, "zombie": zombie, "plague": plague, "versus": versus, "zwars": zwars}

loaded = functools.cache(load_policy)


def _seated(prepared, policy):
    return [loaded(prepared.rules, policy)] * max(len(prepared.sides), 1)


def outcomes(prepared, policy, games):
    """How some games end. A bad index, a number too large for its field or an option that was
    not on offer raises."""
    assert os.environ["ZSIM_CHECKED"] == "1"
    recorder = ruleset(prepared.rules).ENGINE.recorder(prepared, _seated(prepared, policy), 0)
    played, tables = recorder.play(0, games)
    column, rounds = tables["games"]["outcome"], tables["games"]["rounds"]
    ends = [column.names[code] for code in column.codes]
    assert played == games
    assert "playing" not in ends
    assert 0 <= rounds.min() <= rounds.max() <= prepared.content["round_limit"]
    return ends


def inspect(prepared, policy, steps):
    """Check every invariant after each of a game's first steps."""
    player = import_module(f"zsim.rulesets.{prepared.rules}.engine").Player
    games = player.for_sides(prepared.scenario, _seated(prepared, policy), 0).watch(0)
    inspector = INVARIANTS[prepared.rules].Inspector(prepared)
    for game in islice(games, 1, steps):  # the first is setup, before any decision
        inspector.check(game)
