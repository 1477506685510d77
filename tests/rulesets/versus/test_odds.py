"""`zsim odds` in Team vs Team, against binomial sums."""

from collections import Counter
from itertools import pairwise
from math import comb

import pytest

import zsim
from tests.rulesets.versus.harness import load
from zsim.errors import InputError
from zsim.kernel.choices import option
from zsim.kernel.native.records import new
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.versus.layout.state import Game
from zsim.rulesets.versus.play import entry

MISSION = "skirmish-in-the-park"
GAMES = 2000


def at_least(hits, dice, chance):
    return sum(
        comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(hits, dice + 1)
    )


@pytest.mark.parametrize(("toughness", "health"), [(2, 3), (2, 1), (3, 2)])
def test_the_wounds_of_an_attack_on_a_hero(toughness, health):
    changes = {"settings.duels.toughness": toughness}
    found = zsim.odds(MISSION, dice=5, accuracy=3, enemies={"health": health}, set=changes)
    for way in found["odds"]:
        tails = [at_least(toughness * n, 5 + way["power"], 4 / 6) for n in range(health + 1)]
        assert way["kills"] == pytest.approx([a - b for a, b in pairwise([*tails, 0])])


@pytest.mark.parametrize(("minion", "mode"), [("brute", "hero"), ("guard", "zombie")])
def test_the_minions_attacked_tell_which_team_attacks(minion, mode):
    found = zsim.odds(MISSION, dice=3, accuracy=4, enemies=minion)
    assert (found["mode"], found["odds"][0]["clear"]) == (mode, pytest.approx(0.5))


def test_simulated_attacks_wound_as_often():
    """One attack of 5 dice at 3+, in each of 2,000 seeded games."""
    prepared = load(zombie='start = ["b"]', scout="attack = { range = 1, dice = 5, accuracy = 3 }")
    game, wounds = new(Game), Counter()
    for number in range(GAMES):
        entry.reset(prepared.scenario, game, 0, number)
        entry.step(prepared.scenario, game, 0)
        entry.step(prepared.scenario, game, option(Verb.ATTACK_HEROES, 1, 0))
        wounds[3 - game.teams[1].state.table.heroes[0].health] += 1
    for number in range(3):
        exact = at_least(2 * number, 5, 4 / 6) - at_least(2 * number + 2, 5, 4 / 6)
        assert abs(wounds[number] / GAMES - exact) < 3.5 * (exact * (1 - exact) / GAMES) ** 0.5


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"enemies": "health,walker"}, "minions or at heroes, never both"),
        ({"enemies": "trooper,bystander"}, "devoured without a roll"),
        ({"enemies": "health", "hero": "nobody"}, "unknown hero 'nobody'"),
    ],
)
def test_a_question_that_the_rules_cannot_ask(question, cause):
    with pytest.raises(InputError, match=cause):
        zsim.odds(MISSION, dice=3, accuracy=4, **question)


@pytest.mark.parametrize("hero", ["hulk", "kraven"])
def test_a_skill_for_facing_heroes_counts_against_one_and_is_in_doubt_against_minions(hero):
    assert zsim.odds(MISSION, hero=hero, enemies="health=3")["reroll"]
    minion = "guard" if hero == "hulk" else "brute"
    found = zsim.odds(MISSION, hero=hero, enemies=minion)
    assert (found["reroll"], len(found["not_counted"])) == (False, 1)
