"""Each policy beats the one below it, from either side of every mission."""

import pytest

from zsim.content.missions import bundled_missions, open_mission
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.engine import Player
from zsim.rulesets.versus.layout.words import Ending
from zsim.rulesets.versus.prepare import prepare

MISSIONS = [source.slug for source in bundled_missions() if source.rules == "versus"]
GAMES = 200
BEYOND_CHANCE = 0.5 + 3 * 0.5 / GAMES**0.5


@pytest.mark.parametrize(("better", "worse"), [("veteran", "novice"), ("novice", "random")])
@pytest.mark.parametrize("mission", MISSIONS)
def test_the_ladder_holds_from_either_side(mission, better, worse):
    scenario = prepare(open_mission(mission)).scenario
    rivals = [load_policy("versus", better), load_policy("versus", worse)]
    for seated, victory in ((rivals, Outcome.WON), (rivals[::-1], Ending.LOST)):
        games = Player(scenario, seated, 0).play(0, GAMES).games
        assert games.count == GAMES
        assert (games.outcome[:GAMES] == victory).mean() > BEYOND_CHANCE
