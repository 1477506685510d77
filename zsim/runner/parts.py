"""Which games each parquet part holds. A part's name says so, and sorts as its rows do."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

GAME_TABLES = ("rounds", "heroes", "games")
"""Tables with a part for each chunk, in the order of renaming: the last commits the chunk."""

TOTAL_TABLES = ("zones", "cards")
"""Tables with one part, written when the run is finished."""

TOTALS_PART = "totals.parquet"

CHUNK_GAMES = 2500
"""Small enough to share a default cell among the cores."""

SMALL_CHUNKS = 8
LARGE_CHUNK_GAMES = 10_000
"""The size of a cell's later chunks, which spreads the cost of three files further."""

_PART_NAME = re.compile(r"cell(\d+)-games(\d+)-(\d+)\.parquet")


class Chunk(NamedTuple):
    """The games `start` to `stop - 1` of one cell."""

    cell: int
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.stop - self.start

    @property
    def file_name(self) -> str:
        return f"cell{self.cell:05}-games{self.start:010}-{self.stop - 1:010}.parquet"


def chunks_in(table_folder: Path) -> list[Chunk]:
    matches = (_PART_NAME.fullmatch(file.name) for file in table_folder.glob("*.parquet"))
    return sorted(Chunk(int(m[1]), int(m[2]), int(m[3]) + 1) for m in matches if m)


def committed(folder: Path) -> list[Chunk]:
    """The chunks that have a part in every table."""
    return sorted(set.intersection(*(set(chunks_in(folder / table)) for table in GAME_TABLES)))


def missing(done: Iterable[Chunk], cells: int, games: int) -> list[Chunk]:
    """The chunks that bring each cell to `games`, given those `done`, which are in order."""
    reached = [0] * cells
    gaps = []
    for chunk in done:
        gaps.append(Chunk(chunk.cell, reached[chunk.cell], chunk.start))
        reached[chunk.cell] = chunk.stop
    gaps += [Chunk(cell, start, games) for cell, start in enumerate(reached)]
    return sorted(chunk for gap in gaps for chunk in _split(gap))


def _split(gap: Chunk) -> Iterator[Chunk]:
    start = gap.start
    while start < gap.stop:
        size = CHUNK_GAMES if start < SMALL_CHUNKS * CHUNK_GAMES else LARGE_CHUNK_GAMES
        stop = min(gap.stop, (start // size + 1) * size)
        yield Chunk(gap.cell, start, stop)
        start = stop
