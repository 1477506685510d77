"""Win rates of entrants that each play one cell, or one from every side of a competitive game."""

import itertools
from collections.abc import Sequence

import numpy as np
import polars as pl

from zsim.analysis.intervals import Estimate, Z
from zsim.analysis.tallies import Wins, won_by


class Standings(Wins):
    """`entrants` has the sides that each takes in turn, a cell for each, or none if it has none."""

    def __init__(self, entrants: Sequence[Sequence[str]]) -> None:
        self._sides = [side for sides in entrants for side in sides or [""]]
        ends = list(itertools.accumulate((max(len(sides), 1) for sides in entrants), initial=0))
        self._cells = [range(*pair) for pair in itertools.pairwise(ends)]
        super().__init__(len(self._sides))
        if any(self._sides):
            self.columns = ("winner", "outcome")

    def add(self, block: Sequence[pl.DataFrame]) -> None:
        pairs = zip(block, self._sides, strict=True)
        super().add([won_by(games, [side]) if side else games for games, side in pairs])

    def share(self, entrant: int) -> Estimate:
        return self.mean_rate(self._cells[entrant])

    def cut_off(self, entrant: int) -> float:
        return float(np.mean([self.described(cell)["cut_off"] for cell in self._cells[entrant]]))

    def gain(self, *pairs: tuple[int, int], z: float = Z) -> Estimate:
        """The second entrant's share less the first's, averaged over the pairs."""
        cells = [self._cells[entrant] for pair in pairs for entrant in pair]
        if sum(map(len, cells)) == 2:
            return self.difference(cells[0][0], cells[1][0], z)
        weights = np.zeros(len(self._sides))
        for own, sign in zip(cells, itertools.cycle((-1, 1))):
            weights[own] += sign / len(own) / len(pairs)
        return self.contrast(weights, z)
