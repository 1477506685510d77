"""Which source files a module is built from, and a fingerprint of them."""

import ast
import functools
import hashlib
import importlib.util
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

import numpy as np


@functools.cache
def _imports(source: bytes, package: str) -> tuple[str, ...]:
    """The names that a file may import as modules. Compiled code sees only top-level imports."""

    def names(statement: ast.stmt) -> Iterator[str]:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            relative = "." * statement.level + (statement.module or "")
            base = importlib.util.resolve_name(relative, package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in statement.names)

    return tuple(name for statement in ast.parse(source).body for name in names(statement))


def _modules(module_name: str) -> list[ModuleType]:
    """An imported module, then those of zsim and of its own folder that it imports."""
    first = sys.modules[module_name]
    found: dict[str, ModuleType] = {}
    pending = [module_name]
    while pending:
        name = pending.pop()
        module = sys.modules.get(name)
        if name in found or module is None or not getattr(module, "__file__", None):
            continue
        if name.startswith("zsim.") or _file(module).parent == _file(first).parent:
            found[name] = module
            pending += _imports(_file(module).read_bytes(), module.__package__ or "")
    return [found.pop(module_name), *(found[name] for name in sorted(found))]


def _file(module: ModuleType) -> Path:
    return Path(module.__file__ or "")


def source_files(module_name: str) -> list[Path]:
    return [_file(module) for module in _modules(module_name)]


def _constant(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{value.shape}{hashlib.sha256(value.tobytes()).hexdigest()}"
    if isinstance(value, tuple):
        return ",".join(map(_constant, value))
    return repr(value) if isinstance(value, int | float | np.generic) else ""


def _is_a_policys(module_name: str) -> bool:
    return not module_name.startswith("zsim.") or module_name.startswith("zsim.strategies.")


def constants(module_name: str) -> str:
    """The global numbers of a policy's modules, which numba freezes into the code.

    They may have been read from elsewhere, so the source alone does not fix them.
    """
    theirs = [module for module in _modules(module_name) if _is_a_policys(module.__name__)]
    values = [value for module in theirs for value in vars(module).values()]
    return hashlib.sha256(";".join(filter(None, map(_constant, values))).encode()).hexdigest()[:8]


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


def key(module_name: str) -> str:
    """A name for all that the module's compiled functions are built from."""
    return fingerprint(source_files(module_name)) + constants(module_name)
