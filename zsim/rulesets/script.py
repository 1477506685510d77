"""Gathering a watched game's events into its story, step by step."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from zsim.kernel.layout import MAX_EVENTS
from zsim.rulesets.camera import Camera
from zsim.rulesets.film import Detail, Event
from zsim.rulesets.protocol import Story
from zsim.text import counted

DETAIL = 2
"""The depth of what happens within a turn or phase."""
BEFORE_THE_LOG = -1


class Script:
    def __init__(self, camera: Camera | None) -> None:
        self._camera = camera
        self._events: list[Event] = []
        self._step = {BEFORE_THE_LOG: Event(0, "setup", "Setup", depth=0)}
        self.round = 0

    def add(
        self, place: int, what: IntEnum, amount: int, depth: int, text: str, detail: Detail
    ) -> None:
        """An event that begins at `place` in the log. The `amount` of a round's is its number."""
        self.round = amount if depth == 0 else self.round
        self._step[place] = Event(self.round, what.name.lower(), text, depth, detail)

    def end_step(self, game: Any, played: int) -> None:
        """`played` is the game's own round, of which a full log may not have told."""
        if game.log.count > MAX_EVENTS:
            text = f"{counted(game.log.count - MAX_EVENTS, 'more event')}, too many to keep."
            self._step[MAX_EVENTS] = Event(played, "overflow", text, DETAIL)
            self.round = played
        if self._camera:
            self._camera.shoot(game, self._step)
        self._events += self._step.values()
        self._step = {}

    def story(
        self, boards: Mapping[int, str], last_board: str, legend: str, row: Mapping[str, object]
    ) -> Story:
        frames = self._camera.frames if self._camera else ()
        return Story(tuple(self._events), boards, last_board, legend, row, tuple(frames))
