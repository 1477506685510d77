"""A scenario's fixed list of actions: every option that any of its decisions could offer."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from zsim.content.names import suggest
from zsim.kernel.choices import PART_BITS

Array: TypeAlias = NDArray[Any]

ABSENT = -1
"""No zone, seat or card. The kernel's NONE could not be used as a numpy index."""

OPTION_BITS = 32


def frozen(array: Array) -> Array:
    """So that a policy's slip cannot change what zsim reads later."""
    array.flags.writeable = False
    return array


def spoken(word: IntEnum) -> str:
    return word.name.lower().replace("_", " ")


class ActionList:
    """Collects the actions. Each column that is not given for one holds ABSENT."""

    def __init__(self, *columns: str) -> None:
        self.columns = ("decision", "verb", "subject", "detail", *columns)
        self.rows: list[dict[str, Any]] = []

    def add(
        self,
        decision: IntEnum,
        verb: IntEnum,
        subject: int = 0,
        detail: int = 0,
        about: str = "",
        **columns: int,
    ) -> None:
        name = f"{spoken(decision)}: {spoken(verb)} {about}".strip()
        parts = {"decision": decision, "verb": verb, "subject": subject, "detail": detail}
        self.rows.append({"name": name, **parts, **columns})

    def add_each(
        self, decision: IntEnum, verb: IntEnum, names: Sequence[str], column: str | None = None
    ) -> None:
        """One for each of `names`, whose number is its subject and goes in `column`."""
        for number, name in enumerate(names):
            self.add(decision, verb, number, 0, name, **({column: number} if column else {}))


class Actions:
    """What each action is: an array for each column, with an entry for each action."""

    def __init__(self, listed: ActionList) -> None:
        self._columns = {
            name: frozen(np.array([row.get(name, ABSENT) for row in listed.rows], np.int32))
            for name in listed.columns
        }
        self._columns["name"] = frozen(np.array([row["name"] for row in listed.rows]))
        self._choices = self.verb | self.subject << PART_BITS | self.detail << 2 * PART_BITS
        keys = _keys(self.decision, self._choices)
        self._order = np.argsort(keys)
        self._keys = keys[self._order]

    def __len__(self) -> int:
        return len(self._choices)

    def __getattr__(self, name: str) -> Array:
        columns: dict[str, Array] = vars(self).get("_columns", {})
        if name not in columns:
            raise AttributeError(f"actions have no '{name}'. {suggest(name, columns)}")
        return columns[name]

    def __dir__(self) -> list[str]:
        return list(self._columns)


def _keys(decisions: Array, choices: Array) -> Array:
    return np.asarray(decisions.astype(np.int64) << OPTION_BITS | choices)


def numbers_of(actions: Actions, decisions: Array, choices: Array) -> Array:
    """The action that each of the kernel's options is."""
    keys = _keys(decisions, choices)
    places = np.searchsorted(actions._keys, keys).clip(max=len(actions) - 1)
    if len(missing := keys[actions._keys[places] != keys]):
        raise LookupError(f"the list of actions lacks the option {missing[0]:#x}")
    return np.asarray(actions._order[places])


def choices_of(actions: Actions, numbers: Array) -> Array:
    choices: Array = actions._choices[numbers]
    return choices
