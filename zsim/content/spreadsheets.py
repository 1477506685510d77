"""Reading a table that was saved from a spreadsheet as CSV."""

import contextlib
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path

from zsim.content.names import slug
from zsim.content.reading import read_text
from zsim.errors import InputError

DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
ENCODING_NAME = '"CSV UTF-8"'
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
MOST_COLUMNS = 256
MOST_ROWS_ABOVE = 100
"""How far down the header is looked for."""
TOTAL = re.compile(r"(grand-|sub-?)?(totals?|sum|average|mean|win-rate)(-\d+)*")
"""How a row of sums begins, as a slug."""
TRUE = "true wahr vrai verdadero \u2713 \u2714 \u2705"
FALSE = "false falsch faux falso \u2717 \u2718 \u274c"
"""A spreadsheet saves a tick box in its own language."""

# 1.000 and 1,000 are left out: either is one in some countries, and a thousand in the others.
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{1,2})?(e[+-]?[0-9]{1,2})?", re.IGNORECASE)

Rating = Callable[[Sequence[str]], int]
"""How much like the header some cells are. 0 is not at all."""


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet counts, so a cell may hold several lines."""
    cells: list[str]
    lines: list[str]

    def cell(self, position: int) -> str:
        """A row that was typed by hand may stop short."""
        return self.cells[position] if position < len(self.cells) else ""

    @property
    def first(self) -> str:
        return next(cell for cell in self.cells if cell)

    @property
    def is_comment(self) -> bool:
        """A name such as "#1 Fan" and an error such as "#REF!" are none."""
        return bool(re.match(r"#+(\s|$|[^\W\d])(?![A-Z/0]+[!?]?$)", self.first))


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank."""

    above: list[Row]
    header: Row
    rows: list[Row]


def read_sheet(path: Path, origin: str, rate: Rating) -> Sheet | None:
    """The header is the first row with the best rating, and the delimiter is the one that gives
    it that, so any title above it does no harm. Nothing if no row could be a header."""
    if path.suffix.lower() in WORKBOOKS:
        remedy = f"Save the sheet as {ENCODING_NAME}, and give that file."
        raise InputError("zsim reads no workbook", remedy, origin=origin)
    # With two more line ends, a quote that is never closed always spans lines.
    lines = io.StringIO(read_text(path, origin, ENCODING_NAME) + "\n\n").readlines()
    tables = {delimiter: list(_rows(lines, delimiter, origin)) for delimiter in DELIMITERS}
    candidates = [
        (rate(row.cells[:MOST_COLUMNS]), row, delimiter)
        for delimiter, rows in tables.items()
        for row in rows[:MOST_ROWS_ABOVE]
    ]
    best = max(candidates, key=lambda c: (c[0], -c[1].number, len(c[1].cells)), default=None)
    if best is None or not best[0]:
        return None
    _, header, delimiter = best
    start = tables[delimiter].index(header)
    above, below = tables[delimiter][:start], tables[delimiter][start + 1 :]
    for row in (*above, header, *below):
        with at_row(origin, row.number):
            _check_quotes(row, delimiter)
            if any(row.cells[MOST_COLUMNS:]):
                raise InputError(f"this row has over {MOST_COLUMNS} cells", "Remove some columns.")
            if row.number > header.number and not row.is_comment:
                _check_width(row, len(header.cells), delimiter)
    # A spreadsheet may save thousands of empty columns.
    header, *below = (replace(row, cells=row.cells[:MOST_COLUMNS]) for row in (header, *below))
    titles = list(map(slug, header.cells))
    return Sheet(above, header, [row for row in below if list(map(slug, row.cells)) != titles])


def whole_number(text: str) -> int | None:
    """In any format that a cell may show it in."""
    digits = unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    if not _NUMBER.fullmatch(digits):
        return None
    exact = Decimal(digits.replace(",", "."))
    return int(exact) if exact == int(exact) else None


def row_origin(origin: str, number: int) -> str:
    return f"{origin}, row {number}"


@contextlib.contextmanager
def at_row(origin: str, number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.remedy, origin=row_origin(origin, number)) from None


def rows_in_words(numbers: Sequence[int]) -> str:
    return f"row{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"


def _rows(lines: list[str], delimiter: str, origin: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number, start = 0, 0
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cell.strip() for cell in cells):
                yield Row(number, [cell.strip() for cell in cells], lines[start : reader.line_num])
            start = reader.line_num
    except csv.Error as error:
        remedy = f"Close any quote in it, or save the file again as {ENCODING_NAME}."
        cause = f"this row is not CSV ({error})"
        raise InputError(cause, remedy, origin=row_origin(origin, number + 1)) from None


def _check_quotes(row: Row, delimiter: str) -> None:
    """A stray quote makes one cell of the rows below it, which would be lost unseen."""
    if len(row.lines) > 1:
        try:
            list(csv.reader(row.lines, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            cause = "a quote opens a cell here, and is not closed"
            raise InputError(cause, 'Close it, and write "" for a quote inside a cell.') from None


def _check_width(row: Row, titles: int, delimiter: str) -> None:
    if any(row.cells[titles:]):
        remedy = f'Put a cell that holds {DELIMITERS[delimiter]} in "quotes", or add a title.'
        raise InputError("this row has more cells than the titles", remedy)
    for other in DELIMITERS.keys() - {delimiter}:
        if len(row.cells) == 1 < titles == row.cells[0].count(other) + 1:
            cause = (
                f"this row has {DELIMITERS[other]} where the titles have {DELIMITERS[delimiter]}"
            )
            raise InputError(cause, "Separate all the rows alike.")
