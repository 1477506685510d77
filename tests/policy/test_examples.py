"""The policies that users copy, from `examples/` and from the manual."""

import re
from pathlib import Path

import numpy as np
import pytest

import zsim
from tests.lockstep.missions import MISSIONS
from tests.samples import write

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "own-policy.md").read_text("utf-8")
EAGER, STEPPING = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[:2]
WEIGHTS = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)[0]

PLAYED = [
    ("steady.toml", "hero"),
    ("fetcher.py", "hero"),
    ("shopper.py", "zwars"),
    ("survivor.py", "plague"),
    *(("scorer.py", rules) for rules in ("hero", "zombie", "versus")),
]
# Simple players hardly ever win the usual two.
WINNABLE = MISSIONS | {"zombie": "growing-hunger", "plague": "danse-macabre"}


def assert_clearly_beats_random(policy, rules, out):
    rival = ":random" if rules in ("versus", "zwars") else ""
    run = zsim.run(WINNABLE[rules], policy=[f"{policy}{rival}", "random"], games=100, out=out)
    assert run.summary["ci_low"][0] > run.summary["ci_high"][1]


@pytest.mark.parametrize(("name", "rules"), PLAYED)
def test_an_example_clearly_beats_random(name, rules, tmp_path):
    assert_clearly_beats_random(ROOT / "examples" / name, rules, tmp_path)


def test_every_example_is_played_here():
    assert {file.name for file in (ROOT / "examples").glob("*.*")} == {name for name, _ in PLAYED}


@pytest.mark.parametrize(
    ("text", "name"), [(EAGER, "eager.py"), (WEIGHTS, "mine.toml")], ids=[1, 2]
)
def test_the_manuals_policies_clearly_beat_random(text, name, tmp_path):
    assert_clearly_beats_random(write(tmp_path, text, name), "hero", tmp_path / "out")


def test_the_manuals_loop_plays_every_game():
    names = {}
    exec(STEPPING.replace("games=500", "games=20"), names)
    assert names["env"].games["game"].to_list() == list(range(20))


def test_the_manual_names_all_that_a_numpy_policy_is_shown_and_nothing_else():
    section = PAGE[PAGE.index("### Actions and options") : PAGE.index("## A compiled function")]
    found = {"actions", "names", "step"}
    for mission in MISSIONS.values():
        seen = zsim.Environment(mission, games=1, quiet=True).reset()
        shown = [name for name in dir(seen) if not name.startswith("_")]
        found.update(name for name in shown if isinstance(getattr(seen, name), np.ndarray))
        found.update(dir(seen.options), vars(seen.names))
    assert set(re.findall(r"`(\w+)`", section)) == found
