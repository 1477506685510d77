"""Which key of a card each column of a deck holds."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zsim.content.decks import cells
from zsim.content.decks.shapes import Shape
from zsim.content.model import LEVELS
from zsim.content.names import slug, suggest
from zsim.content.spreadsheets import Sheet, whole_number
from zsim.errors import InputError, Place

ALSO_CALLED = {
    **dict.fromkeys(("copies", "quantity", "qty"), "count"),
    **dict.fromkeys(("card", "card-name", "title"), "name"),
    **dict.fromkeys(("enemies", "zombie"), "enemy"),
    "type": "kind",
    "notes": "note",
}
AMOUNT = "amount"
NEAR = 0.75
"""How like a key a title must be, from 0 to 1, to be taken for a slip."""
TO_LEAVE_OUT = "If it is not for zsim, put its title in (brackets)."

_REMARK = re.compile(r"\(.*\)", re.DOTALL)
_LEVEL = re.compile(rf"(?:{AMOUNT}-)?({'|'.join(LEVELS)})(?:-{AMOUNT}|-level)?")


@dataclass(frozen=True)
class Column:
    position: int
    title: str
    place: Place
    """Within the card. A danger level is an item of its `amount`."""
    shape: Shape

    @property
    def is_a_level(self) -> bool:
        return isinstance(self.place[-1], int)


def rating(titles: Sequence[str], card: Shape) -> int:
    return len({column.place for column in _known(titles, card)})


def read_columns(sheet: Sheet, card: Shape) -> tuple[list[Column], list[str]]:
    """Those that are read, and the titles of those that are not, though they hold something."""
    titles = sheet.header.cells
    columns = list(_known(titles, card))
    _refuse_twins(columns)
    levels = {column.place[-1] for column in columns if column.is_a_level}
    if levels and (lacking := [name for n, name in enumerate(LEVELS) if n not in levels]):
        remedy = f"Give each of {', '.join(LEVELS)} a column."
        raise InputError(f"no column is for {' or '.join(lacking)}", remedy)
    unread = []
    for position in sorted(set(range(len(titles))) - {column.position for column in columns}):
        texts = [row.cell(position) for row in sheet.rows if not row.is_comment]
        texts = [text for text in texts if text and text not in cells.DASHES]
        if texts and not _REMARK.fullmatch(titles[position]):
            title = titles[position] or f"column {position + 1}"
            _refuse_what_may_matter(title, texts, card)
            unread.append(title)
    return columns, unread


def _words(title: str) -> str:
    return slug(_REMARK.sub("", title).replace(".", " "))


def _known(titles: Sequence[str], card: Shape) -> Iterator[Column]:
    """A key's own name wins over another for it, so "Card" may number the cards beside "Name"."""
    words = list(map(_words, titles))
    for position, title in enumerate(titles):
        word = words[position]
        if word in ALSO_CALLED and ALSO_CALLED[word] not in words:
            word = ALSO_CALLED[word]
        if (level := _LEVEL.fullmatch(word)) and AMOUNT in card.keys:
            yield Column(position, title, (AMOUNT, LEVELS.index(level[1])), card.keys[AMOUNT])
        elif found := _key_named(word, card):
            yield Column(position, title, *found)


def _key_named(words: str, table: Shape) -> tuple[Place, Shape] | None:
    """Such as "noisy-door", which is one key, or "melee-noisy", which is one within another."""
    for key, shape in table.keys.items():
        head = key.replace("_", "-")
        if words == head:
            return (key,), shape
        if words.startswith(f"{head}-") and (inner := _key_named(words[len(head) + 1 :], shape)):
            return (key, *inner[0]), inner[1]
    return None


def _refuse_twins(columns: Sequence[Column]) -> None:
    first: dict[Place, Column] = {}
    for column in columns:
        if (earlier := first.setdefault(column.place, column)) is not column:
            cause = f"the columns '{earlier.title}' and '{column.title}' hold the same thing"
            raise InputError(cause, f"Keep one, and see to the other. {TO_LEAVE_OUT}")


def _refuse_what_may_matter(title: str, texts: Sequence[str], card: Shape) -> None:
    """Prose is left out with a notice. A column of values, left out, would change the game."""
    word, tables = _words(title), [key for key, shape in card.keys.items() if shape.keys]
    levels = LEVELS if AMOUNT in card.keys else ()
    inner = [f"{key} {name}" for key in tables for name in card.keys[key].keys]
    known = [*card.keys, *levels, *inner]
    # The tables that one kind of card alone has, such as an attack, come last.
    within = [each for each in reversed(inner) if slug(each.partition(" ")[2]) == word]
    is_near = difflib.get_close_matches(word, map(slug, known), cutoff=NEAR)
    if within:
        remedy = f"Say what it belongs to: {' or '.join(map(repr, within[:4]))}."
    elif is_near or word.partition("-")[0] in (*tables, *levels):
        remedy = suggest(word, known)
    elif 2 * sum(map(_is_a_value, texts)) >= len(texts):
        remedy = "If it gives the copies of each card, call it 'count'."
    else:
        return
    raise InputError(f"unknown column '{title}'", f"{remedy} {TO_LEAVE_OUT}")


def _is_a_value(text: str) -> bool:
    return whole_number(text.strip("+xX")) is not None or cells.flag(text) is not None
