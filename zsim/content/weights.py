"""Reading a weights file."""

import math
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zsim.content.explain import checked, shown
from zsim.content.model import Model, as_list
from zsim.content.names import slug, suggest
from zsim.content.reading import read_file
from zsim.content.shares import share
from zsim.errors import InputError, blaming

MISTAKES = "mistakes"
LARGEST = 1e6
"""Far past any weight that makes sense, and far short of what would overflow a policy's sums."""

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?", re.IGNORECASE)


def weight(value: object) -> float:
    """A number that a weight can be. It may be written as text."""
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = float(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= LARGEST:
        remedy = f"Give a number such as 2 or 0.75, from {-LARGEST:,.0f} to {LARGEST:,.0f}."
        raise InputError(f"{shown(value)} cannot be a weight", remedy)
    return float(value)


def mistake_rate(value: object) -> float:
    return share(value, "", 0, 1)


def _limits(value: object) -> tuple[float, float]:
    if isinstance(value, list) and len(value) == 2:
        least, most = (each if each in (math.inf, -math.inf) else weight(each) for each in value)
        if least < most:
            return least, most
    raise InputError("these are not a weight's limits", "Write [least, most], as in [0, inf].")


Weight = Annotated[float, BeforeValidator(weight)]


class Tuning(Model):
    fixed: Annotated[list[str], BeforeValidator(as_list)] = Field(default_factory=list)
    command: str = ""
    result: str = ""


class WeightsFile(Model):
    format: int
    rules: str | None = None
    policy: str = "veteran"
    description: str = ""
    mistakes: Annotated[float | None, BeforeValidator(mistake_rate)] = None
    weights: dict[str, Weight] = Field(default_factory=dict)
    scale: dict[str, Weight] = Field(default_factory=dict)
    limits: dict[str, Annotated[tuple[float, float], BeforeValidator(_limits)]] = Field(
        default_factory=dict
    )
    tuning: Tuning = Tuning()

    @classmethod
    def advice(cls, key: str) -> str:
        return f"{suggest(key, cls.known_keys())} A weight goes under [weights] or [scale]."


def read_weights(path: Path, origin: str) -> WeightsFile:
    data = read_file(path, origin)
    with blaming(origin):
        if data.keys() & {"board", "goals", "missions", "heroes"}:
            remedy = "`zsim weights` writes one to start from."
            raise InputError("this is not a weights file", remedy)
        _refuse_misplaced(data)
        return checked(WeightsFile, data)


def _refuse_misplaced(data: dict[str, Any]) -> None:
    """A line that is added at the end of a file falls into its last table."""
    for heading, table in data.items():
        for key in table if isinstance(table, dict) else ():
            if slug(key) in (MISTAKES, "rules", "policy", "description"):
                remedy = "Move it to the top, above the first [heading]."
                raise InputError(f"`{key}` is a key of the whole file", remedy, (heading, key))
