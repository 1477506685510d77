"""Calling a numpy policy, and finding the game in which it fails."""

import traceback
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np

from zsim.errors import ZsimError
from zsim.lockstep.batch import Batch
from zsim.lockstep.observation import Observation
from zsim.text import counted

Choose: TypeAlias = Callable[[Any], Any]


def play_out(batch: Batch, choosers: Mapping[int, tuple[str, Choose]]) -> set[int]:
    """Play to the end, with a named function for some sides. Gives those that were asked."""
    asked = set()
    while not batch.is_over:
        for side, (name, choose) in choosers.items():
            if len(seen := batch.observe(side)):
                title = f"policy '{name}'"
                actions = _ask(batch, choose, seen, title)
                batch.answer(seen, batch.legal_choices(seen, actions, title))
                asked.add(side)
    return asked


def _ask(batch: Batch, choose: Choose, seen: Observation, title: str) -> Any:
    try:
        return choose(seen)
    except Exception as error:
        culprits, fault = _narrow(batch, choose, seen, error)
        where = batch.where(culprits, 0)
        if len(culprits) > 1:
            where += f", with {counted(len(culprits) - 1, 'other game')}"
        raised = f"{type(fault).__name__}{_line(choose, fault)}: {str(fault).strip()}"
        raise ZsimError(f"{title} raised {raised} ({where}).") from fault


def _narrow(
    batch: Batch, choose: Choose, seen: Observation, error: Exception
) -> tuple[Observation, Exception]:
    """Halve the rows for as long as one half fails on the same line."""
    for slots in np.array_split(seen._slots, 2) if len(seen) > 1 else ():
        half = batch.rules.observation(batch, seen._side, slots)
        try:
            choose(half)
        except Exception as again:
            if type(again) is type(error) and _line(choose, again) == _line(choose, error):
                return _narrow(batch, choose, half, again)
    return seen, error


def _line(choose: Choose, error: Exception) -> str:
    """The last line reached in the policy's own file, since a command shows no traceback."""
    file = getattr(getattr(choose, "__code__", None), "co_filename", None)
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    return f" at line {lines[-1]}" if lines else ""
