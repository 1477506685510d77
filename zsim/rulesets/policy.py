"""A policy, as a ruleset's engine needs it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zsim.content.weights import WeightsFile
from zsim.errors import InputError

REMEDY = "See docs/own-policy.md."

_TERMINAL_STYLE = re.compile(r"\x1b\[[0-9;]*m")
_COMPILER_CHATTER = ("Failed in nopython mode pipeline", "During: Pass")


@dataclass(frozen=True)
class InNumpy:
    """A Python function that takes some kinds of decision from a compiled helper."""

    choose: Callable[[Any], Any]
    decisions: frozenset[int]
    helper: "Policy"


@dataclass(frozen=True)
class Policy:
    name: str
    choose: Any  # the compiled function
    weights: tuple[float, ...]
    memory_bytes: int
    fingerprint: str  # of its source, its helpers, its weights and its mistake rate
    files: tuple[Path, ...]  # a user's policy file, then its local helpers; none if bundled
    mistakes: float = 0.0  # the share of its choices that are made without thought
    weight_names: tuple[str, ...] = ()
    games: int | None = None  # in a cell by default, if it is too slow for the usual number
    base: "Policy | None" = None  # as its module has it, if settings have been applied
    weights_files: tuple[WeightsFile, ...] = field(default=(), compare=False)  # as applied
    in_numpy: InNumpy | None = None  # `choose` and `memory_bytes` are then its helper's

    @property
    def named_weights(self) -> dict[str, float]:
        return dict(zip(self.weight_names, self.weights, strict=True))


def is_ready(scenario: Any, policy: Policy) -> bool:
    """Whether it can play without compiling. To ask reads its annotations, which may be faulty."""
    with _explained(policy):
        return bool(policy.choose.build(scenario).is_ready)


def compile_policy(scenario: Any, policy: Policy, signature: Any, most_memory: int) -> None:
    """Compile a policy, or explain to its author why it cannot play."""
    if policy.memory_bytes > most_memory:
        cause = f"Memory takes {policy.memory_bytes} bytes, and {most_memory} is the most"
        raise _refusal(policy, cause)
    with _explained(policy):
        if fits := policy.choose.has_signature(signature):
            policy.choose.build(scenario).compile()
    if not fits:
        raise _refusal(policy, "`choose` has the wrong arguments or result")


@contextmanager
def _explained(policy: Policy) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not policy.files:
            raise
        lines = _TERMINAL_STYLE.sub("", str(error)).splitlines()
        reason = "\n".join(line for line in lines if not line.startswith(_COMPILER_CHATTER))
        raise _refusal(policy, f"does not compile:\n{reason.strip()}") from error


def _refusal(policy: Policy, cause: str) -> InputError:
    return InputError(cause, REMEDY, origin=str(policy.files[0]) if policy.files else policy.name)
