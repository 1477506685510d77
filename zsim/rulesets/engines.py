"""Playing and telling a ruleset's games. Its kernel, and so numba, is imported on first use."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from zsim.rulesets.camera import Camera
    from zsim.rulesets.film import Position
    from zsim.rulesets.player import Player
    from zsim.rulesets.policy import Policy
    from zsim.rulesets.protocol import Recorder, Story


@dataclass(frozen=True)
class Engine:
    """`policies` has one for each of the mission's `sides`, or one for a co-operative team."""

    rules: str
    record: Callable[[Any, Any], Recorder]
    """From what was prepared, and the ruleset's `engine.Player`."""
    tell: Callable[[Any, Iterable[Any], Camera | None], Story]
    camera: type[Camera]
    position: Callable[[Any, Any], Position]

    def is_compiled(self, prepared: Any, policy: Policy) -> bool:
        return self._player().is_compiled(prepared.scenario, policy)

    def compile_all(self, prepared: Any, policy: Policy) -> None:
        self._player().compile_all(prepared.scenario, policy)

    def recorder(self, prepared: Any, policies: Sequence[Policy], seed: int) -> Recorder:
        return self.record(prepared, self._player().for_sides(prepared.scenario, policies, seed))

    def narrate(
        self, prepared: Any, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
    ) -> Story:
        player = self._player().for_sides(prepared.scenario, policies, seed)
        camera = self.camera(player.repeat, partial(self.position, prepared)) if filmed else None
        return self.tell(prepared, player.watch(game), camera)

    def _player(self) -> type[Player[Any, Any]]:
        module = importlib.import_module(f"{__package__}.{self.rules}.engine")
        found: type[Player[Any, Any]] = module.Player
        return found
