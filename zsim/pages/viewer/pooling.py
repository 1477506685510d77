"""Storing each distinct value once. Frames differ little, so nearly all of each is shared."""

from dataclasses import fields, is_dataclass
from typing import Any

DECIMALS = 3


class Pool:
    """`rows` lists values in an order in which each comes after its parts.

    A row is a plain value, or a list of row numbers. That list starts with null for an array, and
    for an object with the row that holds its keys. `pool.js` puts them together again.
    """

    def __init__(self) -> None:
        self.rows: list[Any] = []
        self._known: dict[tuple[type, Any], int] = {}

    def add(self, value: Any) -> int:
        """The row of a plain value, a tuple, a frozen set or a frozen dataclass."""
        key = type(value), value
        if (number := self._known.get(key)) is None:
            self.rows.append(self._row(value))
            number = self._known[key] = len(self.rows) - 1
        return number

    def _row(self, value: Any) -> Any:
        if is_dataclass(value):
            stated = {each.name: getattr(value, each.name) for each in fields(value)}
            return self._object({key: part for key, part in stated.items() if part is not None})
        if hasattr(value, "_asdict"):
            return self._object(value._asdict())
        if isinstance(value, tuple | frozenset):
            return [None, *map(self.add, value if isinstance(value, tuple) else sorted(value))]
        return round(value, DECIMALS) if isinstance(value, float) else value

    def _object(self, parts: dict[str, Any]) -> list[int]:
        return [self.add(tuple(parts)), *map(self.add, parts.values())]
