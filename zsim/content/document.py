"""A mission's raw tables, with a record of where each value came from."""

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.errors import InputError, Place

BUNDLED_ORIGIN = "the bundled "
TOP_KEYS = ("round_limit", "roster", "shuffle_roster", "include", "difficulty", "minutes")
"""Typed below a heading, one of these becomes a key of that heading's table."""


@dataclass(frozen=True)
class Change:
    """A definition or override that a designer expects to matter, and the places it touched."""

    origin: str
    places: tuple[Place, ...]


@dataclass
class Document:
    data: Table
    origins: dict[Place, str]
    """A value came from the origin of the longest place that leads to it."""
    changes: list[Change] = field(default_factory=list)
    folder: Path = Path()
    """The mission's own, from which it names files."""
    cells: dict[Place, str] = field(default_factory=dict)
    """For a card from a CSV file, its row and the cell of each part."""
    remarks: dict[Place, Sequence[str]] = field(default_factory=dict)
    """For such a card, what its file gave notice of."""
    sheets: dict[object, Any] = field(default_factory=dict)
    """Those files as first read. Copies share them, so an edit cannot change a study half-way."""

    def copy(self) -> "Document":
        return replace(
            self,
            data=copied(self.data),
            origins=dict(self.origins),
            changes=list(self.changes),
            cells=dict(self.cells),
            remarks=dict(self.remarks),
        )

    @property
    def notices(self) -> list[str]:
        return list(dict.fromkeys(text for texts in self.remarks.values() for text in texts))

    def mark(self, place: Place, origin: str) -> None:
        """Note that everything at `place` now comes from `origin`."""
        for known in (self.origins, self.cells, self.remarks):
            for inner in [each for each in known if each[: len(place)] == place]:
                del known[inner]
        self.origins[place] = origin

    def origin(self, place: Place) -> str:
        prefixes = (place[:length] for length in range(len(place), -1, -1))
        return next(self.origins[prefix] for prefix in prefixes if prefix in self.origins)

    @contextmanager
    def locating(self) -> Iterator[None]:
        """Give the errors raised inside the name of their file or option."""
        try:
            yield
        except InputError as error:
            if error.origin:
                raise
            place, cause, remedy = self.readable(error.place), error.cause, error.remedy
            if len(place) > 1 and place[-1] in TOP_KEYS:
                cause = f"`{place[-1]}` is a key of the whole file, and unknown in this table"
                remedy = "Move it to the top, above the first [heading]."
            raise InputError(cause, remedy, place, self._blame(error.place)) from None

    def _blame(self, place: Place) -> str:
        """The origin of `place`, and of the overrides that changed a part of it."""
        origin = self.origin(place)
        # Bundled content is sound by itself, so any of the designer's changes may be the cause.
        bundled = origin.startswith(BUNDLED_ORIGIN)
        parts = {
            other: None
            for inner, other in self.origins.items()
            if bundled or (len(place) > 1 and inner[: len(place)] == place)
            if other != origin and not other.startswith(BUNDLED_ORIGIN)
        }
        own = self._cell(place) or origin
        return f"{own} with {', '.join(parts)}" if parts else own

    def _cell(self, place: Place) -> str | None:
        """The cell or the row that `place` came from, unless an override has set it since."""
        prefixes = (place[:length] for length in range(len(place), -1, -1))
        return self.cells.get(next(at for at in prefixes if at in self.cells or at in self.origins))

    def readable(self, place: Place) -> Place:
        """`place`, with named list items called by their names."""
        node: Any = self.data
        steps: list[str | int] = []
        for key in place:
            in_list = isinstance(node, list) and isinstance(key, int)
            if isinstance(key, int) and not in_list:
                continue  # a lone item that stands for a list of one
            siblings, node = node, child(node, key)
            name = item_name(node) if in_list else ""
            unique = name and [item_name(item) for item in siblings].count(name) == 1
            steps.append(name if unique and not name.isdigit() else key)
        return tuple(steps)


def child(node: Any, key: str | int) -> Any:
    """The value under `key`, or None."""
    if isinstance(node, list):
        return node[key] if isinstance(key, int) and key < len(node) else None
    return node.get(key) if isinstance(node, dict) else None


def value_at(data: Any, place: Place) -> Any:
    """The value at `place`, or None."""
    return functools.reduce(child, place, data)


def item_name(item: Any) -> str:
    """The slug of a list item's name, or else of its kind of card, or "" if it has neither."""
    name = child(item, "name") or child(item, "kind")
    return slug(name) if isinstance(name, str) else ""


def matching_key(table: Table, name: str) -> str | None:
    """The key of `table` that is `name` in some spelling."""
    if name in table:
        return name
    wanted = slug(name)
    return next((key for key in table if slug(key) == wanted), None)


def piece_key(pieces: Table, name: str) -> str | None:
    """The key of the piece whose key or own `name` is `name`."""
    titled = (key for key, piece in pieces.items() if slug(name) and item_name(piece) == slug(name))
    return matching_key(pieces, name) or next(titled, None)


def copied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items()}
    return [copied(item) for item in value] if isinstance(value, list) else value


def ungrade(table: Any) -> None:
    """A changed table is no longer what its source says, though a guess in it stays a guess."""
    if isinstance(table, dict) and slug(str(table.get("source"))) in ("printed", "community"):
        del table["source"]


def is_reconstructed(value: Any) -> bool:
    """Whether any part of `value` is graded so."""
    if isinstance(value, dict):
        graded = slug(value["source"]) if isinstance(value.get("source"), str) else ""
        return graded == "reconstructed" or is_reconstructed(list(value.values()))
    return isinstance(value, list) and any(map(is_reconstructed, value))
