"""Saving a summary for a spreadsheet."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zsim.analysis import summaries
from zsim.analysis.results import Results
from zsim.content.names import find
from zsim.errors import InputError, blaming
from zsim.files import destination, save
from zsim.report.csv_text import csv_text

ENDINGS = (".csv",)


def export(
    results: Results | Mapping[str, Any] | str | Path,
    out: str | Path | None = None,
    *,
    table: str | None = None,
    semicolons: bool = False,
    force: bool = False,
) -> dict[str, Any]:
    """Save one summary of some results, a study's answer or a folder as CSV.

    By default it is the command's chief `table`, and goes into the results folder under its name.
    Gives the file `out`, the `table`, its number of `rows`, and all the `tables` to choose from.
    """
    if not isinstance(results, Results):
        folder = results["out"] if isinstance(results, Mapping) else results
        results = Results(Path(folder).expanduser())
    known = summaries.names(results)
    with blaming("--table"):
        chosen = [known[find(table, known, "summary")]] if table else summaries.chief_names(results)
    own = results.out / f"{chosen[0]}{ENDINGS[0]}"
    path = destination(own if out is None else out, ENDINGS, force)
    rows = [row for name in chosen for row in summaries.rows_of(results, name)]
    if not rows:
        cause = f"the summary '{chosen[0]}' has no rows in this run"
        remedy = "It is of another game, or the run was --lean. Give --table another."
        raise InputError(cause, remedy, origin=str(results.out))
    save(path, csv_text(rows, semicolons))
    return {"out": str(path), "table": chosen[0], "rows": len(rows), "tables": known}
