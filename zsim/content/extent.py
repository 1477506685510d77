"""Refusing content that is too large, before anything takes time over it."""

from typing import Any

from zsim.errors import InputError, Place

MOST_ENTRIES = 1000  # in one list or table
MOST_DEPTH = 20
MOST_CONTENT = 50_000  # values in a file, or in a mission with its boxes
NUMBER_BITS = 64  # as TOML has it; Python cannot even print a number of thousands of digits
SHOWN_STEPS = 4


def check_capacity(count: int, most: int, what: str, place: Place) -> None:
    if count > most:
        raise InputError(f"{count:,} {what} are too many", f"Use {most:,} at most.", place)


def measured(value: Any, place: Place = (), before: int = 0) -> int:
    """How many values there are with those in `value`, if there were so many `before`."""
    if not isinstance(value, dict | list):
        if isinstance(value, int) and value.bit_length() > NUMBER_BITS:
            raise InputError("the number is far too large", "Check its digits.", place)
        return before + 1
    if len(place) >= MOST_DEPTH:
        cause = f"lists and tables lie over {MOST_DEPTH} deep inside each other"
        raise InputError(cause, "Check its brackets and dots.", place[:SHOWN_STEPS])
    check_capacity(len(value), MOST_ENTRIES, "entries", place)
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        before = measured(item, (*place, key), before)
    check_content(before, place[:SHOWN_STEPS])
    return before + 1


def check_content(values: int, place: Place) -> None:
    if values > MOST_CONTENT:
        cause = f"with this there are more than {MOST_CONTENT:,} values in all"
        raise InputError(cause, "Leave out the content that this mission does not use.", place)
