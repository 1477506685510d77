"""Weights as the numbers that an optimiser turns, each on a scale of its own."""

import math
from collections.abc import Sequence
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zsim.content.weights import LARGEST
from zsim.policy.sheets import Sheet
from zsim.rulesets.policy import Policy

DIGITS = 3
NEAR_ZERO = 1 / 3
"""The share of a weight's usual size below which it moves by steps, and not by factors."""
SLIVER = 0.01
"""A weight that keeps its sign keeps this share of that, in case the policy divides by it."""


class _Dial(NamedTuple):
    start: float
    least: float
    most: float
    unit: float


class Dials:
    """A weight is `unit * sinh(turn)`: like a logarithm when large, but passing through zero.

    So one step size suits a weight of 0.02 and one of 100. All the turns are 0 at the start.
    """

    def __init__(self, policy: Policy, sheet: Sheet, names: Sequence[str]) -> None:
        self.names = names
        usual, start = (policy.base or policy).named_weights, policy.named_weights
        typical = median([abs(value) for value in usual.values() if value] or [1.0])
        dials = [_dial(start[n], usual[n], typical, sheet.limits.get(n)) for n in names]
        self._start, self._least, self._most, self._unit = np.array(dials).T
        self._origin = np.arcsinh(self._start / self._unit)
        own = np.arcsinh(np.array([usual[name] for name in names]) / self._unit)
        self.strayed = np.abs(self._origin - own)
        """The turns by which each weight starts from the policy's own value."""
        ends = np.arcsinh(np.array([self._least, self._most]) / self._unit)
        self._first_turn, self._last_turn = ends - self._origin

    def weights(self, turns: NDArray[Any]) -> dict[str, float]:
        """Rounded as they will be saved, so that what is played is what is kept."""
        values = self._unit * np.sinh(self._origin + self._allowed(turns))
        rounded = np.clip([_rounded(value) for value in values], self._least, self._most)
        return dict(zip(self.names, rounded.tolist(), strict=True))

    def overshoot(self, turns: NDArray[Any]) -> float:
        """The square of how far the turns lie outside the limits."""
        return float(np.sum((turns - self._allowed(turns)) ** 2))

    def _allowed(self, turns: NDArray[Any]) -> NDArray[Any]:
        allowed: NDArray[Any] = np.clip(turns, self._first_turn, self._last_turn)
        return allowed


def _dial(start: float, usual: float, typical: float, limits: tuple[float, float] | None) -> _Dial:
    """The unit comes from the policy's own value, which a bad starting one must not distort."""
    unit = NEAR_ZERO * (abs(usual) or typical)
    least, most = limits or (-math.inf, math.inf)
    if limits is None and min(start, usual) >= 0:
        least = min(start, _rounded(SLIVER * unit))
    elif limits is None and max(start, usual) <= 0:
        most = max(start, _rounded(-SLIVER * unit))
    if least < 0 < most:  # that it happens to be near zero says nothing of its scale
        unit = max(unit, NEAR_ZERO * min(typical, most - least))
    return _Dial(start, max(least, -LARGEST), min(most, LARGEST), unit)


def _rounded(value: float) -> float:
    return float(f"{value:.{DIGITS}g}")
