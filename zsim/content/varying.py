"""The values that a study gives to one path: a range such as 1..6, or a list."""

import itertools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from zsim.content.overrides import (
    Override,
    covers,
    path_text,
    plain_value,
    read_value,
    split_path,
    toml_text,
    value_text,
)
from zsim.errors import InputError

MOST_VALUES = 10_000
FORMS = "Give a range (1..6), a range in steps (0..20:5) or a list (2,4,8)."
_RANGE = re.compile(r"([+-]?[0-9]{1,9})\s*\.\.\s*([+-]?[0-9]{1,9})(?:\s*:\s*([0-9]{1,9}))?")
_DASHED = re.compile(r"[0-9]+\s*[-\u2013\u2014\u2026]\s*[0-9]+")

Varied: TypeAlias = str | Iterable[str] | Mapping[str, object]


@dataclass(frozen=True)
class Axis:
    path: tuple[str, ...]
    values: tuple[Any, ...]
    origin: str

    @property
    def name(self) -> str:
        return path_text(self.path)

    @property
    def is_numeric(self) -> bool:
        return all(type(value) is int for value in self.values)

    def at(self, position: int) -> Override:
        value = self.values[position]
        return Override(self.path, value, f"{self.origin} {self.name}={value_text(value)}")


def read_axes(given: Varied, origin: str) -> list[Axis]:
    """From "PATH=VALUES" strings, or from a mapping of paths to such text or to lists."""
    if isinstance(given, Mapping):
        pairs = list(given.items())
    else:
        texts = [given] if isinstance(given, str) else given
        pairs = [text.partition("=")[::2] for text in texts]
    axes: list[Axis] = []
    for path, values in pairs:
        where = f"{origin} {path.strip()}"
        axis = Axis(split_path(path, where), _values(values, where), origin)
        for earlier in (each for each in axes if covers(axis.path, each.path)):
            cause = f"this would undo {earlier.name}, which is then varied twice"
            raise InputError(cause, "Vary each path once, and the narrower one last.", (), where)
        axes.append(axis)
    return axes


def refuse_undone(overrides: Iterable[Override], axes: Iterable[Axis]) -> None:
    """Varied values are applied last, so these would be reported and never played."""
    for override, axis in itertools.product(overrides, axes):
        if covers(axis.path, override.path):
            cause = f"every cell replaces this, since {axis.name} is varied"
            raise InputError(cause, "Set the path or vary it, but not both.", (), override.origin)


def _values(given: object, origin: str) -> tuple[Any, ...]:
    if isinstance(given, str):
        given = _from_text(given.strip(), origin)
    if isinstance(given, Mapping) or not isinstance(given, list | tuple | range):
        given = given.tolist() if hasattr(given, "tolist") else [given]
    if not given:
        raise InputError("no values are given", FORMS, (), origin)
    if given[MOST_VALUES:]:
        remedy = f"Give {MOST_VALUES:,} at most: narrow the range, or go in steps (0..20:5)."
        raise InputError("these are too many values", remedy, (), origin)
    values = (plain_value(value, origin) for value in given)
    return tuple({toml_text(value): value for value in values}.values())


def _from_text(text: str, origin: str) -> list[Any] | range:
    if match := _RANGE.fullmatch(text):
        first, last, step = int(match[1]), int(match[2]), int(match[3] or 1)
        if step:
            return range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    if re.search(r"\.\.(?![/\\])", text) or _DASHED.fullmatch(text):
        raise InputError(f"'{text}' is not a range of whole numbers", FORMS, (), origin)
    values: list[Any] = read_value(f"[{text}]", origin)
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values
