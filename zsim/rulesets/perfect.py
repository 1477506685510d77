"""What `solve` asks of a co-operative ruleset."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from zsim.rulesets.policy import Policy


class TooLargeError(Exception):
    """The search has passed a limit. Its text says what the mission has too much of."""

    def __init__(self, excess: str, is_fixed: bool = False) -> None:
        super().__init__(excess)
        self.is_fixed = is_fixed
        """Allowing more positions would not help."""


@dataclass(frozen=True, eq=False)
class Blunder:
    """One choice that is worse than the best, in one position. Each is made only once."""

    kind: str
    situation: str
    board: str
    chose: str
    best: str
    chosen_value: float
    best_value: float

    @property
    def cost(self) -> float:
        return self.best_value - self.chosen_value


@dataclass(frozen=True)
class Review:
    """One game of a policy."""

    won: bool
    blunders: tuple[Blunder, ...]


class Solver(Protocol):
    """Perfect play of one mission. Its methods may raise `TooLargeError`, and it is then spent."""

    @property
    def states(self) -> int:
        """The positions that it has valued so far."""

    @property
    def legend(self) -> str: ...

    def is_compiled(self) -> bool: ...

    def solve(self) -> tuple[float, float]:
        """The chance of winning, and how far the outcomes that were left out could raise it."""

    def review(self, policy: Policy, seed: int, games: range) -> Iterator[Review]:
        """Play the games of these numbers with a compiled policy."""


def solver_of(rules: str, prepared: Any, most_states: int, tell: Callable[[int], None]) -> Solver:
    """`tell` is given the number of positions several times a second."""
    module = importlib.import_module(f"{__package__}.{rules}.solving.solver")
    solver: Solver = module.Solver(prepared, most_states, tell)
    return solver
