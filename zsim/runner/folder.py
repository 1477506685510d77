"""The results folder: choosing it, claiming it, and committing parts to it."""

import contextlib
import itertools
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath

import filelock

from zsim.content.names import slug
from zsim.errors import GOES_ON, InputError, ZsimError
from zsim.runner.manifest import FILE_NAME, Manifest, NoManifestError, read_manifest
from zsim.runner.parts import GAME_TABLES, TOTAL_TABLES, TOTALS_PART, Chunk, chunks_in, game_tables
from zsim.runner.seals import is_intact, seal
from zsim.runner.stock import Stock, named_chunks, take_stock

RESULTS = Path("results")
STAGING = "tmp"
LOCK = ".lock"
MANIFEST_DRAFT = ".manifest.draft"
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")
"""What a file manager leaves in a folder that it has only shown."""
NAME_LENGTH = 60
HASH_LENGTH = 8
ELSEWHERE = "Give --out a new or empty folder, or leave it out."
UNMIXED = "Games that other code played stay apart, though `zsim report` opens a finished run."


class Folder:
    _manifest: Manifest
    """Of the run that has begun in it."""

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
        if names.issubset(LITTER):
            return None
        if FILE_NAME not in names:
            cause = "this folder holds files that are not zsim's, or another run's tables"
            raise NoManifestError(cause, ELSEWHERE, origin=origin)
        stored = read_manifest(self.path)
        if difference := stored.difference(wanted):
            cause = f"this folder holds a different run, with another {difference}"
            remedy = f"{UNMIXED} {ELSEWHERE}" if difference.startswith("version") else ELSEWHERE
            raise InputError(cause, remedy, origin=origin)
        return stored

    def resumed(self, wanted: Manifest) -> Manifest | None:
        """As `stored`, but also None if the manifest is lost and the parts are this run's."""
        try:
            return self.stored(wanted)
        except NoManifestError:
            parts = (self.part("games", chunk) for chunk in named_chunks(self.path / "games"))
            if any(is_intact(part, wanted) for part in parts):
                return None
            raise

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
            shutil.rmtree(self.path / STAGING, ignore_errors=True)  # the disk may be full
            reason = os.strerror(error.errno) if error.errno else error
            raise ZsimError(
                f"{self.path}: writing failed ({reason}). See that the disk has room, and that "
                f"you may write there. {GOES_ON}"
            ) from error
        finally:
            lock.release()

    def begin(self, manifest: Manifest, policies: Mapping[PurePosixPath, Path]) -> Stock:
        """Mark the run as unfinished, and discard every part but those of sound chunks."""
        self._manifest = manifest
        self._write_manifest()
        tables = game_tables(manifest.lean)
        for table in (*tables, *TOTAL_TABLES):
            (self.path / table).mkdir(exist_ok=True)
            (self.path / STAGING / table).mkdir(parents=True, exist_ok=True)
        for table in TOTAL_TABLES:
            (self.path / table / TOTALS_PART).unlink(missing_ok=True)
        stock = take_stock(self.path, manifest)
        for table in tables:
            self.discard(set(chunks_in(self.path / table)) - set(stock.every_chunk))
        for place, original in policies.items():
            copy = self.path / place
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(original.read_bytes())
        return stock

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
            part = self.staged(table, name)
            seal(part, self._manifest)
            part.replace(self.path / table / name)

    def finish(self, manifest: Manifest) -> None:
        """The totals have been staged."""
        self._manifest = manifest
        self.commit(TOTAL_TABLES, TOTALS_PART)
        shutil.rmtree(self.path / STAGING)
        self._write_manifest()

    def _write_manifest(self) -> None:
        draft = self.path / MANIFEST_DRAFT
        draft.write_text(self._manifest.as_text(), encoding="utf-8")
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
        if not os.path.lexists(folder.path):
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
    words = [missions, counts, policies] if not manifest.title else [slug(manifest.title)]
    if manifest.study != "run":
        words.insert(0, manifest.study)
    # The limit on a folder's name is in bytes.
    label = "-".join(words).encode()[:NAME_LENGTH].decode(errors="ignore")
    return f"{label}-{manifest.fingerprint[:HASH_LENGTH]}"
