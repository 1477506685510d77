"""What a numpy policy is shown: a row for each game that waits for its decision.

An array is read from the games when it is first asked for, so a policy pays only for what it uses.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from types import MappingProxyType, SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from zsim.content.names import suggest
from zsim.errors import ZsimError
from zsim.kernel.chance import GAMMA, MIX_1, MIX_2
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import Handle, dtype_of
from zsim.lockstep.actions import ABSENT, Actions, Array, frozen, numbers_of
from zsim.lockstep.layout import Detail, Row

if TYPE_CHECKING:
    from zsim.lockstep.batch import Batch

FRACTION_BITS = 53


def shown(read: Callable[[Any], Array]) -> cached_property[Array]:
    """Make a method an array that is worked out once, and cannot be written to."""

    def once(self: Any) -> Array:
        return frozen(read(self))

    once.__doc__ = read.__doc__
    return cached_property(once)


def first_of(records: Array) -> Handle:
    """An array of records as compiled code takes it."""
    return Handle(records[0, ...])


def unpacked(sets: Array, size: int) -> Array:
    """Stored sets as booleans, along the last axis."""
    words = np.ascontiguousarray(sets).view(np.uint8)
    return np.unpackbits(words, axis=-1, count=size, bitorder="little").view(bool)


def _scrambled(bits: Array) -> Array:
    for shift, mix in ((30, MIX_1), (27, MIX_2)):
        bits = (bits ^ bits >> shift) * mix
    return np.asarray(bits ^ bits >> 31)


class Options:
    """The legal actions of all the rows, in one flat list, row after row.

    It has `row` and `action`, every column of `Actions`, and what the position adds to them.
    """

    details: ClassVar[tuple[str, ...]] = ()

    def __init__(self, seen: Any) -> None:
        self._seen = seen
        choices = seen._batch.games["choices"]
        counts = seen._take(choices["count"])
        width = counts.max(initial=0)
        is_offered = np.arange(width) < counts[:, None]
        offered = seen._take(choices["options"][:, :width])[is_offered]
        self._starts = np.cumsum(counts, dtype=np.int64) - counts
        self.row = frozen(np.repeat(np.arange(len(counts)), counts))
        self.action = frozen(numbers_of(seen.actions, seen.decision[self.row], offered))

    def __len__(self) -> int:
        return len(self.row)

    def __getattr__(self, name: str) -> Array:
        if name in self.details:
            values = self._seen._survey[1][name]
            column = values.astype(np.int32 if values.dtype.kind == "i" else values.dtype)
        elif not name.startswith("_") and name in dir(self._seen.actions):
            column = getattr(self._seen.actions, name)[self.action]
        else:
            known = () if name.startswith("_") else dir(self)
            raise AttributeError(f"options have no '{name}'. {suggest(name, known)}")
        setattr(self, name, column)
        return frozen(column)

    def __dir__(self) -> list[str]:
        own = {name for name in super().__dir__() if not name.startswith("_")} - {"details"}
        return sorted({*own, *self.details, *dir(self._seen.actions)})

    @shown
    def suggested(self) -> Array:
        """Whether it is the one that the helper would take."""
        return np.asarray(self.action == self._seen.suggestion[self.row])

    @shown
    def luck(self) -> Array:
        """From 0 up to 1, settled by the seed, the game and the decision alone."""
        seen, slots = self._seen, self._seen._batch.slots
        salt, asked = (seen._take(slots[name]).astype(np.uint64) for name in ("salt", "asked"))
        bits = _scrambled(_scrambled(salt) + asked * GAMMA)[self.row]
        bits = _scrambled(bits + self.action.astype(np.uint64) * GAMMA)
        return np.asarray((bits >> 64 - FRACTION_BITS) / (1 << FRACTION_BITS))


class Observation:
    """The decisions that wait for one side. The first axis of each array is the row."""

    _options: ClassVar[type[Options]] = Options

    def __init__(self, batch: Batch, side: int, slots: Array) -> None:
        self._batch, self._side, self._slots, self._moment = batch, side, slots, batch.moment
        self._table = batch.rules.table(batch.games, side)
        self.actions: Actions = batch.rules.actions(side)

    def __len__(self) -> int:
        return len(self._slots)

    def __repr__(self) -> str:
        names = ", ".join(name for name in dir(self) if not name.startswith("_"))
        return f"<{len(self)} decisions, with {names}>"

    if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

        def __getattr__(self, name: str) -> object:
            known = [each for each in dir(self) if not each.startswith("_")]
            raise AttributeError(f"an observation has no '{name}'. {suggest(name, known)}")

    def _check_is_current(self) -> None:
        if self._moment != self._batch.moment:
            raise ZsimError(
                "The games have moved on since this observation. Read what you need from it "
                "before the next `step` or `reset`."
            )

    def _take(self, stored: Array) -> Array:
        self._check_is_current()
        rows: Array = stored[self._slots]
        return rows

    def _counts(self, stored: Array) -> Array:
        """Widened, since a policy's arithmetic would overflow the kernel's narrow numbers."""
        return self._take(stored).astype(np.int32)

    def _numbers(self, stored: Array) -> Array:
        numbers = self._counts(stored)
        return np.where(numbers == NONE, ABSENT, numbers)

    def _blank_rows(self) -> Array:
        self._check_is_current()
        rows = np.zeros(len(self), dtype_of(Row))
        rows["slot"] = self._slots
        return rows

    @cached_property
    def _survey(self) -> tuple[Array, Array]:
        """A `Row` for each row, and a `Detail` for each option."""
        rows, details = self._blank_rows(), np.zeros(len(self.options), dtype_of(Detail))
        if len(self):
            batch = self._batch
            table = batch.scenario, first_of(batch.games), batch.space
            batch.rules.kernel.survey(*table, first_of(rows), len(rows), first_of(details))
        return rows, details

    @property
    def weights(self) -> Mapping[str, float]:
        """The policy's own, as any settings have changed them."""
        self._batch.weights_were_read[self._side] = True
        return MappingProxyType(self._batch.players[self._side].weights)

    @cached_property
    def names(self) -> SimpleNamespace:
        return self._batch.rules.names(self._side)

    @cached_property
    def options(self) -> Options:
        return self._options(self)

    @shown
    def game(self) -> Array:
        return self._take(self._batch.slots["number"])

    @shown
    def round(self) -> Array:
        return self._counts(self._table["round"])

    @shown
    def decision(self) -> Array:
        return self._counts(self._batch.games["choices"]["decision"])

    @shown
    def seat(self) -> Array:
        return self._numbers(self._batch.games["choices"]["seat"])

    @shown
    def subject(self) -> Array:
        return self._numbers(self._batch.games["choices"]["subject"])

    @shown
    def amount(self) -> Array:
        return self._counts(self._batch.games["choices"]["amount"])

    @shown
    def suggestion(self) -> Array:
        """The action that the helper would take."""
        return numbers_of(self.actions, self.decision, self._take(self._batch.slots["choice"]))

    @shown
    def mask(self) -> Array:
        """Whether each action is legal in each row."""
        mask = np.zeros((len(self), len(self.actions)), bool)
        mask[self.options.row, self.options.action] = True
        return mask

    def best(self, scores: ArrayLike) -> Array:
        """Each row's legal action of the highest score. Ties go to the helper's, then the first.

        `scores` has a number for each of `options`, or is shaped like `mask`.
        """
        options, values = self.options, np.asarray(scores, float)
        if values.shape == (len(self), len(self.actions)):
            values = values[options.row, options.action]
        if values.shape != (len(options),):
            wanted = f"({len(options)},), or ({len(self)}, {len(self.actions)}) like the mask"
            raise ValueError(f"the scores have the shape {values.shape}, and need {wanted}")
        if np.isnan(values).any():
            action = self.actions.name[options.action[np.isnan(values).argmax()]]
            raise ValueError(f"the score of '{action}' is not a number")
        if not len(self):
            return options.action
        is_top = values == np.maximum.reduceat(values, options._starts)[options.row]
        places = np.where(is_top, np.arange(len(options)), len(options))
        first = options.action[np.minimum.reduceat(places, options._starts)]
        return np.where(is_top[options.suggested], self.suggestion, first)
