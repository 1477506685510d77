"""Filling records from Python."""

from collections.abc import Mapping
from typing import Any

from zsim.kernel.native.records import fill, storage


def store(record: Any, values: Mapping[str, Any]) -> None:
    """Set fields of `record` from numbers, sets, lists (from their start) and dicts (records)."""
    _put(storage(record), (), dict(values))


def _put(array: Any, index: Any, value: Any) -> None:
    if isinstance(value, dict):
        for name, field in value.items():
            _put(array[name], index, field)
    elif isinstance(value, list) and value and isinstance(value[0], int):
        array[index][: len(value)] = value
    elif isinstance(value, list):
        items = array[index]
        for place, item in enumerate(value):
            _put(items, place, item)
    elif isinstance(value, set | frozenset):
        fill(array[index], value)
    else:
        array[index] = value
