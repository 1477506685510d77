"""Finding a file that another one names, as Windows or a Mac would have found it."""

import contextlib
import functools
import os
import unicodedata
from pathlib import Path

from zsim.errors import InputError


def is_file(path: Path) -> bool:
    """False too for a path that the system refuses, such as one that is too long."""
    try:
        return path.is_file()
    except OSError:
        return False


def named_file(folder: Path, name: str) -> Path:
    """The path that `name` gives from `folder`, in the letter case that it has on the disk.

    A file that is not there keeps the spelling of `name`.
    """
    typed = Path(name.strip().replace("\\", "/"))
    with contextlib.suppress(RuntimeError):  # no user has that ~name, so a file may
        typed = typed.expanduser()
    return functools.reduce(_entry, typed.parts, folder)


def path_from(folder: Path, file: Path) -> str:
    """What a file in `folder` writes to name `file`."""
    real = file.parent.resolve() / file.name  # a roster may call a box by this name
    try:
        return Path(os.path.relpath(real, folder.resolve())).as_posix()
    except ValueError:  # it is on another drive
        return real.as_posix()


def _entry(folder: Path, name: str) -> Path:
    try:
        if (folder / name).exists():
            return folder / name
        alike = sorted(each for each in folder.iterdir() if _folded(each.name) == _folded(name))
    except (OSError, ValueError):
        return folder / name
    if len(alike) > 1:
        cause = f"'{name}' could be {' or '.join(repr(each.name) for each in alike)}"
        raise InputError(cause, "Write it exactly as the file is named.")
    return alike[0] if alike else folder / name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFD", name).casefold()
