import os
import subprocess
import sys
import time

import pytest

from tests.runner.tampering import DAMAGE
from zsim.kernel.native import cache
from zsim.kernel.native.functions import compiled

MODULE = """
from zsim.kernel.native.functions import compiled
from zsim.kernel.native.records import Int64, Record, new
from shared import bonus

class Thing(Record):
    {fields}

@compiled
def mark(thing: Thing) -> None:
    thing.marked = bonus()

def report():
    thing = new(Thing)
    was_ready = mark.build().is_ready
    mark(thing)
    print(was_ready, thing.marked, thing.other)
"""
SHARED = (
    "from zsim.kernel.native.functions import compiled\n@compiled\ndef bonus() -> int:\n  return {}"
)


def start(folder, script, checked="1"):
    env = os.environ | {"ZSIM_CACHE_DIR": str(folder / "cache"), "ZSIM_CHECKED": checked}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-B", "-c", script], cwd=folder, env=env, **pipes)


def run(folder, *modules, checked="1"):
    process = start(
        folder, "".join(f"import {name}; {name}.report();" for name in modules), checked
    )
    return process.communicate()[0].splitlines()


def triple(number: int) -> int:
    return 3 * number


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ZSIM_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_cached_code_is_reused_only_where_it_is_right(tmp_path):
    (tmp_path / "shared.py").write_text(SHARED.format(7))
    (tmp_path / "one.py").write_text(MODULE.format(fields="marked: Int64; other: Int64"))
    (tmp_path / "two.py").write_text(MODULE.format(fields="other: Int64; marked: Int64"))
    assert run(tmp_path, "one") + run(tmp_path, "two") == ["False 7 0"] * 2
    # Two record types, compiled in separate processes and loaded into one, keep their own fields.
    assert run(tmp_path, "one", "two") == ["True 7 0"] * 2
    assert run(tmp_path, "one", checked="0") == ["False 7 0"]
    (tmp_path / "shared.py").write_text(SHARED.format(8))
    assert run(tmp_path, "one") == ["False 8 0"]


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_code_is_compiled_again_and_kept(folder, damage):
    compiled(triple)(1)
    (file,) = folder.iterdir()
    DAMAGE[damage](file)
    again = compiled(triple)
    assert not again.build().is_ready
    assert again(5) == 15
    mended = compiled(triple)
    assert mended.build().is_ready
    assert mended(7) == 21


def test_two_first_runs_at_once_both_work_and_leave_sound_code(tmp_path):
    (tmp_path / "shared.py").write_text(SHARED.format(7))
    (tmp_path / "one.py").write_text(MODULE.format(fields="marked: Int64; other: Int64"))
    # Each has compiled, and waits to write until the other has too.
    script = (
        "import one; from zsim.kernel.native.cache import Store; save = Store.save_overload;"
        "Store.save_overload = lambda *given: (print(flush=True), input(), save(*given));"
        "one.report()"
    )
    both = [start(tmp_path, script) for _ in range(2)]
    assert [process.stdout.readline() for process in both] == ["\n"] * 2
    for process in both:
        print(file=process.stdin, flush=True)
    assert [process.communicate()[0] for process in both] == ["False 7 0\n"] * 2
    assert len(list((tmp_path / "cache").iterdir())) == 1
    assert run(tmp_path, "one") == ["True 7 0"]


def test_code_that_cannot_be_kept_still_runs(folder):
    folder.write_text("a file, where the folder should be")
    with pytest.warns(UserWarning, match="cannot be kept in .*cache.*Set ZSIM_CACHE_DIR"):
        assert compiled(triple)(2) == 6


def test_only_code_that_has_long_been_unused_is_dropped(folder):
    def halve(number: int) -> int:
        return number // 2

    compiled(triple)(1)
    unused, foreign = folder / f"old{cache.SUFFIX}", folder / "notes.txt"
    unused.touch(), foreign.touch()
    long_ago = time.time() - (cache.KEPT_DAYS + 1) * cache.DAY_SECONDS
    for file in folder.iterdir():
        os.utime(file, (long_ago, long_ago))
    compiled(triple)(1)
    compiled(halve)(1)
    assert sorted(file.name.partition("-")[0] for file in folder.iterdir()) == [
        "halve",
        "notes.txt",
        "triple",
    ]
