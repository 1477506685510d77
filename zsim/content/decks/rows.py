"""Making one card of a row of cells."""

import contextlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from zsim.content.decks import cells
from zsim.content.decks.columns import AMOUNT, Column
from zsim.content.model import as_list
from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.content.spreadsheets import Row, row_origin
from zsim.errors import InputError, Place, blaming

ABOUT_A_CARD = frozenset(("count", "source", "note"))
SAYS_NO = ("may", "if", "unless", "until")
"""Under these keys false means something. Elsewhere it is an unticked box, and is left out."""
TO_SKIP = "If it is no card, start its first cell with # and a space."


class RowCard:
    """One row, on its way to being a card."""

    def __init__(self, row: Row, origin: str, kinds: Collection[str]) -> None:
        self.row, self._kinds = row, kinds
        self.table: Table = {}
        self.origins: dict[Place, str] = {(): row_origin(origin, row.number)}
        """The row of the whole, and the cell of each part."""

    def finds_a_card(self, columns: Sequence[Column]) -> bool:
        """Read the row. It may have only dashes, or a note."""
        # In the order of the keys, so that moving a column does not make it another deck.
        ordered = sorted(columns, key=lambda column: str(column.place))
        for column in (each for each in ordered if not each.is_a_level):
            with self._cell(column) as text:
                self._read(column, text)
        self._read_levels([column for column in ordered if column.is_a_level])
        if self.table.keys() - ABOUT_A_CARD:
            return True
        if self.table.get("count"):
            cause = "this row has a count and no card"
            raise InputError(cause, f"Give it a name. {TO_SKIP}", origin=self.origins[()])
        return False

    @contextlib.contextmanager
    def _cell(self, column: Column) -> Iterator[str]:
        origin = f"{self.origins[()]}, column '{column.title}'"
        with blaming(origin):
            text = cells.bare(self.row.cell(column.position))
            if text:
                self.origins[column.place] = origin
            yield text

    def _read(self, column: Column, text: str) -> None:
        key = str(column.place[-1])
        if text and column.place == ("count",):
            self._put(column.place, cells.copies(text))
        elif text and text not in cells.DASHES:
            value = cells.value(text, column.shape, key)
            if key == "enemy":
                value = self._singular(value)
            if value is not False or column.place[0] in SAYS_NO:
                self._put(column.place, value)

    def _singular(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._singular, value))
        return cells.singular(value, self._kinds) if isinstance(value, str) else value

    def _put(self, place: Place, value: Any) -> None:
        table: Any = self.table
        for depth, key in enumerate(place, start=1):
            is_last = depth == len(place)
            if key in table and (is_last or not isinstance(table[key], dict)):
                raise InputError(f"another cell of this row gives `{key}` too", "Empty one.")
            table = table.setdefault(key, value if is_last else {})

    def _read_levels(self, columns: Sequence[Column]) -> None:
        if all(self.row.cell(column.position) in ("", *cells.DASHES) for column in columns):
            return
        lines = []
        for column in columns:
            with self._cell(column) as text:
                lines.append(cells.spawned(text, self._kinds))
        with blaming(self.origins[()]):
            self._put((AMOUNT,), [amount for amount, _ in lines])
            if any(kind for _, kind in lines):
                self.table["enemy"] = self._enemy(lines)
                self.origins.pop(("enemy",), None)

    def _enemy(self, lines: Sequence[tuple[int, str | None]]) -> str | list[str]:
        """A level that gives a number alone takes the kind in the enemy column."""
        usual = as_list(self.table.get("enemy", []))
        if len(usual) != 1 and any(amount and not kind for amount, kind in lines):
            cause = "some levels name their kind of enemy, and others do not"
            raise InputError(cause, "Name it in each, or give one kind in an enemy column.")
        kinds = [kind or (str(usual[0]) if amount else cells.NOBODY) for amount, kind in lines]
        named = {slug(kind): kind for kind in kinds if kind != cells.NOBODY}
        return named.popitem()[1] if len(named) == 1 else kinds
