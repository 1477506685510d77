"""Printing text and tables. All text passes through here, and stays plain text."""

import textwrap
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal, TypeVar

from rich import box
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from zsim.report.figures import NOTHING
from zsim.text import printable, printable_lines

T = TypeVar("T")

WIDTH = 80


@dataclass(frozen=True)
class Block:
    """A paragraph, some verbatim lines or a table, for a page to set in its own way."""

    kind: Literal["paragraph", "verbatim", "table"]
    text: str = ""
    rows: Sequence[Sequence[str]] = ()
    """The first is the header."""


_BLOCKS: ContextVar[list[Block] | None] = ContextVar("blocks", default=None)


def captured(show: Callable[[T], None], data: T) -> list[Block]:
    """What `show` would print, but for its asides."""
    blocks: list[Block] = []
    token = _BLOCKS.set(blocks)
    try:
        show(data)
    finally:
        _BLOCKS.reset(token)
    return [block for block in blocks if block.text or block.rows]


def _kept(block: Block) -> bool:
    blocks = _BLOCKS.get()
    if blocks is not None:
        blocks.append(block)
    return blocks is not None


def say(text: str = "", indent: int = 0) -> None:
    """Print a paragraph."""
    if not _kept(Block("paragraph", printable(text))):
        print(wrapped(text, indent))


def aside(text: str) -> None:
    """Print a line that is of use only at this terminal, such as where the files are."""
    if _BLOCKS.get() is None:
        verbatim(text)


def wrapped(text: str, indent: int = 0) -> str:
    margin = " " * indent
    return textwrap.fill(
        printable(text),
        WIDTH,
        initial_indent=margin,
        subsequent_indent=margin + "  " * bool(indent),
        break_long_words=False,
        break_on_hyphens=False,
    )


def verbatim(text: str) -> None:
    """Print lines that must not be wrapped: a drawing, or a command to copy."""
    if not _kept(Block("verbatim", printable_lines(text).strip("\n"))):
        print(printable_lines(text))


def table(
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    numbers: bool = False,
    long_names: bool = False,
) -> None:
    """Print a table. With `numbers`, the columns after the first are set flush right.

    With `long_names` too, the first is wrapped if the terminal is too narrow for it.
    """
    titles, *body = ([_cell(value) for value in row] for row in (header, *rows))
    if _kept(Block("table", rows=[titles, *body])):
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for column, title in enumerate(titles):
        right = numbers and column > 0
        justify: JustifyMethod = "right" if right else "left"
        grid.add_column(Text(title), justify=justify, overflow="fold", no_wrap=right)
    for row in body:
        grid.add_row(*map(Text, row))
    console = Console()
    if numbers:  # a figure broken over two lines would be misread, so these are never squeezed
        needed = console.measure(grid, options=console.options.update_width(10 * WIDTH)).maximum
        console.width = max(console.width, min(needed, WIDTH) if long_names else needed)
    console.print(grid)


def _cell(value: object) -> str:
    return NOTHING if value is None else printable(value)
