"""Measuring how fast this machine plays."""

import hashlib
import itertools
import math
import subprocess
import sys
import tempfile
import tomllib
from collections import defaultdict
from importlib import resources
from pathlib import Path
from statistics import median
from typing import Any

import joblib

from zsim.api import options
from zsim.api.options import MissionRef
from zsim.content.missions import MissionSource
from zsim.errors import InputError, ZsimError
from zsim.rulesets import ruleset
from zsim.rulesets.protocol import Rivalry
from zsim.runner.cells import Cell, plan_cells
from zsim.runner.crew import compile_cells
from zsim.runner.effort import Effort
from zsim.runner.progress import Progress
from zsim.runner.terms import Study, Terms
from zsim.studies.grids import play_grid

SIGNED_COLUMNS = ("game", "lineup", "outcome", "rounds", "actions")
SIGNATURE_LENGTH = 12
BASELINE_REMEDY = "Give a Python script that prints one number: its decisions a second."


def bench(
    mission: MissionRef | None = None,
    *,
    games: int | None = None,
    baseline: str | Path | None = None,
    quiet: bool = False,
) -> dict[str, Any]:
    """Time whole runs, tables written, on one thread and on all cores.

    Without a `mission`, it plays one of each ruleset. Gives `cores`, `baseline` and `runs`.
    `baseline` is a Python script that prints one number, its decisions a second; each run then has
    its `ratio` to that, except in Z Wars, whose actions are far lighter than a hero's.
    """
    plan = tomllib.loads((resources.files("zsim.missions") / "bench.toml").read_text("utf-8"))
    usual = [each["mission"] for each in plan["rules"].values()]
    sources = options.open_missions([mission] if mission else usual, ())
    if games is not None:
        games = options.whole_number(games, "--games", 1, options.MAX_GAMES)
    workloads = [_workload(source, plan["rules"][source.rules], games) for source in sources]
    progress = Progress(quiet)
    script = None if baseline is None else _script(Path(baseline))
    has_ratios = [ruleset(source.rules).RIVALRY is not Rivalry.SEATS for source in sources]
    if script and not any(has_ratios):
        cause = f"{sources[0].name} has no hero actions to set against a baseline"
        raise InputError(cause, "Leave the option out.", origin="--baseline")
    cores = joblib.cpu_count()
    speeds: list[float] = []
    runs: list[dict[str, Any]] = []
    for source, workload, has_ratio in zip(sources, workloads, has_ratios, strict=True):
        compile_cells(workload, progress)
        beside: list[float] = []
        timings: dict[tuple[Cell, int], list[dict[str, Any]]] = defaultdict(list)
        # A shared machine's speed drifts, so each timing is set against a baseline taken beside it.
        for repeat in range(plan["repeats"]):
            progress.notice(f"Timing {source.name}, pass {repeat + 1} of {plan['repeats']}.")
            beside += [_baseline_speed(script)] if script and has_ratio else []
            for cell, jobs in itertools.product(workload, sorted({1, cores})):
                timings[cell, jobs].append(_timed(cell, workload[cell], jobs))
        signatures = {(cell, run["signature"]) for (cell, _), ran in timings.items() for run in ran}
        if len(signatures) != len(workload):
            raise ZsimError("Two timings played different games. This is a bug in zsim.")
        runs += [_middle(ran, timings[cell, 1], beside) for (cell, _), ran in timings.items()]
        speeds += beside
    return {"cores": cores, "baseline": median(speeds) if speeds else None, "runs": runs}


def _workload(source: MissionSource, plan: dict[str, Any], games: int | None) -> dict[Cell, int]:
    """The games of each policy's cell."""
    players = min(plan["players"], max(ruleset(source.rules).player_counts(source)))
    cells = plan_cells([source], [players], None, list(plan["games"]))
    return {cell: games or plan["games"][cell.seating.name] for cell in cells}


def _timed(cell: Cell, games: int, jobs: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="zsim-bench-") as scratch:
        terms = Terms(Effort(games), jobs=jobs, out=Path(scratch), progress=Progress(quiet=True))
        work = play_grid(Study("run"), [cell], terms)
        played = work.scan("games").select(SIGNED_COLUMNS).collect()
    return {
        "mission": cell.variant.name,
        "rules": cell.variant.source.rules,
        "players": cell.variant.players,
        "policy": cell.seating.name,
        "jobs": jobs,
        "games": games,
        "actions": sum(played["actions"]),
        "seconds": work.seconds,
        "signature": hashlib.sha256(played.write_csv().encode()).hexdigest()[:SIGNATURE_LENGTH],
    }


def _middle(
    runs: list[dict[str, Any]], alone: list[dict[str, Any]], speeds: list[float]
) -> dict[str, Any]:
    """The medians over the passes. `alone` are the same passes on one thread."""
    first, times = runs[0], [run["seconds"] for run in runs]
    ratios = [first["actions"] / time / speed for time, speed in zip(times, speeds, strict=False)]
    return first | {
        "seconds": median(times),
        "games_per_second": first["games"] / median(times),
        "actions_per_second": first["actions"] / median(times),
        "speed_up": median(one["seconds"] / time for one, time in zip(alone, times, strict=True)),
        "ratio": median(ratios) if ratios else None,
    }


def _script(script: Path) -> Path:
    if not script.is_file():
        raise InputError("there is no such file", BASELINE_REMEDY, origin=str(script))
    return script


def _baseline_speed(script: Path) -> float:
    command = [sys.executable, str(script.absolute())]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        reason = done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}"
        raise InputError(f"the baseline failed ({reason})", BASELINE_REMEDY, origin=str(script))
    try:
        speed = float(done.stdout)
    except ValueError:
        speed = math.nan
    if not 0 < speed < math.inf:
        raise InputError(
            "the baseline did not print a positive number", BASELINE_REMEDY, (), str(script)
        )
    return speed
