"""Finding a policy by name, or loading one from a user's file."""

import ast
import hashlib
import importlib
import importlib.util
import pkgutil
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from zsim.content.boxes import is_file
from zsim.content.names import find
from zsim.errors import InputError
from zsim.kernel.layout import MAX_WEIGHTS
from zsim.kernel.native.records import Record, dtype_of
from zsim.kernel.native.sources import source_files
from zsim.rulesets.policy import Policy

REMEDY = "See docs/policies.md."
SIDE_SEPARATOR = ":"

# A file runs to its ".py" if it starts with a drive or a folder, and so may hold colons of its own.
_ONE_SIDE = re.compile(r"\s*(?:[a-z]:|[^:]*[/\\]).*?\.py\s*(?=:|$)|[^:]*", re.IGNORECASE)

_policy_folders: set[Path] = set()


def bundled_policies(ruleset: str) -> dict[str, str]:
    """Each bundled policy's name and the first line of its description."""
    package = importlib.import_module(f"zsim.strategies.{ruleset}")
    policies = {}
    for module in pkgutil.iter_modules(package.__path__):
        spec = importlib.util.find_spec(f"{package.__name__}.{module.name}")
        if spec and spec.origin and not module.name.startswith("_"):
            description = ast.get_docstring(ast.parse(Path(spec.origin).read_bytes())) or ""
            policies[module.name.replace("_", "-")] = description.partition("\n")[0]
    return policies


def split_sides(text: str) -> list[str]:
    """The names or files in `a:b`. The colon of a Windows drive separates nothing."""
    if text.lower().endswith(".py") and is_file(Path(text)):
        return [text]
    names, start = [], 0
    while start <= len(text) and (match := _ONE_SIDE.match(text, start)):
        names.append(match[0].strip())
        start = match.end() + len(SIDE_SEPARATOR)
    if not all(names):
        remedy = "Put a name on each side of every colon, as in veteran:novice."
        raise InputError(f"'{text}' leaves a side without a policy", remedy, origin="--policy")
    return names


def load_policy(ruleset: str, name_or_path: str) -> Policy:
    """Import a policy. It is compiled later, when it is first needed."""
    if name_or_path.lower().endswith(".py"):
        return _load_file(Path(name_or_path).expanduser().resolve(), name_or_path)
    names = list(bundled_policies(ruleset))
    name = names[find(name_or_path, names, "policy")]
    module = importlib.import_module(f"zsim.strategies.{ruleset}.{name.replace('-', '_')}")
    return _describe(name, module, (), name)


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


def _load_file(path: Path, origin: str) -> Policy:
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
        files = tuple(file for file in source_files(name) if file.parent == path.parent)
        return _describe(path.stem, module, files, origin)


def _describe(name: str, module: ModuleType, files: tuple[Path, ...], origin: str) -> Policy:
    choose: Any = getattr(module, "choose", None)
    memory: Any = getattr(module, "Memory", Record)
    weights = getattr(module, "WEIGHTS", {})
    if not hasattr(choose, "has_signature"):
        raise InputError("it defines no `@compiled` function `choose`", REMEDY, origin=origin)
    if Record not in getattr(memory, "__mro__", ()):
        raise InputError("`Memory` is not a Record class", REMEDY, origin=origin)
    are_numbers = isinstance(weights, dict) and all(
        isinstance(value, int | float) for value in weights.values()
    )
    if not are_numbers or len(weights) > MAX_WEIGHTS:
        cause = f"`WEIGHTS` is not a dict of up to {MAX_WEIGHTS} numbers"
        raise InputError(cause, REMEDY, origin=origin)
    try:
        memory_bytes = dtype_of(memory).itemsize
    except TypeError as error:
        raise InputError("`Memory` has a field of no fixed size", REMEDY, origin=origin) from error
    values = tuple(float(value) for value in weights.values())
    digest = hashlib.sha256(f"{choose.key}{values}".encode()).hexdigest()[:16]
    return Policy(name, choose, values, memory_bytes, digest, files)
