"""Changing what zsim has stored: as an accident would, or as if another zsim had written it."""

import contextlib
import json
from pathlib import Path

from zsim.runner.manifest import Manifest, read_manifest
from zsim.runner.seals import seal


def flip(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


DAMAGE = {
    "empty": lambda part: part.write_bytes(b""),
    "truncated": lambda part: part.write_bytes(part.read_bytes()[:-200]),
    "zeroed": lambda part: part.write_bytes(bytes(part.stat().st_size)),
    "flipped": lambda part: flip(part, part.stat().st_size // 4),
    "missing": Path.unlink,
}


@contextlib.contextmanager
def rewritten_manifest(folder):
    """Yields its data to be changed, and writes that back with a checksum to match."""
    path = folder / "manifest.json"
    data = json.loads(path.read_bytes())
    yield data
    path.write_text(Manifest.model_validate(data).as_text(), encoding="utf-8")


def rewrite_part(part, frame):
    frame.write_parquet(part)
    seal(part, read_manifest(part.parent.parent))
