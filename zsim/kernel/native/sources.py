"""Which source files a module is built from, and a fingerprint of them."""

import ast
import functools
import hashlib
import importlib.util
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path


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


def source_files(module_name: str) -> list[Path]:
    """The file of an imported module, then those of zsim and of its own folder that it imports."""
    found: dict[str, Path] = {}
    pending = [module_name]
    while pending:
        name = pending.pop()
        module = sys.modules.get(name)
        if name in found or module is None or not getattr(module, "__file__", None):
            continue
        path = Path(module.__file__ or "")
        if not found or name.startswith("zsim.") or path.parent == found[module_name].parent:
            found[name] = path
            pending += _imports(path.read_bytes(), module.__package__ or "")
    return [found.pop(module_name), *(found[name] for name in sorted(found))]


def fingerprint(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]
