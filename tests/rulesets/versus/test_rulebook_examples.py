"""The three examples of the Team vs Team chapter."""

from tests.rulesets.versus.harness import minions, start


def test_four_miniatures_against_two_control_the_objective():
    # The minions arrive in the Minion Phase, which comes first.
    game = start(
        'objectives = ["d"]',
        living='start = ["d"]\n' + minions(c="trooper = 2, guard = 1"),
        zombie='start = ["d"]\n' + minions(e="walker = 1"),
    )
    assert game.end_round().score == (3, 0)


def test_two_miniatures_each_score_for_both():
    game = start(
        'objectives = ["d"]',
        living='start = ["d"]\n' + minions(c="trooper = 1"),
        zombie=minions(e="walker = 1, brute = 1"),
    )
    assert game.end_round().score == (3, 3)


def test_a_team_whose_best_hero_is_at_orange_spawns_eight_troopers():
    card = '[{ name = "Troopers", enemy = "trooper", amount = [2, 4, 8, 10] }]'
    game = start(
        f"decks.living_spawn = {card}",
        players=2,
        living='spawn_points = ["b"]',
        buddy="xp = 19",
        ghoul="xp = 43",
    )
    assert game.end_round().minions == {"b": {"Trooper": 8}}
