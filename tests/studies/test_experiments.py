import itertools
import tomllib
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import zsim
from tests.samples import SHOP, tables, write

SHIPPED = sorted((Path(__file__).parents[2] / "experiments").glob("*.toml"))
GRID = """
format = 1
missions = ["../shop.toml"]
players = "1-2"
policies = ["idle", "novice"]
games = 20
seed = 5

[set]
round_limit = 6

[vary]
"heroes.*.health" = "2..3"
heroes.scout.attack.range = [[0, 0], [0, 2]]
shuffle_roster = [true, false]
"""


@pytest.fixture
def study():
    """Writes an experiment in another folder than its mission."""
    write(Path(), SHOP, "shop.toml")
    Path("studies").mkdir()
    return lambda text: write(Path("studies"), text, "study.toml")


def test_each_varied_value_is_a_typed_column_and_each_cell_is_that_run(study):
    results = zsim.experiment(study(GRID), out="out")
    varied = ["heroes.*.health", "heroes.scout.attack.range", "shuffle_roster"]
    grid = itertools.product(
        ["idle", "novice"], [2, 3], ["[0, 0]", "[0, 2]"], [True, False], [1, 2]
    )
    assert results.summary.select("policy", *varied, "players").rows() == list(grid)
    games = pl.read_parquet("out/games")
    assert games.select(varied).dtypes == [pl.Int64, pl.String, pl.Boolean]
    assert list(pd.read_parquet("out/games").columns) == games.columns
    changes = ["round_limit=6", "heroes.*.health=3", f"{varied[1]}=[0,2]", "shuffle_roster=false"]
    alone = zsim.run("shop.toml", set=changes, players=2, policy="novice", games=20, seed=5).games
    assert games.filter(cell=31).drop("cell", *varied).equals(alone.drop("cell"))
    assert zsim.replay("out", 3, cell=31)["heroes.*.health"] == 3


def test_lineups_are_named_random_or_all(study):
    head = 'format = 1\nmission = "../shop.toml"\ngames = 30\npolicy = "idle"\nplayers = "1-2"\n'
    results = zsim.experiment(
        study(head + 'lineups = ["Guard, scout", ["scout"], "random", "all"]')
    )
    played = results.games.group_by("cell", "team", maintain_order=True).agg("lineup")
    assert [(team, sorted(set(lineups))) for _, team, lineups in played.rows()] == [
        ("guard,scout", ["guard,scout"]),
        ("scout", ["scout"]),
        ("random", ["guard", "scout"]),
        ("scout,guard", ["scout,guard"]),
        ("scout", ["scout"]),
        ("guard", ["guard"]),
        ("scout+guard", ["guard,scout", "scout,guard"]),
    ]


def test_options_replace_the_files_own_choices(study):
    options = {
        "players": 2,
        "policy": "random",
        "precision": 0.1,
        "seed": 0,
        "set": "round_limit=2",
    }
    results = zsim.experiment(study(GRID), **options)
    assert set(results.summary.select("players", "policy", "games").rows()) == {(2, "random", 200)}
    assert (results.manifest["seed"], results.games["rounds"].max()) == (0, 2)


def test_a_dry_run_lists_the_cells_and_writes_nothing(study):
    plan = zsim.experiment(study(GRID), dry_run=True)
    assert not Path("results").exists()
    cells = zsim.experiment("studies/study.toml").to_dict()["cells"]
    keys = ("cell", "mission", "players", "policy", "labels", "games")
    assert [[cell[key] for key in keys] for cell in plan["cells"]] == [
        [cell[key] for key in keys] for cell in cells
    ]
    assert plan["games"] == 32 * 20
    assert plan["estimated_seconds"] > 0


def test_a_file_as_windows_saves_it_gives_the_same_rows(study):
    clean = tables(zsim.experiment(study(GRID), out="clean").out)
    saved = "\ufeff" + GRID.replace("../", "..\\\\").replace("idle", "IDLE ").replace("\n", " \r\n")
    Path("studies/study.toml").write_bytes(saved.encode())
    assert tables(zsim.experiment("studies/study.toml", out="saved").out) == clean


def test_other_varied_values_are_a_different_run(study):
    zsim.experiment(study(GRID), out="out")
    with pytest.raises(zsim.InputError, match="different run"):
        zsim.experiment(study(GRID.replace("2..3", "3..4")), out="out")


def test_a_ruleset_stands_for_its_bundled_missions_unless_a_file_has_its_name(study):
    def missions():
        file = study('format = 1\nmissions = "Plague"\npolicy = "idle"\nset.round_limit = 1')
        return [cell["mission"] for cell in zsim.experiment(file, games=1, dry_run=True)["cells"]]

    quests = missions()
    assert len(quests) == 11 and "Famine" in quests
    write(Path("studies"), SHOP, "Plague.toml")
    assert missions() == ["Corner shop"]


@pytest.mark.parametrize("file", SHIPPED, ids=lambda path: path.stem)
def test_each_shipped_study_plays(file):
    named = tomllib.loads(file.read_text("utf-8")).get("policies", [])
    brief = [name.replace("expert", "expert+budget=0.02") for name in named]
    results = zsim.experiment(file, games=2, policy=brief if "expert" in named else None)
    assert results.games.height == 2 * results.summary.height >= 2 * 12


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("format = 1", "", "study.toml: format"),
        ("missions =", "misions =", "study.toml: misions.*missions"),
        ("../shop", "../shp", "shp.toml.*shop.toml"),
        ('"../shop.toml"', '"longshoot"', "study.toml: unknown mission.*longshot"),
        ("games = 20", "games = 0", "study.toml: games: 0"),
        ("games = 20", "games = 20\nprecision = 0.1", "study.toml: precision"),
        ('"1-2"', '"two"', "study.toml: players"),
        ('"novice"', '"novise"', "study.toml.*novice"),
        ("seed = 5", 'lineups = ["scout"]', "study.toml: lineups: no lineup is for 2"),
        ("seed = 5", 'lineups = ["scot", "random"]', "study.toml: lineups.*scout"),
        ("round_limit = 6", "round_limit = 0", r"study.toml \[set\] round_limit=0"),
        ("round_limit = 6", "lean = true", "study.toml: set.lean.*top"),
        ('"2..3"', '"2-3"', r"study.toml \[vary\] heroes"),
        ('"2..3"', "[2, 0]", r"study.toml \[vary\] heroes.\*.health=0"),
        ('"2..3"', "[]", "no values"),
        ('"2..3"', '"1..5000"', "study.toml: the grid has"),
        ("shuffle_roster", "minutes", "label"),
        ("round_limit = 6", "heroes.scout.health = 6", r"\[set\].*every cell replaces"),
        ("shuffle_roster", '"heroes.*.attack"', "undo heroes.scout.attack.range"),
        ('"../shop.toml"', '"../shop.toml", "longshot"', r"scout.*\(in Longshot, "),
        ("[set]", "[board]", "this is a mission"),
    ],
)
def test_a_fault_names_the_file_and_the_place(study, old, new, said):
    with pytest.raises(zsim.InputError, match=said):
        zsim.experiment(study(GRID.replace(old, new)))
    assert not Path("results").exists()
