"""The order of a round, the Avengers Sign, scoring and the end of the game."""

import pytest

from tests.rulesets.versus.harness import Session, load, minions, rule, start
from zsim.rulesets.common.layout.decisions import Decision


def turns_of_a_round(game):
    sides, number = [], game.round
    while game.round == number:
        if game.decision == Decision.NEXT_HERO:
            game.do(game.options[0])
        sides.append(game.side)
        game.do("end")
    return sides


@pytest.mark.parametrize(("first", "second"), [("living", "zombie"), ("zombie", "living")])
def test_the_teams_alternate_and_the_sign_passes(first, second):
    game = start(players=3, changes={"settings.sign.first": first})
    assert turns_of_a_round(game) == [first, second] * 3
    assert turns_of_a_round(game) == [second, first] * 3
    assert turns_of_a_round(game) == [first, second] * 3


def test_a_team_chooses_among_the_heroes_who_have_yet_to_act():
    game = start(players=3)
    assert game.options == ["scout", "buddy", "third"]
    assert game.do("buddy").do("end").options == ["ghoul", "fiend", "wight"]
    assert game.do("wight").do("end").options == ["scout", "third"]


def test_the_first_sign_is_tossed_for():
    prepared = load(changes={"settings.sign.first": "random"})
    living = sum(Session(prepared, seed=seed).side == "living" for seed in range(200))
    assert 72 <= living <= 128  # four standard deviations


def test_the_living_gain_power_and_the_zombies_hunger():
    game = start().end_round()
    assert (game.living.hero().power, game.living.hero().hunger) == (2, 0)
    assert (game.zombie.hero().power, game.zombie.hero().hunger) == (0, 2)


@pytest.mark.parametrize(
    ("troopers", "walkers", "score"),
    [(0, 0, (0, 0)), (1, 0, (3, 0)), (1, 2, (0, 3)), (5, 5, (3, 3))],
)
def test_an_objective_goes_to_the_most_miniatures(troopers, walkers, score):
    game = start(
        'objectives = ["d"]',
        living=minions(c=f"trooper = {troopers}") * bool(troopers),
        zombie=minions(e=f"walker = {walkers}") * bool(walkers),
    )
    assert game.end_round().score == score


def test_a_tough_minion_is_one_miniature_and_each_objective_scores_each_round():
    game = start('objectives = ["c", "d"]', living='start = ["d"]', zombie=minions(e="brute = 1"))
    assert game.end_round().score == (3, 3)
    assert game.end_round().score == (6, 6)


def test_minions_who_spawn_on_an_objective_come_too_late_to_score():
    game = start(
        'objectives = ["b"]',
        living='bases = ["b"]\nstart = ["a"]',
        changes={"settings.bases.minions": 1},
    )
    assert game.end_round().score == (0, 0)
    assert game.minions["b"] == {"Trooper": 1}


def test_an_objective_cannot_be_taken():
    game = start('objectives = ["a"]', zombie='base_objectives = ["a"]')
    assert not game.offers("take")


def lead(side, points):
    return f'{{ name = "{side}", side = "{side}", when = "setup", do = [{{ score = {points} }}] }}'


def near_the_end(living_vp, zombie_vp, body="", **parts):
    head_starts = f"special_rules = [{lead('living', living_vp)}, {lead('zombie', zombie_vp)}]\n"
    return start(head_starts + body, **parts)


@pytest.mark.parametrize(
    ("ours", "theirs", "outcome"),
    [
        (39, 39, "playing"),
        (40, 39, "won"),
        (39, 40, "lost"),
        (41, 40, "won"),
        (40, 42, "lost"),
        (40, 40, "draw"),
    ],
)
def test_43_points_win_and_both_teams_finish_the_scoring_phase(ours, theirs, outcome):
    both = {"living": 'start = ["d"]', "zombie": 'start = ["d"]'}
    game = near_the_end(ours, theirs, 'objectives = ["d"]', **both).end_round()
    assert (game.outcome, game.score) == (outcome, (ours + 3, theirs + 3))


def test_both_teams_finish_the_minion_phase_and_no_objective_scores_after_it():
    game = near_the_end(
        42,
        42,
        'objectives = ["a"]',
        living=minions(f="trooper = 1"),
        zombie=minions(b="walker = 2"),
    )
    assert (game.end_round().outcome, game.score) == ("lost", (43, 44))


def test_a_win_in_the_player_phase_ends_the_game_at_once():
    game = near_the_end(
        40, 42, zombie='start = ["b"]\n' + minions(b="walker = 1"), ghoul="health = 1"
    )
    assert (game.do("duel b", 2).outcome, game.score) == ("won", (43, 42))


def test_a_game_that_goes_nowhere_stops_at_the_round_limit():
    game = start("round_limit = 2").end_round().end_round()
    assert (game.outcome, game.round) == ("round_limit", 2)


def test_a_special_rule_is_for_both_teams_unless_it_names_one():
    keys = 'when = "end_phase"', "do = [{ score = 2 }]"
    assert start(rule(*keys)).end_round().score == (2, 2)
    assert start(rule(*keys, 'side = "zombie"')).end_round().score == (0, 2)
