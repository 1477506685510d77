"""Whether a few real games could have come from the same players as many simulated ones.

Games are compared only within a group that should be alike, such as those of one lineup. If the
policy plays as the table does, a group's real games are a random few of its real and simulated
ones together. The test draws such handfuls again and again, and sees how odd the real total is.
So it needs no estimate of any chance, and holds however few games were simulated.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zsim.analysis.intervals import CONFIDENCE, Z

SHUFFLES = 20_000
POWER = 0.8
"""How often the games that are advised would tell two policies apart."""


class Group(NamedTuple):
    real: Sequence[int]
    simulated: NDArray[Any]
    """How many games had each value, from 0."""

    @property
    def games(self) -> int:
        return int(self.simulated.sum())

    @property
    def mean(self) -> float:
        return float(self.simulated @ np.arange(len(self.simulated))) / self.games


class Fit(NamedTuple):
    games: int
    observed: float
    expected: float
    """Both are means."""
    p_value: float

    @property
    def fits(self) -> bool:
        return self.p_value >= 1 - CONFIDENCE

    def described(self) -> dict[str, Any]:
        return self._asdict() | {"fits": self.fits}


def fit(groups: Sequence[Group], shuffles: int = SHUFFLES) -> Fit | None:
    """A two-sided permutation test of the total. None if no real game has any to compare with."""
    groups = [group for group in groups if group.real and group.games]
    if not groups:
        return None
    random, totals = np.random.default_rng(0), np.zeros(shuffles, np.int64)
    for real, simulated in groups:
        pooled = np.bincount(real, minlength=len(simulated))
        pooled[: len(simulated)] += simulated
        values = np.flatnonzero(pooled)
        totals += random.multivariate_hypergeometric(pooled[values], len(real), shuffles) @ values
    games, total = (sum(of(group.real) for group in groups) for of in (len, sum))
    # Ties count half (mid-p). In full, so few games would make the test far too lenient.
    below = float(np.mean(totals < total) + np.mean(totals == total) / 2)
    expected = sum(len(group.real) * group.mean for group in groups)
    return Fit(games, total / games, expected / games, 2 * min(below, 1 - below))


def games_to_tell(true: Sequence[Group], other: Sequence[Group]) -> int | None:
    """About how many games like these would rule out `other`, if the table plays as `true`.

    The groups hold wins. None if even the simulated games do not tell the two apart.
    """
    shares = np.array([len(group.real) for group in true]) / sum(len(g.real) for g in true)
    gap = abs(sum(s * (a.mean - b.mean) for s, a, b in zip(shares, true, other, strict=True)))
    spreads, error = [], 0.0
    for groups in (other, true):
        games = np.array([group.games for group in groups])
        chances = (np.array([group.mean for group in groups]) * games + 0.5) / (games + 1)
        spreads.append(math.sqrt(shares @ (chances * (1 - chances))))
        error += shares**2 @ (chances * (1 - chances) / games)
    if gap <= Z * math.sqrt(error):
        return None
    return math.ceil(((Z * spreads[0] + NormalDist().inv_cdf(POWER) * spreads[1]) / gap) ** 2)
