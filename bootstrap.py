#!/usr/bin/env python3
"""Run one of the project's tools from .venv, first making .venv and installing what it needs.

python3 bootstrap.py zsim list missions
python3 bootstrap.py pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
EXTRAS = {
    "zsim": "",
    "python": "",
    "jupyter": "[notebooks]",
    "pytest": "[test]",
    "ruff": "[lint]",
    "mypy": "[lint]",
    "lint-imports": "[lint]",
}


def install(extra: str) -> None:
    """Install zsim with `extra`, unless that was done here for this very pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extra}"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing zsim{extra} into {VENV}. This happens once.", file=sys.stderr, flush=True)
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for command in ([sys.executable, "-m", "venv", str(VENV)], [*pip, "--editable", f".{extra}"]):
        # Their output goes to stderr, to leave stdout to the tool.
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The set-up failed, for the reason given above.")
    stamp.write_text(wanted)
    (VENV / "installed").write_text(wanted)  # every extra includes zsim itself


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("zsim needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if len(sys.argv) < 2 or sys.argv[1] not in EXTRAS:
        sys.exit(f"Usage: python3 bootstrap.py {'|'.join(EXTRAS)} [ARGUMENT...]")
    tool, *arguments = sys.argv[1:]
    install(EXTRAS[tool])
    command = [str(BIN / tool), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process, so wait for the tool and leave Ctrl-C to it.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
