"""Checking tables against a model, and saying what is wrong in a designer's words."""

import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from zsim.content.document import child
from zsim.content.names import suggest
from zsim.errors import InputError, Place

M = TypeVar("M", bound=BaseModel)

_MOST_QUOTED = 40
_TYPES = {
    "int_type": ("a whole number", "Write digits alone, without quotes or a decimal point."),
    "bool_type": ("true or false", "Write true or false in small letters, without quotes."),
    "string_type": ("text", 'Put it in "quotes".'),
    "list_type": ("a list", "Put the items in [brackets], or each under a [[double]] heading."),
    "dict_type": ("a table", "Write { key = value }, or put the keys under a [single] heading."),
}
_TYPES["model_type"] = _TYPES["dict_type"]


def checked(
    model: type[M], data: Any, place: Place = (), rules: str | tuple[str, ...] | None = None
) -> M:
    """`data` as a `model`, or an InputError about its first fault.

    Given `rules`, the keys that belong to another ruleset are faults.
    """
    try:
        return model.model_validate(data, context=rules)
    except ValidationError as failure:
        raise _explain(failure.errors()[0], data, place) from None


def _explain(fault: ErrorDetails, data: Any, start: Place) -> InputError:
    place = (*start, *_typed_place(fault["loc"], data))
    inner = fault.get("ctx", {}).get("error")
    if isinstance(inner, InputError):
        return InputError(inner.cause, inner.remedy, (*place, *inner.place))
    if fault["type"] == "missing":
        return InputError(f"`{fault['loc'][-1]}` is missing", "Add it.", place)
    return InputError(*_cause_and_remedy(fault), place)


def _typed_place(location: Place, data: Any) -> Place:
    """The steps of `location` that the file has: a short form has fewer than its model."""
    steps = []
    for key in location:
        if child(data, key) is not None:
            data = child(data, key)
            steps.append(key)
    return tuple(steps)


def _cause_and_remedy(fault: ErrorDetails) -> tuple[str, str]:
    kind, value, limits = fault["type"], fault["input"], fault.get("ctx", {})
    if kind in _TYPES:
        wanted, remedy = _TYPES[kind]
        return f"{shown(value)} is not {wanted}", remedy
    if kind == "literal_error":
        choices = re.findall(r"'([^']*)'", limits["expected"])
        if not choices:
            return f"{shown(value)} is not allowed here", "Write true, or leave the key out."
        return f"{shown(value)} is not one of the words for this", suggest(str(value), choices)
    if kind == "greater_than_equal":
        return f"{value} is too small", f"Use {limits['ge']} or more."
    if kind == "less_than_equal":
        return f"{value} is too large", f"Use {limits['le']} at most."
    if kind == "too_short":
        return "the list is too short", f"Give it at least {limits['min_length']}."
    if kind == "too_long":
        return "the list is too long", f"Give it {limits['max_length']} at most."
    return f"{shown(value)} does not fit here", f"{fault['msg']}."


def shown(value: object) -> str:
    """A value as an error quotes it."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return repr(value[:_MOST_QUOTED])
    return str(value).lower()
