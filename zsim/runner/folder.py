"""The results folder: choosing it, claiming it, and committing parts to it."""

import contextlib
import hashlib
import itertools
import json
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

import filelock

from zsim.content.names import slug
from zsim.errors import GOES_ON, InputError, ZsimError
from zsim.runner.manifest import FILE_NAME, Manifest, read_manifest
from zsim.runner.parts import (
    GAME_TABLES,
    TOTAL_TABLES,
    TOTALS_PART,
    Chunk,
    chunks_in,
    committed,
    game_tables,
)

RESULTS = Path("results")
STAGING = "tmp"
LOCK = ".lock"
MANIFEST_DRAFT = ".manifest.draft"
NAME_LENGTH = 60
HASH_LENGTH = 8
ELSEWHERE = "Give --out a new or empty folder, or leave it out."


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def stored(self, wanted: Manifest) -> Manifest | None:
        """The same run's manifest, or None if the folder is free. Anything else is refused."""
        origin = str(self.path)
        try:
            names = {entry.name for entry in self.path.iterdir()} - {LOCK, MANIFEST_DRAFT}
        except FileNotFoundError:
            return None
        except OSError as error:
            raise self._unusable(error) from None
        if not names:
            return None
        if FILE_NAME not in names:
            raise InputError("this folder holds files that are not zsim's", ELSEWHERE, (), origin)
        stored = read_manifest(self.path)
        if difference := stored.difference(wanted):
            cause = f"this folder holds a different run, with another {difference}"
            raise InputError(cause, ELSEWHERE, origin=origin)
        return stored

    def has_totals(self) -> bool:
        return all((self.path / table / TOTALS_PART).is_file() for table in TOTAL_TABLES)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        lock = filelock.FileLock(self.path / LOCK)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except filelock.Timeout:
            cause = "another zsim is writing to this folder"
            remedy = "Wait for it, or give --out another folder."
            raise InputError(cause, remedy, origin=str(self.path)) from None
        except OSError as error:
            raise self._unusable(error) from None
        try:
            yield
        except OSError as error:
            raise ZsimError(f"{self.path}: writing failed ({error}). {GOES_ON}") from error
        finally:
            lock.release()

    def begin(self, manifest: Manifest, policies: Mapping[PurePosixPath, Path]) -> None:
        """Mark the run as unfinished, and discard all that no committed chunk accounts for."""
        self._write_manifest(manifest)
        tables = game_tables(manifest.lean)
        for table in (*tables, *TOTAL_TABLES):
            (self.path / table).mkdir(exist_ok=True)
            (self.path / STAGING / table).mkdir(parents=True, exist_ok=True)
        for table in TOTAL_TABLES:
            (self.path / table / TOTALS_PART).unlink(missing_ok=True)
        whole = set(itertools.chain(*committed(self.path, manifest.lean).values()))
        for table in tables:
            self.discard(set(chunks_in(self.path / table)) - whole)
        for place, original in policies.items():
            copy = self.path / place
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(original.read_bytes())

    def discard(self, chunks: Iterable[Chunk]) -> None:
        for chunk in chunks:
            for table in reversed(GAME_TABLES):
                self.part(table, chunk).unlink(missing_ok=True)

    def part(self, table: str, chunk: Chunk) -> Path:
        return self.path / table / chunk.file_name

    def staged(self, table: str, name: str) -> Path:
        """Parts are written apart, because any stray file in a table's folder breaks readers."""
        return self.path / STAGING / table / name

    def commit(self, tables: Sequence[str], name: str) -> None:
        for table in tables:
            self.staged(table, name).replace(self.path / table / name)

    def finish(self, manifest: Manifest) -> None:
        shutil.rmtree(self.path / STAGING)
        self._write_manifest(manifest)

    def _write_manifest(self, manifest: Manifest) -> None:
        draft = self.path / MANIFEST_DRAFT
        draft.write_text(manifest.model_dump_json(indent=1), encoding="utf-8")
        draft.replace(self.path / FILE_NAME)

    def _unusable(self, error: OSError) -> InputError:
        cause = f"results cannot be kept here ({error.strerror})"
        return InputError(cause, "Give --out a folder that you can write to.", (), str(self.path))


def default_folder(wanted: Manifest) -> Folder:
    """A folder named for the run, which is free or holds no more than its first games.

    One with more games is passed over, so that the same command always gives the same numbers.
    """
    name = _name(wanted)
    for attempt in itertools.count(1):
        folder = Folder(RESULTS / (name if attempt == 1 else f"{name}-{attempt}"))
        if not folder.path.exists():
            break
        with contextlib.suppress(InputError):
            stored = folder.stored(wanted)
            if stored is None or wanted.effort.covering(stored.effort) == wanted.effort:
                break
    return folder


def _name(manifest: Manifest) -> str:
    cells = manifest.cells
    missions = "+".join(dict.fromkeys(slug(cell.mission) or "mission" for cell in cells))
    names = (name for cell in cells for name in cell.policy_names)
    policies = "+".join(dict.fromkeys(map(slug, names)))
    fewest, most = min(cell.players for cell in cells), max(cell.players for cell in cells)
    counts = f"{fewest}p" if fewest == most else f"{fewest}-{most}p"
    identity = json.dumps([manifest.identity(), *(cell.fingerprint() for cell in cells)])
    words = [missions, counts, policies] if not manifest.title else [slug(manifest.title)]
    if manifest.study != "run":
        words.insert(0, manifest.study)
    digest = hashlib.sha256(identity.encode()).hexdigest()[:HASH_LENGTH]
    # The limit on a folder's name is in bytes.
    label = "-".join(words).encode()[:NAME_LENGTH].decode(errors="ignore")
    return f"{label}-{digest}"
