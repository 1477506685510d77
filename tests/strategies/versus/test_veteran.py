"""Positions with one right answer."""

import pytest

from tests.rulesets.versus.harness import load, minions, team_deck
from zsim.kernel.native.records import storage
from zsim.policy.loading import load_policy
from zsim.rulesets.versus.engine import Player

GAMES = 20
ONE_ROUND = {"round_limit": 1}
SURE_SHOT = "attack = { range = [0, 1], dice = 2, accuracy = 1 }"
LIVING_OBJECTIVES, LIVING_HEROES, LIVING_RULES, ZOMBIE_OBJECTIVES, ZOMBIE_MINIONS = 0, 2, 3, 4, 5


def points(prepared, living="veteran", zombie="idle"):
    """The points from each source, in games that all go one way."""
    rivals = [load_policy("versus", name) for name in (living, zombie)]
    found = storage(Player(prepared.scenario, rivals, 0).play(0, GAMES).games)["vp"][:, :GAMES]
    assert (found == found[:, :1]).all()
    return found[:, 0].tolist()


@pytest.mark.parametrize(
    ("rivals", "source"),
    [(("veteran", "idle"), LIVING_OBJECTIVES), (("idle", "veteran"), ZOMBIE_OBJECTIVES)],
)
def test_it_walks_to_an_objective_in_reach(rivals, source):
    assert points(load('objectives = ["d"]', changes=ONE_ROUND), *rivals)[source] == 3


def test_two_heroes_take_an_objective_each():
    prepared = load('objectives = ["c", "d"]', players=2, changes=ONE_ROUND)
    assert points(prepared)[LIVING_OBJECTIVES] == 6


def test_it_shoots_the_minions_who_are_about_to_outnumber_it():
    prepared = load(
        'objectives = ["c"]', zombie=minions(d="walker = 2"), scout=SURE_SHOT, changes=ONE_ROUND
    )
    found = points(prepared)
    assert (found[LIVING_OBJECTIVES], found[ZOMBIE_OBJECTIVES]) == (3, 0)


def test_it_stops_minions_at_its_base_line():
    prepared = load(zombie=minions(b="walker = 4"), scout=SURE_SHOT, changes=ONE_ROUND)
    assert points(prepared)[ZOMBIE_MINIONS] == 0


def test_it_finishes_off_a_hero_near_death():
    parts = {"zombie": 'start = ["d"]', "ghoul": "health = 1", "scout": SURE_SHOT}
    assert points(load(**parts, changes=ONE_ROUND))[LIVING_HEROES] == 3


def test_it_reads_a_designers_own_team_card():
    assert points(load(team_deck("living", "{ score = 2 }"), changes=ONE_ROUND))[LIVING_RULES] == 2
