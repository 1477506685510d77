"""Fractions as people type them."""

import numbers
import re

from zsim.errors import InputError

_SHARE = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)([eE]-[0-9])?\s*(%?)")


def share(value: object, option: str, least: float, most: float) -> float:
    """A fraction, given as 0.05 or as "5%"."""
    number = None
    if isinstance(value, str) and (match := _SHARE.fullmatch(value.strip())):
        number = round(float(match[1] + (match[2] or "")) / (100 if match[3] else 1), 12)
    elif isinstance(value, numbers.Real) and not isinstance(value, bool):
        number = float(value)
    if number is None or not least <= number <= most:
        remedy = (
            f"Give a fraction from {least:g} to {most:g}, or a percentage with its sign, from "
            f"{100 * least:g}% to {100 * most:g}%."
        )
        raise InputError(f"{value!r} is not allowed", remedy, origin=option)
    return number
