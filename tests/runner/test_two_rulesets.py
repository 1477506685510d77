"""Rulesets that were compiled in separate processes keep their own code when loaded into one.

All build the same functions for records of the same names and different layouts, and Zombie Mode's
records extend Hero Mode's. If a compiled symbol did not tell them apart, one that was loaded later
would silently run another's code.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import zsim
from tests.samples import tables

MISSIONS = ("rescue-operation", "the-hunger", "big-game-hunting")
SCRIPT = """
import sys, zsim
for mission in sys.argv[2:]:
    zsim.run(mission, policy="random", games=100, jobs=1, out=f"{sys.argv[1]}/{mission}")
"""


def test_each_gives_the_rows_that_it_gave_alone_and_with_checks_on(tmp_path):
    # The usual cache may hold code that one process compiled for both. Checks are slow to compile.
    env = os.environ | {"ZSIM_CACHE_DIR": str(tmp_path / "cache"), "ZSIM_CHECKED": "0"}

    def compiles(folder, *missions):
        command = [sys.executable, "-c", SCRIPT, folder, *missions]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return "Compiling" in done.stderr

    with ThreadPoolExecutor() as threads:
        assert all(list(threads.map(lambda mission: compiles("alone", mission), MISSIONS)))
    assert list(tmp_path.glob("cache/step-narrow-*"))
    for mission in MISSIONS:
        checked = zsim.run(mission, policy="random", games=100, out=tmp_path / mission)
        assert tables(checked.out) == tables(tmp_path / "alone" / mission)
    for folder, order in (("forward", MISSIONS), ("backward", MISSIONS[::-1])):
        assert not compiles(folder, *order)
        for mission in MISSIONS:
            assert tables(tmp_path / folder / mission) == tables(tmp_path / "alone" / mission)
