"""What the players of all the rulesets share."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from zsim.content.missions import open_mission
from zsim.errors import ZsimError
from zsim.policy.loading import load_policy
from zsim.rulesets import ruleset
from zsim.rulesets.protocol import Rivalry

NO_OPTION = 2**40


@pytest.mark.parametrize(
    ("mission", "rivalry", "whose"),
    [
        ("rescue-operation", Rivalry.NONE, ""),
        ("skirmish-in-the-park", Rivalry.TEAMS, ""),
        ("z-wars", Rivalry.SEATS, " in seat 2"),
    ],
)
def test_an_illegal_choice_is_blamed_on_the_policy_that_made_it(mission, rivalry, whose):
    source = open_mission(mission)
    rules, novice = ruleset(source.rules), load_policy(source.rules, "novice")
    prepared = rules.prepare(source, 2, None)
    cheat = replace(novice, name="cheat", choose=Mock(return_value=NO_OPTION))
    assert rules.RIVALRY is rivalry
    assert bool(prepared.sides) == (rivalry is not Rivalry.NONE)
    fault = rf"policy 'cheat'{whose} chose an option .* decision \(game 7, round \d+, seed 5\)"
    with pytest.raises(ZsimError, match=fault):
        rules.ENGINE.narrate(prepared, [*[novice] * bool(prepared.sides), cheat], seed=5, game=7)
