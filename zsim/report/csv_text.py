"""Rows of a summary as CSV that a spreadsheet opens with names as text and numbers as numbers."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zsim.text import printable

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel takes the file for its country's old encoding, and garbles accents."""
AS_TEXT = "'"

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
_CONVERTED_WORDS = re.compile(
    rf"true|false|wahr|falsch|vrai|faux|verdadero|falso|({_MONTH})[\s.,/-]*\d[\d\s.,/-]*",
    re.IGNORECASE,
)


def csv_text(rows: Sequence[Mapping[str, Any]], semicolons: bool = False) -> str:
    """Where a spreadsheet separates with `semicolons`, it has a decimal comma too."""
    flat = [dict(_flattened(row)) for row in rows]
    titles = _titles(flat)
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if semicolons else ",")
    writer.writerow(_cell(title, semicolons) for title in titles)
    writer.writerows([_cell(row.get(title), semicolons) for title in titles] for row in flat)
    return BYTE_ORDER_MARK + text.getvalue()


def _flattened(row: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """A table within a row gives a column for each key. A list of tables has no room in one."""
    for key, value in row.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{key}.")
        elif not isinstance(value, list | tuple):
            yield prefix + key, value
        elif value and not isinstance(value[0], Mapping):
            yield prefix + key, value[0] if len(value) == 1 else ", ".join(map(str, value))


def _titles(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """A table that some row lacks is a null there, which needs no column of its own."""
    titles = dict.fromkeys(title for row in rows for title in row)
    tables = {title.rpartition(".")[0] for title in titles}
    return [t for t in titles if t not in tables or any(row.get(t) is not None for row in rows)]


def _cell(value: object, semicolons: bool) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return str(value).replace(".", "," if semicolons else ".")
    # A spreadsheet that splits at the other mark would find the start of a cell after it.
    after_other = rf"(?<={',' if semicolons else ';'})(?=[\s\"]*[=+@-])"
    return re.sub(after_other, AS_TEXT, _as_text(printable(value)))


def _as_text(text: str) -> str:
    """Formulas, numbers, dates, times and errors begin with no letter, but for a few words."""
    seen = unicodedata.normalize("NFKC", text).rstrip()
    is_safe = not text or (seen[:1].isalpha() and not _CONVERTED_WORDS.fullmatch(seen))
    return text if is_safe else AS_TEXT + text
