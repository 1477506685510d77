"""Searching settings for a win rate. Nothing is assumed of the way that a value moves it.

Settings are tried from the smallest change up, each with few games at first and with more only
while it may yet be on target. If hundreds fail and there are more, a lattice closes in on the rest.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from zsim.analysis.contests import Decided
from zsim.analysis.intervals import Estimate, Z, z_for
from zsim.analysis.tallies import Wins
from zsim.runner.cells import Cell
from zsim.studies.lab import Lab, Trial
from zsim.studies.lattice import Lattice, between, smallest
from zsim.studies.settings import Point, Settings

BATCH = 8
FIRST_GAMES = 100
GAMES_FACTOR = 4
SURELY = z_for(50)
"""A setting is dropped only on evidence this strong, since it is looked at many times."""
FEWEST_KEPT = 6


@dataclass(frozen=True)
class Goal:
    target: float
    tolerance: float
    even: bool = False
    """Each count then aims at a fair share of the games won, and `target` is their average."""

    @classmethod
    def of_even_sides(cls, cells: Sequence[Cell], tolerance: float) -> "Goal":
        return cls(fmean(map(_fair_share, cells)), tolerance, even=True)

    def trial(self, *cells: Cell) -> Trial[Wins]:
        return Trial(cells, (Decided if self.even else Wins)(len(cells)))

    def miss(self, each: Trial[Wins]) -> float:
        """How far off the worst of the player counts is."""
        return round(max(abs(gap.value) for gap in self._gaps(each, Z)), 12)

    def may_be_met(self, each: Trial[Wins], z: float) -> bool:
        gaps = self._gaps(each, z)
        return all(gap.low <= self.tolerance and -self.tolerance <= gap.high for gap in gaps)

    def _gaps(self, each: Trial[Wins], z: float) -> Iterator[Estimate]:
        for number, cell in enumerate(each.cells):
            target = _fair_share(cell) if self.even else self.target
            yield Estimate(*(rate - target for rate in each.tally.rate(number, z)))

    def aim(self, games: int) -> float:
        """A miss small enough that fresh seeds will most likely confirm it."""
        noise = Z * math.sqrt(self.target * (1 - self.target) / games)
        return max(self.tolerance - noise, self.tolerance / 2)


def _fair_share(cell: Cell) -> float:
    return 1 / len(cell.variant.sides)


class Search:
    """`enter` gives a setting's cells, one for each player count, or None if it is not valid."""

    def __init__(
        self,
        lab: Lab,
        goal: Goal,
        games: int,
        settings: Settings,
        enter: Callable[[Point], Trial[Wins] | None],
    ) -> None:
        self.trials: dict[Point, Trial[Wins]] = {}
        self.thinned = False
        """Whether a better setting may lie among those that were never tried."""
        self._lab, self._goal, self._games, self._enter = lab, goal, games, enter
        self._settings, self._size = settings, settings.size
        self._seen: set[Point] = set()

    def best(self) -> Point | None:
        """The smallest change that is on target, or else the closest. None if none is valid."""
        lattice, points = Lattice(self._settings.dials), smallest(self._settings)
        hit = self._smallest_hit(points)
        best = hit or self._closest(points)
        self.thinned = hit is None and len(points) < lattice.size
        while self.thinned:
            centre = best or points[0]
            points = lattice.points(centre)
            whole = len(points) == lattice.size
            best = self._best_of([centre, *points])
            if best is not None:
                best = self._best_of([best, *self._crossing(best)])
            if best is None or whole:
                break
            lattice.close_in(best)
        return best

    def _best_of(self, points: Sequence[Point]) -> Point | None:
        ordered = sorted(dict.fromkeys(points), key=self._size)
        return self._smallest_hit(ordered) or self._closest(ordered)

    def _smallest_hit(self, points: Sequence[Point]) -> Point | None:
        hits: list[tuple[tuple[float, int], float, Point]] = []
        for start in range(0, len(points), BATCH):
            if hits and self._size(points[start]) > min(hits)[0]:
                break
            runners = self._entered(points[start : start + BATCH])
            for games in self._ladder():
                self._lab.measure(runners.values(), games)
                runners = {p: t for p, t in runners.items() if self._goal.may_be_met(t, SURELY)}
            for point, each in runners.items():
                size, miss = self._size(point), self._goal.miss(each)
                # No change at all is worth the risk that fresh seeds put it just outside.
                if miss <= (self._goal.aim(self._games) if any(size) else self._goal.tolerance):
                    hits.append((size, miss, point))
        return min(hits)[-1] if hits else None

    def _closest(self, points: Sequence[Point]) -> Point | None:
        runners = self._entered(points)
        order, choice = list(runners), None
        for games in self._ladder() if runners else ():
            self._lab.measure([runners[point] for point in order], games)
            misses = {point: self._goal.miss(runners[point]) for point in order}
            order.sort(key=lambda point: (misses[point], self._size(point)))
            # A larger change is not worth it for a gain that may be luck.
            least, tolerance = misses[order[0]], self._goal.tolerance
            near = least + runners[order[0]].tally.mean_rate().reach / Z
            near = min(near, tolerance) if least <= tolerance else near
            choice = min((point for point in order if misses[point] <= near), key=self._size)
            kept = order[: max(len(order) // GAMES_FACTOR, FEWEST_KEPT)]
            order = list(dict.fromkeys([*kept, choice]))
        return choice

    def _crossing(self, start: Point) -> Iterator[Point]:
        """Bisect toward the nearest setting on the target's other side: a lattice may skip it."""

        def is_above(point: Point) -> bool:
            return self.trials[point].tally.mean_rate().value >= self._goal.target

        beyond = [point for point in self.trials if is_above(point) != is_above(start)]
        if not beyond:
            return
        ends = {is_above(start): start}
        ends[not is_above(start)] = min(beyond, key=lambda point: math.dist(point, start))
        while middle := between(ends[True], ends[False], self._settings.dials):
            if not (entered := self._entered([middle])):
                break
            self._lab.measure(entered.values(), min(FIRST_GAMES * GAMES_FACTOR, self._games))
            ends[is_above(middle)] = middle
        yield from ends.values()

    def _entered(self, points: Sequence[Point]) -> dict[Point, Trial[Wins]]:
        for point in points:
            if point not in self._seen and (each := self._enter(point)) is not None:
                self.trials[point] = each
            self._seen.add(point)
        return {point: self.trials[point] for point in points if point in self.trials}

    def _ladder(self) -> Iterator[int]:
        games = FIRST_GAMES
        while games < self._games:
            yield games
            games *= GAMES_FACTOR
        yield self._games
