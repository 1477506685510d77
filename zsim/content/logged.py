"""The cells of a log of real games, as people type them. What could mean two things is refused."""

import re
from collections.abc import Iterator, Sequence

from zsim.content.document import item_name
from zsim.content.explain import shown
from zsim.content.missions import MissionSource
from zsim.content.model import LEVELS
from zsim.content.names import slug
from zsim.content.spreadsheets import FALSE, TRUE, whole_number
from zsim.errors import InputError

WON = f"won win w victory success yes y 1 1-0 living seat-1 {TRUE}"
LOST = (
    "lost loss lose l defeat defeated fail failed failure no n 0 0-0 eliminated died wipe "
    f"round-limit draw tie zombie zombies seat-2 seat-3 seat-4 seat-5 seat-6 {FALSE}"
)
RESULTS = dict.fromkeys(WON.split(), True) | dict.fromkeys(LOST.split(), False)
UNFINISHED = ("abandoned", "unfinished", "incomplete", "dnf", "not-played", "not-finished")
NOT_NOTED = ("", "n-a", "na", "none", "null", "nan", "unknown")
"""As slugs, so a dash or a question mark is the first."""
MOST_COUNTED = 9999
JOINING_WORDS = ("and", "vs", "v", "versus", "against")

_REMARK = re.compile(r"\(.*?\)|\s[-\u2013\u2014]\s.*|[:;]\s.*")
_COUNT = re.compile(r"'?(?:rounds?\s*)?(.*?)(?:\s*(?:rounds?|players?|p))?")
_BETWEEN_HEROES = re.compile(r"[,;|\n]")


def _result(text: str) -> bool | None:
    bare = _REMARK.sub("", text).strip().rstrip("\ufe0f")
    is_number = bool(re.search("[0-9]", bare)) and not slug(bare).startswith("seat")
    if is_number and not re.fullmatch(r"[01]([.,]0)?", bare):
        return None
    return RESULTS.get(slug(bare) or bare)


def is_a_result(text: str) -> bool:
    return _result(text) is not None


def is_unfinished(text: str) -> bool:
    return slug(_REMARK.sub("", text)) in UNFINISHED


def result(texts: Sequence[str]) -> bool:
    """Of several columns, such as "won" and "outcome", one may say more than the result."""
    found = {_result(text) for text in texts} - {None}
    if len(found) == 1:
        return bool(found.pop())
    cause = f"{shown(texts[0])} is not a result" if texts else "this game has no result"
    remedy = 'Write won, lost or abandoned. A lineup with commas must be in "quotes".'
    raise InputError("this game is both won and lost" if found else cause, remedy)


def count(text: str, what: str) -> int | None:
    if slug(text) in NOT_NOTED:
        return None
    number = _number(text)
    if number is None or not 0 < number <= MOST_COUNTED:
        cause = f"{shown(text)} is not a number of {what}"
        raise InputError(cause, "Write a whole number from 1, or leave the cell empty.")
    return number


def _number(text: str) -> int | None:
    match = _COUNT.fullmatch(" ".join(text.lower().split()))
    return whole_number(match[1]) if match else None


def danger(text: str, counts_from_0: bool) -> int | None:
    """A number could count from 0 or from 1, unless it is in a column of zsim's own."""
    name = slug(_REMARK.sub("", text)).removesuffix("-level")
    if name in NOT_NOTED:
        return None
    for level, colour in enumerate(LEVELS):
        if name in (colour, colour[0]) or (counts_from_0 and text == str(level)):
            return level
    remedy = f"Write {', '.join(LEVELS[:-1])} or {LEVELS[-1]}, or leave the cell empty."
    raise InputError(f"{shown(text)} is not a danger level", remedy)


def names_the_mission(text: str, mission: MissionSource) -> bool:
    """It may have a number before it, as in "Quest 3: The Mill", and may drop its "The"."""
    bare = re.sub(r"^((mission|quest|scenario|[mq])-?)?[0-9]+-", "", slug(text))
    return mission.slug.removeprefix("the-") in (slug(text), bare.removeprefix("the-"))


def lineup(cells: Sequence[str], mission: MissionSource) -> tuple[str, ...] | None:
    """The heroes in some cells, or None if those are empty or hold a number."""
    if len(cells) == 1 and _number(cells[0]) is not None:
        return None
    known: dict[str, str] = {}
    for key, hero in mission.document.data.get("heroes", {}).items():
        known |= {_squeezed(name): key for name in (item_name(hero) or key, key)}
    parts = [part for cell in cells for part in _BETWEEN_HEROES.split(cell)]
    return tuple(hero for part in parts for hero in _heroes(part, known)) or None


def _squeezed(name: str) -> str:
    return slug(name).replace("-", "")


def _heroes(text: str, known: dict[str, str]) -> Iterator[str]:
    """Names may be joined by anything, even a space, so the longest known one is taken first.

    What is left over is passed on, for the mission to refuse with a suggestion.
    """
    words = [] if slug(text) in NOT_NOTED else slug(text).split("-")
    while words:
        size = next((n for n in range(len(words), 0, -1) if "".join(words[:n]) in known), 0)
        if size:
            yield known["".join(words[:size])]
        elif words[0] not in JOINING_WORDS:
            ends = (n for n in range(1, len(words)) if words[n] in (*JOINING_WORDS, *known))
            size = next(ends, len(words))
            yield " ".join(words[:size])
        words = words[size or 1 :]
