"""An experiment's grid as cells, with each varied value as a column."""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from zsim.content.missions import MissionSource, naming
from zsim.content.names import slug
from zsim.content.overrides import Override, toml_text
from zsim.content.varying import Axis
from zsim.errors import InputError
from zsim.runner.cells import Cell, Variant, check_cell_count, rotated, seated
from zsim.runner.manifest import Label
from zsim.runner.seating import load_seating
from zsim.studies.pools import open_pool

RANDOM, EVERY = "random", "all"
"""In place of a lineup: a new one in each game, and a cell for each team."""
ONLY_LABELS = ("difficulty", "minutes", "source", "note")

Entrant = tuple[Variant, tuple[str, ...], str]
"""A variant, its regulars, and its entry in the column `team`."""


@dataclass(frozen=True)
class Grid:
    missions: Sequence[Callable[[Sequence[Override]], MissionSource]]
    """Each opens a mission with the varied values."""
    counts: Sequence[int | None]
    lineups: Sequence[Sequence[str]] | None
    policies: Sequence[str]
    axes: Sequence[Axis]
    rotate: bool = False


def plan_grid(grid: Grid) -> list[Cell]:
    """By mission, then policy, varied values, lineup, player count and rotation."""
    columns = [_column(axis) for axis in grid.axes]
    points = math.prod(map(len, columns))
    rest = len(grid.missions) * len(grid.policies) * points
    check_cell_count(
        rest * sum(len(_counts(grid, lineup)) for lineup in grid.lineups or [[RANDOM]])
    )
    if points > 1 and (grid.rotate or grid.lineups):
        # Only planning tells the teams and rotations, so one setting speaks for the others.
        first = [replace(axis, values=axis.values[:1]) for axis in grid.axes]
        check_cell_count(points * len(plan_grid(replace(grid, axes=first))))
    cells: list[Cell] = []
    for opened in grid.missions:
        planned: list[tuple[Variant, tuple[str, ...], dict[str, Label]]] = []
        for point in itertools.product(*(range(len(column)) for column in columns)):
            source = opened([axis.at(n) for axis, n in zip(grid.axes, point, strict=True)])
            values = {a.name: c[n] for a, c, n in zip(grid.axes, columns, point, strict=True)}
            with naming(source, among=len(grid.missions)):
                entrants = _entrants(grid, source, rest)
            for variant, regulars, team in entrants:
                planned.append(
                    (variant, regulars, values | ({"team": team} if grid.lineups else {}))
                )
        for name in grid.policies:
            with naming(source, among=len(grid.missions)):
                seating = load_seating(source.rules, name)
                cells += [
                    Cell(seated(variant, seating), seating, labels, regulars)
                    for variant, regulars, labels in planned
                ]
        check_cell_count(len(cells))
    return rotated(cells) if grid.rotate else cells


def _column(axis: Axis) -> Sequence[Label]:
    """An axis's values as one type of column: numbers, true and false, or else text."""
    if axis.path[0] in ONLY_LABELS:
        cause = f"`{axis.path[0]}` is a label that play ignores"
        raise InputError(cause, "Vary another path.", (), f"{axis.origin} {axis.name}")
    if axis.is_numeric or all(type(value) is bool for value in axis.values):
        return axis.values
    return [value if isinstance(value, str) else toml_text(value) for value in axis.values]


def _word(lineup: Sequence[str]) -> str | None:
    word = slug(lineup[0]) if len(lineup) == 1 else None
    return word if word in (RANDOM, EVERY) else None


def _counts(grid: Grid, lineup: Sequence[str]) -> Sequence[int | None]:
    """The game tells a named lineup's count, which is half its length if it holds two teams."""
    return grid.counts if _word(lineup) else [None]


def _check_counts(grid: Grid, entrants: Sequence[Entrant]) -> None:
    """A named lineup is played at its own size, and no count that was asked for is dropped."""
    if None in grid.counts:
        return
    played = {variant.players for variant, _, _ in entrants}
    remedy = f'Leave out the player counts, or make them agree. "{RANDOM}" suits any count.'
    for count in played.symmetric_difference(grid.counts):
        cause = f"a lineup is for {count}, which is not among the player counts"
        if count not in played:
            cause = f"no lineup is for {count}, which is among the player counts"
        raise InputError(cause, remedy, origin="--heroes")


def _entrants(grid: Grid, source: MissionSource, times: int) -> list[Entrant]:
    entrants: list[Entrant] = []
    for lineup in grid.lineups or [[RANDOM]]:
        for count in _counts(grid, lineup):
            if _word(lineup) == EVERY:
                pool = open_pool(source, count)
                check_cell_count(times * (len(entrants) + pool.size))
                entrants += [(pool.variant, team, "+".join(team)) for team in pool.teams()]
            else:
                variant = Variant(source, count, None if _word(lineup) else lineup)
                entrants.append((variant, (), ",".join(variant.lineup or [RANDOM])))
    _check_counts(grid, entrants)
    return entrants
