"""However a run is stopped, the same command ends with the rows of an unbroken one."""

import errno
import itertools
import json
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

import zsim
from tests.samples import SHOP, luck, snapshot, tables, write
from zsim.runner.folder import Folder

STUDIES = {
    "run": {"players": "1-2", "precision": 0.05},
    "compare": {"change": "round_limit=2", "precision": 0.04},
    "lineups": {"players": 2, "race": True, "finalists": 2, "heroes": "a,b", "games": 120},
    "cards": {"players": 2, "games": 120},
    "sensitivity": {"only": "round_limit,heroes.a.skills", "players": 2, "games": 120},
    "balance": {"players": 2, "target": 0.7, "vary": "round_limit=1..5", "games": 120},
}
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


def play(name, out, **options):
    mission = write(Path(), luck({"a": 6, "b": 5, "c": 6, "d": 5}))
    found = getattr(zsim, name)(mission, policy="idle", jobs=1, out=out, **STUDIES[name] | options)
    return found.played if name == "run" else found["played"]


def contents(out):
    return tables(Path(out)), json.loads(Path(out, "manifest.json").read_text())


@pytest.mark.parametrize("name", STUDIES)
def test_a_disk_that_fills_at_any_point_loses_no_saved_game(name, monkeypatch):
    total = play(name, "whole")
    replace = Path.replace
    for room in itertools.count(0, 3):
        renames = itertools.count()

        def filling(path, target, renames=renames, room=room):
            if next(renames) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            return replace(path, target)

        out = f"out{room}"
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", filling)
            try:
                play(name, out)
                break
            except zsim.ZsimError as error:
                assert "No space left" in str(error) and "same command" in str(error)
        saved = sum(_games_in(part) for part in Path(out).glob("games/*"))
        assert play(name, out) == total - saved
        assert contents(out) == contents("whole")
    assert room >= 6


def _games_in(part):
    first, last = part.stem.partition("games")[2].split("-")
    return int(last) - int(first) + 1


@pytest.mark.parametrize("name", ["lineups", "cards", "sensitivity", "balance"])
def test_more_games_extend_a_study_even_if_it_then_decides_otherwise(name):
    play(name, "grown", games=4)
    assert play(name, "grown") < play(name, "whole")
    assert contents("grown") == contents("whole")


@pytest.mark.parametrize("name", STUDIES)
def test_a_finished_study_is_only_read(name):
    play(name, "out")
    before = snapshot(Path("out"))
    assert play(name, "out") == play(name, "out", games=3, precision=None) == 0
    assert snapshot(Path("out")) == before


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("balance", {"target": 0.2}, "--target"),
        ("balance", {"vary": "round_limit=1..4"}, "--vary"),
        ("balance", {"set": "heroes.a.health=2"}, "mission content"),
        ("balance", {"lean": False}, "--lean"),
        ("cards", {}, "command"),
    ],
)
def test_another_question_is_a_different_run(name, options, named):
    play("balance", "out")
    before = snapshot(Path("out"))
    with pytest.raises(zsim.InputError, match=f"different run.*{named}"):
        play(name, "out", **options)
    assert snapshot(Path("out")) == before


@pytest.mark.parametrize(
    ("name", "more", "remedy"),
    [
        ("cards", {"games": 900}, "--games 900"),
        ("compare", {"precision": 0.01}, "--precision 0.01"),
    ],
)
def test_a_stopped_study_is_not_cut_short_by_asking_for_less(name, more, remedy, monkeypatch):
    play(name, "out")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "commit", Mock(side_effect=KeyboardInterrupt))
        play(name, "out", **more)
    before = snapshot(Path("out"))
    with pytest.raises(zsim.InputError, match=remedy):
        play(name, "out")
    assert snapshot(Path("out")) == before


def test_a_lean_run_has_the_same_games_and_no_tables_of_rounds_or_heroes():
    options = {"policy": "novice", "games": 50}
    full = zsim.run(write(Path(), SHOP), out="full", **options)
    lean = zsim.run("mission.toml", out="lean", lean=True, **options)
    assert tables(lean.out) == {key: tables(full.out)[key] for key in ("games", "zones", "cards")}
    assert lean.summary["spawn_pressure"].to_list() == [None]
    assert zsim.replay("lean", 4)["events"] == zsim.replay("full", 4)["events"]
    with pytest.raises(zsim.InputError, match="--full"):
        lean.scan("rounds")


def test_a_second_writer_is_refused_while_a_study_plays(monkeypatch):
    commit, refusals = Folder.commit, []

    def intrude(folder, names, part):
        if not refusals:
            with pytest.raises(zsim.InputError, match="another zsim") as refusal:
                play("cards", "out")
            refusals.append(refusal)
        commit(folder, names, part)

    monkeypatch.setattr(Folder, "commit", intrude)
    play("cards", "out")
    play("cards", "whole")
    assert refusals and contents("out") == contents("whole")


COMMAND = [
    sys.executable,
    "-m",
    "zsim",
    "run",
    "mission.toml",
    "--policy",
    "novice",
    "--out",
    "out",
]


def same_rows(games):
    resumed = zsim.run("mission.toml", policy="novice", games=games, out="out")
    whole = zsim.run("mission.toml", policy="novice", games=games, out="whole")
    names = ("games", "rounds", "heroes", "zones", "cards")
    assert all(getattr(resumed, name).equals(getattr(whole, name)) for name in names)
    return resumed.played


@posix
def test_a_process_that_is_killed():
    write(Path(), SHOP)
    with subprocess.Popen([*COMMAND, "--games", "100000"], stderr=subprocess.DEVNULL) as process:
        while len(list(Path().glob("out/games/*"))) < 2 and process.poll() is None:
            time.sleep(0.002)
        process.kill()
    assert 0 < same_rows(100_000) < 100_000


@posix
def test_a_write_that_the_system_refuses_halfway():
    import resource

    write(Path(), SHOP)
    zsim.run("mission.toml", policy="novice", games=100, out="out")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    done = subprocess.run(
        [*COMMAND, "--games", "30000"],
        capture_output=True,
        text=True,
        preexec_fn=limit,
        check=False,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "writing failed" in done.stderr
    assert 0 < same_rows(30_000) <= 30_000 - 100
