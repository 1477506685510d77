"""A damaged folder never gives a number: it is refused with a command, and that mends it."""

import json
import shlex
import shutil
import warnings
from pathlib import Path

import polars as pl
import pytest
from click.testing import CliRunner

import zsim
from tests.runner.tampering import DAMAGE, flip, rewrite_part, rewritten_manifest
from tests.samples import SHOP, luck, snapshot, tables, write
from zsim.cli import main
from zsim.runner import parts
from zsim.runner.folder import Folder
from zsim.runner.manifest import read_manifest
from zsim.runner.seals import is_intact

OUT = Path("my run")
FIRST, SECOND, THIRD = (parts.Chunk(0, n, n + 10).file_name for n in (0, 10, 20))
STUDIES = {
    "compare": {"change": "round_limit=2"},
    "lineups": {"players": 2, "race": True, "finalists": 2},
    "balance": {"players": 2, "target": 0.7, "vary": "round_limit=1..3"},
}


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.setattr(parts, "CHUNK_GAMES", 10)
    monkeypatch.chdir(tmp_path)
    write(tmp_path, SHOP)


def run(out=OUT, games=30, **options):
    return zsim.run("mission.toml", policy="novice", games=games, jobs=1, out=out, **options)


def refusal(call, *arguments, **options):
    with pytest.raises(zsim.InputError) as raised:
        call(*arguments, **options)
    return str(raised.value)


def obey(message):
    """Give the command with which an error ends."""
    words = shlex.split(message.rpartition(": zsim ")[2])
    result = CliRunner().invoke(main, [*words, "--json"], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_every_byte_of_a_part_is_guarded():
    part, manifest = run(games=3).out / "heroes", read_manifest(OUT)
    (part,) = part.iterdir()
    for at in range(part.stat().st_size):
        flip(part, at)
        assert not is_intact(part, manifest)
        flip(part, at)
    assert is_intact(part, manifest)


@pytest.mark.parametrize(
    ("table", "damage"),
    [*(("games", damage) for damage in DAMAGE), ("rounds", "flipped"), ("heroes", "missing")],
)
def test_a_damaged_part_is_named_and_only_its_games_are_played_again(table, damage):
    whole, part = tables(run().out), OUT / table / SECOND
    DAMAGE[damage](part)
    before = snapshot(OUT)
    message = refusal(zsim.load, OUT)
    assert message.startswith(f"{part}: this part is {'missing' if damage == 'missing' else 'dam'}")
    assert refusal(zsim.write_report, OUT) == message
    assert refusal(zsim.replay, OUT, 15) == refusal(zsim.replay, OUT, find="median") == message
    assert snapshot(OUT) == before
    assert obey(message)["played"] == 10
    assert tables(OUT) == whole


def test_a_part_that_still_opens_with_other_numbers_is_played_again(capsys):
    summary, part = run().summary, OUT / "games" / FIRST
    part.write_bytes(part.read_bytes().replace(b"scout", b"scoot", 1))
    assert pl.read_parquet(part)["lineup"][0] == "scoot,guard"
    assert zsim.replay(OUT, 25)["game"] == 25
    again = run()
    assert f"1 damaged part, such as {part}" in capsys.readouterr().err
    assert again.summary.equals(summary)
    assert set(again.games["lineup"]) == {"scout,guard"}


def test_games_that_every_table_has_lost_are_named():
    whole = tables(run().out)
    for table in parts.GAME_TABLES:
        (OUT / table / THIRD).unlink()
    message = refusal(zsim.load, OUT)
    assert "game 20 of cell 0 is missing" in message
    assert obey(message)["played"] == 10
    assert tables(OUT) == whole


@pytest.mark.parametrize(("table", "played"), [("rounds", 30), ("zones", 0)])
def test_a_table_that_was_deleted_comes_back(table, played):
    whole = tables(run().out)
    shutil.rmtree(OUT / table)
    assert obey(refusal(zsim.load, OUT))["played"] == played
    assert tables(OUT) == whole


@pytest.mark.parametrize("damage", ["flipped", "stale"])
def test_totals_are_summed_again_without_play(damage):
    part = run(games=20).out / "zones" / parts.TOTALS_PART
    stale = part.read_bytes()
    whole = tables(run().out)
    part.write_bytes(stale) if damage == "stale" else DAMAGE[damage](part)
    message = refusal(zsim.load, OUT)
    assert message.startswith(f"{part}: this part is damaged")
    assert obey(message)["played"] == 0
    assert tables(OUT) == whole


@pytest.mark.parametrize("source", [f"reseeded/games/{SECOND}", f"{OUT}/games/{FIRST}"])
def test_a_sound_part_in_anothers_place_is_refused(source):
    run(), run("reseeded", seed=1)
    shutil.copy(source, OUT / "games" / SECOND)
    assert "is not as this run wrote it" in refusal(zsim.load, OUT)


def test_a_stopped_run_does_not_build_on_a_damaged_part(monkeypatch):
    def stop(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Folder, "finish", stop)
        run()
    DAMAGE["flipped"](OUT / "rounds" / FIRST)
    assert "not finished" in refusal(zsim.replay, OUT, 5)
    assert obey(refusal(zsim.load, OUT))["played"] == 10
    assert tables(OUT) == tables(run("whole").out)


@pytest.mark.parametrize("name", STUDIES)
def test_a_study_plays_damaged_parts_again_and_finds_the_same(name):
    write(Path(), luck({"a": 6, "b": 5, "c": 4}))
    options = {"policy": "idle", "games": 20, "jobs": 1, "out": OUT} | STUDIES[name]
    getattr(zsim, name)("mission.toml", **options)
    whole, answer = tables(OUT), zsim.load(OUT).answer
    lost = 0
    for part in min(OUT.glob("games/*")), max(OUT.glob("games/*")):
        lost += pl.read_parquet(part).height
        DAMAGE["flipped"](part)
    assert obey(refusal(zsim.load, OUT))["played"] == lost
    assert (tables(OUT), zsim.load(OUT).answer) == (whole, answer)


def test_a_file_managers_litter_changes_nothing():
    OUT.mkdir()
    (OUT / ".DS_Store").write_bytes(b"\0\0\0\1Bud1")
    games = run().games
    for name in (".DS_Store", "Thumbs.db", f"._{FIRST}"):
        (OUT / "games" / name).write_bytes(b"\0\0\0\1Bud1")
    with warnings.catch_warnings(action="error"):
        assert zsim.load(OUT).games.equals(games)
    assert run(games=40).games.head(30).equals(games)


@pytest.mark.parametrize("ending", [" copy.parquet", " (1).parquet", ".sync-conflict.parquet"])
def test_a_copy_of_a_part_is_left_out_kept_and_warned_of(ending):
    games = run().games
    copy = shutil.copy(OUT / "games" / FIRST, OUT / "games" / FIRST.replace(".parquet", ending))
    with pytest.warns(UserWarning, match="1 stray file"):
        assert run(games=40).games.head(30).equals(games)
    result = CliRunner().invoke(main, ["replay", str(OUT), "--find", "median"])
    assert result.stderr.startswith(
        f"Warning: This run's tables hold 1 stray file, such as {copy}."
    )


@pytest.mark.parametrize("games", [25, 50])
def test_two_copies_of_a_run_that_were_merged_count_no_game_twice(games):
    summary = run().summary
    for part in run("other", games=games).out.glob("*/cell*"):
        shutil.copy(part, OUT / part.relative_to("other"))
    if games == 25:  # its last part holds games 20 to 24, and hides that of 20 to 29
        assert obey(refusal(zsim.load, OUT))["played"] == 5
        assert zsim.load(OUT).summary.equals(summary)
    else:
        with pytest.warns(UserWarning, match="6 stray files"):
            assert zsim.load(OUT).summary.equals(summary)


@pytest.mark.parametrize("damage", ["empty", "truncated", "zeroed", "missing", "other digit"])
def test_a_damaged_manifest_is_mended_by_its_own_run_alone(damage):
    whole, path = tables(run().out), OUT / "manifest.json"
    sound = path.read_bytes()
    if damage in DAMAGE:
        DAMAGE[damage](path)
    else:
        path.write_bytes(sound.replace(b'"seed": 0', b'"seed": 1'))
    before = snapshot(OUT)
    for message in refusal(zsim.load, OUT), refusal(zsim.replay, OUT, 0):
        assert "manifest.json" in message and "mends the manifest" in message
    refusal(run, seed=1)
    assert snapshot(OUT) == before
    assert run().played == 0
    assert (tables(OUT), path.read_bytes()) == (whole, sound)


def test_a_manifest_that_an_editor_saved_is_the_same():
    summary, path = run().summary, OUT / "manifest.json"
    text = json.dumps(json.loads(path.read_bytes()), indent=4)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert zsim.load(OUT).summary.equals(summary)


def test_a_folder_of_a_later_format_is_explained_and_left_alone():
    path = run().out / "manifest.json"
    path.write_text('{"format": 2, "zsim_version": "9.0", "cells": "elsewhere"}')
    before = snapshot(OUT)
    messages = {
        refusal(zsim.load, OUT),
        refusal(zsim.write_report, OUT),
        refusal(zsim.replay, OUT, 0),
        refusal(run),
        refusal(zsim.compare, "mission.toml", change="round_limit=2", policy="idle", out=OUT),
    }
    assert messages == {
        f"{OUT}: these results are in format 2, and this zsim reads format 1. "
        "Update zsim: they were written by version 9.0."
    }
    assert snapshot(OUT) == before


@pytest.mark.parametrize("key", ["rules_fingerprint", "policy_fingerprint"])
def test_a_run_of_other_code_opens_and_replays_but_is_not_extended(key):
    summary = run().summary
    with rewritten_manifest(OUT) as manifest:
        manifest["cells"][0][key] = "0" * 16
    assert zsim.load(OUT).summary.equals(summary)
    assert zsim.replay(OUT, 7)["game"] == 7
    before = snapshot(OUT)
    message = refusal(run, games=40)
    assert "different run, with another version" in message and "zsim report" in message
    assert snapshot(OUT) == before


def test_a_run_from_before_a_column_was_added_replays():
    part = run(games=3).out / "games" / parts.Chunk(0, 0, 3).file_name
    events = zsim.replay(OUT, 1)["events"]
    rewrite_part(part, pl.read_parquet(part.read_bytes()).drop("setup_enemies"))
    assert zsim.replay(OUT, 1)["events"] == events


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(("name", "played"), [(SECOND, 20), (parts.TOTALS_PART, 0)])
def test_a_full_disk_is_explained_and_keeps_the_saved_games(name, played, monkeypatch):
    staged = Folder.staged

    def filling(folder, table, part):
        return Path("/dev/full") if part == name else staged(folder, table, part)

    with monkeypatch.context() as patch, pytest.raises(zsim.ZsimError) as raised:
        patch.setattr(Folder, "staged", filling)
        run()
    assert "(No space left on device). See that the disk has room" in str(raised.value)
    assert not (OUT / "tmp").exists()
    assert run().played == played
    assert tables(OUT) == tables(run("whole").out)
