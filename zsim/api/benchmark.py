"""Measuring how fast this machine plays."""

import hashlib
import math
import subprocess
import sys
import tempfile
import tomllib
from importlib import resources
from pathlib import Path
from typing import Any

import joblib

from zsim.api import options
from zsim.api.options import MissionRef
from zsim.api.runs import load
from zsim.errors import InputError, ZsimError
from zsim.rulesets import ruleset
from zsim.runner.cells import Cell, plan_cells
from zsim.runner.execute import Request, compile_cells, execute
from zsim.runner.progress import Progress
from zsim.text import counted

SIGNED_COLUMNS = ("game", "lineup", "outcome", "rounds", "actions")
SIGNATURE_LENGTH = 12


def bench(
    mission: MissionRef | None = None,
    *,
    games: int | None = None,
    baseline: str | Path | None = None,
    quiet: bool = False,
) -> dict[str, Any]:
    """Time whole runs, tables written, on one thread and on all cores.

    Gives `mission`, `players`, `cores`, `baseline` and `runs`. `baseline` is a Python script that
    prints one number, its decisions a second; each run then has its `ratio` to that.
    """
    plan = tomllib.loads((resources.files("zsim.missions") / "bench.toml").read_text("utf-8"))
    sizes: dict[str, int] = plan["games"]
    if games is not None:
        sizes = dict.fromkeys(sizes, options.whole_number(games, "--games", 1, options.MAX_GAMES))
    sources = options.open_missions([mission or plan["mission"]], ())
    players = min(plan["players"], max(ruleset(sources[0].rules).player_counts(sources[0])))
    cells = {name: plan_cells(sources, [players], None, [name])[0] for name in sizes}
    progress = Progress(quiet)
    speed = None if baseline is None else _baseline_speed(Path(baseline), progress)
    compile_cells(list(cells.values()), progress)
    cores = joblib.cpu_count()
    runs = [
        _timed(cell, sizes[name], jobs, speed, progress)
        for name, cell in cells.items()
        for jobs in sorted({1, cores})
    ]
    if len({(run["policy"], run["signature"]) for run in runs}) != len(cells):
        raise ZsimError("One thread and all cores played different games. This is a bug in zsim.")
    name = sources[0].name
    return {"mission": name, "players": players, "cores": cores, "baseline": speed, "runs": runs}


def _timed(
    cell: Cell, games: int, jobs: int, baseline: float | None, progress: Progress
) -> dict[str, Any]:
    progress.notice(f"Timing {cell.policy.name} on {counted(jobs, 'thread')}.")
    with tempfile.TemporaryDirectory(prefix="zsim-bench-") as scratch:
        request = Request([cell], games, seed=0, jobs=jobs, overrides=(), out=Path(scratch))
        work = execute(request, Progress(quiet=True))
        played = load(work.out).scan("games").select(SIGNED_COLUMNS).collect()
    actions = sum(played["actions"])
    return {
        "policy": cell.policy.name,
        "jobs": jobs,
        "games": games,
        "actions": actions,
        "seconds": work.seconds,
        "games_per_second": games / work.seconds,
        "actions_per_second": actions / work.seconds,
        "ratio": None if baseline is None else actions / work.seconds / baseline,
        "signature": hashlib.sha256(played.write_csv().encode()).hexdigest()[:SIGNATURE_LENGTH],
    }


def _baseline_speed(script: Path, progress: Progress) -> float:
    remedy = "Give a Python script that prints one number: its decisions a second."
    if not script.is_file():
        raise InputError("there is no such file", remedy, origin=str(script))
    progress.notice(f"Timing the baseline, {script}.")
    command = [sys.executable, str(script.absolute())]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise InputError(f"the baseline failed ({reason})", remedy, origin=str(script))
    try:
        speed = float(done.stdout)
    except ValueError:
        speed = math.nan
    if not 0 < speed < math.inf:
        raise InputError("the baseline did not print a positive number", remedy, (), str(script))
    return speed
