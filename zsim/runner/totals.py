"""The `zones` and `cards` tables: each cell's totals, summed over its committed chunks."""

import contextlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zsim.runner.cells import Cell
from zsim.runner.folder import Folder
from zsim.runner.parquet import PartWriter, read_footer
from zsim.runner.parts import TOTAL_TABLES, TOTALS_PART, Chunk


def stage_totals(
    folder: Folder, cells: Iterable[Cell], chunks: Mapping[int, Sequence[Chunk]]
) -> None:
    with contextlib.ExitStack() as files:
        writers = {table: PartWriter(folder.staged(table, TOTALS_PART)) for table in TOTAL_TABLES}
        for writer in writers.values():
            files.callback(writer.close)
        for number, cell in enumerate(cells):
            sums = summed(folder, chunks[number])
            for table, labels in cell.variant.total_labels.items():
                writers[table].write(cell.keyed(number, table, {**labels, **sums[table]}))


def summed(folder: Folder, chunks: Iterable[Chunk]) -> dict[str, dict[str, NDArray[Any]]]:
    """The counts of each table and column."""
    sums: dict[str, dict[str, NDArray[Any]]] = {table: {} for table in TOTAL_TABLES}
    for chunk in chunks:
        for table, columns in read_footer(folder.part("games", chunk)).totals.items():
            for name, counts in columns.items():
                sums[table][name] = np.array(counts, np.int64) + sums[table].get(name, 0)
    return sums
