"""Which way each branch usually goes, so that LLVM lays the usual path out straight.

`branches.toml` has a digit for each branch of a function, and `experiments/training/branches.py`
writes it. It changes no result. A function that has since gained or lost a branch goes without.
"""

import functools
import tomllib
from pathlib import Path

from llvmlite import ir

FILE = Path(__file__).with_suffix(".toml")
ODDS = ((1, 2000), (1, 60), (1, 10), (1, 3), (1, 1), (3, 1), (10, 1), (60, 1), (2000, 1))
"""For each digit, how often the condition holds against how often it does not."""
UNREACHED = "-"


@functools.cache
def _digits() -> dict[str, str]:
    return tomllib.loads(FILE.read_text("utf-8"))


def open_branches(module: ir.Module) -> list[ir.ConditionalBranch]:
    """Those that are not already marked as unlikely, as the tests for an error are."""
    ends = (block.terminator for function in module.functions for block in function.blocks)
    return [e for e in ends if isinstance(e, ir.ConditionalBranch) and "prof" not in e.metadata]


def weigh(name: str, module: ir.Module) -> None:
    branches, digits = open_branches(module), _digits().get(name, "")
    if len(digits) == len(branches):
        for branch, digit in zip(branches, digits, strict=True):
            if digit != UNREACHED:
                branch.set_weights(ODDS[int(digit)])
