"""The cells of a deck, as people type them. What could mean two things is refused."""

import re
from collections.abc import Collection
from typing import Any

from zsim.content.decks.shapes import Shape
from zsim.content.explain import shown
from zsim.content.names import slug
from zsim.content.overrides import read_value
from zsim.content.spreadsheets import FALSE, TRUE, whole_number
from zsim.errors import InputError

DASHES = ("-", "\u2013", "\u2014")
YES = f"yes y x 1 {TRUE}"
NO = f"no n 0 {FALSE}"
FLAGS = dict.fromkeys(YES.split(), True) | dict.fromkeys(NO.split(), False)
NOBODY = "none"
PLURALS = {"s": "", "es": "", "ies": "y"}
AS_TEXT = "If the spreadsheet made a date of it, format the column as text and type it again."

_RANGE = re.compile(r"(0|[1-9][0-9]?) ?(?:[-\u2013\u2014,]|to|\.\.) ?(0|[1-9][0-9]?)")
_NUMBER_FIRST = re.compile(r"(?P<n>[0-9]{1,9}) ?(?:x |\u00d7 ?)?(?P<kind>[^\W\d].*)", re.IGNORECASE)
_KIND_FIRST = re.compile(r"(?P<kind>.+?)(?: x| ?\u00d7) ?(?P<n>[0-9]{1,9})", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:[0-9]+")
_MARKED_AS_TEXT = re.compile(r"^'(?=[0-9=+@#-])")
_STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u201e", '"""')
_WANTED = {
    "object": ("made of keys and values", "Write them as in a mission, such as dice = 1."),
    "integer": ("a whole number", "Write digits alone."),
    "boolean": ("yes or no", "Write yes, or leave the cell empty."),
}


def bare(text: str) -> str:
    """A cell on one line, less the apostrophe with which people keep it from becoming a date."""
    if _FORMULA_ERROR.fullmatch(text):
        raise InputError(f"the cell's formula gave {text}", "Mend it in the spreadsheet.")
    return _MARKED_AS_TEXT.sub("", " ".join(text.split()))


def flag(text: str) -> bool | None:
    return FLAGS.get(text.casefold().rstrip("\ufe0f"))


def copies(text: str) -> int:
    """Such as 3 or x3. Some formats of a spreadsheet show 0 as a dash."""
    found = 0 if text in DASHES else whole_number(text.strip("xX\u00d7 "))
    if found is None:
        raise InputError(f"{shown(text)} is not a number of copies", "Write a whole number.")
    return found


def value(text: str, shape: Shape, key: str) -> Any:
    """What a mission file would have for `key`."""
    types = shape.types
    if types == {"string"}:
        return text
    if text[0] in "[{" or ("=" in text and "object" in types | shape.items.types):
        return _tables(text.translate(_STRAIGHT_QUOTES), "array" in types)
    if key == "range" and "array" in types:
        return _range(text)
    # A die's face is printed as 4+, whereas "5+" players are a range.
    digits = text if "string" in types else text.removesuffix("+")
    if "integer" in types and (whole := whole_number(digits)) is not None:
        return whole
    if "boolean" in types and (said := flag(text)) is not None:
        return said
    parts = [part.strip() for part in re.split(r"[,;/]| \+ ", text)]
    if "array" in types and len(parts) > 1 and all(parts):
        return [value(part, shape.items, "") for part in parts]
    if "string" in types:
        return text
    wanted, remedy = next((_WANTED[each] for each in _WANTED if each in types), _WANTED["object"])
    raise InputError(f"{shown(text)} is not {wanted}", remedy)


def _tables(text: str, is_a_list: bool) -> Any:
    """The outer brackets may be left off."""
    braced = text if text[0] in "[{" else f"{{ {text} }}"
    return read_value(f"[{braced}]" if is_a_list and braced[0] == "{" else braced, "")


def _range(text: str) -> list[int]:
    if match := _RANGE.fullmatch(text.casefold()):
        return [int(match[1]), int(match[2])]
    if whole_number(text) == 0:
        return [0, 0]
    # On a card 1 is that range alone, and in a mission file it is anything up to 1.
    remedy = f"Write the nearest and the farthest, as 0-1 or 1-1. {AS_TEXT}"
    raise InputError(f"{shown(text)} does not give both ends of a range", remedy)


def spawned(text: str, kinds: Collection[str]) -> tuple[int, str | None]:
    """The number in a danger level's cell, and the kind if it names one: 2, or "2 walkers"."""
    if text in DASHES or slug(text) in (NOBODY, "nothing"):
        return 0, None
    if (amount := whole_number(text)) is not None:
        return amount, None
    if match := _NUMBER_FIRST.fullmatch(text) or _KIND_FIRST.fullmatch(text):
        return int(match["n"]), singular(match["kind"], kinds)
    if slug(text) in kinds:
        return 1, text
    cause = f"{shown(text)} is not a number of enemies" if text else "this level is empty"
    raise InputError(cause, "Write a number, 0 for none, or a number and a kind.")


def singular(name: str, kinds: Collection[str]) -> str:
    """`kinds` are the slugs of the kinds of enemy."""
    word = slug(name)
    stems = (word.removesuffix(end) + stem for end, stem in PLURALS.items() if word.endswith(end))
    return name if word in kinds else next((stem for stem in stems if stem in kinds), name)
