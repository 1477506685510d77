"""Options as people give them: text from a command line, or Python values."""

import contextlib
import operator
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from zsim.content.counts import MOST_PLAYERS, parse_counts
from zsim.content.missions import MissionSource, open_mission
from zsim.content.overrides import read_overrides
from zsim.errors import InputError

T = TypeVar("T")
MissionRef: TypeAlias = str | Path
Players: TypeAlias = int | str | Iterable[int] | None
Names: TypeAlias = str | Path | Iterable[str | Path]
Overrides: TypeAlias = str | Sequence[str] | Mapping[str, object]

MAX_GAMES = 1_000_000_000
MAX_SEED = 2**63 - 1
MAX_JOBS = 1024


def whole_number(value: Any, option: str, least: int, most: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        number = None
    if number is None or isinstance(value, bool) or not least <= number <= most:
        remedy = f"Give a whole number from {least} to {most:,}."
        raise InputError(f"{value!r} is not allowed", remedy, origin=option)
    return number


def mission_refs(missions: Iterable[MissionRef | Iterable[MissionRef]]) -> list[MissionRef]:
    return [ref for given in missions for ref in _listed(given)]


def open_missions(
    missions: Iterable[MissionRef | Iterable[MissionRef]], overrides: Overrides
) -> list[MissionSource]:
    refs = mission_refs(missions)
    if not refs:
        raise InputError("no mission was given", "`zsim list missions` shows the bundled ones.")
    return [open_mission(ref, overrides) for ref in dict.fromkeys(refs)]


def override_texts(overrides: Overrides) -> list[str]:
    """The overrides as PATH=VALUE, for the record."""
    return [override.text for override in read_overrides(overrides)]


def player_counts(players: Players) -> list[int | None]:
    """The counts in `4`, `1-6` or `2,4,6`. None stands for the mission's own."""
    if players is None:
        return [None]
    try:
        # A range may be far too long to list, and one count too many is enough to refuse it.
        given = players[: MOST_PLAYERS + 1] if isinstance(players, range) else players
        return [*sorted(parse_counts(_listed(given)))]
    except InputError:
        remedy = f"Give a count (4), a rising range (1-6) or a list (2,4,6), up to {MOST_PLAYERS}."
        raise InputError(f"'{players}' is not a player count", remedy, (), "--players") from None


def names(given: Names, option: str) -> list[str]:
    """The items of a list, or of comma-separated text."""
    items = given.split(",") if isinstance(given, str) else _listed(given)
    found = [name for item in items if (name := str(item).strip())]
    if not found:
        raise InputError("no name was given", "Separate names with commas.", origin=option)
    return found


def any_names(given: Names, option: str) -> list[str]:
    """As `names`, for an option that may be left out or repeated."""
    return [name for item in _listed(given) for name in names(item, option)]


def one(items: Sequence[T], option: str, what: str) -> T:
    if len(items) != 1:
        raise InputError(f"this is for one {what} at a time", "Give one.", origin=option)
    return items[0]


def one_count(players: Players, option: str = "--players") -> int | None:
    return one(player_counts(players), option, "player count")


def one_policy(policy: Names, option: str = "--policy") -> str:
    return one(names(policy, option), option, "policy")


@contextlib.contextmanager
def renamed(option: str, given_as: str) -> Iterator[None]:
    """Blame the option that a value really came from."""
    try:
        yield
    except InputError as error:
        origin = given_as if error.origin == option else error.origin
        raise InputError(error.cause, error.remedy, error.place, origin) from None


def lineup(heroes: Names | None) -> list[str] | None:
    return None if heroes is None else names(heroes, "--heroes")


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
