"""Playing chunks into parquet parts, on threads. The kernel and the writer release the GIL."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import joblib

from zsim.content.missions import naming
from zsim.rulesets.protocol import Recorder
from zsim.runner.cells import Cell
from zsim.runner.folder import Folder
from zsim.runner.manifest import CellRecord, Manifest
from zsim.runner.parquet import Footer, PartWriter
from zsim.runner.parts import Chunk, game_tables
from zsim.runner.progress import Progress
from zsim.runner.schema import Schema


class Job(NamedTuple):
    chunk: Chunk
    cell: Cell
    record: CellRecord


class Crew(Protocol):
    def play(self, jobs: Sequence[Job], advance: Callable[[int], None]) -> None:
        """Play and commit every chunk. However it ends, nothing is left writing."""


def compile_cells(cells: Iterable[Cell], progress: Progress) -> None:
    kinds = {
        (cell.variant.source.rules, cell.variant.name, policy.fingerprint): (cell.variant, policy)
        for cell in cells
        for policy in cell.seating.policies
    }
    rulesets = len({rules for rules, _, _ in kinds})
    for variant, policy in kinds.values():
        if not variant.ruleset.ENGINE.is_compiled(variant.prepared, policy):
            progress.notice(
                f"Compiling for the policy '{policy.name}'. This happens once, and can take "
                "a minute."
            )
        with naming(variant.source, among=rulesets):
            variant.ruleset.ENGINE.compile_all(variant.prepared, policy)
    for name in dict.fromkeys(policy.name for _, policy in kinds.values() if policy.games):
        progress.notice(
            f"'{name}' is slow, so its games may take minutes, more than the bar first shows. "
            "Ctrl-C stops after those under way."
        )


def write_parts(
    cell: Cell,
    recorder: Recorder,
    chunk: Chunk,
    fingerprint: str,
    schema: Schema,
    paths: Mapping[str, Path],
    advance: Callable[[int], None],
) -> None:
    """Play a chunk into one file for each table in `paths`."""
    with contextlib.ExitStack() as files:
        writers = {table: PartWriter(path) for table, path in paths.items()}
        for writer in writers.values():
            files.callback(writer.close)
        first = chunk.start
        while first < chunk.stop:
            played, tables = recorder.play(first, chunk.stop - first)
            for table, writer in writers.items():
                writer.write(cell.keyed(chunk.cell, table, schema.fitted(table, tables[table])))
            first += played
            advance(played)
        writers["games"].attach(Footer(fingerprint, recorder.take_totals()))


class Threads:
    """The `Crew` of this machine."""

    def __init__(self, folder: Folder, manifest: Manifest, most: int | None) -> None:
        self._folder = folder
        self._tables = game_tables(manifest.lean)
        self._schema = Schema(cell.rules for cell in manifest.cells)
        self._seed = manifest.seed
        self._most = most or joblib.cpu_count()
        self._mine = threading.local()
        self._stopping = False

    def play(self, jobs: Sequence[Job], advance: Callable[[int], None]) -> None:
        threads = max(1, min(self._most, len(jobs)))
        at_work = threading.Semaphore(threads)

        def work(job: Job) -> None:
            with at_work:
                try:
                    if not self._stopping:
                        self._play(job, advance)
                except BaseException:
                    # This thread's recorder still holds the totals of the chunk that failed.
                    self._stopping = True
                    raise

        try:
            parallel = joblib.Parallel(threads, backend="threading", batch_size=1)
            parallel(joblib.delayed(work)(job) for job in jobs)
        except BaseException:
            # After Ctrl-C or an error, joblib returns without waiting for the other threads.
            self._stopping = True
            for _ in range(threads):
                at_work.acquire()
            at_work.release(threads)
            raise

    def _play(self, job: Job, advance: Callable[[int], None]) -> None:
        chunk, cell, record = job
        paths = {table: self._folder.staged(table, chunk.file_name) for table in self._tables}
        recorder = self._recorder(cell)
        write_parts(cell, recorder, chunk, record.fingerprint(), self._schema, paths, advance)
        self._folder.commit(self._tables, chunk.file_name)

    def _recorder(self, cell: Cell) -> Recorder:
        """Each thread keeps the buffers of its latest cell alone, so memory stays flat."""
        if getattr(self._mine, "cell", None) is not cell:
            self._mine.cell, self._mine.recorder = cell, cell.recorder(self._seed)
        recorder: Recorder = self._mine.recorder
        return recorder
