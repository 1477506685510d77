"""Importing a user's policy file, and the files beside it, as they are now."""

import hashlib
import importlib
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from zsim.errors import InputError
from zsim.rulesets.policy import REMEDY

_policy_folders: set[Path] = set()


@contextmanager
def imported(path: Path, origin: str) -> Iterator[ModuleType]:
    """Its module. Inside, `sys.modules` has this policy's helpers and no other's."""
    if not path.is_file():
        raise InputError("no such policy file", "Check the path.", origin=origin)
    name = f"zsim_policy_{hashlib.sha256(bytes(path)).hexdigest()[:16]}"
    with _importing_from(path.parent):
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), vars(module))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            places = [f"line {frame.lineno}: " for frame in frames if frame.filename == str(path)]
            cause = f"{''.join(places[-1:])}{type(error).__name__}: {error}"
            raise InputError(cause, REMEDY, origin=origin) from error
        yield module


def _modules_in(folders: set[Path]) -> dict[str, ModuleType]:
    return {
        name: module
        for name, module in list(sys.modules.items())
        if name != "__main__"
        and Path(getattr(module, "__dict__", {}).get("__file__") or "").parent in folders
    }


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let a policy import the files beside it, as they are now.

    Earlier policies' modules are set aside meanwhile, so that an edited helper, or another of the
    same name, is read anew. They must come back: numba looks them up to load cached code.
    """
    _policy_folders.add(folder)
    earlier = _modules_in(_policy_folders)
    for name in earlier:
        del sys.modules[name]
    sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    # Python takes bytecode to be current if its source changed within the same second.
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = usual
        sys.path.remove(str(folder))
        for name, module in earlier.items():
            sys.modules.setdefault(name, module)
