"""Files and results of format 1 must open whole in every later version."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pandas as pd
import pytest

import zsim
from tests.samples import TABLES, rows_of, snapshot, write

KEPT = Path(__file__).with_name("format-1")
FILES = KEPT / "files"
GAMES = ("hero", "zombie", "plague", "versus", "zwars")
COMMANDS = (
    *("run", "experiment", "compare", "lineups", "cards", "sensitivity", "balance"),
    *("tournament", "skill", "playtests"),
)
CHARTS = {
    "run": {"heat_map", "side_balance"},
    "experiment": {"sweep"},
    "compare": {"comparison"},
    "lineups": {"hero_effects"},
    "cards": {"card_effects"},
}
"""Where the chart of a command's answer does not have the command's name."""


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    shutil.unpack_archive(KEPT / "results.zip", folder)
    return folder


@pytest.mark.parametrize("command", COMMANDS)
def test_a_folder_gives_its_tables_summaries_and_report(folders, command, tmp_path):
    folder = folders / command
    before = snapshot(folder)
    results = zsim.load(folder)
    for table in (each for each in TABLES if (folder / each).exists()):
        assert getattr(results, table).to_dicts() == rows_of(folder, table)
    games = pd.read_parquet(folder / "games")
    played, won = Counter(games["cell"]), Counter(games["cell"][games["won"]])
    cells = results.to_dict()["cells"]
    assert [(cell["games"], cell["wins"]) for cell in cells] == [
        (played[n], won[n]) for n in sorted(played)
    ]
    assert results.answer == json.loads((folder / "manifest.json").read_bytes())["answer"]

    report = zsim.write_report(folder, tmp_path / "report.html")
    assert report["findings"] and CHARTS.get(command, {command}) <= set(report["charts"])
    assert snapshot(folder) == before


def test_a_game_replays_though_the_kernel_has_changed_since(folders):
    """Under `idle`, so that the bots are free to improve."""
    for row in rows_of(folders / "experiment", policy="idle", game=7):
        story = zsim.replay(folders / "experiment", row["game"], row["cell"])
        assert {key: story[key] for key in row} == row


@pytest.mark.parametrize("rules", GAMES)
def test_a_mission_still_passes_its_check(rules):
    (checked,) = zsim.check(FILES / f"{rules}.toml", players=2)
    assert checked["rules"] == rules


def test_an_experiment_with_all_of_its_files_means_what_it_did(folders, tmp_path):
    then = zsim.load(folders / "experiment")
    now = zsim.experiment(FILES / "experiment.toml", out=tmp_path)
    keys = ("mission", "players", "policy", "enemy_types.hound.toughness", "games")
    assert now.summary.select(keys).rows() == [
        ("Café raid", 2, policy, toughness, 20)
        for policy in ("idle", "weights")
        for toughness in (1, 2)
    ]
    settings = now.manifest["cells"][2]["settings"]
    assert (settings["mistakes"], settings["weights"]["wound"]) == (0.05, 1.5)
    idle = then.games.filter(policy="idle")
    assert now.games.filter(policy="idle").select(idle.columns).equals(idle)


def test_a_playtest_log_is_still_read(tmp_path):
    files = FILES / "dice.toml", FILES / "playtests.csv"
    zsim.playtests(*files, policy="idle", games=5, out=tmp_path)
    assert set(zsim.load(tmp_path).games["lineup"]) == {"ace", "dud"}


@pytest.mark.parametrize("name", ["hero.toml", "box.toml", "weights.toml", "experiment.toml"])
def test_a_file_of_a_later_format_is_explained_before_its_keys_are_judged(name, tmp_path):
    folder = shutil.copytree(FILES, tmp_path / "files")
    text = (FILES / name).read_text(encoding="utf-8")
    write(folder, text.replace("format = 1", "format = 2\nnovelty = true"), name)
    with pytest.raises(zsim.InputError, match=f"{name}.*in format 2.*Update zsim"):
        zsim.experiment(folder / "experiment.toml", out=tmp_path / "out")
