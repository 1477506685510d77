"""What a policy is tuned on: each mission and player count, and how much its games count."""

import math
from collections.abc import Sequence

import numpy as np
import polars as pl

from zsim.rulesets.policy import Policy
from zsim.runner.cells import Cell, Variant
from zsim.runner.seating import Seating

FEW_WINS, FEW_LOSSES = 0.02, 0.1
"""The aim is log(rate + FEW_WINS) - log(1 - rate + FEW_LOSSES), averaged over the courses.

Plain log-odds would make as much of the last few losses of an easy mission as of all a hard one's.
"""
LEAST_SHARE = 0.01
"""Wins and losses are both thought to be at least this common, in judging a course's noise."""
RARELY_WON = 0.1
PARTIAL_CREDIT = 0.2
"""Below RARELY_WON, a lost game earns up to this share of a win for the goals that it met."""
MEMORY_GAMES = 1000
"""A course's win rate is that of about so many of its latest games."""


def from_each_side(variant: Variant, policy: Policy, opponent: Policy) -> list[Cell]:
    """The cells in which `policy` takes each side in turn. A co-operative game has one."""
    places = range(len(variant.sides))
    if not places or (policy.name, policy.fingerprint) == (opponent.name, opponent.fingerprint):
        return [Cell(variant, Seating((policy,)))] * max(len(places), 1)
    return [
        Cell(variant, Seating(tuple(policy if place == own else opponent for place in places)))
        for own in places
    ]


class Course:
    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.rate = 0.5
        self.wins = self.games = 0
        self.next_game = 0
        self.columns = ("winner",) if variant.sides else ("won", "goals_met")
        self._goals = 0 if variant.sides else len(variant.content["goals"])

    @property
    def noise(self) -> float:
        """Of one game's result."""
        return math.sqrt((self.rate + LEAST_SHARE) * (1 - self.rate + LEAST_SHARE))

    @property
    def claim(self) -> float:
        """On the games. With scores divided by `noise`, these shares estimate the aim best."""
        return self.noise * (1 / (self.rate + FEW_WINS) + 1 / (1 - self.rate + FEW_LOSSES))

    def take_games(self, count: int) -> range:
        """Numbers that it has not played before."""
        self.next_game += count
        return range(self.next_game - count, self.next_game)

    def wins_in(self, cells: Sequence[pl.DataFrame]) -> int:
        """`cells` has the games of `from_each_side`."""
        if not self.variant.sides:
            return int(cells[0]["won"].sum())
        pairs = zip(cells, self.variant.sides, strict=True)
        return sum(int((games["winner"] == side).sum()) for games, side in pairs)

    def score(self, cells: Sequence[pl.DataFrame]) -> float:
        score = float(self.wins_in(cells))
        if self._goals and self.rate < RARELY_WON:
            met = np.sum(cells[0]["goals_met"].to_numpy(), where=~cells[0]["won"].to_numpy())
            score += PARTIAL_CREDIT * (1 - self.rate / RARELY_WON) * met / self._goals
        return score / self.noise

    def learn(self, wins: int, games: int) -> None:
        remembered = min(self.games, MEMORY_GAMES)
        self.rate = (self.rate * remembered + wins) / (remembered + games)
        self.wins += wins
        self.games += games


class Rota:
    """Deals blocks of games to the courses by their claims, and carries the remainders over."""

    def __init__(self, courses: Sequence[Course]) -> None:
        self._courses = courses
        self._owed = np.zeros(len(courses))

    def deal(self, blocks: int) -> dict[Course, int]:
        claims = np.array([course.claim for course in self._courses])
        self._owed += blocks * claims / claims.sum()
        dealt = np.zeros(len(claims), int)
        for _ in range(blocks):
            dealt[np.argmax(self._owed - dealt)] += 1
        self._owed -= dealt
        return {course: int(n) for course, n in zip(self._courses, dealt, strict=True) if n}
