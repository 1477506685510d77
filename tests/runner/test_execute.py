from pathlib import Path

import filelock
import pandas as pd
import polars as pl
import pytest

import zsim
from tests.samples import SHOP, TABLES, snapshot, tables, write
from zsim.runner import parts
from zsim.runner.folder import Folder


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs of two cells, in chunks of 40 games."""
    monkeypatch.setattr(parts, "CHUNK_GAMES", 40)
    monkeypatch.chdir(tmp_path)
    mission = write(tmp_path, SHOP)
    usual = {"players": "1-2", "policy": "novice", "games": 100}
    return lambda out, **options: zsim.run(mission, out=out, **{**usual, **options})


def test_rows_do_not_depend_on_threads_or_chunks(run, monkeypatch):
    alone = tables(run("alone", jobs=1).out)
    assert tables(run("shared", jobs=2).out) == alone
    monkeypatch.setattr(parts, "CHUNK_GAMES", 2500)
    assert tables(run("whole").out) == alone
    assert tables(run("reseeded", seed=1).out)["games"] != alone["games"]


def test_a_cell_has_the_same_games_in_any_run(run):
    among = run("among").games.filter(players=2).drop("cell")
    assert run("alone", players=2).games.drop("cell").equals(among)


def test_a_chunk_too_long_for_the_kernels_buffer_is_played_whole(run, monkeypatch):
    monkeypatch.setattr(parts, "CHUNK_GAMES", 2500)
    quiet = ["spawn_points=[]", "enemies=[]", "round_limit=900"]
    results = run("long", players=1, policy="idle", set=quiet)
    assert results.games["game"].to_list() == list(range(100))
    assert results.rounds.height == 100 * 900
    assert results.rounds.filter("last")["round"].to_list() == [900] * 100


@pytest.mark.parametrize("table", TABLES)
def test_polars_and_pandas_open_each_table(run, table):
    results = run("out")
    frame = pl.read_parquet(results.out / table)
    assert frame.equals(getattr(zsim.load("out"), table))
    assert set(frame.dtypes) <= {pl.Int32, pl.Int64, pl.Boolean, pl.String}
    other = pd.read_parquet(results.out / table)
    assert (list(other.columns), len(other)) == (frame.columns, frame.height)
    assert other["cell"].tolist() == frame["cell"].to_list()


def test_totals_have_one_row_per_cell_and_cover_every_chunk(run):
    results = run("out")
    assert results.zones.select("cell", "zone").sort("cell", "zone").rows() == [
        (cell, zone) for cell in (0, 1) for zone in "abcdr"
    ]
    assert results.cards.select("cell", "card", "kind", "owner").is_unique().all()
    for cell in (0, 1):
        zones, rounds = results.zones.filter(cell=cell), results.rounds.filter(cell=cell)
        assert zones["kills"].sum() == rounds["killed"].sum() > 0
        assert zones["spawns"].sum() == rounds["spawned"].sum() > 0


def test_more_games_extend_a_run(run):
    run("grown", games=55)
    grown = run("grown")
    assert grown.played == 2 * 45
    assert tables(grown.out) == tables(run("whole").out)


@pytest.mark.parametrize("games", [100, 10])
def test_a_finished_run_is_only_summarised(run, games, capsys):
    first = run("out")
    before = snapshot(first.out)
    again = run("out", games=games)
    assert again.played == 0
    assert again.summary.equals(first.summary)
    assert snapshot(first.out) == before
    assert "Nothing was played" in capsys.readouterr().err


def test_a_run_stopped_between_two_renames_resumes_to_the_same_rows(run, monkeypatch):
    commit = Folder.commit

    def stop_at_second_chunk(folder, names, part):
        if part == parts.Chunk(0, 40, 80).file_name:
            commit(folder, names[:1], part)
            raise KeyboardInterrupt
        commit(folder, names, part)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "commit", stop_at_second_chunk)
        run("out", jobs=1)
    with pytest.raises(zsim.InputError, match="not finished"):
        zsim.load("out")
    # Fewer games this time, so that the half-committed chunk is not simply overwritten.
    resumed = run("out", games=70)
    assert resumed.played == 2 * 70 - 40
    assert tables(resumed.out) == tables(run("whole", games=70).out)
    assert not (resumed.out / "tmp").exists()


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"seed": 1}, "seed"),
        ({"policy": "random"}, "policy"),
        ({"players": 2}, "player counts"),
        ({"set": {"heroes.scout.health": 2}}, "mission content"),
    ],
)
def test_a_different_run_is_refused_untouched(run, change, named):
    out = run("out").out
    before = snapshot(out)
    with pytest.raises(zsim.InputError, match=f"different run.*{named}"):
        run("out", **change)
    assert snapshot(out) == before


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json", "tmp/draft.txt"])
def test_somebody_elses_folder_is_refused_untouched(run, name):
    path = Path("out", name)
    path.parent.mkdir(parents=True)
    path.write_text('{"name": "mine"}')
    before = snapshot(Path("out"))
    with pytest.raises(zsim.InputError, match="not zsim's"):
        run("out")
    assert snapshot(Path("out")) == before


def test_a_folder_that_another_run_is_writing_is_refused(run):
    out = run("out").out
    with filelock.FileLock(out / ".lock"), pytest.raises(zsim.InputError, match="another zsim"):
        run("out", games=200)


@pytest.mark.parametrize("name", ["take:2", "try [1]", "dice=3", "caf\u00e9 100%"])
def test_any_folder_name_is_just_a_name(run, name):
    assert run(name, games=3).games.shape == run("plain", games=3).games.shape
    assert zsim.replay(name, 2)["game"] == 2


def test_every_cell_is_checked_before_any_is_played(run):
    with pytest.raises(zsim.InputError):
        run("out", players="1-3")
    assert not Path("out").exists()


def test_the_default_folder_is_named_for_the_run(run):
    first = run(None).out
    assert first.parent == Path("results")
    assert first.name.startswith("corner-shop-1-2p-novice-")
    assert run(None, games=120).out == first
    assert run(None, seed=1).out != first
    fewer = run(None, games=30)
    assert fewer.out != first
    assert fewer.summary["games"].to_list() == [30, 30]
