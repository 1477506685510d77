import json
import re
import signal
import subprocess
import sys
import time
from importlib.metadata import version
from pathlib import Path

import pytest
from click.testing import CliRunner

import zsim
from tests.samples import SHOP, SIEGE, write
from zsim.cli import main


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    write(tmp_path, SHOP, "shop.toml")


def command(line, status=0):
    result = CliRunner().invoke(main, line, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def document(line):
    return json.loads(command(f"{line} --json").stdout)


def test_the_version_is_the_packages():
    assert version("zsim") in command("--version").stdout


@pytest.mark.parametrize(
    ("what", "name"),
    [("missions", "Longshot"), ("heroes", "Storm"), ("policies", "veteran"), ("words", "gain_xp")],
)
def test_list(what, name):
    assert name in command(f"list {what}").stdout
    assert name in json.dumps(document(f"list {what}")[what])


def test_listed_missions_have_their_labels():
    missions = {each["name"]: each for each in document("list missions")["missions"]}
    labels = [missions["Rescue Operation"][key] for key in ("rules", "difficulty", "source")]
    assert labels == ["hero", "easy", "printed"]


def test_check_names_the_reconstructed_content():
    (checked,) = document("check rescue-operation")["missions"]
    assert checked["players"] == [1, 2, 3, 4, 5, 6]
    assert {"tile 7V", "spawn deck"} <= set(checked["reconstructed"])
    assert "7V" in command("check rescue-operation").stdout


def test_check_finds_a_fault_that_only_one_player_count_has():
    write(Path(), SHOP + '[[adjust]]\nplayers = "1"\nset = { "board.exit" = "x" }', "shop.toml")
    command("check shop.toml --players 2")
    assert "'x'" in command("check shop.toml", status=2).stderr


def test_map_puts_each_token_in_its_zone():
    lines = command("map shop.toml").stdout.splitlines()

    def column_of(mark):
        return next(line.index(mark) for line in lines if mark in line)

    headings = next(line for line in lines if line.split() == list("ABCD"))
    for mark, letter in [("START", "A"), ("X red", "B"), ("2 Walker", "C"), ("EXIT", "D")]:
        assert abs(column_of(mark) - headings.index(letter)) <= 4


def test_run_prints_one_document_with_the_agreed_keys():
    run = document("run shop.toml --players 1,2 --policy novice --games 40 --out out")
    assert run["out"] == "out"
    assert run["seconds"] > 0
    games = zsim.load("out").games
    for number, cell in enumerate(run["cells"]):
        wins = games.filter(cell=number)["won"].sum()
        keys = ("cell", "mission", "players", "policy", "games", "wins", "win_rate")
        expected = [number, "Corner shop", number + 1, "novice", 40, wins, wins / 40]
        assert [cell[key] for key in keys] == expected
        assert cell["ci_low"] <= cell["win_rate"] <= cell["ci_high"]


def test_six_player_counts_fit_a_terminal():
    result = command("run rescue-operation --players 1-6 --games 20 --out out")
    assert max(map(len, result.stdout.splitlines())) <= 80
    for label in ("Win rate", "cut off at limit", "Reached Red", "Spawn pressure", "games running"):
        (line, *_) = [line for line in result.stdout.splitlines() if label in line]
        assert len(line.removeprefix(line[: line.index(label)] + label).split()) == 6
    assert result.stderr.count("reconstructed") == 1


def test_games_cut_off_are_not_shown_as_eliminations():
    write(Path(), SIEGE)
    shown = command("run mission.toml --policy idle --games 5 --set round_limit=2").stdout
    assert re.search(r"hero eliminated +0%", shown)
    assert re.search(r"cut off at limit +100%", shown)


def test_run_warns_of_runaway_games():
    loop = '[[rules]]\nname = "Echo"\nwhen = "activated"\ndo = [{ activate = "all" }]'
    write(Path(), SIEGE + loop)
    warnings = command("run mission.toml --policy idle --games 3").stderr
    assert "3 games of cell 0 ended as 'runaway'" in warnings


def test_replay():
    command("run shop.toml --policy novice --games 3 --out out")
    row = zsim.load("out").games.row(2, named=True)
    story = document("replay out --game 2")
    assert all(story[key] == row[key] for key in ("won", "outcome", "rounds"))
    shown = command("replay out --game 2").stdout
    assert shown.count("=== Round") == row["rounds"]
    assert shown.count("EXIT") == row["rounds"] + 1


def test_bench():
    assert "Hero actions/s" in command("bench shop.toml --games 5").stdout


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("run rescue-operaton", "rescue-operation"),
        ("run missing.toml", "missing.toml"),
        ("run shop.toml --players 3", "roster"),
        ("run shop.toml --players 0", "--players"),
        ("run shop.toml --players 2-1", "--players"),
        ("run shop.toml --players two", "--players"),
        ("run shop.toml --players 1 --heroes scout,guard", "--players"),
        ("run shop.toml --heroes scot", "scout"),
        ("run shop.toml --heroes ,", "--heroes"),
        ("run shop.toml --policy vetran", "veteran"),
        ("run shop.toml --policy missing.py", "missing.py"),
        ("run shop.toml --games 0", "--games"),
        ("run shop.toml --games many", "--games"),
        ("run shop.toml --seed -1", "--seed"),
        ("run shop.toml --seed 9223372036854775808", "--seed"),
        ("run shop.toml --jobs 0", "--jobs"),
        ("run shop.toml --set round_limt=3", "round_limit"),
        ("run shop.toml --out shop.toml", "shop.toml"),
        ("run shop.toml --out shop.toml/inside", "shop.toml"),
        ("run shop.toml --gams 5", "--games"),
        ("map shop.toml --players 1-2", "one player count"),
        ("replay nowhere --game 0", "nowhere"),
        ("bench --baseline missing.py", "missing.py"),
        ("list mission", "missions"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(line, said):
    result = command(line, status=2)
    assert said in result.stderr
    assert not result.stdout
    assert [path.name for path in Path().iterdir()] == ["shop.toml"]


def test_names_stay_text():
    name = "[bold]x[/red] :smile: {0} ../%s"
    rule = f'[[rules]]\nname = "{name}"\nwhen = {{ round = 50 }}\ndo = [{{ win = true }}]'
    mission = SIEGE.replace("Siege", name).replace("heroes.scout", f'heroes."{name}"') + rule
    write(Path(), mission)
    run = command("run mission.toml --policy idle --games 1")
    assert f"Lineup: {name}" in run.stdout
    assert f"'{name}' never fired" in " ".join(run.stderr.split())
    (out,) = Path("results").iterdir()
    for line in ("check mission.toml", "map mission.toml", f"replay {out.as_posix()} --game 0"):
        assert name in command(line).stdout


@pytest.mark.parametrize(
    "line", [["check", "\x1b[2J"], ["run", "shop.toml", "--heroes", "a\x07\x9b"], ["\x1b]0;x"]]
)
def test_control_characters_never_reach_the_terminal(line):
    result = CliRunner().invoke(main, line, color=True)
    assert result.exit_code == 2
    assert result.output.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("line", "unwanted"),
    [
        ("--help", {"numpy", "pydantic", "rich"}),
        ("check shop.toml", {"numba", "polars"}),
        ("run shop.toml --games 1 --policy idle", {"pandas", "matplotlib"}),
    ],
)
def test_commands_import_only_what_they_need(line, unwanted):
    arguments = [sys.executable, "-X", "importtime", "-m", "zsim", *line.split()]
    log = subprocess.run(arguments, capture_output=True, text=True, check=True).stderr
    imported = {entry.rpartition("|")[2].strip() for entry in log.splitlines()}
    assert "click" in imported
    assert not imported & unwanted


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_cleanly_and_the_run_can_be_finished():
    line = "run shop.toml --policy novice --games 50000000 --jobs 2 --out out"
    with subprocess.Popen(
        [sys.executable, "-m", "zsim", *line.split()],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not any(Path().glob("out/games/*")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        said = process.communicate()[1]
    assert process.returncode == 1
    assert "Stopped" in said
    assert "Traceback" not in said
    games = zsim.run("shop.toml", policy="novice", games=1, out="out").games
    assert games["game"].to_list() == list(range(games.height))


def test_the_list_of_commands_cuts_no_summary_short():
    listed = (
        CliRunner().invoke(main, ["--help"], terminal_width=78).stdout.partition("Commands:")[2]
    )
    assert len(listed.strip().splitlines()) == len(main.commands)
    assert "..." not in listed
