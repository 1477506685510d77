"""Filling records from Python."""

from collections.abc import Mapping
from typing import Any

from zsim.kernel.native.records import fill


def store(record: Any, values: Mapping[str, Any]) -> None:
    """Set fields of `record` from numbers, sets, lists (from their start) and dicts (records)."""
    for name, value in values.items():
        if isinstance(value, set | frozenset):
            fill(getattr(record, name), value)
        elif isinstance(value, dict):
            store(getattr(record, name), value)
        elif isinstance(value, list):
            _store_items(getattr(record, name), value)
        else:
            setattr(record, name, value)


def _store_items(items: Any, values: list[Any]) -> None:
    for index, value in enumerate(values):
        if isinstance(value, set | frozenset):
            fill(items[index], value)
        elif isinstance(value, dict):
            store(items[index], value)
        else:
            items[index] = value
