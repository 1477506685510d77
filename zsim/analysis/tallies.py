"""Running sums over the games of several cells, matched by game number.

Cells share seeds, so game 17 of one is not independent of game 17 of another. Every interval here
therefore takes the game number as its unit. Games are added a block at a time, and none is kept.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray

from zsim.analysis.intervals import Estimate, Z, padded_mean, tango, wilson

RATE_PADDING = (0, 0, 1, 1)
DIFFERENCE_PADDING = (-1, 1)
BLOCK_ROWS, LONGEST_BLOCK = 500_000, 50_000


class Tally(Protocol):
    games: int

    @property
    def columns(self) -> tuple[str, ...]:
        """Those of `games` that it needs."""

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        """Count some more games: for each cell, the rows of the same game numbers in order."""


def blocks(numbers: range, cells: int) -> Iterator[range]:
    """Game numbers, so few at a time that the rows of so many cells take little memory."""
    step = min(BLOCK_ROWS // cells, LONGEST_BLOCK)
    return (numbers[start : start + step] for start in range(0, len(numbers), step))


def stacked(block: Sequence[pl.DataFrame], column: str) -> NDArray[Any]:
    """A row for each cell and a column for each game."""
    return np.array([frame[column].to_numpy() for frame in block], np.float64)


class Wins:
    """Which games some cells won, and which of them they won together."""

    columns: tuple[str, ...] = ("won", "outcome")

    def __init__(self, cells: int) -> None:
        self.games = 0
        self._both = np.zeros((cells, cells))
        self._cut_off = np.zeros(cells)

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        won = stacked(block, "won")
        self.games += won.shape[1]
        self._both += won @ won.T
        self._cut_off += [int((frame["outcome"] == "round_limit").sum()) for frame in block]

    def wins(self, cell: int = 0) -> int:
        return int(self._both[cell, cell])

    def rate(self, cell: int = 0, z: float = Z) -> Estimate:
        return wilson(self.wins(cell), self.games, z)

    def described(self, cell: int = 0) -> dict[str, Any]:
        """A cell's win rate as the commands give it."""
        cut_off = float(self._cut_off[cell]) / self.games
        return {**self.rate(cell).named("win_rate"), "games": self.games, "cut_off": cut_off}

    def alone(self, cell: int, other: int) -> int:
        """The games that `cell` won and `other` lost."""
        return self.wins(cell) - int(self._both[cell, other])

    def difference(self, first: int = 0, second: int = 1, z: float = Z) -> Estimate:
        """The second cell's win rate less the first's."""
        return tango(self.alone(second, first), self.alone(first, second), self.games, z)

    def mean_rate(self, among: Sequence[int] | None = None) -> Estimate:
        """The average win rate of some cells, or of them all."""
        cells = list(range(len(self._both)) if among is None else among)
        if len(cells) == 1:
            return self.rate(cells[0])
        weights = np.zeros(len(self._both))
        weights[cells] = 1 / len(cells)
        return self._weighted(weights, RATE_PADDING, Z).within(0.0, 1.0)

    def contrast(self, weights: ArrayLike, z: float = Z) -> Estimate:
        """A weighted sum of the cells' win rates, whose weights add up to zero."""
        most = float(np.maximum(weights, 0).sum())
        return self._weighted(np.asarray(weights), DIFFERENCE_PADDING, z).within(-most, most)

    def _weighted(self, weights: NDArray[Any], padding: Sequence[int], z: float) -> Estimate:
        # Rounding would otherwise show cells that played alike as a hair apart.
        total = round(float(weights @ self._both.diagonal()), 6) + 0.0
        return padded_mean(self.games, total, float(weights @ self._both @ weights), padding, z)


class Victories(Wins):
    """Competitive wins. Each claim is a cell and some of its sides, and counts as a cell."""

    columns = ("winner", "outcome")

    def __init__(self, claims: Sequence[tuple[int, Sequence[str]]]) -> None:
        super().__init__(len(claims))
        self._claims = claims

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        super().add([won_by(block[cell], sides) for cell, sides in self._claims])


def won_by(games: pl.DataFrame, sides: Sequence[str]) -> pl.DataFrame:
    """With `won` speaking for these sides. A game that nobody wins is no win of theirs."""
    return games.with_columns(won=pl.col("winner").is_in(sides).fill_null(False))


class Shift:
    """How a number of each game differs between two cells."""

    def __init__(self) -> None:
        self._games = self._differing = 0
        self._sums = np.zeros(2)
        self._squares = 0.0

    def add(self, values: NDArray[Any]) -> None:
        differences = values[1] - values[0]
        self._games += len(differences)
        self._differing += int(np.count_nonzero(differences))
        self._sums += values.sum(axis=1)
        self._squares += float(differences @ differences)

    def described(self, z: float = Z) -> dict[str, float] | None:
        """None for a number that the game does not have."""
        first, second = self._sums.tolist()
        if math.isnan(first + second):
            return None
        usual = math.sqrt(self._squares / self._differing) if self._differing else 1
        estimate = padded_mean(self._games, second - first, self._squares, (-usual, usual), z)
        means = {"original": first / self._games, "changed": second / self._games}
        return means | estimate.named("difference")


class Comparison(Wins):
    """Two cells' wins, lengths and danger levels."""

    columns = (*Wins.columns, "rounds", "max_danger")

    def __init__(self, pairs: int = 1) -> None:
        super().__init__(cells=2 * pairs)
        self.rounds, self.danger = Shift(), Shift()

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        super().add(block)
        for shift, column in ((self.rounds, "rounds"), (self.danger, "max_danger")):
            shift.add(stacked(block, column).reshape(len(block) // 2, 2, -1).mean(axis=0))

    def narrowing(self) -> float:
        """How many times wider the interval would be on separate seeds (Newcombe's interval)."""
        first, second, paired = self.rate(0), self.rate(1), self.difference()
        below = math.hypot(second.value - second.low, first.high - first.value)
        above = math.hypot(second.high - second.value, first.value - first.low)
        return (below + above) / (paired.high - paired.low)
