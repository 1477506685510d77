"""What a Dask worker does with a chunk. It shares no disk, so all that it needs comes with it."""

import functools
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

import filelock

from zsim.errors import ZsimError
from zsim.kernel.native import cache
from zsim.runner.cells import KEPT_PREPARED, Cell
from zsim.runner.crew import write_parts
from zsim.runner.manifest import CellRecord
from zsim.runner.parts import Chunk
from zsim.runner.schema import Schema
from zsim.runner.seating import Seating
from zsim.runner.stored import stored_cell, stored_seating

_loading = threading.Lock()  # importing a user's policy changes `sys.path` for the while
_seatings: dict[tuple[str, str], Seating] = {}


@dataclass(frozen=True)
class Order:
    record: str
    """The cell's `CellRecord` as JSON, with its content in full."""
    fingerprint: str
    policy_files: tuple[tuple[str, bytes], ...]
    """A user's policies and their helpers, under their paths in a results folder."""
    seed: int
    chunk: Chunk
    tables: tuple[str, ...]
    rules: frozenset[str]
    """Those of the whole run, which settle the columns."""


def play_order(order: Order) -> dict[str, bytes]:
    """Each table's parquet part."""
    with _loading:
        cell = _cell(order.record, order.policy_files)
    with tempfile.TemporaryDirectory(prefix="zsim-") as scratch:
        paths = {table: Path(scratch, table) for table in order.tables}
        recorder, schema = cell.recorder(order.seed), Schema(order.rules)
        write_parts(cell, recorder, order.chunk, order.fingerprint, schema, paths, lambda _: None)
        return {table: path.read_bytes() for table, path in paths.items()}


@functools.lru_cache(KEPT_PREPARED)
def _cell(text: str, policy_files: tuple[tuple[str, bytes], ...]) -> Cell:
    record = CellRecord.model_validate_json(text)
    key = record.policy, record.policy_fingerprint
    if key not in _seatings:
        _keep(policy_files)
        _seatings[key] = stored_seating(record, cache.root())
    cell = stored_cell(record, _seatings[key])
    built = cell.variant.fingerprint, cell.seating.fingerprint
    if built != (record.rules_fingerprint, record.policy_fingerprint):
        raise ZsimError(
            "A worker has other rules or policy code than this machine, and would play other "
            "games. Install the same zsim on every machine."
        )
    return cell


def _keep(files: tuple[tuple[str, bytes], ...]) -> None:
    """numba caches only what is in a real file, and only while that file is left alone."""
    for place, source in files:
        path = cache.root() / place
        path.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(path.parent / ".lock"):
            if not path.is_file() or path.read_bytes() != source:
                path.write_bytes(source)
