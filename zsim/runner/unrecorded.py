"""Playing games whose rows are looked at once, and never stored."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

import joblib
import polars as pl

from zsim.runner.cells import Cell
from zsim.runner.parquet import as_table
from zsim.runner.parts import TINY_CHUNK_GAMES, largest_chunk

Request = tuple[Cell, range]
"""A cell, and the numbers of the games to play."""


def play_unrecorded(
    requests: Sequence[Request],
    columns: Sequence[str],
    seed: int,
    jobs: int | None,
    advance: Callable[[int], None],
) -> list[pl.DataFrame]:
    """These columns of `games`, for each request."""

    def play(cell: Cell, numbers: range) -> pl.DataFrame:
        recorder, frames = cell.recorder(seed), []
        while numbers:
            played, tables = recorder.play(numbers.start, len(numbers))
            rows = as_table({name: tables["games"][name] for name in columns})
            # The rows lie in the recorder's buffers, which its next batch overwrites.
            frames.append(pl.DataFrame(rows.take(list(range(played)))))
            numbers = numbers[played:]
            advance(played)
        return pl.concat(frames)

    threads = ThreadPoolExecutor(jobs or joblib.cpu_count())
    try:
        started = [
            [threads.submit(play, cell, piece) for piece in _pieces(cell, numbers)]
            for cell, numbers in requests
        ]
        return [pl.concat(piece.result() for piece in pieces) for pieces in started]
    finally:
        threads.shutdown(cancel_futures=True)


def _pieces(cell: Cell, numbers: range) -> list[range]:
    size = min(largest_chunk(cell.default_games), TINY_CHUNK_GAMES)
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
