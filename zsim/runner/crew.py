"""Playing chunks on threads. The kernel and the parquet writer both release the GIL."""

import contextlib
import threading
from collections.abc import Callable, Sequence

import joblib

from zsim.rulesets.protocol import Recorder
from zsim.runner.cells import Cell
from zsim.runner.folder import Folder
from zsim.runner.parquet import PartWriter
from zsim.runner.parts import GAME_TABLES, Chunk


class Crew:
    def __init__(
        self, cells: Sequence[Cell], seed: int, folder: Folder, advance: Callable[[int], None]
    ) -> None:
        self._cells = cells
        self._seed = seed
        self._folder = folder
        self._advance = advance
        self._mine = threading.local()
        self._stopping = False

    def play(self, chunks: Sequence[Chunk], jobs: int | None) -> None:
        """Play and commit every chunk. However it ends, no thread is left writing."""
        jobs = max(1, min(jobs or joblib.cpu_count(), len(chunks)))
        at_work = threading.Semaphore(jobs)

        def work(chunk: Chunk) -> None:
            with at_work:
                if not self._stopping:
                    self._play_chunk(chunk)

        try:
            parallel = joblib.Parallel(jobs, backend="threading", batch_size=1)
            # The small chunks come last, so that the threads finish together.
            in_order = sorted(chunks, key=lambda chunk: (chunk.cell, -chunk.games))
            parallel(joblib.delayed(work)(chunk) for chunk in in_order)
        finally:
            # After Ctrl-C or an error, joblib returns without waiting for the other threads.
            self._stopping = True
            for _ in range(jobs):
                at_work.acquire()
            at_work.release(jobs)

    def _play_chunk(self, chunk: Chunk) -> None:
        cell = self._cells[chunk.cell]
        recorder = self._recorder(cell)
        with contextlib.ExitStack() as files:
            writers = {
                table: PartWriter(self._folder.staged(table, chunk.file_name))
                for table in GAME_TABLES
            }
            for writer in writers.values():
                files.callback(writer.close)
            first = chunk.start
            while first < chunk.stop:
                played, tables = recorder.play(first, chunk.stop - first)
                for table, columns in tables.items():
                    writers[table].write(cell.keyed(table, columns))
                first += played
                self._advance(played)
            writers["games"].attach(recorder.take_totals())
        self._folder.commit(GAME_TABLES, chunk.file_name)

    def _recorder(self, cell: Cell) -> Recorder:
        """Each thread keeps the buffers of its latest cell alone, so memory stays flat."""
        if getattr(self._mine, "cell", None) is not cell:
            self._mine.cell, self._mine.recorder = cell, cell.recorder(self._seed)
        recorder: Recorder = self._mine.recorder
        return recorder
