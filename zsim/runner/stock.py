"""Taking stock of a folder: which games it holds in sound parts, and what it lacks."""

import itertools
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zsim.errors import InputError
from zsim.runner.manifest import Manifest
from zsim.runner.parts import (
    TOTAL_TABLES,
    TOTALS_PART,
    Chunk,
    chunks_in,
    game_tables,
    missing,
    unreadable,
)
from zsim.runner.seals import is_intact
from zsim.text import counted


class Stock(NamedTuple):
    chunks: dict[int, list[Chunk]]
    """Each cell's that have a sound part in every table, in order. No game is in two."""
    faulty: dict[Path, Chunk]
    """The parts that are damaged, or missing though another table has theirs."""

    @property
    def every_chunk(self) -> list[Chunk]:
        return list(itertools.chain(*self.chunks.values()))


def take_stock(folder: Path, manifest: Manifest) -> Stock:
    """Every part is read, since damage may leave one that opens and gives other numbers."""
    tables, stock = game_tables(manifest.lean), Stock({}, {})
    for chunk in sorted({chunk for table in tables for chunk in named_chunks(folder / table)}):
        held = stock.chunks.get(chunk.cell)
        # Two copies of a run may have been cut differently, and then merged by a sync tool.
        if held and chunk.start < held[-1].stop:
            continue
        parts = (folder / table / chunk.file_name for table in tables)
        if faulty := [part for part in parts if not is_intact(part, manifest)]:
            stock.faulty.update(dict.fromkeys(faulty, chunk))
        else:
            stock.chunks.setdefault(chunk.cell, []).append(chunk)
    return stock


def named_chunks(table_folder: Path) -> list[Chunk]:
    try:
        return chunks_in(table_folder)
    except PermissionError as error:
        raise unreadable(table_folder, error) from None
    except OSError:
        return []


def faulty_totals(folder: Path, manifest: Manifest) -> list[Path]:
    parts = (folder / table / TOTALS_PART for table in TOTAL_TABLES)
    return [part for part in parts if not is_intact(part, manifest)]


def whole_run(folder: Path, manifest: Manifest) -> list[Chunk]:
    """The chunks of a finished run. One that lacks anything is refused."""
    if not manifest.finished:
        raise unfinished(folder, manifest)
    stock = take_stock(folder, manifest)
    wanted = {cell.cell: cell.numbers for cell in manifest.cells}
    chunks = own_chunks(stock, manifest)
    by_cell = {cell: list(each) for cell, each in itertools.groupby(chunks, lambda c: c.cell)}
    if gaps := missing(by_cell, wanted):
        raise lacking(folder, manifest, stock, gaps[0])
    if faulty := faulty_totals(folder, manifest):
        raise _faulty_part(faulty[0], _remedy(folder, manifest))
    _warn_of_strays(folder, manifest, chunks)
    return chunks


def own_chunks(stock: Stock, manifest: Manifest) -> list[Chunk]:
    """Without those of a longer copy of a finished run, which its totals do not cover."""
    ends = {cell.cell: cell.numbers.stop for cell in manifest.cells}
    return [c for c in stock.every_chunk if not manifest.finished or c.stop <= ends.get(c.cell, 0)]


def unfinished(folder: Path, manifest: Manifest) -> InputError:
    return InputError("this run is not finished", _remedy(folder, manifest), origin=str(folder))


def lacking(folder: Path, manifest: Manifest, stock: Stock, gap: Chunk) -> InputError:
    """Why a finished run has not got these games."""
    remedy = _remedy(folder, manifest)
    for part, chunk in stock.faulty.items():
        if chunk.cell == gap.cell and chunk.start <= gap.start < chunk.stop:
            return _faulty_part(part, remedy)
    cause = f"the part with game {gap.start} of cell {gap.cell} is missing"
    return InputError(cause, remedy, origin=str(folder))


def _faulty_part(part: Path, remedy: str) -> InputError:
    fault = "damaged, or is not as this run wrote it" if part.exists() else "missing"
    return InputError(f"this part is {fault}", remedy, origin=str(part))


def _remedy(folder: Path, manifest: Manifest) -> str:
    remedy = "Give the command that started the run again, and it plays only what is lacking"
    commands = manifest.commands(str(folder))
    return f"{remedy}: {commands[-1]}" if commands else f"{remedy}."


def _warn_of_strays(folder: Path, manifest: Manifest, chunks: Sequence[Chunk]) -> None:
    """Other kinds of file stop polars with an error, but a copy of a part is counted silently."""
    own = dict.fromkeys(game_tables(manifest.lean), frozenset(c.file_name for c in chunks))
    own |= dict.fromkeys(TOTAL_TABLES, frozenset([TOTALS_PART]))
    parts = (part for table in own for part in sorted((folder / table).glob("[!.]*.parquet")))
    if strays := [part for part in parts if part.name not in own[part.parent.name]]:
        warnings.warn(
            f"This run's tables hold {counted(len(strays), 'stray file')}, such as {strays[0]}. "
            "zsim leaves strays out, but another program would count their rows: move them away.",
            stacklevel=1,
        )
