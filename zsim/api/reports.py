"""One page to share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from zsim.api.options import whole_number
from zsim.errors import InputError
from zsim.files import destination, save
from zsim.pages.report.page import build
from zsim.plots.cells import Source, opened

FILE_NAME = "report.html"
MOST_CELLS = 12
LAST_CELL = 1_000_000


def write_report(
    results: Source, out: str | Path | None = None, *, cell: int | Iterable[int] | None = None
) -> dict[str, Any]:
    """Write the report on some results, a study's answer or a folder, by default into that folder.

    `cell` chooses the cells that get a close look. Gives the page's `out`, `title`, `findings`,
    `warnings`, `cells`, `charts`, `commands` and `games`.
    """
    results = opened(results)
    path = destination(results.out / FILE_NAME if out is None else out, [".html"])
    report = build(results, _numbers(cell))
    save(path, report.html)
    return {"out": str(path), **report.facts}


def _numbers(cell: int | Iterable[int] | None) -> list[int] | None:
    given = [] if cell is None else cell if isinstance(cell, Iterable) else [cell]
    numbers = list(dict.fromkeys(whole_number(each, "--cell", 0, LAST_CELL) for each in given))
    if len(numbers) > MOST_CELLS:
        cause = f"{len(numbers)} cells are more than a report has room for"
        raise InputError(cause, f"Choose up to {MOST_CELLS}.", origin="--cell")
    return numbers or None
