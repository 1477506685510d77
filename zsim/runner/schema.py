"""One schema for each table of a run that mixes rulesets, settled before any game is played.

Parts that differ in their columns break polars, and pandas drops such columns without a word.
"""

from collections.abc import Iterable

import numpy as np

from zsim.rulesets import NAMES, ruleset
from zsim.rulesets.protocol import Column, Columns, Labels, Nullable
from zsim.runner.seating import is_competitive


class Schema:
    """The columns that only some of the rulesets have come last, and are null for the others."""

    def __init__(self, rules: Iterable[str]) -> None:
        names = sorted(set(rules), key=NAMES.index)
        self._optional: dict[str, dict[str, Column]] = {}
        for name in names if len(names) > 1 else ():
            for table, columns in ruleset(name).own_columns().items():
                self._optional.setdefault(table, {}).update(columns)
        # A competitive game may leave common columns null, which every part must then allow.
        self._all_nullable = len(names) > 1 and any(map(is_competitive, names))

    def fitted(self, table: str, columns: Columns) -> Columns:
        """One ruleset's rows, with the columns of the whole run."""
        optional = self._optional.get(table, {})
        if not optional and not self._all_nullable:
            return columns
        rows = length_of(columns)
        fitted = {name: column for name, column in columns.items() if name not in optional}
        if self._all_nullable:
            fitted = {name: _nullable(each, np.full(rows, True)) for name, each in fitted.items()}
        for name, empty in optional.items():
            column = columns[name] if name in columns else _filler(empty, rows)
            fitted[name] = _nullable(column, np.full(rows, name in columns))
        return fitted


def length_of(columns: Columns) -> int:
    return len(_values(next(iter(columns.values()))))


def _values(column: Column) -> np.ndarray:
    if isinstance(column, Labels):
        return column.codes
    return column.values if isinstance(column, Nullable) else column


def _filler(empty: Column, rows: int) -> Column:
    zeros = np.zeros(rows, _values(empty).dtype)
    return Labels(zeros, [""]) if isinstance(empty, Labels) else zeros


def _nullable(column: Column, known: np.ndarray) -> Column:
    if isinstance(column, Labels):
        return Labels(column.codes, column.names, known if column.known is None else column.known)
    return column if isinstance(column, Nullable) else Nullable(column, known)
