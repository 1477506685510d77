"""What a batch of games asks of a ruleset."""

from __future__ import annotations

import functools
import importlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import IntEnum
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar

from zsim.kernel.native.records import Record
from zsim.lockstep.actions import ActionList, Actions, Array

if TYPE_CHECKING:
    from zsim.lockstep.observation import Observation


class Rules(ABC):
    """One mission of a ruleset, with the minds of its sides. It serves one thread."""

    kernel: ModuleType
    entry: ModuleType
    """The module that has the ruleset's `step` and `begin_game`."""
    game: ClassVar[type[Record]]
    decisions: ClassVar[type[IntEnum]]
    observation: ClassVar[type[Observation]]

    minds: Sequence[Any]
    outcomes: Sequence[str]

    def __init__(self, prepared: Any) -> None:
        self.prepared = prepared
        self._actions: dict[int, Actions] = {}

    def actions(self, side: int) -> Actions:
        if side not in self._actions:
            self._actions[side] = Actions(self.list_actions(side))
        return self._actions[side]

    @abstractmethod
    def list_actions(self, side: int) -> ActionList: ...

    @abstractmethod
    def names(self, side: int) -> SimpleNamespace:
        """Tuples of the names of what an observation numbers."""

    @abstractmethod
    def begin(self, game: Any, seed: int, number: int) -> None:
        """Set a game up, and give each of `minds` its stream."""

    @abstractmethod
    def table(self, games: Array, side: int) -> Array:
        """The part of each game that has its `round` and `outcome`."""

    @abstractmethod
    def winners(self, games: Array, slots: Array) -> Array:
        """The side that won each of these finished games, or ABSENT."""


@functools.cache
def rules_of(ruleset: str) -> type[Rules]:
    found: type[Rules] = importlib.import_module(f"zsim.lockstep.games.{ruleset}").Rules
    return found
