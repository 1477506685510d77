"""What `bench` prints."""

import itertools
from collections.abc import Sequence
from typing import Any

from zsim.report.figures import decimal
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted


def show_bench(bench: dict[str, Any]) -> None:
    say(f"Whole runs, tables written, on {counted(bench['cores'], 'core')}")
    if bench["baseline"]:
        say(f"Baseline: {bench['baseline']:,.0f} decisions a second")
    for _, runs in itertools.groupby(bench["runs"], lambda run: run["mission"]):
        say()
        _show_mission(list(runs))


def _show_mission(runs: Sequence[dict[str, Any]]) -> None:
    words = wording(runs[0])
    say(f"{runs[0]['mission']}, {words.team(runs[0]['players'])}")
    title = f"{words.hero.title()} actions/s"
    rows = [
        {
            "Policy": run["policy"],
            "Threads": run["jobs"],
            "Games/s": decimal(run["games_per_second"], 0),
            **({title: decimal(run["actions_per_second"], 0)} if words.has_board else {}),
            "Speed-up": decimal(run["speed_up"], 2),
            **({"x baseline": decimal(run["ratio"], 2)} if run["ratio"] else {}),
            "Signature": run["signature"],
        }
        for run in runs
    ]
    table(list(rows[0]), (list(row.values()) for row in rows), numbers=True)
