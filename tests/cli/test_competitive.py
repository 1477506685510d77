"""What the commands print for Team vs Team and Z Wars."""

import re
from pathlib import Path

import pytest

from tests.cli.test_commands import command, document
from tests.samples import PARK, write

TEAMS = f"{PARK} --policy novice:random --games 10 --jobs 1"
SEATS = "z-wars --policy weapons-first:armor-first --games 10 --jobs 1"
STUDY = 'format = 1\nmissions = "{}"\npolicy = "novice:random"\nrotate = true\ngames = 2\n'
LINES = [
    f"run {TEAMS} --players 1-6 --rotate",
    f"run {SEATS} --players 2-6 --rotate",
    f"run {SEATS} --players 2-6",
    f"compare {TEAMS} --change settings.scoring.hero=5",
    f"compare {SEATS} --players 2,6 --other-policy novice",
    f"lineups {TEAMS} --players 1 --side zombie --against storm --hero hulk",
    f"lineups {SEATS} --players 4 --heroes tinker",
    f"cards {TEAMS} --only team",
    f"cards {SEATS}",
    f"sensitivity {TEAMS} --only settings.scoring",
    f"sensitivity {SEATS} --only supers",
    f"balance {TEAMS} --target even --vary settings.bases.minions=0..2",
    f"balance {SEATS} --target 60% --side 2 --vary supers.super-soldier.cost.food=1..4",
    f"tournament {PARK} --policy novice,random --games 10",
    "tournament z-wars --players 4 --games 10",
    "experiment teams.toml",
    "experiment seats.toml --players 2,6",
    "experiment seats.toml --dry-run",
    "bench z-wars --games 2",
]


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    write(Path(), STUDY.format(PARK), "teams.toml")
    write(Path(), STUDY.format("z-wars"), "seats.toml")


@pytest.mark.parametrize("line", LINES, ids=lambda line: "-".join(line.split()[:2]))
def test_no_answer_speaks_of_difficulty_and_each_fits_a_terminal(line):
    shown = command(line).stdout
    assert not re.findall(r"\b(?:easier|harder|rating|pressure|None|nan)\b", shown, re.IGNORECASE)
    if "z-wars" in line or "seats.toml" in line:
        assert not re.findall(r"\b(?:hero|heroes|team|danger|yellow)\b", shown, re.IGNORECASE)
    tables = [text for text in shown.splitlines() if "results" not in text]
    assert max(map(len, tables)) <= 80


def test_the_summary_gives_each_win_to_the_policy_that_had_the_seat():
    line = "run z-wars --policy veteran:idle --rotate --games 20"
    shown = command(line).stdout
    assert re.search(r"seat 1 +100% +0%\n.*\n +played by +veteran +idle", shown)
    assert re.search(r"seat 2 +0% +100%\n.*\n +played by +idle +veteran", shown)
    assert re.search(r"veteran +0-1 +1 of 2 +100% .* 50.0%", shown)
    assert [cell["win_rate"] for cell in document(line)["cells"]] == [1, 0]


def test_the_match_up_table_reads_from_row_to_column():
    shown = command("tournament z-wars --policy idle,veteran --games 20").stdout
    assert re.search(r" +veteran +idle\n.*\nveteran +- +100%\n.*\nidle +0% +-", shown)


def test_a_fixed_team_is_named_and_a_replay_names_the_winner():
    shown = command(f"run {PARK} --heroes hulk,wasp --policy idle:novice --games 1 --out out")
    assert "Lineup: Hulk, Wasp against a random team" in shown.stdout
    assert "Won by the zombie team (novice)" in command("replay out --game 0").stdout
    changed = command(f"compare {PARK} --policy novice --heroes hulk --other-heroes wasp --games 1")
    assert "Changed: the lineup is Wasp against a random team" in changed.stdout
