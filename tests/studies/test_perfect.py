"""`solve`: each policy's shortfall and mistakes, what is refused, and the small missions."""

import functools
import tomllib
from math import sqrt
from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command, document
from tests.rulesets.common.exact import CASES
from tests.samples import write
from tests.studies.test_docs import rows_of

ROOT = Path(__file__).parents[2]
SMALL = ROOT / "experiments" / "small"
ROADBLOCK = CASES / "best-roadblock.toml"
GAMES = 400

DUEL = """\
format = 1
name = "Duel"
round_limit = 1
decks = { spawn = [], traits = [] }
enemies = [{ zone = "a", walker = 1 }]
goals = [{ clear = true }]

[board]
map = '''
+---+---+
| a   b |
+---+---+
'''
start = ["a"]

[heroes.scout]
health = 3
attack = { dice = 1, accuracy = 4 }
skills = [{ modify = { actions = -2 } }]
"""
"""One action, with 1 Power to spend: two dice at 4+ win three times in four."""

PACER = """\
from zsim.policy.hero import Choices, Mind, Scenario, Step, View, compiled


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[1]
"""


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    write(tmp_path, DUEL, "duel.toml")


def solve(mission, policy="none", **options):
    return zsim.solve(mission, policy=policy, quiet=True, **options)


def test_a_blunder_is_named_and_priced():
    found = solve("duel.toml", "idle,novice", games=10)
    idle, novice = found["policies"]
    (mistake,) = idle["mistakes"]
    (example,) = mistake["examples"]
    assert found["win_rate"] == idle["shortfall"] == mistake["cost"] == 0.75
    assert (mistake["kind"], mistake["per_game"]) == ("Ends the turn when it should attack", 1)
    assert (example["chose"], example["best"]) == ("end the turn", "attack a with 1 Power")
    assert (example["chosen_value"], example["best_value"], example["times"]) == (0, 0.75, 10)
    assert example["situation"] == "Round 1 of 1: scout has 1 action left"
    assert (novice["shortfall"], novice["mistakes"]) == (0, [])
    assert novice["ci_high"] > 0.1  # ten games cannot show that it never errs


def test_a_mistake_rate_costs_what_arithmetic_says():
    """A careless action is to move, to power up, or to attack with or without the Power."""
    (row,) = solve("duel.toml", "novice+mistakes=60%", games=2000)["policies"]
    assert row["ci_low"] < 0.6 * (0.75 + 0.75 + 0.25 + 0) / 4 < row["ci_high"]


def test_a_policy_that_paces_for_ever_loses_all_that_it_had():
    # Rules that do nothing bring on the kernel's limit of work sooner.
    breezes = [{"when": "entered", "do": [{"heal": 1}]}] * 30
    changes = {
        "special_rules": [{"when": "entered", "do": [{"gain_actions": 1}]}, *breezes],
        "board.map": "+---+---+---+\n| b   c   a |\n+---+---+---+",
        "board.start": ["b"],
    }
    found = solve("duel.toml", write(Path(), PACER, "pacer.py"), games=1, set=changes)
    (row,) = found["policies"]
    assert found["win_rate"] == row["shortfall"] == 0.75
    assert row["mistakes"][0]["kind"] == "Goes round in a circle"


@pytest.mark.parametrize("mission", ["stranded", "lean-times", "cold-iron"])
def test_the_shortfall_agrees_with_the_games_won(mission):
    file = SMALL / f"{mission}.toml"
    found = solve(file, "novice,veteran+mistakes=5%", games=GAMES, seed=1)
    for row in found["policies"]:
        run = zsim.run(file, policy=row["policy"], games=20_000, jobs=1, lean=True, quiet=True)
        rate, reach = run.summary["win_rate"][0], (row["ci_high"] - row["ci_low"]) / 2
        assert abs(row["win_rate"] - rate) < 2 * reach + 4 * sqrt(0.25 / 20_000)
        assert abs(row["counted"]["win_rate"] - rate) < 4 * sqrt(0.25 / GAMES)
        assert row["counted"]["ci_low"] < found["win_rate"]
    assert not found["warnings"]


@pytest.mark.parametrize("policy", ["veteran", ROOT / "examples" / "scorer.py"])
def test_its_games_are_those_of_a_run(policy):
    (row,) = solve(ROADBLOCK, policy, games=GAMES, seed=5)["policies"]
    run = zsim.run(ROADBLOCK, policy=policy, games=GAMES, seed=5, jobs=1, quiet=True)
    assert row["counted"]["wins"] > 0
    assert row["counted"]["wins"] == run.games["won"].sum()
    costs = sum(kind["cost"] for kind in row["mistakes"])
    assert row["shortfall"] == pytest.approx(min(costs, row["win_rate"] + row["shortfall"]))


def test_the_command():
    assert document("solve duel.toml --policy none --set heroes.scout.power=1")["win_rate"] == 7 / 8
    said = command("solve duel.toml --policy idle,novice --games 5").stdout
    assert "Perfect play wins 75.0000%" in said
    assert "1. Ends the turn when it should attack: 75.0 points" in said
    assert "novice made no mistake in 5 games" in said
    assert max(map(len, said.splitlines())) <= 80


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("z-wars", "co-operative"),
        ("skirmish-in-the-park", "co-operative"),
        ("rescue-operation --max-states 50000", "50,000 states or more. Shrink it"),
        ("duel.toml --max-states 0", "--max-states"),
        ("duel.toml --players 1-2", "one player count"),
        ("duel.toml --policy veteran:novice", "co-operative"),
        ("duel.toml --policy vetran", "veteran"),
    ],
)
def test_what_is_refused(line, words):
    assert words in command(f"solve {line}", status=2).stderr


@functools.cache
def manual():
    return {Path(row[0].strip("`")).name: row for row in rows_of("solve.md", 7)}


@pytest.mark.parametrize("file", sorted(SMALL.rglob("*.toml")), ids=lambda file: file.stem)
def test_a_small_mission_has_room_on_the_clock_and_is_as_the_manual_says(file):
    rounds = tomllib.loads(file.read_text(encoding="utf-8"))["round_limit"]
    perfect = solve(file)["win_rate"]
    gain = solve(file, set={"round_limit": rounds + 1})["win_rate"] - perfect
    assert 0.3 < perfect < 0.95
    assert -1e-12 < gain < 0.015
    assert manual()[file.stem][3:6] == [str(rounds), f"{perfect:.1%}", f"{100 * abs(gain):.1f}"]


@pytest.mark.parametrize("name", ["stranded", "last-meal", "unseen/the-long-street"])
def test_the_validation_page_gives_the_shortfalls_of_today(name):
    stated = {row[0].strip("`"): row[1:4] for row in rows_of("validation.md", 5)}
    found = solve(SMALL / f"{name}.toml", "novice,veteran")
    figures = found["win_rate"], *(row["shortfall"] for row in found["policies"])
    assert [f"{100 * figure:.1f}" for figure in figures] == stated[name]
