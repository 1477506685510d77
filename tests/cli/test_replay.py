"""Choosing the game to replay, and writing its page."""

import json
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import zsim
from tests.samples import luck, rows_of, write
from zsim.cli import main


@pytest.fixture(autouse=True)
def results(tmp_path, monkeypatch):
    """Cell 0 cannot be won, and in cell 1 one roll wins half of the games."""
    monkeypatch.chdir(tmp_path)
    missions = [
        write(tmp_path, luck({"scout": face}).replace('"Luck"', f'"{name}"', 1), f"{name}.toml")
        for name, face in (("hopeless", None), ("even", 4))
    ]
    zsim.run(*missions, policy="idle", games=12, out="out")


def command(line, status=0):
    result = CliRunner().invoke(main, f"replay out {line}", catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.mark.parametrize(
    ("wanted", "outcome"),
    [("best", "won"), ("Won", "won"), ("worst", "round_limit"), ("'round limit'", "round_limit")],
)
def test_of_games_that_are_alike_the_first_is_found(wanted, outcome):
    found = json.loads(command(f"--find {wanted} --cell 1 --json").stdout)
    assert found["game"] == rows_of("out", cell=1, outcome=outcome)[0]["game"]
    assert found == zsim.replay("out", found["game"], 1)


def test_an_ending_that_the_cell_lacks_names_those_it_has_and_the_cell_that_has_it():
    error = command("--find won", status=2).stderr
    assert "Its outcomes are round_limit (12)." in error
    assert error.endswith("There is such a game in --cell 1.\n")


def test_an_ending_that_no_cell_has():
    error = command("--find wno --cell 1", status=2).stderr
    for outcome, games in Counter(row["outcome"] for row in rows_of("out", cell=1)).items():
        assert f"{outcome} ({games})" in error
    assert error.endswith("worst, median, best.\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "no game was chosen"),
        ("--game 0 --find best", "--game and --find each choose a game"),
        ("--find best --cell 2", "from 0 to 1"),
        ("--game 0 --out game.txt", "ends in .html"),
        ("--game 0 --out out/manifest.json/game.html", "no file can be written here"),
    ],
)
def test_bad_input(line, words):
    assert words in command(line, status=2).stderr


def test_a_damaged_part_is_reported():
    min(Path("out/games").iterdir()).write_bytes(b"scraps")
    assert "this part is damaged" in command("--find best", status=2).stderr


def test_with_a_page_the_terminal_gets_only_the_result():
    lines = command("--find worst --out pages/game.html").stdout.splitlines()
    assert lines[1:] == [
        "Lost (round_limit) in round 1, after 0 hero actions.",
        "To step through it, open pages/game.html",
    ]
    assert Path("pages/game.html").read_text(encoding="utf-8").startswith("<!doctype html>")
