"""Folders that may not be written or read. Root's power to ignore that is given up first."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import zsim
from tests.samples import SHOP, snapshot, write
from zsim.files import save
from zsim.kernel.native import cache

IS_ROOT = os.name == "posix" and os.geteuid() == 0
HUMBLY = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if IS_ROOT else []
pytestmark = pytest.mark.skipif(
    os.name != "posix" or (IS_ROOT and not shutil.which("setpriv")),
    reason="needs POSIX permissions, and as root `setpriv`",
)

POLICY = """
from zsim.policy.hero import Choices, Mind, Scenario, Step, View, compiled

@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return choices.options[{}]
"""
# One process gives every command, since each would take two seconds to start.
SCRIPT = """
import json, sys
from click.testing import CliRunner
from zsim.cli import main
ends = [CliRunner().invoke(main, line, catch_exceptions=False) for line in sys.argv[1:]]
print(json.dumps([(end.exit_code, end.stderr) for end in ends]))
"""
PLAY = "shop.toml --policy idle --games 3"
DONE = {
    f"run {PLAY} --out kept": "Nothing was played",
    "replay kept --game 1": "",
    f"run {PLAY} --out ../open/run": "",
    "run shop.toml --policy one.py,two.py --games 3 --out ../open/own": "Warning: Compiled code",
}
REFUSED = {
    f"run {PLAY}": "results cannot be kept here (Permission denied). Give --out a folder",
    f"compare {PLAY} --change round_limit=2": "results cannot be kept here (Permission denied)",
    f"run {PLAY} --games 9 --out kept": "kept: results cannot be kept here (Permission denied)",
    f"run {PLAY} --out shop.toml/run": "results cannot be kept here (Not a directory)",
    f"run {PLAY} --out private": "totals.parquet: this cannot be read (Permission denied)",
    "report private": "totals.parquet: this cannot be read (Permission denied)",
    "report kept": "kept/report.html: no file can be written here. Give --out another path.",
    "replay kept --game 1 --out game.html": "game.html: no file can be written here",
    "new Mine": "mine.toml: no file can be written here",
}


@pytest.fixture(scope="module")
def ends(tmp_path_factory):
    """The status and stderr of each command, given in a read-only folder that is also home."""
    home = tmp_path_factory.mktemp("permissions") / "home"
    (home / "cache").mkdir(parents=True)
    write(home, SHOP, "shop.toml")
    write(home, POLICY.format(0), "one.py")
    write(home, POLICY.format("choices.count - 1"), "two.py")
    zsim.run(home / "shop.toml", policy="idle", games=3, out=home / "kept")
    zsim.replay(home / "kept", 1)
    shutil.copytree(home / "kept", home / "private")
    own = list(home.rglob("*"))
    for code in cache.root().glob(f"*{cache.SUFFIX}"):
        (home / "cache" / code.name).symlink_to(code)
    before = snapshot(home / "kept")
    for path in (home, *own):
        path.chmod(0o555)
    (home / "private/zones/totals.parquet").chmod(0)
    done = subprocess.run(
        [*HUMBLY, sys.executable, "-c", SCRIPT, *DONE, *REFUSED],
        cwd=home,
        env=os.environ | {"HOME": str(home), "ZSIM_CACHE_DIR": str(home / "cache")},
        stdout=subprocess.PIPE,
        check=False,
    )
    for path in (home, *own):
        path.chmod(0o755)
    assert snapshot(home / "kept") == before
    return dict(zip([*DONE, *REFUSED], json.loads(done.stdout), strict=True))


def test_what_needs_no_writing_there_is_done_and_the_rest_is_explained(ends):
    for status, expected in (0, DONE), (2, REFUSED):
        for line, words in expected.items():
            assert (ends[line][0], words in ends[line][1]) == (status, True), (line, ends[line])


def test_a_cache_that_cannot_be_written_is_one_plain_line(ends):
    (said,) = (stderr for line, (_, stderr) in ends.items() if "one.py" in line)
    assert said.count("Compiling for the policy") == 2
    (line,) = (line for line in said.splitlines() if "cannot be kept" in line)
    assert line.startswith("Warning: Compiled code") and "Set ZSIM_CACHE_DIR" in line
    assert "warnings.warn" not in said


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_file_that_finds_the_disk_full_leaves_the_old_one_and_no_draft(tmp_path):
    page = write(tmp_path, "last week's", "page.html")
    (tmp_path / ".page.html.draft").symlink_to("/dev/full")
    with pytest.raises(zsim.InputError, match=r"No space left on device.*has room"):
        save(page, "this week's")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(page, "last week's")]
