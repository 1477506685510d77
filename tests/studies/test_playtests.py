"""All the logs here are made up."""

import math
from pathlib import Path

import numpy as np
import pytest

import zsim
from tests.cli.test_commands import command
from tests.samples import SHOP, chance_of, luck, write
from zsim.analysis.fit import Group, fit, games_to_tell
from zsim.content.missions import open_mission
from zsim.content.playtests import read_log

CLEAN = 'lineup,result,rounds,danger\n"storm,rogue",won,9,orange\nwolverine,lost,,\n'
FORMS = {
    "from Excel": "\ufeffsep=;\r\nHeroes;Result;Rounds;Danger\r\nStorm, Rogue;WIN;9,0;Orange\r\n"
    ";;;\r\nWolverine;Loss;-;n/a\r\n",
    "with a title and a total": "Our games,,,\n\nDate,Team,Won?,Rounds (if noted),Max danger\n"
    "1 May,Storm + Rogue,yes,9 rounds,O\n2 May,Wolverine,no\nTotal,,1,9,\n",
    "a hero a column": "Hero 1\tHero 2\tW/L\tRound\tDanger level\nStorm\tRogue\tW\t9\torange\n"
    "Wolverine\t\tL (overrun)\t\t\n",
    "typed": "lineup, result, rounds, danger\nstorm and rogue, won, 9, orange\n"
    "storm, abandoned\nlineup, result, rounds, danger\nwolverine, lost - badly, ?\n",
    "of several missions": "Mission,Players,Heroes,Outcome,Rounds,Danger\n"
    "M1 Ground Zero,1,Storm Rogue,Victory,9,Orange\nLongshot,1,Nobody,Victory\n"
    "ground-zero,1,Wolverine,Defeat\n",
    "formatted": "Team;Won;Rounds;Danger\nStorm, Rogue;WAHR;9,00E+00;orange\nWolverine;FALSCH;;\n",
    "numbered": "Season,1\nGame;Team;Result;Rounds;Danger\n#1;Storm, Rogue;won;9;orange\n"
    "# we swapped seats\n#2;Wolverine;lost\n",
    "zsim's own": 'lineup,won,outcome,rounds,max_danger\n"Storm,Rogue",true,won,9,2\n'
    "Wolverine,false,some_loss,,\n",
}


def games_in(text):
    Path("log.csv").write_bytes(text.encode())
    log = read_log(Path("log.csv"), "log.csv", open_mission("ground-zero"))
    return [(game.lineup, game.won, game.rounds, game.danger) for game in log.games]


@pytest.mark.parametrize("text", [CLEAN, *FORMS.values()], ids=["clean", *FORMS])
def test_a_log_reads_the_same_however_it_was_typed(text):
    assert games_in(text) == [(("storm", "rogue"), True, 9, 2), (("wolverine",), False, None, None)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("storm,won\n", "no row has a title"),
        ("lineup,result\n", "has 0 games"),
        ("storm,won\nlineup,result\nrogue,lost\n", "row 1: this game is above the titles"),
        ("lineup,result\nstorm,won\nresult,team\n", "row 3: these titles differ"),
        ("lineup,result\nstorm,won\nrogue;lost\n", "row 3: this row has semicolons where"),
        ('team,won,notes\nstorm,y,"close\nrogue,n,\n', "row 2: a quote opens a cell here"),
        ('team,won,notes\nstorm,y,"a\nb"\n\nrogue,x,\n', "row 4: 'x' is not a result"),
        ("lineup,result\nstorm,won\nstorm,rogue,won\n", "row 3: this row has more cells"),
        ("lineup,result,notes\nstorm,rogue,won\n", "row 2: 'rogue' is not a result"),
        ("lineup,won\nstorm,x\n", "'x' is not a result"),
        ("lineup,won\nstorm,-1\n", "'-1' is not a result"),
        ("lineup,won\nstorm,\n", "row 2: this game has no result"),
        ("lineup,won,result\nstorm,yes,lost\n", "both won and lost"),
        ("lineup,result\nstorm,won\n,lost\n", "row 3: this game has no lineup"),
        ("lineup,result,rounds\nstorm,won,7.5\n", "'7.5' is not a number of rounds"),
        ("lineup,result,danger\nstorm,won,2\n", "'2' is not a danger level"),
        ("lineup,result\nstorm rouge,won\n", "row 2: unknown hero 'rouge'. Did you mean 'rogue'"),
        ("lineup,result\nstorm+storm,won\n", "row 2: 'storm' is listed twice"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row(text, message):
    with pytest.raises(zsim.InputError, match=f"log.csv.*{message}"):
        zsim.playtests("ground-zero", write(Path(), text, "log.csv"))


def test_each_row_has_the_chance_of_its_own_lineup():
    mission = write(Path(), luck({"a": 6, "b": 2, "c": None}))
    text = "lineup,result\n" + "a,lost\n" * 4 + "b,won\n" * 6 + "a+b,won\n" + "c,lost\n"
    found = zsim.playtests(mission, write(Path(), text, "log.csv"), policy="idle", games=24_000)
    chances = [chance_of(faces) for faces in [[6]] * 4 + [[2]] * 6 + [[6, 2], [None]]]
    assert [row["chances"]["idle"] for row in found["rows"]] == pytest.approx(chances, abs=0.03)
    assert found["policies"][0]["expected_wins"] == pytest.approx(sum(chances), abs=0.15)
    assert found["fitting"] == ["idle"]


def test_twelve_games_tell_little_and_the_report_says_so():
    text = "players,result,rounds\n" + "6,won,40\n" * 8 + "6,lost,\n" * 4
    write(Path(), text, "log.csv")
    policies = "idle,veteran+mistakes=10%,veteran"
    result = command(f"playtests danse-macabre log.csv --policy {policies} --games 300")
    shown = " ".join(result.stdout.split())
    assert "8 wins in 12 games, which means anything from 39% to 86%" in shown
    assert "fit this table's results: veteran+mistakes=10%, veteran." in shown
    assert "too small to tell them apart" in shown
    assert "your games end later" in shown


def test_a_log_of_a_policys_own_games_names_it():
    shop = write(Path(), SHOP)
    games = zsim.run(shop, players="1-2", policy="novice", games=100, seed=9).games
    games.write_csv("log.csv")
    found = zsim.playtests(shop, "log.csv", policy="random,novice,veteran", games=2000)
    assert found["fitting"] == ["novice"]
    assert found["policies"][1]["rounds"]["fits"]


def test_the_test_is_fishers_where_there_is_one_lineup():
    """Of 6 real and 10 simulated games, 7 were won, 5 of them real."""
    ways = {n: math.comb(7, n) * math.comb(9, 6 - n) / math.comb(16, 6) for n in (5, 6)}
    found = fit([Group([1] * 5 + [0], np.array([8, 2]))])
    assert found.p_value == pytest.approx(2 * (ways[5] / 2 + ways[6]), abs=0.003)


def made_up(random, chances, rows, simulated, truth=None):
    wins = random.binomial(simulated, chances)
    return [
        Group(random.binomial(1, chance, rows).tolist(), np.array([simulated - won, won]))
        for chance, won in zip(chances if truth is None else truth, wins, strict=True)
    ]


@pytest.mark.parametrize(("rows", "simulated"), [(3, 1000), (3, 15), (50, 10)])
def test_the_true_policy_is_kept_19_times_in_20(rows, simulated):
    """In the last case the simulated chances are far less sure than the log."""
    random, chances = np.random.default_rng(1), np.array([0.1, 0.5, 0.7, 0.95])
    kept = [fit(made_up(random, chances, rows, simulated), 1000).fits for _ in range(1000)]
    assert np.mean(kept) == pytest.approx(0.95, abs=0.025)


def test_the_games_that_are_advised_tell_two_policies_apart_four_times_in_five():
    random, true, other = np.random.default_rng(2), np.array([0.5, 0.9]), np.array([0.3, 0.75])
    needed = games_to_tell(*(made_up(random, each, 1, 100_000) for each in (true, other)))
    logs = (made_up(random, other, needed // 2, 5000, true) for _ in range(400))
    assert np.mean([not fit(log, 1000).fits for log in logs]) == pytest.approx(0.8, abs=0.07)
