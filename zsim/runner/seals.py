"""The checksum in each part, which shows that it is whole and that it belongs where it lies.

Parquet's own checksums will not do: polars ignores them, and they leave out the footer. Ours lies
between the last page and the footer, where a reader never looks. So it covers every byte, and is
committed by the same rename.
"""

import zlib
from pathlib import Path

from zsim.runner.manifest import Manifest
from zsim.runner.parts import TOTAL_TABLES, unreadable

WORD = 4
"""The bytes of a checksum, of the footer's length, and of the "PAR1" that follows that."""


def seal(path: Path, manifest: Manifest) -> None:
    """Put the checksum into a parquet file that has its final name, in a folder of its table's."""
    with path.open("r+b") as file:
        content = memoryview(file.read())
        at = _footer_start(content)
        file.seek(at)
        file.write(_checksum(path, manifest, content[:at], content[at:]) + content[at:])


def is_intact(path: Path, manifest: Manifest) -> bool:
    try:
        content = memoryview(path.read_bytes())
    except PermissionError as error:
        raise unreadable(path, error) from None
    except OSError:
        return False
    at = _footer_start(content)
    pages, held, footer = content[: at - WORD], content[at - WORD : at], content[at:]
    return at >= WORD and held == _checksum(path, manifest, pages, footer)


def _footer_start(content: memoryview) -> int:
    return len(content) - 2 * WORD - int.from_bytes(content[-2 * WORD : -WORD], "little")


def _checksum(path: Path, manifest: Manifest, pages: memoryview, footer: memoryview) -> bytes:
    """A sound part of another run, or under another name, must fail as a damaged one does."""
    table = path.parent.name
    place = f"{manifest.fingerprint}/{table}/{path.name}"
    if table in TOTAL_TABLES:  # its name stays the same when a run is extended
        place += f"/{sum(cell.games for cell in manifest.cells)}"
    return zlib.crc32(footer, zlib.crc32(pages, zlib.crc32(place.encode()))).to_bytes(WORD)
