"""Reading a table that was saved from a spreadsheet as CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from zsim.errors import InputError

DELIMITERS = ",;\t|"
RESAVE = 'Save it as "CSV UTF-8".'


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_sheet(path: Path, is_header: Callable[[Sequence[str]], bool]) -> list[Line]:
    """The header and the lines below it that are not blank; nothing if there is no header.

    The delimiter is the one that makes a header soonest, so any title above it does no harm.
    """
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("the file is not UTF-8 text", RESAVE) from None
    except OSError as error:
        raise InputError(f"the file cannot be read ({error.strerror})", "Check its path.") from None
    tables = []
    for delimiter in DELIMITERS:
        lines = list(_lines(text, delimiter))
        start = next((n for n, line in enumerate(lines) if is_header(line.cells)), None)
        tables += [] if start is None else [lines[start:]]
    return min(tables, key=lambda lines: (lines[0].number, -len(lines[0].cells)), default=[])


def _lines(text: str, delimiter: str) -> Iterator[Line]:
    reader, number = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True), 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Line(number, [cell.strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {number} is not CSV ({error})", RESAVE) from None
