"""Finding a policy by name, or loading one from a user's file."""

import ast
import hashlib
import importlib
import importlib.util
import pkgutil
import sys
import traceback
from pathlib import Path
from types import ModuleType

from zsim.content.names import find
from zsim.errors import InputError
from zsim.kernel.native.records import Record, dtype_of
from zsim.kernel.native.sources import fingerprint, source_files
from zsim.rulesets.policy import Policy

MOST_WEIGHTS = 256
REMEDY = "See docs/policies.md."


def bundled_policies(ruleset: str) -> dict[str, str]:
    """Each bundled policy's name and the first line of its description."""
    package = importlib.import_module(f"zsim.strategies.{ruleset}")
    policies = {}
    for module in pkgutil.iter_modules(package.__path__):
        spec = importlib.util.find_spec(f"{package.__name__}.{module.name}")
        if spec and spec.origin and not module.name.startswith("_"):
            description = ast.get_docstring(ast.parse(Path(spec.origin).read_bytes())) or ""
            policies[module.name] = description.partition("\n")[0]
    return policies


def load_policy(ruleset: str, name_or_path: str) -> Policy:
    """Import a policy. It is compiled later, when it is first needed."""
    if name_or_path.lower().endswith(".py"):
        path = Path(name_or_path).expanduser().resolve()
        module, files = _import_file(path, name_or_path)
        return _describe(path.stem, module, files, name_or_path)
    names = list(bundled_policies(ruleset))
    name = names[find(name_or_path, names, "policy")]
    return _describe(name, importlib.import_module(f"zsim.strategies.{ruleset}.{name}"), (), name)


def _import_file(path: Path, origin: str) -> tuple[ModuleType, tuple[Path, ...]]:
    """Run a user's file as Python would, so that it can import the files beside it."""
    if not path.is_file():
        raise InputError("no such policy file", "Check the path.", origin=origin)
    name = f"zsim_policy_{hashlib.sha256(bytes(path)).hexdigest()[:16]}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    known = set(sys.modules)
    sys.path.insert(0, str(path.parent))
    importlib.invalidate_caches()
    try:
        exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), module.__dict__)
        files = tuple(source_files(name))
        # Its cache is named now, while its helpers are known.
        getattr(getattr(module, "choose", None), "is_ready", None)
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        place = f"line {lines[-1]}: " if lines else ""
        raise InputError(
            f"{place}{type(error).__name__}: {error}", REMEDY, origin=origin
        ) from error
    finally:
        sys.path.remove(str(path.parent))
    local = tuple(file for file in files if file.parent == path.parent)
    # Forget the helpers, so that an edited one, or another policy's of the same name, is read anew.
    for helper in set(sys.modules) - known:
        if Path(getattr(sys.modules[helper], "__file__", None) or "") in local:
            del sys.modules[helper]
    return module, local


def _describe(name: str, module: ModuleType, files: tuple[Path, ...], origin: str) -> Policy:
    choose = getattr(module, "choose", None)
    memory = getattr(module, "Memory", None)
    weights = getattr(module, "WEIGHTS", {})
    if not hasattr(choose, "has_signature"):
        raise InputError("it defines no `@compiled` function `choose`", REMEDY, origin=origin)
    if memory is not None and not (isinstance(memory, type) and issubclass(memory, Record)):
        raise InputError("`Memory` is not a Record class", REMEDY, origin=origin)
    are_numbers = isinstance(weights, dict) and all(
        isinstance(value, int | float) for value in weights.values()
    )
    if not are_numbers or len(weights) > MOST_WEIGHTS:
        cause = f"`WEIGHTS` is not a dict of up to {MOST_WEIGHTS} numbers"
        raise InputError(cause, REMEDY, origin=origin)
    values = tuple(float(value) for value in weights.values())
    sources = fingerprint(files or source_files(module.__name__))
    digest = hashlib.sha256(f"{sources}{values}".encode()).hexdigest()[:16]
    return Policy(name, choose, values, dtype_of(memory).itemsize if memory else 0, digest, files)
