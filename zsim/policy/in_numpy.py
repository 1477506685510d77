"""What a numpy policy's file declares beside its function."""

import functools
import importlib
import inspect
from collections.abc import Iterable
from pathlib import Path

from zsim.content.names import find
from zsim.errors import InputError, blaming
from zsim.kernel.native.sources import fingerprint
from zsim.policy.sheets import STRATEGIES

DEFAULT_HELPER = "idle"
"""It takes the default option of every decision."""


def takes_an_observation(choose: object) -> bool:
    """Whether it is a plain function of one argument, and so no compiled policy."""
    if not callable(choose) or hasattr(choose, "has_signature"):
        return False
    try:
        inspect.signature(choose).bind(None)
    except (TypeError, ValueError):
        return False
    return True


def read_decisions(ruleset: str, given: object, origin: str) -> frozenset[int]:
    """Some members of the ruleset's `Decision`, or their names. None stands for all."""
    known = list(importlib.import_module(f"zsim.policy.{ruleset}").Decision)
    if given is None:
        return frozenset(known)
    remedy = "List kinds of decision, as in [Decision.ACTION]."
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not listed:
        raise InputError("no decision is left to the policy", remedy, origin=origin)
    found = set()
    for each in listed:
        if isinstance(each, str):
            with blaming(origin):
                found.add(known[find(each, (kind.name for kind in known), "decision")])
        elif isinstance(each, type(known[0])):
            found.add(each)
        else:
            cause = f"{each!r} is not a Decision of zsim.policy.{ruleset}"
            raise InputError(cause, remedy, origin=origin)
    return frozenset(found)


@functools.cache
def observing_code() -> str:
    """A hash of the code that makes observations, on which a numpy policy's games depend."""
    lockstep = Path(__file__).parents[1] / "lockstep"
    return fingerprint([*sorted(lockstep.rglob("*.py")), *sorted(STRATEGIES.rglob("_needs.py"))])
