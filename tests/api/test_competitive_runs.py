"""Runs of Team vs Team and Z Wars. Each summary is counted again from the parquet files."""

import itertools
import shutil
from collections import Counter
from pathlib import Path
from statistics import fmean

import pandas as pd
import polars as pl
import pyarrow.parquet as pq
import pytest

import zsim
from tests.samples import PARK, SHOP, TABLES, rows_of, tables, write

SEATS = ("seat 1", "seat 2", "seat 3")
SIDES = ("living", "zombie")
OWN_POLICY = """
from zsim.policy.zwars import Choices, Mind, Scenario, Step, View, compiled

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[choices.count - 1]
"""


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def teams(tmp_path_factory):
    """Few points to win and few rounds, so that some games are drawn and some cut off."""
    changes = {"settings.victory.points": 14, "round_limit": 2}
    out = tmp_path_factory.mktemp("teams")
    return zsim.run(PARK, policy="novice", set=changes, games=150, out=out)


@pytest.fixture(scope="module")
def seats(tmp_path_factory):
    out = tmp_path_factory.mktemp("seats")
    return zsim.run("z-wars", players=3, policy="veteran:novice", rotate=True, games=200, out=out)


def column(frame, key, value="wins"):
    return dict(frame.select(key, value).rows())


def test_each_sides_share_and_the_first_moves(teams):
    games = rows_of(teams.out)
    wins = Counter(game["winner"] for game in games)
    assert {game["outcome"] for game in games} == {"won", "lost", "draw", "round_limit"}
    assert column(teams.by_side, "side") == {side: wins[side] for side in SIDES}
    assert teams.summary.select("wins", "undecided_share").row(0) == (
        wins["living"],
        wins[None] / len(games),
    )
    assert column(teams.outcomes, "outcome", "games") == Counter(g["outcome"] for g in games)
    first = sum(game["winner"] == game["first"] for game in games)
    assert column(teams.by_order, "place") == {1: first, 2: len(games) - wins[None] - first}
    for side, row in zip(SIDES, teams.moving_first.to_dicts(), strict=True):
        begun = [game["winner"] == side for game in games if game["first"] == side]
        assert (row["side"], row["games"], row["wins"]) == (side, len(begun), sum(begun))


def test_points_by_source_and_round(teams):
    games, rounds = rows_of(teams.out), rows_of(teams.out, "rounds")
    assert (teams.vp.height, teams.vp_by_round.height) == (2, 4)
    for row in (*teams.vp.to_dicts(), *teams.vp_by_round.to_dicts()):
        played = [r for r in rounds if r["round"] == row["round"]] if "round" in row else games
        for source in ("", "objective_", "minion_", "hero_", "rule_"):
            mean = fmean(each[f"{row['side']}_{source}vp"] for each in played)
            assert row[f"mean_{source}vp"] == pytest.approx(mean)


def test_lead_changes_and_comebacks_follow_from_the_scores_of_the_rounds(teams):
    rounds, changes, made_up = rows_of(teams.out, "rounds"), [], []
    for game in rows_of(teams.out):
        leads = [r["living_vp"] - r["zombie_vp"] for r in rounds if r["game"] == game["game"]]
        changes.append(sum(a * b < 0 for a, b in itertools.pairwise(filter(None, leads))))
        if game["winner"]:
            made_up.append(max(0, *(n if game["winner"] == "zombie" else -n for n in leads)))
    comebacks = list(filter(None, made_up))
    row = teams.summary.row(0, named=True)
    assert row["mean_lead_changes"] == pytest.approx(fmean(changes))
    assert row["comeback_share"] == len(comebacks) / len(made_up)
    assert row["mean_comeback"] == pytest.approx(fmean(comebacks))
    assert row["largest_comeback"] == max(comebacks)


def test_shares_by_seat_style_and_turn_order_and_the_deciding_supers(seats):
    for cell in range(3):
        games = rows_of(seats.out, cell=cell)
        wins = Counter(game["winner"] for game in games)
        assert column(seats.by_side.filter(cell=cell), "side") == {s: wins[s] for s in SEATS}
        assert column(seats.by_policy.filter(cell=cell), "policy") == {
            "veteran": wins[SEATS[cell]],
            "novice": len(games) - wins[None] - wins[SEATS[cell]],
        }
        won = [game for game in games if game["winner"]]
        order = Counter((SEATS.index(g["winner"]) - SEATS.index(g["first"])) % 3 + 1 for g in won)
        assert column(seats.by_order.filter(cell=cell), "place") == order
        supers = Counter(game["decided_by"] for game in won)
        assert column(seats.deciders.filter(cell=cell), "decided_by", "win_rate") == {
            name: pytest.approx(count / len(games)) for name, count in supers.items()
        }
        assert seats.summary[cell].select("mean_rounds", "mean_rounds_won").row(0) == pytest.approx(
            (fmean(game["rounds"] for game in games), fmean(game["rounds"] for game in won))
        )


def test_rotations_meet_the_same_characters_and_are_pooled(seats):
    cells = [rows_of(seats.out, cell=cell) for cell in range(3)]
    assert [games[0]["policy"] for games in cells] == [
        "veteran:novice",
        "novice:veteran:novice",
        "novice:novice:veteran",
    ]
    assert len({tuple((g["lineup"], g["first"]) for g in games) for games in cells}) == 1
    won = [game["winner"] == SEATS[cell] for cell in range(3) for game in cells[cell]]
    assert column(seats.pooled, "policy", "win_rate")["veteran"] == pytest.approx(fmean(won))


def test_what_a_game_lacks_is_null(seats, teams):
    lacking = ("rating", "mean_minutes", "spawn_pressure", "net_growth")
    for results in (seats, teams):
        assert set(results.summary.select(lacking).row(0)) == {None}
    assert set(seats.danger["share"]) == {None}
    assert set(seats.games.select("max_danger", "red_round").unique().row(0)) == {None}
    assert set(seats.rounds.select("danger", "spawned").unique().row(0)) == {None}
    assert set(seats.by_hero["mean_kills"]) == {None}


def test_each_heros_averages(seats, teams):
    for results, name in ((seats, "trophies"), (teams, "falls")):
        row = results.by_hero.row(0, named=True)
        own = [r for r in rows_of(results.out, "heroes", cell=0) if r["hero"] == row["hero"]]
        assert row[f"mean_{name}"] == pytest.approx(fmean(each[name] for each in own))


@pytest.mark.parametrize("order", [1, -1])
def test_co_operative_and_competitive_missions_share_a_run(order):
    missions = [write(Path(), SHOP), PARK, "z-wars"][::order]
    play = {"players": 2, "policy": "novice", "games": 10}
    mixed = zsim.run(missions, out="mixed", **play)
    for cell, mission in enumerate(missions):
        alone = zsim.run(mission, out=str(cell), **play)
        for name in (*TABLES, "summary", "by_side", "by_order", "vp", "deciders", "by_hero"):
            rows, own = getattr(mixed, name).filter(cell=cell), getattr(alone, name).drop("cell")
            assert rows.select(own.columns).rows() == own.rows()
            assert all(rows[n].is_null().all() for n in set(rows.columns) - {"cell", *own.columns})
        assert zsim.replay("mixed", 9, cell)["outcome"] == alone.games["outcome"][9]
    for table in TABLES:
        first, *others = map(pq.read_schema, Path("mixed", table).iterdir())
        assert all(first.equals(other) for other in others)
        nulls = pl.read_parquet(Path("mixed", table)).null_count().row(0)
        assert tuple(pd.read_parquet(Path("mixed", table)).isna().sum()) == nulls


@pytest.mark.parametrize("mission", [PARK, "z-wars"])
def test_a_rotated_run_resumes_and_refuses_another_seating(mission):
    play = {"policy": "novice:random", "rotate": True}
    zsim.run(mission, games=5, out="grown", **play)
    grown = zsim.run(mission, games=12, out="grown", **play)
    whole = zsim.run(mission, games=12, out="whole", **play)
    assert grown.played == 2 * 7
    assert tables(grown.out) == tables(whole.out)
    assert zsim.load("grown").pooled.equals(whole.pooled)
    with pytest.raises(zsim.InputError, match="policy"):
        zsim.run(mission, games=12, out="grown", policy="random:novice", rotate=True)


def test_a_replay_seats_the_folders_copy_of_a_policy_where_it_played():
    Path("bots").mkdir()
    own = write(Path("bots"), OWN_POLICY, "rash.py")
    results = zsim.run("z-wars", policy=f"novice:{own}:random", rotate=True, games=2, out="out")
    shutil.rmtree("bots")
    story = zsim.replay("out", 1, cell=1)
    assert [side["policy"] for side in story["sides"]] == ["random", "novice", "rash"]
    assert story["rounds"] == results.games.filter(cell=1, game=1)["rounds"].item()


def test_one_team_may_be_fixed_and_the_other_drawn():
    results = zsim.run(PARK, heroes="hulk,wasp", policy="novice", games=10, out="out")
    lineups = [game["lineup"].split(",") for game in rows_of("out")]
    assert {tuple(lineup[2:]) for lineup in lineups} == {("Hulk", "Wasp")}
    assert len({tuple(lineup[:2]) for lineup in lineups}) > 1
    assert results.to_dict()["cells"][0]["lineup"] == ["Hulk", "Wasp"]
    assert zsim.replay("out", 3)["lineup"].split(",") == lineups[3]


def test_an_experiment_takes_lineups_of_one_team_or_both():
    teams = ["storm,rogue,hulk,wasp", "hulk,wasp", "random"]
    text = f'format = 1\nmission = "{PARK}"\nplayers = 2\nlineups = {teams}\nrotate = true\n'
    results = zsim.experiment(write(Path(), f'{text}policy = "novice:random"\ngames = 2'))
    assert results.summary.select("players", "team", "policy").rows() == [
        (2, team, policy)
        for team in ("Storm,Rogue,Hulk,Wasp", "Hulk,Wasp", "random")
        for policy in ("novice:random", "random:novice")
    ]
    assert results.pooled["cells"].to_list()[::2] == [[0, 1], [2, 3], [4, 5]]
