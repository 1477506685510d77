"""Minions: how they spawn, walk and score, and the base objectives that hurry them."""

import pytest

from tests.rulesets.versus.harness import minions, start, team_deck
from zsim.rulesets.common.layout.decisions import Decision

FORK = """
+---+---+---+---+
| a   b   c   g |
+   +---+---+   +
| d   e   f   h |
+---+---+---+---+
"""
DOOR = """
+---+---+---+---+
| a   b D c   g |
+---+---+---+---+
"""


def spawn_deck(side, card):
    return f'decks.{side}_spawn = [{{ name = "Card", count = 9, {card} }}]\n'


def test_each_walks_toward_the_enemy_base_line_at_its_own_pace():
    game = start(
        living=minions(b="trooper = 1, guard = 1, specialist = 1"),
        zombie=minions(g="walker = 1, brute = 1, runner = 1"),
    )
    assert game.end_round().minions == {
        "c": {"Trooper": 1, "Guard": 1},
        "d": {"Specialist": 1},
        "e": {"Runner": 1},
        "f": {"Walker": 1, "Brute": 1},
    }


def test_they_never_attack_and_nothing_holds_them_up():
    game = start(
        'bystanders = ["d"]',
        living='start = ["d"]\n' + minions(d="trooper = 3"),
        zombie='start = ["d"]\n' + minions(d="walker = 3"),
    ).end_round()
    assert game.minions == {"c": {"Walker": 3}, "e": {"Trooper": 3}}
    assert game.living.each("health") == game.zombie.each("health") == [3]
    assert list(game.living.bystanders.values()) == ["d"]


def test_each_that_reaches_the_line_leaves_and_scores_one():
    game = start(
        living=minions(f="guard = 2, specialist = 1"), zombie=minions(c="runner = 1, walker = 1")
    )
    assert (game.end_round().score, game.minions) == ((3, 1), {"b": {"Walker": 1}})


def test_a_group_splits_and_its_own_team_places_the_odd_figure():
    game = start(
        board=FORK, living=minions(a="trooper = 3"), zombie='base_line = ["h"]'
    ).end_round()
    assert (game.decision, game.side, game.options) == (Decision.ROUTE, "living", ["b", "d"])
    assert game.do("d").minions == {"b": {"Trooper": 1}, "d": {"Trooper": 2}}


def test_a_closed_door_stops_them_until_either_team_opens_it():
    game = start(board=DOOR, living=minions(a="trooper = 1"), zombie='start = ["c"]')
    assert game.end_round().end_round().minions == {"b": {"Trooper": 1}}
    game.do("end").do("open b")
    assert game.end_round().minions == {"c": {"Trooper": 1}}


def test_each_base_spawns_one_and_each_spawn_point_draws_a_card():
    body = spawn_deck("living", 'enemy = "guard", amount = [2, 3, 4, 5]')
    body += spawn_deck("zombie", 'enemy = "runner", amount = [1, 3, 4, 5]')
    game = start(
        body,
        living='bases = ["a", "b"]\nspawn_points = ["c", "a"]',
        zombie='spawn_points = ["f"]',
        changes={"settings.bases.minions": 1},
    )
    assert game.end_round().minions == {
        "a": {"Trooper": 1, "Guard": 2},
        "b": {"Trooper": 1},
        "c": {"Guard": 2},
        "f": {"Runner": 1},
        "g": {"Walker": 1},
    }


@pytest.mark.parametrize(("xp", "walkers"), [(0, 1), (7, 2), (19, 3), (43, 4)])
def test_the_zombie_team_reads_its_cards_by_its_own_best_hero(xp, walkers):
    body = spawn_deck("zombie", 'enemy = "walker", amount = [1, 2, 3, 4]')
    game = start(
        body, players=2, zombie='spawn_points = ["f"]', fiend=f"xp = {xp}", scout="xp = 19"
    )
    assert game.end_round().minions == {"f": {"Walker": walkers}}


def test_a_rush_moves_only_those_that_it_placed():
    body = spawn_deck("zombie", 'kind = "rush", enemy = "walker", amount = [2, 2, 2, 2]')
    game = start(body, zombie='spawn_points = ["e"]\n' + minions(f="walker = 1"))
    assert game.end_round().minions == {"d": {"Walker": 2}, "e": {"Walker": 1}}


def test_running_out_of_figures_gives_that_kind_an_extra_activation():
    body = "figures.walker = 2\n" + spawn_deck("zombie", 'enemy = "walker", amount = [2, 2, 2, 2]')
    game = start(body, zombie='spawn_points = ["g"]\n' + minions(e="walker = 1"))
    assert game.end_round().minions == {"c": {"Walker": 1}, "f": {"Walker": 1}}


def test_the_enemy_base_objective_hurries_one_kind_once_a_turn():
    game = start(
        living='start = ["e"]\n' + minions(b="trooper = 1, guard = 1", f="trooper = 2"),
        zombie='base_objectives = ["e"]\n' + minions(e="walker = 1"),
    )
    assert game.offers("advance") == ["advance Guard", "advance Trooper", "advance Specialist"]
    game.do("advance Trooper")
    assert game.minions == {"b": {"Guard": 1}, "c": {"Trooper": 1}, "e": {"Walker": 1}}
    assert (game.score, game.living.hero().actions, game.offers("advance")) == ((2, 0), 2, [])
    assert game.end_round().do("end").offers("advance")


def test_a_teams_own_base_objective_does_nothing_for_it():
    game = start(living='base_objectives = ["a"]\n' + minions(b="trooper = 1"))
    assert not game.offers("advance")
    assert game.end_round().score == (0, 0)


def test_a_ravenous_hero_cannot_use_a_base_objective():
    parts = {"living": 'base_objectives = ["b"]', "zombie": 'start = ["b"]'}
    assert start(**parts).do("end").offers("advance")
    assert not start(**parts, ghoul="hunger = 3").do("end").offers("advance")


def test_enemy_figures_of_either_sort_make_leaving_dearer_and_friends_do_not():
    game = start(
        living='start = ["d"]\n' + minions(d="trooper = 4"),
        zombie='start = ["d"]\n' + minions(d="walker = 1"),
        scout="xp = 7",
    )
    assert game.do("move c").living.hero().actions == 4 - 3


def test_a_minion_placed_on_the_enemy_line_scores_at_once():
    game = start(team_deck("living", '{ reinforce = "guard", amount = 2 }'), living='start = ["g"]')
    assert (game.do("use Ploy").score, game.minions) == ((2, 0), {})


def test_a_stunned_minion_stays_and_a_stunned_hero_still_acts():
    game = start(team_deck("living", '{ stun = "all" }'), zombie=minions(e="walker = 1"))
    assert game.do("use Ploy").do("end").side == "zombie"
    assert game.end_round().minions == {"e": {"Walker": 1}}
    assert game.end_round().minions == {"d": {"Walker": 1}}


@pytest.mark.parametrize(
    ("effect", "placed"),
    [
        ('reinforce = "guard", at = "first_spawn"', {"c": {"Guard": 1}}),
        ('reinforce = "guard", at = "spawn_points"', {"b": {"Guard": 1}, "c": {"Guard": 1}}),
        ('spawn = "brute", at = "first_spawn"', {"e": {"Brute": 1}}),
        ('spawn = "brute", at = "bases"', {"g": {"Brute": 1}}),
        ('draw_spawn = 1, at = "spawn_points"', {"e": {"Runner": 1}, "f": {"Runner": 1}}),
    ],
)
def test_a_rule_brings_minions_to_their_own_teams_places(effect, placed):
    deck = 'decks.zombie_spawn = [{ name = "One", enemy = "runner", amount = 1, count = 9 }]'
    game = start(
        team_deck("living", f"{{ {effect} }}") + deck,
        living='spawn_points = ["c", "b"]',
        zombie='spawn_points = ["e", "f"]',
    )
    assert game.do("use Ploy").minions == placed
