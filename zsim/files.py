"""Writing the one file that a command's `--out` names."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from zsim.errors import InputError


def destination(
    out: str | Path, endings: Sequence[str], replace: bool = True, option: str = "--out"
) -> Path:
    """The path, checked before the work is done: to learn of a fault after it would lose it."""
    another = f"Give {option} another path."
    try:
        path = Path(out).expanduser()
        exists = path.exists()
    except (OSError, RuntimeError):  # too long a name, or an unknown ~user
        raise InputError("no file can have this path", another, origin=str(out)) from None
    if path.suffix.lower() not in endings:
        cause = "a file is known by its ending, and this one's does not fit"
        remedy = f"Give {option} a name that ends in {' or '.join(endings)}."
        raise InputError(cause, remedy, origin=str(path))
    if exists and not replace:
        remedy = f"Give {option} another name, or add --force to replace it."
        raise InputError("this file exists", remedy, origin=str(path))
    folder = next(each for each in path.resolve().parents if each.exists())
    if path.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError("no file can be written here", another, origin=str(path))
    return path


def save(path: Path, content: str | bytes) -> None:
    """Write a whole file or none."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        cause = f"the file cannot be written ({error.strerror})"
        remedy = "See that the disk has room, or give another path."
        raise InputError(cause, remedy, origin=str(path)) from None
