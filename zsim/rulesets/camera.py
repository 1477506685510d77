"""Cutting a watched game into frames, each with the position that the kernel itself reached.

One step may span a whole Enemy Phase, and the kernel pauses only at decisions. But it also stops,
as a runaway, once a count of its tasks passes a limit. So the step is played again on copies whose
count starts near that limit, each of which stops one task later than the last.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import Any, ClassVar

from zsim.kernel.layout import MAX_EVENTS
from zsim.kernel.native.records import clone, storage
from zsim.rulesets.film import Event, Frame, Position

MOST_TASKS = 2000
"""Of one step. The rest of it makes one frame, since each further task costs more to reach."""


class Camera:
    """A ruleset's subclass says where its game keeps the count and the outcome."""

    work_limit: ClassVar[int]

    def __init__(self, repeat: Callable[[Any], None], position: Callable[[Any], Position]) -> None:
        """`repeat` plays the last step again, on a copy of the game as it stood before it."""
        self._repeat, self._position = repeat, position
        self._before: Any = None
        self.frames: list[Frame] = []

    def counters(self, game: Any) -> list[Any]:
        """The records that have a `work`."""
        return [game]

    def has_run_away(self, game: Any) -> bool:
        raise NotImplementedError

    def brake(self, game: Any, tasks: list[int]) -> None:
        """Make the game stop as soon as any counter has run more than so many tasks."""
        for counter, done in zip(self.counters(game), tasks, strict=True):
            counter.work = self.work_limit - done

    def shoot(self, game: Any, events: Mapping[int, Event]) -> None:
        """Call it after every step. Each event has the place in the log at which it begins."""
        waiting = dict(events)
        for told, moment in chain(self._cuts(game, events), [(MAX_EVENTS + 1, game)]):
            if shown := tuple(waiting.pop(place) for place in list(waiting) if place < told):
                self._add(Frame(shown, self._position(moment)))
        self._before = clone(game)
        self._before.log.count = 0

    def _add(self, frame: Frame) -> None:
        if self.frames and all(event.detail.is_sequel for event in frame.events):
            frame = Frame(self.frames.pop().events + frame.events, frame.position)
        self.frames.append(frame)

    def _cuts(self, game: Any, events: Mapping[int, Event]) -> Iterator[tuple[int, Any]]:
        """The game just before each task that begins an event, with the length of its log."""
        is_whole = game.log.count <= MAX_EVENTS and not self.has_run_away(game)
        if self._before is None or len(events) < 2 or not is_whole:
            return
        told, last = 0, self._before
        for length, moment in chain(self._moments(game), [(game.log.count, game)]):
            if length > told and told in events:
                yield told, last
            if length > max(events):
                return
            told, last = length, moment

    def _moments(self, game: Any) -> Iterator[tuple[int, Any]]:
        """The game after each task of the last step, with the length of its log."""
        tasks = [0] * len(self.counters(game))
        log = storage(game.log.events)
        for _ in range(MOST_TASKS):
            moment = clone(self._before)
            self.brake(moment, tasks)
            self._repeat(moment)
            if not self.has_run_away(moment):  # the step is over, or a new round reset the count
                return
            tasks = self.advance(moment, tasks)
            length = moment.log.count - 1  # its last event tells of the stop
            if storage(moment.log.events)[:length].tobytes() == log[:length].tobytes():
                yield length, moment

    def advance(self, stopped: Any, tasks: list[int]) -> list[int]:
        """Each counter's tasks, with the one that stopped this game."""
        pairs = zip(self.counters(stopped), tasks, strict=True)
        return [done + (counter.work > self.work_limit) for counter, done in pairs]
