import os
import subprocess
import sys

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
    was_ready = mark.is_ready
    mark(thing)
    print(was_ready, thing.marked, thing.other)
"""
SHARED = (
    "from zsim.kernel.native.functions import compiled\n@compiled\ndef bonus() -> int:\n  return {}"
)


def run(folder, *modules, checked="1"):
    script = "".join(f"import {name}; {name}.report();" for name in modules)
    env = os.environ | {"ZSIM_CACHE_DIR": str(folder / "cache"), "ZSIM_CHECKED": checked}
    command = [sys.executable, "-B", "-c", script]
    return subprocess.check_output(command, cwd=folder, env=env, text=True).splitlines()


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
