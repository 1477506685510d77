import itertools
from pathlib import Path

import pytest

import zsim
from tests.samples import SHOP, chance_of, luck, write
from zsim.content.missions import open_mission
from zsim.studies import lineups
from zsim.studies.pools import Selection, open_pool

FACES = {"a": 6, "b": 3, "c": None, "d": 5, "e": None}
CREW = """
[heroes.champion]
health = 6
attack = { range = [0, 2], dice = 5, accuracy = 3 }

[heroes.rookie]
health = 2
attack = { dice = 1, accuracy = 5 }

[heroes.twin]
like = "scout"
"""
# Neither wins alone: one brings the Power that the other needs.
PARTNERS = """
[[heroes.c.skills]]
when = "round_start"
do = [{ gain_power = 3, who = "all" }]

[[heroes.e.skills]]
when = "turn_start"
if = { power = 4 }
do = [{ win = true }]
"""


def ranked(text, **options):
    usual = {"players": 2, "policy": "idle", "games": 2000}
    return zsim.lineups(write(Path(), text), **{**usual, **options})


def holds(row, exact):
    """Within twice the interval, which chance all but never exceeds."""
    middle, reach = (row["ci_low"] + row["ci_high"]) / 2, row["ci_high"] - row["ci_low"]
    return abs(exact - middle) <= reach


@pytest.mark.parametrize("race", [False, True])
def test_a_strong_hero_comes_first_and_twins_are_not_told_apart(race):
    found = ranked(SHOP + CREW, policy="novice", hero="twin", race=race)
    best, *others = found["heroes"]
    assert best["hero"] == "champion"
    assert best["ci_low"] > max(other["ci_high"] for other in others)
    assert "champion" in found["lineups"][0]["heroes"]
    verdicts = {row["hero"]: row["verdict"] for row in found["hero"]["against"]}
    assert [verdicts[hero] for hero in ("champion", "scout", "rookie")] == [
        "weaker",
        "too close to call",
        "stronger",
    ]
    assert found["hero"]["verdict"] == "within the range"


def test_every_team_is_ranked_and_the_leaders_play_other_games():
    found = ranked(luck(FACES), finalists=3, out="out")
    teams = found["lineups"]
    assert sorted(tuple(team["heroes"]) for team in teams) == list(itertools.combinations(FACES, 2))
    assert all(holds(team, chance_of(map(FACES.get, team["heroes"]))) for team in teams)
    assert [team["confirmed"] for team in teams] == [True] * 3 + [False] * 7
    assert teams[0]["heroes"] == ["b", "d"]
    results = zsim.load("out")
    games = results.games
    assert not set(games.filter(fresh=True)["game"]) & set(games.filter(fresh=False)["game"])
    for team in teams:
        rows = games.filter(cell=team["cell"])
        assert rows["won"].mean() == team["win_rate"]
        assert set(rows["lineup"]) == {
            ",".join(order) for order in itertools.permutations(team["heroes"])
        }
    assert results.answer["lineups"] == teams
    game = games.filter(cell=teams[0]["cell"]).row(5, named=True)
    assert zsim.replay("out", game["game"], game["cell"])["lineup"] == game["lineup"]


def test_luck_does_not_crown_one_of_many_equal_heroes():
    """Each wins on a 4, but first rolls more idle dice than the last, and so wins other games."""
    idle = '{ when = "round_start", roll = 4, do = [{ stun = "all" }] }, '
    first, *heroes = luck({f"h{number}": 4 for number in range(15)}).split("skills = [")
    text = first + "".join(f"skills = [{idle * n}{hero}" for n, hero in enumerate(heroes))
    chosen_on, reported = [], []
    for seed in range(10):
        found = ranked(text, players=1, games=100, seed=seed, finalists=1)
        summary = zsim.load(found["out"]).summary
        chosen_on.append(summary.filter(fresh=False)["win_rate"].max())
        reported.append(found["lineups"][0]["win_rate"])
    # The best of 15 is 1.7 standard errors lucky on average, which is 8.7 points.
    assert sum(chosen_on) / 10 == pytest.approx(0.587, abs=0.03)
    assert sum(reported) / 10 == pytest.approx(0.5, abs=0.04)


@pytest.mark.parametrize("race", [False, True])
def test_a_planted_pair_is_the_strongest_synergy(race):
    best = ranked(luck(FACES, PARTNERS), race=race)["synergies"][0]
    # Both: 1. Either with one of a, b and d: their mean chance, 7/18. Neither: 17/27 on average.
    neither = sum(chance_of(pair) for pair in itertools.combinations((6, 3, 5), 2)) / 3
    assert (best["heroes"], best["matters"]) == (["c", "e"], True)
    assert holds(best, 1 - 2 * 7 / 18 + neither)


def test_equal_heroes_show_no_synergy_among_many_pairs():
    found = ranked(luck(dict.fromkeys("abcdefgh", 5)), race=True, games=300)
    assert len(found["synergies"]) == 28
    assert not any(pair["matters"] for pair in found["synergies"])


@pytest.mark.parametrize("race", [False, True])
def test_include_and_exclude(race):
    found = ranked(luck(FACES), players=3, include="C", exclude=["b"], race=race, out="out")
    teams = [team["heroes"] for team in found["lineups"]]
    assert sorted(teams) == [["a", "c", "d"], ["a", "c", "e"], ["c", "d", "e"]]
    assert [row["hero"] for row in found["heroes"]] == ["d", "a", "e"]
    seats = zsim.load("out").games.filter(fresh=False)["lineup"].str.find("c") // 2
    assert seats.value_counts(normalize=True)["proportion"].to_list() == pytest.approx(
        [1 / 3] * 3, abs=0.04
    )


def test_a_precision_holds_for_every_team():
    for team in ranked(luck(FACES), games=None, precision=0.02, finalists=2)["lineups"]:
        assert max(team["ci_high"] - team["win_rate"], team["win_rate"] - team["ci_low"]) <= 0.02


def test_the_best_swap():
    team = ranked(luck(FACES), heroes="d,c", players=None, finalists=2)["team"]
    best = team["swaps"][0]
    assert (best["out"], best["in"], best["confirmed"], best["matters"]) == ("c", "b", True, True)
    assert holds(best, chance_of([5, 3]) - chance_of([5]))
    assert len(team["swaps"]) == 2 * 3
    kept = ranked(luck(FACES), heroes="d,c", include="c")["team"]["swaps"]
    assert {swap["out"] for swap in kept} == {"d"}


def test_a_hero_from_outside_the_roster_joins_it_to_be_compared():
    found = ranked(luck(FACES), set="heroes.star.like=b", exclude="b", hero="Star")["hero"]
    assert (found["hero"], found["rank"], found["verdict"]) == ("star", 1, "above the range")


def test_a_large_field_is_raced_and_the_best_team_wins(monkeypatch):
    monkeypatch.setattr(lineups, "MOST_RANKED", 100)
    monkeypatch.setattr(lineups, "MOST_RACED", 150)
    faces = dict.fromkeys("abcdefghijkl") | {"b": 5, "f": 5, "k": 5}
    found = ranked(luck(faces), players=3, games=500, out="out")
    assert (found["teams"], found["raced"]) == (220, 150)
    assert found["lineups"][0]["heroes"] == ["b", "f", "k"]
    assert found["played"] < 220 * 500 / 2


def test_the_likeliest_teams_are_those_with_the_highest_sums():
    worth = dict(zip("abcdefgh", [3, 50, -7, 21, 100, 0, 11, -30], strict=True))
    pool = open_pool(
        open_mission(write(Path(), luck(dict.fromkeys(worth)))), 4, Selection(include=["c"])
    )
    sums = sorted((sum(map(worth.get, team)) for team in pool.teams()), reverse=True)
    for most in (1, 12, 99):
        assert [sum(map(worth.get, team)) for team in pool.likeliest(worth, most)] == sums[:most]


@pytest.mark.parametrize(("face", "result"), [(1, "won"), (None, "lost")])
def test_it_warns_when_all_heroes_look_alike(face, result):
    found = ranked(luck(dict.fromkeys("abc", face)), games=50)
    assert f"Nearly every game is {result}" in found["warnings"][0]
    assert all(row["ci_low"] < 0 == row["effect"] < row["ci_high"] for row in found["heroes"])


def test_a_roster_played_whole_is_one_team():
    found = ranked(luck(FACES), players=None, games=50)
    assert (len(found["lineups"]), found["heroes"]) == (1, [])
    assert "only one team" in found["warnings"][-1]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"players": "1-2"}, "--players: .*one player count"),
        ({"include": "a,b,c"}, "--include"),
        ({"include": "z"}, "--include: unknown hero"),
        ({"include": "a", "exclude": "a"}, "also named by --include"),
        ({"exclude": "a,b,c,d"}, "--exclude"),
        ({"hero": "a", "include": "a"}, "every team"),
        ({"hero": "a", "include": "b,c"}, "no team"),
        ({"heroes": "a,a"}, "--heroes"),
        ({"heroes": "a,b,c"}, "--heroes"),
        ({"heroes": "a,b", "include": "c"}, "not in the team"),
        ({"policy": "idle,novice"}, "one policy"),
    ],
)
def test_bad_questions_are_refused_before_any_game(options, said):
    with pytest.raises(zsim.InputError, match=said):
        ranked(luck(FACES), **options)
    assert not Path("results").exists()
