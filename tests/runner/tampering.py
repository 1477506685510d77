"""Changing a results folder: as an accident would, or as if another zsim had written it."""

import contextlib
import json

from zsim.runner.manifest import Manifest, read_manifest
from zsim.runner.seals import seal


def flip(path, at):
    content = bytearray(path.read_bytes())
    content[at] ^= 1
    path.write_bytes(content)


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
