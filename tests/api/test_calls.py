"""A folder keeps the command that plays its games again, even if Python played them."""

import json
import pickle
import shlex
from pathlib import Path

import pytest

import zsim
from tests.cli.test_commands import command
from tests.samples import SHOP, tables, write

FILE = "my shop.toml"
NOVICE = {"policy": "novice", "games": 30}
CALLS = {
    "run": lambda **more: zsim.run(
        iter([Path(FILE)]),
        players=range(1, 3),
        set={"round_limit": 6, "name": 'It\'s "mine"'},
        seed=4,
        lean=True,
        **NOVICE | more,
    ),
    "precision": lambda **more: zsim.run(FILE, policy=["novice"], precision=0.055, **more),
    "difficulty": lambda **more: zsim.difficulty(FILE, heroes=["guard"], games=30, **more),
    "experiment": lambda **more: zsim.experiment("plan.toml", seed=2, **NOVICE | more),
    "compare": lambda **more: zsim.compare(
        FILE, change=["heroes.scout.health=1", "round_limit=5"], **NOVICE | more
    ),
    "lineups": lambda **more: zsim.lineups(FILE, players=1, lean=False, **NOVICE | more),
    "cards": lambda **more: zsim.cards(FILE, only=["spawn"], margin=0.02, **NOVICE | more),
    "sensitivity": lambda **more: zsim.sensitivity(
        FILE, only=["heroes.*.health", "round_limit"], finalists=1, **NOVICE | more
    ),
    "balance": lambda **more: zsim.balance(
        FILE, target=0.5, vary={"heroes.*.health": range(2, 5)}, **NOVICE | more
    ),
    "skill": lambda **more: zsim.skill(FILE, expert_games=0, games=30, **more),
    "playtests": lambda **more: zsim.playtests(FILE, log=Path("log.csv"), **NOVICE | more),
    "rotate": lambda **more: zsim.run(
        "z-wars", policy="novice:random", rotate=True, games=30, **more
    ),
    "unrotated": lambda **more: zsim.experiment("rotated.toml", rotate=False, games=30, **more),
    "tournament": lambda **more: zsim.tournament(
        "z-wars", policy=("novice", "random"), games=30, **more
    ),
}


@pytest.fixture(autouse=True)
def workplace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, SHOP, FILE)
    write(tmp_path, f'format = 1\nmissions = "{FILE}"\nprecision = "2%"', "plan.toml")
    rotated = 'format = 1\nmissions = "z-wars"\npolicies = "novice:random"\nrotate = true'
    write(tmp_path, rotated, "rotated.toml")
    write(tmp_path, "lineup,result\nscout,won\nguard,lost\n", "log.csv")


@pytest.mark.parametrize("name", CALLS)
def test_the_kept_command_plays_the_same_games(name):
    CALLS[name](out="first", jobs=1, quiet=True)
    manifest = json.loads(Path("first/manifest.json").read_text(encoding="utf-8"))
    effort = ["--games", "30"] if name != "precision" else ["--precision", "5.5%"]
    command(shlex.join([*manifest["command"], *effort, "--out", "second"]))
    assert tables(Path("second")) == tables(Path("first"))
    assert zsim.load("second").answer == manifest["answer"]


def test_jupyter_shows_results_and_answers_as_tables_of_text():
    name = {"name": "<b>Shop</b>", "heroes.scout.name": "<i>Al</i>"}
    results = zsim.run(FILE, set=name, **NOVICE)
    answer = zsim.lineups(FILE, players=1, set=name, **NOVICE)
    for html in (results._repr_html_(), answer._repr_html_()):
        assert "<table" in html
        assert "&lt;b&gt;Shop" in html
        assert "<b>" not in html
        assert "<i>" not in html
    assert f"{results.summary['win_rate'][0]:.3f}" in results._repr_html_()
    assert json.loads(json.dumps(answer))["mission"] == "<b>Shop</b>"
    assert pickle.loads(pickle.dumps(answer))._repr_html_() == answer._repr_html_()
