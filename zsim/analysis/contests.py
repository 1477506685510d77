"""Tallies for the studies of competitive games, where it must be said whose wins count."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from zsim.analysis.intervals import Estimate, Z, wilson
from zsim.analysis.tallies import DIFFERENCE_PADDING, RATE_PADDING, Comparison, Wins, won_by


class Decided(Wins):
    """Rates among the games that somebody won. The cells' losses count as further cells."""

    columns = (*Wins.columns, "winner")

    def __init__(self, cells: int) -> None:
        super().__init__(2 * cells)
        self._cells = cells

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        lost = ~pl.col("won") & pl.col("winner").is_not_null()
        super().add([*block, *(frame.with_columns(won=lost) for frame in block)])

    def decided(self, cell: int) -> int:
        return self.wins(cell) + self.wins(self._cells + cell)

    def rate(self, cell: int = 0, z: float = Z) -> Estimate:
        decided = self.decided(cell)
        return wilson(self.wins(cell), decided, z) if decided else Estimate(0.0, 0.0, 1.0)

    def described(self, cell: int = 0) -> dict[str, Any]:
        unknown = {} if self.decided(cell) else dict.fromkeys(self.rate(cell).named("win_rate"))
        undecided = 1 - self.decided(cell) / self.games
        return super().described(cell) | unknown | {"undecided": undecided}

    def difference(self, first: int = 0, second: int = 1, z: float = Z) -> Estimate:
        return self._combined({first: -1.0, second: 1.0}, z).within(-1.0, 1.0)

    def mean_rate(self, among: Sequence[int] | None = None) -> Estimate:
        cells = range(self._cells) if among is None else among
        if len(cells) == 1:
            return self.rate(cells[0])
        return self._combined(dict.fromkeys(cells, 1 / len(cells)), Z).within(0.0, 1.0)

    def _combined(self, shares: dict[int, float], z: float) -> Estimate:
        """A weighted sum of ratios, each made linear about its own value (the delta method)."""
        value = sum(share * self.rate(cell).value for cell, share in shares.items())
        if not all(map(self.decided, shares)):
            return Estimate(value, -1.0, 1.0)
        weights = np.zeros(2 * self._cells)
        for cell, share in shares.items():
            rate, scale = self.rate(cell).value, share * self.games / self.decided(cell)
            weights[[cell, self._cells + cell]] = scale * (1 - rate), -scale * rate
        error = self._weighted(weights, DIFFERENCE_PADDING, z)
        return Estimate(value, value + error.low, value + error.high)


class Rotated(Comparison):
    """Two variants as one policy fares in them. It has a pair of cells for each of `sides`."""

    columns = (*Comparison.columns, "winner")

    def __init__(self, sides: Sequence[str]) -> None:
        super().__init__(pairs=len(sides))
        self._sides = sides

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        super().add([won_by(frame, [self._sides[n // 2]]) for n, frame in enumerate(block)])

    def rate(self, cell: int = 0, z: float = Z) -> Estimate:
        """A variant's, over all its cells."""
        return self._weighted(self._of(cell), RATE_PADDING, z).within(0.0, 1.0)

    def described(self, cell: int = 0) -> dict[str, Any]:
        cut_off = float(self._of(cell) @ self._cut_off) / self.games
        return super().described(cell) | {"cut_off": cut_off}

    def alone(self, cell: int, other: int) -> int:
        return sum(Wins.alone(self, n + cell, n + other) for n in range(0, len(self._both), 2))

    def difference(self, first: int = 0, second: int = 1, z: float = Z) -> Estimate:
        return self.contrast(self._of(second) - self._of(first), z)

    def _of(self, variant: int) -> NDArray[Any]:
        weights = np.zeros(len(self._both))
        weights[variant::2] = 1 / len(self._sides)
        return weights


class Owned(Comparison):
    """Two cells as one owner fares in them: a side, or a character in whatever seat."""

    columns = (*Comparison.columns, "winner", "lineup")

    def __init__(self, owner: str, sides: Sequence[str]) -> None:
        super().__init__()
        winner = pl.col("winner")
        if owner not in sides:
            seat = winner.replace_strict(list(sides), range(len(sides)), default=None)
            winner = pl.col("lineup").str.split(",").list.get(seat)
        self._won = winner.eq_missing(owner)

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        super().add([frame.with_columns(won=self._won) for frame in block])
