"""Count which way each branch of the kernel and the policies goes, and store that for the compiler.

    python experiments/training/branches.py

Run it after a change to compiled code. It takes about five minutes, and changes only the speed.
"""

import math
import os
import tempfile
import tomllib
from importlib import resources
from typing import Any

import numpy as np
from llvmlite import ir

from zsim.content.missions import bundled_missions
from zsim.kernel.native import branches
from zsim.runner.cells import plan_cells

MOST_BRANCHES = 100_000
SHARE_OF_THE_BENCH = 0.2
WORD = ir.IntType(64)
HEADER = "# Written by experiments/training/branches.py. branches.py beside it has the meaning.\n"

counts = np.zeros((MOST_BRANCHES, 2), np.int64)
rows: dict[str, range] = {}


def count(name: str, module: ir.Module) -> None:
    """Make each branch add to its row of `counts`. Rulesets that share a function share rows."""
    found = branches.open_branches(module)
    if not found:
        return
    first = sum(map(len, rows.values()))
    own = rows.setdefault(name, range(first, first + len(found)))
    for row, branch in zip(own, found, strict=False):
        builder = ir.IRBuilder()
        builder.position_before(branch)
        holds, fails = (WORD(counts[row, way:].ctypes.data) for way in range(2))
        slot = builder.inttoptr(builder.select(branch.operands[0], holds, fails), WORD.as_pointer())
        builder.store(builder.add(builder.load(slot), WORD(1)), slot)


def digit(holds: int, fails: int) -> str:
    if holds + fails == 0:
        return branches.UNREACHED
    lean = math.log((holds + 1) / (fails + 1))
    return str(np.argmin([abs(lean - math.log(a / b)) for a, b in branches.ODDS]))


def _is_small(prepared: Any) -> bool:
    """A game with no board has one build only."""
    return getattr(prepared.scenario, "is_small", True)


def play() -> None:
    """What `zsim bench` plays, on every mission of the ruleset that the narrow build takes."""
    plan = tomllib.loads((resources.files("zsim.missions") / "bench.toml").read_text("utf-8"))
    for rules, each in plan["rules"].items():
        sources = [source for source in bundled_missions() if source.rules == rules]
        for policy, games in each["games"].items():
            cells = plan_cells(sources, [each["players"]], None, [policy])
            small = [cell for cell in cells if _is_small(cell.prepared)]
            for cell in small:
                cell.recorder(0).play(0, math.ceil(games * SHARE_OF_THE_BENCH / len(small)))


def main() -> None:
    branches.weigh = count
    # The counting code holds addresses of this process, so no other may load it.
    with tempfile.TemporaryDirectory() as cache:
        os.environ["ZSIM_CACHE_DIR"] = cache
        play()
    lines = [
        f'"{name}" = "{"".join(digit(*counts[row]) for row in own)}"\n'
        for name, own in sorted(rows.items())
        if counts[own].any()
    ]
    branches.FILE.write_text(HEADER + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
