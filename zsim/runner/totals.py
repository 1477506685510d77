"""The `zones` and `cards` tables: each cell's totals, summed over its committed chunks."""

import contextlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zsim.errors import InputError
from zsim.runner.cells import Cell
from zsim.runner.folder import Folder
from zsim.runner.parquet import PartWriter, attached_totals
from zsim.runner.parts import TOTAL_TABLES, TOTALS_PART, Chunk, committed


def write_totals(folder: Folder, cells: Sequence[Cell]) -> None:
    chunks = committed(folder.path)
    with contextlib.ExitStack() as files:
        writers = {table: PartWriter(folder.staged(table, TOTALS_PART)) for table in TOTAL_TABLES}
        for writer in writers.values():
            files.callback(writer.close)
        for cell in cells:
            sums = _sums(folder, (chunk for chunk in chunks if chunk.cell == cell.number))
            for table, labels in cell.ruleset.total_labels(cell.prepared).items():
                writers[table].write(cell.keyed(table, {**labels, **sums[table]}))
    folder.commit(TOTAL_TABLES, TOTALS_PART)


def _sums(folder: Folder, chunks: Iterable[Chunk]) -> dict[str, dict[str, NDArray[Any]]]:
    sums: dict[str, dict[str, NDArray[Any]]] = {table: {} for table in TOTAL_TABLES}
    for chunk in chunks:
        path = folder.part("games", chunk)
        try:
            totals = attached_totals(path)
        except (ValueError, KeyError, TypeError):
            remedy = "Delete it, and the same command plays its games again."
            raise InputError("this part is damaged", remedy, origin=str(path)) from None
        for table, columns in totals.items():
            for name, counts in columns.items():
                sums[table][name] = np.array(counts, np.int64) + sums[table].get(name, 0)
    return sums
