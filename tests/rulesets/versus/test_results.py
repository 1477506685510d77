"""The columns of the results, against the same games followed step by step."""

from itertools import pairwise

import pytest

import zsim
from tests.rulesets.versus.harness import load, minions
from zsim.content.missions import open_mission
from zsim.content.names import slug
from zsim.kernel.native.records import storage
from zsim.policy.loading import load_policy
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.versus.engine import Player
from zsim.rulesets.versus.prepare import prepare

MISSION, GAMES, SEED = "skirmish-in-the-park", 40, 3
SIDES = ("living", "zombie")
SOURCES = ("objective", "minion", "hero", "rule")


def player(prepared, policy, seed=SEED):
    return Player(prepared.scenario, [load_policy("versus", policy)] * 2, seed)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    out = tmp_path_factory.mktemp("versus") / "out"
    return zsim.run(MISSION, policy="novice", games=GAMES, seed=SEED, jobs=1, out=out)


def test_lead_changes_and_comebacks_follow_from_the_scores(results):
    seen = set()
    for game in results.games.rows(named=True):
        rounds = results.rounds.filter(game=game["game"]).sort("round")
        leads = (rounds["living_vp"] - rounds["zombie_vp"]).to_list()
        leaders = [lead > 0 for lead in leads if lead]
        assert game["lead_changes"] == sum(a != b for a, b in pairwise(leaders))
        deficits = {"living": [-lead for lead in leads], "zombie": leads}
        worst = max(0, *deficits[game["winner"]]) if game["winner"] else None
        assert game["comeback"] == worst
        assert game["winner"] == (None if not leads[-1] else SIDES[leads[-1] < 0])
        assert game["won"] == (game["winner"] == "living")
        seen |= {(game["winner"], bool(worst))}
    assert seen >= {(side, came_back) for side in SIDES for came_back in (False, True)}


@pytest.mark.parametrize("side", SIDES)
def test_the_points_add_up_by_source_round_and_hero(results, side):
    for game in results.games.rows(named=True):
        rounds = results.rounds.filter(game=game["game"]).sort("round")
        columns = [f"{side}_{source}_vp" for source in SOURCES]
        assert [rounds[name].sum() for name in columns] == [game[name] for name in columns]
        totals = rounds.select(columns).sum_horizontal().cum_sum().to_list()
        assert totals == rounds[f"{side}_vp"].to_list()
        assert totals[-1] == game[f"{side}_vp"]
        team = results.heroes.filter(game=game["game"], side=side)
        assert 3 * team["heroes_destroyed"].sum() == game[f"{side}_hero_vp"]


def test_the_minions_of_each_round_add_up(results):
    for game in results.games.rows(named=True):
        rounds = results.rounds.filter(game=game["game"]).sort("round")
        arrived = rounds["living_minion_vp"] + rounds["zombie_minion_vp"]
        change = rounds["spawned"] - rounds["killed"] - arrived
        assert (game["setup_enemies"] + change.cum_sum()).to_list() == rounds["enemies"].to_list()


def test_the_lineup_is_the_living_team_and_then_the_zombies(results):
    known = open_mission(MISSION).document.data["heroes"]
    known = {slug(hero["name"]): hero for hero in known.values()}
    for game in results.games.rows(named=True):
        heroes = results.heroes.filter(game=game["game"]).sort("seat")
        assert heroes["side"].to_list() == ["living"] * 3 + ["zombie"] * 3
        assert [known[slug(name)]["side"] for name in heroes["hero"]] == heroes["side"].to_list()
        assert game["lineup"].split(",") == heroes["hero"].to_list()


def test_a_row_says_what_happened_in_the_game():
    prepared = prepare(open_mission(MISSION))
    rows = storage(player(prepared, "novice").play(0, 6).games).copy()
    for number in range(6):
        first, scored = None, [0] * 8
        for game in player(prepared, "novice").watch(number):
            if first is None:
                first = int(game.teams[1].state.table.has_sign)
            events = storage(game.log.events)[: game.log.count].tolist()
            for side, (what, points, _, source, _) in zip(game.log_sides, events, strict=False):
                if what == Happened.SCORED:
                    scored[len(SOURCES) * side + source] += points
        assert (rows["first"][number], rows["vp"][:, number].tolist()) == (first, scored)


def test_a_game_that_can_be_followed_by_hand():
    """The zombie hero holds `f` for 3 VP a round. A Trooper walks in for 1 VP in round 5."""
    prepared = load(
        'objectives = ["f"]',
        living=minions(b="trooper = 1"),
        zombie='start = ["f"]',
        changes={"settings.victory.points": 16, "settings.hunger.per_round": 0},
    )
    games = storage(player(prepared, "idle").play(0, 1).games)
    # The Trooper shares the objective in round 4, for 3 VP more.
    assert games["vp"][:, 0].tolist() == [3, 1, 0, 0, 18, 0, 0, 0]
    assert [games[name][0] for name in ("rounds", "lead_changes", "comeback")] == [6, 0, 0]


def test_the_toss_for_the_sign_is_fair():
    rows = player(load(changes={"settings.sign.first": "random", "round_limit": 1}), "idle")
    games = rows.play(0, 1000).games
    assert abs(games.first[: games.count].mean() - 0.5) < 3 * 0.5 / games.count**0.5
