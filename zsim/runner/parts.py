"""Which games each parquet part holds. A part's name says so, and sorts as its rows do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from zsim.errors import InputError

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

FEWEST_CHUNKS = 4
TINY_CHUNK_GAMES = 500
"""The size when there is so little to play that cores would otherwise stand idle."""

SLOW_CHUNKS = 40
"""A slow policy's default cell has so many, to share it out and to lose little on Ctrl-C."""

MOST_CHUNKS = 1_000_000
"""In a run. Each is listed before play, and is a file of each table afterwards."""

_PART_NAME = re.compile(r"cell([0-9]{5,})-games([0-9]{10})-([0-9]{10})\.parquet")


class Chunk(NamedTuple):
    """The games `start` to `stop - 1` of one cell."""

    cell: int
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.stop - self.start

    def cut(self, size: int) -> list["Chunk"]:
        starts = range(self.start, self.stop, size)
        return [Chunk(self.cell, start, min(start + size, self.stop)) for start in starts]

    @property
    def file_name(self) -> str:
        return f"cell{self.cell:05}-games{self.start:010}-{self.stop - 1:010}.parquet"


def largest_chunk(default_games: int | None) -> int:
    return LARGE_CHUNK_GAMES if default_games is None else -(-default_games // SLOW_CHUNKS)


def check_games(games: int, default_games: Sequence[int | None]) -> None:
    """Refuse too many games in each of the cells whose `default_games` these are."""
    most = int(MOST_CHUNKS / sum(1 / Fraction(largest_chunk(each)) for each in default_games))
    if games > most:
        cause = f"{games:,} games in each cell would fill over {MOST_CHUNKS:,} files"
        raise InputError(cause, f"Ask for {most:,} at most, or for fewer cells.", origin="--games")


def chunks_in(table_folder: Path) -> list[Chunk]:
    """Those that its files are named for. Any other file is passed over."""
    matches = (_PART_NAME.fullmatch(file.name) for file in table_folder.iterdir())
    return sorted(Chunk(int(m[1]), int(m[2]), int(m[3]) + 1) for m in matches if m)


def damaged_part(path: Path) -> InputError:
    """For a part that was sound a moment ago, when stock was taken."""
    return InputError("this part is damaged", "Give the same command again.", origin=str(path))


def unreadable(path: Path, error: OSError) -> InputError:
    remedy = "Ask its owner to let you read it."
    return InputError(f"this cannot be read ({error.strerror})", remedy, origin=str(path))


def game_tables(lean: bool) -> tuple[str, ...]:
    return GAME_TABLES[-1:] if lean else GAME_TABLES


def missing(done: Mapping[int, Sequence[Chunk]], wanted: Mapping[int, range]) -> list[Chunk]:
    """The chunks that give each cell the game numbers `wanted`, beside those `done`."""
    gaps = []
    for cell, numbers in wanted.items():
        start = numbers.start
        for chunk in done.get(cell, ()):
            gaps.append(Chunk(cell, start, min(chunk.start, numbers.stop)))
            start = chunk.stop
        gaps.append(Chunk(cell, start, numbers.stop))
    gaps = [gap for gap in gaps if gap.games > 0]
    few = sum(gap.games for gap in gaps) < FEWEST_CHUNKS * CHUNK_GAMES
    return [chunk for gap in gaps for chunk in _split(gap, wanted[gap.cell].start, few)]


def _split(gap: Chunk, first: int, few: bool) -> Iterator[Chunk]:
    start = gap.start
    while start < gap.stop:
        size = CHUNK_GAMES if start - first < SMALL_CHUNKS * CHUNK_GAMES else LARGE_CHUNK_GAMES
        size = min(size, TINY_CHUNK_GAMES) if few else size
        stop = min(gap.stop, (start // size + 1) * size)
        yield Chunk(gap.cell, start, stop)
        start = stop
