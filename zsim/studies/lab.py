"""What every study works with: cells to play, tallies of their games, and the answer's frame."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import polars as pl

from zsim.analysis.blocks import read_games
from zsim.analysis.intervals import Estimate, games_for
from zsim.analysis.tallies import Tally, Wins, blocks, won_by
from zsim.errors import RUNAWAY_CAUSE
from zsim.runner.cells import Cell
from zsim.runner.effort import Effort
from zsim.runner.ledger import Ledger
from zsim.runner.manifest import Label
from zsim.runner.seating import are_seats
from zsim.runner.terms import Study, Terms
from zsim.text import side_in_words

T = TypeVar("T", bound=Tally, covariant=True)

FRESH_GAMES = 1_000_000_000
"""The first game number of a confirmation. No cell that starts from 0 may reach it."""

SATURATED = 0.05
"""With fewer wins or losses than this, a change has little room to show."""
MANY_CUT_OFF = 0.02
MANY_UNDECIDED = 0.1


@dataclass(frozen=True, eq=False)
class Trial(Generic[T]):
    """Some cells, and a tally of the games that they have all played."""

    cells: Sequence[Cell]
    tally: T


def trial(*cells: Cell) -> Trial[Wins]:
    return Trial(cells, Wins(len(cells)))


def labelled(cell: Cell, variant: str, fresh: bool = False) -> Cell:
    """A study's cell. A `fresh` one plays game numbers that no search has seen."""
    labels: dict[str, Label] = {"variant": variant, "fresh": fresh}
    return replace(cell, labels=labels, first_game=FRESH_GAMES if fresh else 0)


class Lab(Ledger):
    """Its wins are those of `side`, which is the first of a competitive game unless it is given."""

    def __init__(
        self, study: Study, opening: Sequence[Cell], terms: Terms, side: str | None = None
    ) -> None:
        for cell in opening:
            for notice in cell.variant.notices:
                terms.progress.notice(notice)
        super().__init__(study, opening, terms)
        self.progress = terms.progress
        self.warnings: list[str] = []
        self._study, self._opening, self._seed = study, opening, terms.seed
        self._sides = opening[0].variant.sides
        self.side = side or next(iter(self._sides), None)
        self._runaway: Cell | None = None
        self._fresh: dict[Cell, Cell] = {}

    def afresh(self, cell: Cell) -> Cell:
        """The same cell, on game numbers that no search has seen."""
        return self._fresh.setdefault(cell, labelled(cell, str(cell.labels["variant"]), fresh=True))

    def games_near(self, rate: float) -> int:
        """The effort as a number of games, for a search among cells with about this win rate."""
        games, precision = self.effort.games, self.effort.precision
        return games if precision is None else max(games, games_for(rate, precision))

    def measure(self, trials: Iterable[Trial[Tally]], games: int) -> None:
        """Bring each trial to so many games."""
        self._advance(dict.fromkeys(trials, games))

    def settle(
        self,
        trials: Iterable[Trial[T]],
        reach: Callable[[T], float],
        effort: Effort | None = None,
    ) -> None:
        """Play each trial until it meets the effort, whose precision is that of its `reach`."""
        effort = effort or self.effort
        going = list(trials)
        while going:
            self._advance({each: effort.next_look(each.tally.games) for each in going})
            going = [t for t in going if not effort.is_met(t.tally.games, reach(t.tally))]

    def _advance(self, targets: dict[Trial[Any], int]) -> None:
        wanted: dict[Cell, int] = {}
        for each, games in targets.items():
            wanted |= {cell: max(games, wanted.get(cell, 0)) for cell in each.cells}
        self.play(wanted)
        for each, games in targets.items():
            for block in blocks(range(each.tally.games, games), len(each.cells)):
                self._count(each, block.start, block.stop)

    def _count(self, each: Trial[Tally], start: int, stop: int) -> None:
        block = []
        for cell in each.cells:
            numbers = range(cell.first_game + start, cell.first_game + stop)
            block.append(self._read(cell, numbers, each.tally.columns))
            if self._runaway is None and "runaway" in block[-1]["outcome"]:
                self._runaway = cell
        each.tally.add(block)

    def _read(self, cell: Cell, numbers: range, columns: Sequence[str]) -> pl.DataFrame:
        parts = self.parts(cell, numbers)
        if self.side is None or self.side == self._sides[0]:
            return read_games(parts, numbers, columns)
        return won_by(read_games(parts, numbers, list({*columns, "winner"})), [self.side])

    def warn_if_saturated(self, rate: Estimate, consequence: str) -> None:
        if SATURATED <= rate.value <= 1 - SATURATED:
            return
        result, others = ("Nearly every game is won", "fewer --players or a weaker --policy")
        if rate.value < SATURATED:
            result, others = ("Nearly every game is lost", "more --players or a stronger --policy")
        if self.side:
            share = "Hardly any" if rate.value < SATURATED else "Nearly every"
            result = f"{share} game is won by {side_in_words(self.side)}"
            others = "a closer match with --policy A:B"
        self.warnings.append(f"{result}, so {consequence}. Try {others}.")

    def warn_if_seats_are_alike(self, cells: Iterable[Cell]) -> None:
        """A seat's share then stays near one in so many, however much the game changes."""
        is_alike = (cell.seating.is_uniform and not cell.variant.lineup for cell in cells)
        if are_seats(self._sides) and all(is_alike):
            self.warnings.append(
                "Every seat has the same policy, so a change that reaches them all alike hardly "
                f"moves the share of {self.side}, however much it alters the game. Set two styles "
                "against each other with --policy A:B, or characters with --heroes."
            )

    def warn_if_cut_off(self, rates: Iterable[dict[str, Any]]) -> None:
        if (most := max(rate["cut_off"] for rate in rates)) > MANY_CUT_OFF:
            self.warnings.append(
                f"Up to {most:.0%} of games were cut off at the round limit, and {self._unwon}."
            )

    @property
    def _unwon(self) -> str:
        return "count as won by nobody" if self.side else "count as lost"

    def conclude(self, findings: dict[str, Any]) -> dict[str, Any]:
        """Finish the folder, and give the findings with all that a reader needs beside them."""
        if self._runaway is not None:
            self.warnings.append(
                f"Games of cell {self.number(self._runaway)} ended as 'runaway' and "
                f"{self._unwon}: {RUNAWAY_CAUSE}."
            )
        first = self._opening[0]
        pieces = (piece for cell in self._opening for piece in cell.variant.reconstructed)
        answer = {
            "mission": first.variant.name,
            "rules": first.variant.source.rules,
            "policy": first.seating.name,
            "sides": list(self._sides),
            "side": self.side,
            "seed": self._seed,
            "overrides": list(self._study.overrides),
            **findings,
            "reconstructed": list(dict.fromkeys(pieces)),
            "warnings": self.warnings,
        }
        self.finish(answer)
        return {
            "out": str(self.folder.path),
            "seconds": self.seconds,
            "played": self.played,
        } | answer
