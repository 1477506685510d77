"""Reading `--set PATH=VALUE` options and the `set` tables of `[[adjust]]`."""

import json
import numbers
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any, TypeAlias

from zsim.content.extent import measured
from zsim.content.model import as_word
from zsim.content.names import slug
from zsim.content.reading import SPECIAL_RULES, as_typed
from zsim.errors import InputError, blaming

EVERY = "*"
MOST_STEPS = 16

_STEP = r"""\s*(?:"[^"]+"|'[^']+'|[^."\s][^."]*)\s*"""
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|[^\[\]{},="'\s][^\[\]{},="]*""")


@dataclass(frozen=True)
class Override:
    path: tuple[str, ...]
    value: Any
    origin: str
    regrades: bool = True
    """False for an adjustment that has a source of its own."""
    folder: Path = Path()
    """Where a deck's file is looked for, before the mission's own folder."""

    @property
    def text(self) -> str:
        """As `--set` takes it."""
        return f"{path_text(self.path)}={value_text(self.value)}"


Given: TypeAlias = str | Iterable[str | Override] | Mapping[str, object]


def read_overrides(given: Given, option: str = "--set") -> list[Override]:
    """Overrides from "PATH=VALUE" strings, or from a mapping of paths to Python values."""
    if isinstance(given, Mapping):
        return [_from_value(str(path), value, option) for path, value in given.items()]
    items = [given] if isinstance(given, str) else given
    return [each if isinstance(each, Override) else _from_text(each, option) for each in items]


def _from_value(path: str, value: object, option: str) -> Override:
    plain = plain_value(value, f"{option} {path}")
    origin = f"{option} {path}={value_text(plain)}"
    return Override(split_path(path, origin), plain, origin)


def _from_text(text: str, option: str) -> Override:
    origin = f"{option} {text}"
    path, _, value = as_typed(text).partition("=")
    if not value.strip():
        raise InputError("no value is given", "Write PATH=VALUE, as round_limit=30.", (), origin)
    return Override(split_path(path, origin), read_value(value.strip(), origin), origin)


def split_path(path: str, origin: str = "") -> tuple[str, ...]:
    if not re.fullmatch(rf"{_STEP}(\.{_STEP}){{0,{MOST_STEPS}}}", path):
        remedy = "Join names with single dots, as in figures.walker."
        raise InputError(f"{path!r} is not a path", remedy, (), origin)
    first, *rest = (step.strip().strip("\"'") for step in re.findall(_STEP, path))
    root = str(as_word(first))
    return (SPECIAL_RULES if root == "rules" else root, *rest)


def covers(path: Sequence[str], inner: Sequence[str]) -> bool:
    """Whether `path` names all that `inner` does, as far as their spelling shows."""
    steps = zip(path, inner, strict=False)
    return len(path) <= len(inner) and all(a == EVERY or slug(a) == slug(b) for a, b in steps)


def path_text(steps: Iterable[str | int]) -> str:
    """A path that `split_path` reads back. List positions, from 0, are written from 1."""
    texts = (str(step + 1) if isinstance(step, int) else step for step in steps)
    return ".".join(f'"{text}"' if "." in text else text for text in texts)


def value_text(value: Any) -> str:
    """A value as `--set` takes it: a bare word where that reads back the same, or else TOML."""
    is_word = isinstance(value, str) and re.fullmatch(r"\w[\w ./-]*(?<! )", value)
    return value if is_word and read_value(value, "") == value else toml_text(value)


def toml_text(value: Any) -> str:
    """A value as TOML on one line."""
    if isinstance(value, dict):
        pairs = (f"{toml_text(key)} = {toml_text(item)}" for key, item in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_text, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)


def read_value(text: str, origin: str) -> Any:
    value = _toml(text)
    if value is None and text[0] in "[{":
        # A shell strips the quotes from ["a", "b"], so bare words are allowed inside too.
        value = _toml(_TOKEN.sub(_quoted, text))
    if value is None and text[0] in "[{\"'":
        raise InputError("the value is not valid TOML", "Close each bracket and quote.", (), origin)
    if value is None:
        return {"true": True, "false": False}.get(text.casefold(), text)
    with blaming(origin):
        measured(value)
    return value


def _toml(text: str) -> Any:
    try:
        table = tomllib.loads(f"value = {text}")
    except (ValueError, RecursionError):
        return None
    return table["value"] if len(table) == 1 else None


def _quoted(token: re.Match[str]) -> str:
    if _toml(token[0]) is None:
        return json.dumps(token[0].strip(), ensure_ascii=False)
    return token[0]


def plain_value(value: Any, origin: str) -> Any:
    """A Python value as TOML would have given it."""
    if isinstance(value, str | PurePath):
        return as_typed(str(value))
    if isinstance(value, bool | float):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, Mapping):
        return {str(key): plain_value(item, origin) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain_value(item, origin) for item in value]
    remedy = "Give a number, text, true or false, a list or a table."
    raise InputError(f"{value!r} cannot be a value of a mission", remedy, (), origin)
