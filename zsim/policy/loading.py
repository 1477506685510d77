"""Finding a policy by name, or loading one from a user's file."""

import ast
import functools
import hashlib
import importlib
import importlib.util
import pkgutil
from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from zsim.content.names import find, slug
from zsim.content.weights import read_weights
from zsim.errors import InputError, blaming
from zsim.kernel.layout import MAX_WEIGHTS
from zsim.kernel.native.records import Record, dtype_of
from zsim.kernel.native.sources import constants, fingerprint, source_files
from zsim.policy.importing import imported
from zsim.policy.in_numpy import (
    DEFAULT_HELPER,
    observing_code,
    read_decisions,
    takes_an_observation,
)
from zsim.policy.settings import with_file, with_settings
from zsim.policy.sheets import STRATEGIES
from zsim.policy.texts import CODE, WEIGHTS_FILE, found_from, names_a_file, split_settings
from zsim.rulesets import NAMES
from zsim.rulesets.policy import REMEDY, InNumpy, Policy


def bundled_policies(ruleset: str) -> dict[str, str]:
    """Each bundled policy's name and the first line of its description. The styles come last."""
    styles = bundled_styles(ruleset).items()
    described = {name: read_weights(path, str(path)).description for name, path in styles}
    return _bundled_modules(ruleset) | described


def bundled_styles(ruleset: str) -> dict[str, Path]:
    """The bundled weights files."""
    return {path.stem: path for path in sorted((STRATEGIES / ruleset / "styles").glob("*.toml"))}


@functools.cache
def _bundled_modules(ruleset: str) -> dict[str, str]:
    package = importlib.import_module(f"zsim.strategies.{ruleset}")
    policies = {}
    for module in pkgutil.iter_modules(package.__path__):
        spec = importlib.util.find_spec(f"{package.__name__}.{module.name}")
        if spec and spec.origin and not module.name.startswith("_"):
            description = ast.get_docstring(ast.parse(Path(spec.origin).read_bytes())) or ""
            policies[module.name.replace("_", "-")] = description.partition("\n")[0]
    return policies


def load_policy(ruleset: str, text: str, within: tuple[Path, ...] = ()) -> Policy:
    """Import a policy, given as for `--policy`. It is compiled later, when it is first needed.

    `within` has the weights files that start from it.
    """
    name, settings = split_settings(text)
    policy = _load_named(ruleset, name, within)
    if not settings:
        return policy
    with blaming(text):
        return with_settings(policy, ruleset, settings)


def _load_named(ruleset: str, text: str, within: tuple[Path, ...]) -> Policy:
    if text.lower().endswith(CODE):
        return load_code(ruleset, Path(text).expanduser().resolve(), text)
    styles = bundled_styles(ruleset)
    names = [*_bundled_modules(ruleset), *styles]
    if text.lower().endswith(WEIGHTS_FILE):
        path = Path(text).expanduser().resolve()
        # Results know a policy by its name, and would take this one for the bundled one.
        name = path.name if slug(path.stem) in names else path.stem
        return _load_weights(ruleset, name, path, text, within)
    if "=" in text:
        remedy = "Join a setting to its policy with +, as in veteran+mistakes=10%."
        raise InputError(f"'{text}' is not the name of a policy", remedy, origin="--policy")
    name = names[find(text, names, "policy")]
    if name in styles:
        return _load_weights(ruleset, name, styles[name], name, within)
    module = importlib.import_module(f"zsim.strategies.{ruleset}.{name.replace('-', '_')}")
    return _describe(name, module, (), name)


def _load_weights(
    ruleset: str, name: str, path: Path, origin: str, within: tuple[Path, ...]
) -> Policy:
    if path in within:
        remedy = 'Start from another, as in policy = "veteran".'
        raise InputError("this file starts from itself", remedy, ("policy",), origin)
    file = read_weights(path, origin)
    with blaming(origin):
        rules = NAMES[find(file.rules or ruleset, NAMES, "ruleset", ("rules",))]
        if rules != ruleset:
            cause = f'these weights are for rules = "{rules}", and the mission has "{ruleset}"'
            raise InputError(cause, f"`zsim weights {ruleset}` writes a file for it.", ("rules",))
        start = load_policy(ruleset, found_from(path.parent, file.policy), (*within, path))
        return with_file(start, ruleset, name, file)


def load_code(ruleset: str, path: Path, origin: str) -> Policy:
    with imported(path, origin) as module:
        name = module.__name__
        files = tuple(file for file in source_files(name) if file.parent == path.parent)
        if not takes_an_observation(getattr(module, "choose", None)):
            return _describe(path.stem, module, files, origin)
        key = fingerprint(source_files(name)) + constants(name)
    return _describe_in_numpy(ruleset, module, key, files, origin)


def _describe_in_numpy(
    ruleset: str, module: ModuleType, key: str, files: tuple[Path, ...], origin: str
) -> Policy:
    decisions = read_decisions(ruleset, getattr(module, "DECISIONS", None), f"{origin}: DECISIONS")
    text = getattr(module, "HELPER", DEFAULT_HELPER)
    with blaming(f"{origin}: HELPER"):
        # A results folder would keep no copy of another file, and could not replay its games.
        if not isinstance(text, str) or names_a_file(split_settings(text)[0]):
            raise InputError(f"{text!r} is no bundled policy", 'Name one, as in "novice".')
        helper = load_policy(ruleset, text)
    key += f"{helper.fingerprint}{sorted(decisions)}{observing_code()}"
    policy = _declared(files[0].stem, helper.choose, helper.memory_bytes, key, module, origin)
    own = InNumpy(module.choose, decisions, helper)
    return replace(policy, files=files, games=policy.games or helper.games, in_numpy=own)


def _describe(name: str, module: ModuleType, files: tuple[Path, ...], origin: str) -> Policy:
    choose: Any = getattr(module, "choose", None)
    memory: Any = getattr(module, "Memory", Record)
    if not hasattr(choose, "has_signature"):
        cause = "it defines no `@compiled` function `choose`, nor a plain one of one argument"
        raise InputError(cause, REMEDY, origin=origin)
    if Record not in getattr(memory, "__mro__", ()):
        raise InputError("`Memory` is not a Record class", REMEDY, origin=origin)
    try:
        memory_bytes = dtype_of(memory).itemsize
    except TypeError as error:
        raise InputError("`Memory` has a field of no fixed size", REMEDY, origin=origin) from error
    return replace(_declared(name, choose, memory_bytes, choose.key, module, origin), files=files)


def _declared(
    name: str, choose: Any, memory_bytes: int, key: str, module: ModuleType, origin: str
) -> Policy:
    """With the weights and games that its module declares. `key` stands for its code."""
    weights = getattr(module, "WEIGHTS", {})
    games = getattr(module, "GAMES", None)
    are_numbers = isinstance(weights, dict) and all(
        isinstance(value, int | float) for value in weights.values()
    )
    if not are_numbers or len(weights) > MAX_WEIGHTS:
        cause = f"`WEIGHTS` is not a dict of up to {MAX_WEIGHTS} numbers"
        raise InputError(cause, REMEDY, origin=origin)
    if games is not None and not (type(games) is int and games > 0):
        raise InputError("`GAMES` is not a whole number above 0", REMEDY, origin=origin)
    values = tuple(float(value) for value in weights.values())
    digest = hashlib.sha256(f"{key}{values}".encode()).hexdigest()[:16]
    names = tuple(map(str, weights))
    return Policy(name, choose, values, memory_bytes, digest, (), weight_names=names, games=games)
