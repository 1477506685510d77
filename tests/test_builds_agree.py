"""The narrow build, which users run, plays the very games of the checked one, which tests run.

It compiles everything a second time, so it is left to `.ci/run`: pytest -m builds
"""

import os
import random
import subprocess
import sys

import pytest
import tomlkit

import zsim
from tests.generated.missions import accepted, random_mission
from tests.samples import tables
from zsim.content.missions import bundled_missions
from zsim.rulesets import ruleset

GAMES = {"random,novice,veteran": 25, "expert+budget=0.05": 1}
GENERATED = 60


def small_missions(rules, folder):
    for source in bundled_missions():
        if source.rules == rules and ruleset(rules).prepare(source, None).scenario.is_small:
            yield source.slug, None
    for seed in range(GENERATED):
        content = random_mission(rules, random.Random(seed), (3, 8))
        if (prepared := accepted(content)) and prepared.scenario.is_small:
            file = folder / f"{seed}.toml"
            file.write_text(tomlkit.dumps(content), "utf-8")
            yield str(file), prepared.players


@pytest.mark.builds
@pytest.mark.parametrize("rules", ["hero", "zombie", "plague", "versus"])
def test_bundled_and_generated_missions_give_the_same_tables(rules, tmp_path):
    runs = [
        (mission, {"players": players, "policy": policy, "games": games, "quiet": True})
        for mission, players in small_missions(rules, tmp_path)
        for policy, games in GAMES.items()
    ]
    assert len(runs) > GENERATED
    script = "import zsim\n" + "".join(
        f"zsim.run({mission!r}, out='narrow{number}', **{options!r})\n"
        for number, (mission, options) in enumerate(runs)
    )
    env = os.environ | {"ZSIM_CHECKED": "0"}
    subprocess.run([sys.executable, "-"], input=script.encode(), cwd=tmp_path, env=env, check=True)
    for number, (mission, options) in enumerate(runs):
        checked = zsim.run(mission, out=tmp_path / f"checked{number}", **options)
        assert tables(checked.out) == tables(tmp_path / f"narrow{number}"), (mission, options)
