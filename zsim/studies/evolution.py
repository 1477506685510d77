"""Searching for better weights with CMA-ES. All the candidates of a generation share its seeds."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import cmaes
import numpy as np
import polars as pl
from numpy.typing import NDArray

from zsim.policy.settings import adjusted
from zsim.rulesets.policy import Policy
from zsim.runner.unrecorded import Request
from zsim.studies.courses import Course, Rota, from_each_side
from zsim.studies.dials import Dials

RADIUS, LONGEST_STEP = 3.5, 1.0
"""How far the first candidates lie from the start, in turns of all the dials and of any one."""
PROBE_SHARE, LONGEST_PROBE = 0.02, 400
"""The part of the budget that finds each course's win rate first, and its most games a course."""
GENERATIONS_BY_BUDGET = 1 / 16
"""Times the square root of the budget, so that more games buy both more and surer steps."""
FEWEST_GENERATIONS = 12
BLOCK_GAMES = 40
"""A candidate plays at least about so many at a time, since each block has to be set up."""
PULL = 3.0
"""Each generation, the centre goes back toward the start by this over the number of generations.

Otherwise a weight that these missions hardly test wanders off, and does harm on others.
"""
AVERAGED = 1 / 2
"""The share of the latest generations whose centres are averaged, to cancel their noise."""
SEED_RANGE = 2**32

Play: TypeAlias = Callable[[Sequence[Request], Sequence[str]], list[pl.DataFrame]]


class Plan(NamedTuple):
    """How a budget of games is spent."""

    probe: int
    generations: int
    candidates: int
    games_each: int

    @classmethod
    def within(cls, budget: int, weights: int, courses: int) -> "Plan":
        # Three or four times the usual population, because the scores are noisy.
        candidates = 4 * (3 + round(2.5 * math.log(weights)))
        probe = min(int(PROBE_SHARE * budget / courses), LONGEST_PROBE)
        generations = max(round(GENERATIONS_BY_BUDGET * math.sqrt(budget)), FEWEST_GENERATIONS)
        games_each = (budget - probe * courses) // (generations * candidates)
        return cls(probe, generations, candidates, games_each)


class Evolution:
    def __init__(
        self, start: Policy, opponent: Policy, dials: Dials, courses: Sequence[Course], plan: Plan
    ) -> None:
        self._start, self._opponent, self._dials = start, opponent, dials
        self._courses, self._plan = courses, plan
        self._centres: list[NDArray[Any]] = []

    @property
    def generations(self) -> int:
        return len(self._centres)

    @property
    def games(self) -> int:
        return sum(course.games for course in self._courses)

    def best(self) -> Policy:
        """The centre of the search. Its best single candidate would owe its place to luck."""
        latest = self._centres[-math.ceil(AVERAGED * len(self._centres)) :]
        return self._candidate(np.mean(latest, axis=0))

    def run(self, play: Play, seed: int) -> Iterator[None]:
        """Yields after each generation."""
        plan, count = self._plan, len(self._dials.names)
        usual_step = min(RADIUS / math.sqrt(count), LONGEST_STEP)
        # A weight that is far from its usual value may be where a small step changes nothing.
        steps = np.maximum(usual_step, self._dials.strayed / 2)
        pull = PULL / plan.generations * (usual_step / steps) ** 2
        # The optimiser owns its centre, so the pull moves the origin from which that is read.
        origin = np.zeros(count)
        search = cmaes.CMA(
            origin.copy(),
            sigma=1.0,
            cov=np.diag(steps**2),
            seed=seed % SEED_RANGE,
            population_size=plan.candidates,
        )
        self._scores([self._start], dict.fromkeys(self._courses, plan.probe), play)
        rota, blocks = Rota(self._courses), max(plan.games_each // BLOCK_GAMES, 1)
        for _ in range(plan.generations):
            drawn = [search.ask() for _ in range(plan.candidates // 2)]
            # With mirror images, a weight that makes no difference drifts less.
            points = [*drawn, *(2 * search.mean - each for each in drawn)]
            turns = [point - origin for point in points]
            games = {
                course: n * plan.games_each // blocks for course, n in rota.deal(blocks).items()
            }
            scores = self._scores(list(map(self._candidate, turns)), games, play)
            costs = [self._dials.overshoot(each) for each in turns] - scores
            search.tell(list(zip(points, costs, strict=True)))
            self._centres.append(search.mean - origin)
            origin += pull * self._centres[-1]
            yield

    def _candidate(self, turns: NDArray[Any]) -> Policy:
        return adjusted(self._start, f"tuned {self._start.name}", self._dials.weights(turns))

    def _scores(
        self, candidates: Sequence[Policy], games: Mapping[Course, int], play: Play
    ) -> NDArray[Any]:
        """Each candidate's, in units of about one standard error."""
        seats = {course: max(len(course.variant.sides), 1) for course in games}
        numbers = {c: c.take_games(n // seats[c]) for c, n in games.items() if n >= seats[c]}
        requests = [
            (cell, numbers[course])
            for course, candidate in itertools.product(numbers, candidates)
            for cell in from_each_side(course.variant, candidate, self._opponent)
        ]
        frames = iter(play(requests, self._courses[0].columns))
        scores = np.zeros(len(candidates))
        for course, own in numbers.items():
            played = [list(itertools.islice(frames, seats[course])) for _ in candidates]
            scores += [course.score(cells) for cells in played]
            course.learn(sum(map(course.wins_in, played)), len(own) * seats[course] * len(played))
        return scores / math.sqrt(max(sum(games.values()), 1))
