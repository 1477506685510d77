"""Playing chunks on a Dask cluster. Workers send their parts back, and only this machine writes."""

import contextlib
import importlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from zsim.errors import GOES_ON, InputError, ZsimError
from zsim.runner.crew import Job
from zsim.runner.folder import Folder
from zsim.runner.manifest import Manifest
from zsim.runner.parts import game_tables
from zsim.runner.progress import Progress
from zsim.runner.stored import policy_copies
from zsim.runner.worker import Order, play_order

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 2
"""How long to wait for a part before looking at what has become of the cluster."""
CHUNKS_PER_THREAD = 3
"""Sent ahead, so that no worker waits. No more are, so that memory stays flat."""


@contextlib.contextmanager
def connected(address: str) -> Iterator[Any]:
    """A client of the scheduler at `address`."""
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        remedy = 'Run pip install ".[cluster]" in zsim\'s folder.'
        raise InputError("Dask is not installed", remedy, origin="--cluster") from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        remedy = "Give the address that `dask scheduler` prints, such as tcp://HOST:8786."
        raise InputError(f"no scheduler answers at '{address}'", remedy, (), "--cluster") from None
    with contextlib.closing(client):
        yield client


class Cluster:
    """The `Crew` of a cluster. Dask gives the chunks of a worker that is lost to another."""

    def __init__(self, client: Any, folder: Folder, manifest: Manifest, progress: Progress) -> None:
        self._client = client
        self._folder = folder
        self._manifest = manifest
        self._progress = progress
        self._tables = game_tables(manifest.lean)
        self._rules = frozenset(cell.rules for cell in manifest.cells)

    def play(self, jobs: Sequence[Job], advance: Callable[[int], None]) -> None:
        waiting = list(reversed(jobs))
        sent: dict[Any, Job] = {}
        while waiting or sent:
            with self._explaining():
                room = CHUNKS_PER_THREAD * self._threads()
                while waiting and len(sent) < room:
                    job = waiting.pop()
                    sent[self._client.submit(play_order, self._order(job), pure=False)] = job
                arrived = [(sent.pop(future), future.result()) for future in self._done(sent)]
            for job, parts in arrived:
                for table, part in parts.items():
                    self._folder.staged(table, job.chunk.file_name).write_bytes(part)
                self._folder.commit(self._tables, job.chunk.file_name)
                advance(job.chunk.games)

    def _threads(self) -> int:
        threads: int = sum(self._client.nthreads().values())
        if not threads:
            self._progress.notice("The cluster has no worker; waiting for one. Ctrl-C stops.")
        return max(threads, 1)

    def _done(self, sent: dict[Any, Job]) -> list[Any]:
        wait = importlib.import_module("distributed").wait
        with contextlib.suppress(TimeoutError), self._client.as_current():
            wait(list(sent), PATIENCE_SECONDS, return_when="FIRST_COMPLETED")
        return [future for future in sent if future.done()]

    def _order(self, job: Job) -> Order:
        chunk, cell, record = job
        # The folder's copy, which stays as it was if the user edits the policy meanwhile.
        copies = map(str, policy_copies(cell))
        return Order(
            record.in_full(self._manifest.cells[0]).model_dump_json(),
            record.fingerprint(),
            tuple((place, (self._folder.path / place).read_bytes()) for place in copies),
            self._manifest.seed,
            chunk,
            self._tables,
            self._rules,
        )

    @contextlib.contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except ZsimError:
            raise
        except Exception as error:
            reason = f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0]}"
            raise ZsimError(
                f"The cluster failed ({reason}). Check that its scheduler and workers are running "
                f"and have this zsim installed. {GOES_ON}"
            ) from error
