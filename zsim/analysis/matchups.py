"""The scores of a round robin. A win is a point, and a game that nobody wins is half to each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from zsim.analysis.intervals import Estimate, Z
from zsim.analysis.tallies import Victories


class Matchups(Victories):
    """`seatings` has for each cell the policy on each of the `sides`: two policies to a cell."""

    def __init__(self, sides: Sequence[str], seatings: Sequence[Sequence[str]]) -> None:
        self._entries: list[_Entry] = []
        for cell, seating in enumerate(seatings):
            one, other = dict.fromkeys(seating)
            self._entries += [_Entry(cell, one, other), _Entry(cell, other, one)]
        super().__init__(
            [
                (cell, [s for s, name in zip(sides, seatings[cell], strict=True) if name == policy])
                for cell, policy, _ in self._entries
            ]
        )

    def lead(self, policy: str, opponent: str | None = None, z: float = Z) -> Estimate:
        """The share of its games that it won, less the share that it lost."""
        return self.contrast(self._lead(policy, opponent), z)

    def score(self, policy: str, opponent: str | None = None) -> Estimate:
        """Its share of the points against one opponent, or against them all."""
        return Estimate(*((1 + each) / 2 for each in self.lead(policy, opponent))).within(0.0, 1.0)

    def gap(self, policy: str, other: str, z: float = Z) -> Estimate:
        """One policy's score against all, less another's."""
        return self.contrast((self._lead(policy, None) - self._lead(other, None)) / 2, z)

    def record(
        self, policy: str, opponent: str | None = None, cell: int | None = None
    ) -> dict[str, float]:
        """The shares of its games that it won and lost, and that nobody won."""
        places = self._places(policy, opponent, cell)
        games = len(places) * self.games
        won, lost = (sum(self.wins(place ^ rival) for place in places) for rival in (0, 1))
        undecided = games - won - lost
        return {"win_rate": won / games, "loss_rate": lost / games, "undecided": undecided / games}

    def _places(self, policy: str, opponent: str | None, cell: int | None = None) -> list[int]:
        """Of its entries. Flipping the last bit gives the opponent's."""
        return [
            place
            for place, each in enumerate(self._entries)
            if each.policy == policy and opponent in (None, each.opponent)
            if cell in (None, each.cell)
        ]

    def _lead(self, policy: str, opponent: str | None) -> NDArray[Any]:
        places = np.array(self._places(policy, opponent))
        weights = np.zeros(len(self._entries))
        weights[places], weights[places ^ 1] = 1 / len(places), -1 / len(places)
        return weights


class _Entry(NamedTuple):
    cell: int
    policy: str
    opponent: str
