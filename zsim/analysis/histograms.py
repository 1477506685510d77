"""How many of a cell's games had each length and danger level, among the won and the lost."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from zsim.analysis.tallies import Wins

MEASURES = {"rounds": "rounds", "danger": "max_danger"}


class Histograms(Wins):
    columns = (*Wins.columns, *MEASURES.values())

    def __init__(self) -> None:
        super().__init__(cells=1)
        self._counts = {(name, won): np.zeros(1, np.int64) for name in MEASURES for won in (0, 1)}

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        super().add(block)
        for (name, won), counts in self._counts.items():
            values = block[0].filter(won=bool(won))[MEASURES[name]].drop_nulls().to_numpy()
            more = np.bincount(values, minlength=len(counts))
            more[: len(counts)] += counts
            self._counts[name, won] = more

    def of(self, measure: str, won: bool) -> NDArray[Any]:
        return self._counts[measure, won]

    def results(self) -> NDArray[Any]:
        return np.array([self.games - self.wins(), self.wins()])
