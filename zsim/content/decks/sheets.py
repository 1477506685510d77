"""Reading the cards of one deck from a CSV file."""

import functools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zsim.content.decks.columns import TO_LEAVE_OUT, Column, rating, read_columns
from zsim.content.decks.rows import TO_SKIP, RowCard
from zsim.content.decks.shapes import Shape
from zsim.content.explain import shown
from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.content.spreadsheets import (
    TOTAL,
    Row,
    Sheet,
    at_row,
    read_sheet,
    row_origin,
    rows_in_words,
    whole_number,
)
from zsim.errors import InputError, Place

MOST_ROWS = 1000

_TEXT, _WHOLE = {"type": "string"}, {"type": "integer"}
_A_NAME = Shape([{"properties": {"name": _TEXT, "count": _WHOLE, "note": _TEXT}}])
"""A row of a deck that lists its cards by name alone."""


@dataclass(frozen=True)
class Card:
    value: Table | str
    """As a mission file would have it."""
    origins: Mapping[Place, str]


@dataclass(frozen=True)
class Deck:
    cards: Sequence[Card]
    notices: Sequence[str]


def read_deck(path: Path, shape: Shape, kinds: Collection[str]) -> Deck:
    """`shape` is that of one card, and `kinds` are the slugs of the kinds of enemy."""
    origin, keyed = str(path), shape if shape.keys else _A_NAME
    sheet = _sheet(path, keyed)
    with at_row(origin, sheet.header.number):
        columns, unread = read_columns(sheet, keyed)
    for row in sheet.above:
        with at_row(origin, row.number):
            _refuse_a_card(row, columns)
    rows = [row for row in sheet.rows if not _is_a_comment(row, origin)]
    totals = [row.number for row in rows if _is_a_total(row)]
    readings = (RowCard(row, origin, kinds) for row in rows if row.number not in totals)
    cards = [reading for reading in readings if reading.finds_a_card(columns)]
    if not cards:
        raise InputError("the sheet has no cards", "For an empty deck, write [].", origin=origin)
    has_counts = any(column.place == ("count",) for column in columns)
    uncounted = [card.row.number for card in cards if has_counts and "count" not in card.table]
    # Where a name alone makes a card, nothing tells one above the header from a title.
    names = [] if has_counts else [each.position for each in columns if each.place == ("name",)]
    above = [row.number for row in sheet.above if any(map(row.cell, names)) and not row.is_comment]
    cards = cards if has_counts else _gathered(cards)
    return Deck(
        [Card(card.table, card.origins) for card in cards] if shape.keys else _names(cards),
        [f"{origin}: {notice}" for notice in _notices(unread, above, totals, uncounted)],
    )


def _notices(
    unread: list[str], above: list[int], totals: list[int], uncounted: list[int]
) -> Iterator[str]:
    if unread:
        yield f"These columns were not read: {', '.join(unread)}. {TO_LEAVE_OUT}"
    if above:
        yield f"Left out as a title: {rows_in_words(above)}. If it is a card, move it down."
    if totals:
        yield f"Left out as a total: {rows_in_words(totals)}."
    if uncounted:
        yield f"An empty count is taken for one copy: {rows_in_words(uncounted)}."


def _sheet(path: Path, shape: Shape) -> Sheet:
    sheet = read_sheet(path, str(path), functools.partial(rating, card=shape))
    if sheet is None:
        remedy = "Start with a row that names the columns with a card's keys, such as count,name."
        raise InputError("no row has the titles of a deck", remedy, origin=str(path))
    if len(sheet.rows) > MOST_ROWS:
        cause = f"the sheet has {len(sheet.rows):,} rows"
        remedy = f"Keep it to {MOST_ROWS:,}, with a count for the copies of each card."
        raise InputError(cause, remedy, origin=str(path))
    return sheet


def _refuse_a_card(row: Row, columns: Sequence[Column]) -> None:
    """Sorting a sheet can move its header down."""
    filled = [column for column in columns if row.cell(column.position)]
    numeric = (row.cell(each.position) for each in filled if "integer" in each.shape.types)
    if len(filled) > 1 and any(map(str.isdigit, numeric)) and not row.is_comment:
        raise InputError("this card is above the titles", f"Move it below them. {TO_SKIP}")


def _is_a_comment(row: Row, origin: str) -> bool:
    if row.is_comment and row.first.lstrip("#")[:1].strip() and sum(map(bool, row.cells)) > 1:
        cause = f"{shown(row.first)} could be a card's name, or a row that is switched off"
        remedy = f"For a name, put an apostrophe before the #. {TO_SKIP}"
        raise InputError(cause, remedy, origin=row_origin(origin, row.number))
    return row.is_comment


def _is_a_total(row: Row) -> bool:
    words = [text for text in row.cells if slug(text) and whole_number(text) is None]
    return len(words) == 1 and bool(TOTAL.fullmatch(slug(words[0])))


def _gathered(cards: Sequence[RowCard]) -> list[RowCard]:
    """Without counts, a sheet has a row for each copy, and a deck holds only so many kinds."""
    first: dict[str, RowCard] = {}
    for card in cards:
        kept = first.setdefault(repr(card.table), card)
        if kept is not card:
            kept.table["count"] = kept.table.get("count", 1) + 1
    return list(first.values())


def _names(cards: Sequence[RowCard]) -> list[Card]:
    for card in cards:
        if card.table.get("count", 1) not in (0, 1):
            cause = "each of these enemies has one figure, and so one card"
            raise InputError(cause, "List it once, with a count of 1.", origin=card.origins[()])
    listed = (card for card in cards if card.table.get("count", 1))
    return [Card(card.table["name"], {(): card.origins[()]}) for card in listed]
