"""The rows that the summaries of co-operative and competitive runs share."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from zsim.report.figures import decimal, percent

Cell: TypeAlias = dict[str, Any]
Line: TypeAlias = tuple[str, Callable[[Cell], str] | None]
"""A row's label, and how to fill it in for a cell. A heading has no figures."""


def length_lines(when_won: str) -> Iterator[Line]:
    yield "Rounds, on average", lambda cell: decimal(cell["mean_rounds"], 1)
    yield when_won, lambda cell: decimal(cell["mean_rounds_won"], 1)
    yield "  middle 80%", lambda cell: f"{cell['rounds_p10']}-{cell['rounds_p90']}"


def danger_lines() -> Iterator[Line]:
    def level_lines(level: str) -> Iterator[Line]:
        def reached(cell: Cell) -> dict[str, Any]:
            return entry(cell["danger"], "level", level)

        yield f"Reached {level.title()}", lambda cell: percent(reached(cell)["share"])
        yield "  in round", lambda cell: decimal(reached(cell)["mean_round"], 1)

    for level in ("yellow", "orange", "red"):
        yield from level_lines(level)


def entry(rows: Sequence[dict[str, Any]], key: str, value: object) -> dict[str, Any]:
    return next((row for row in rows if row[key] == value), {})
