"""A game tree that grows with each playout, for games so small that positions keep coming back.

A race tries one change to `veteran`'s play. The book finds changes that only pay together, such as
saving a card now and using it later. It is Monte Carlo tree search on a graph: a position has one
page however it was reached, and a line is worth what the pages that it has led to are worth now.
"""

import math
from typing import Annotated

from zsim.policy.common import (
    Choices,
    Float32,
    Float64,
    Int32,
    Int64,
    Record,
    Verb,
    compiled,
    inlined,
    verb_of,
)

NO_PAGE = 0
SLOTS = 1 << 15
MOST_PAGES = 3 * SLOTS // 4
MOST_LINES = MOST_LINKS = 3 << 15
LINES_A_PAGE = 24
DEEPEST = 128


class Study(Record):
    """The weights of the book, which `weights.toml` explains."""

    ripe: Float64
    curiosity: Float64
    caution: Float64


class Page(Record):
    mark: Int64
    worth: Float32
    visits: Int32
    first: Int32  # of its lines. That one is `veteran`'s choice
    count: Int32


class Line(Record):
    """One option of a page."""

    choice: Int32
    visits: Int32
    unlinked: Float32  # the summed worth of the playouts that met no further page
    link: Int32  # its first, or 0


class Link(Record):
    page: Int32
    visits: Int32
    after: Int32  # the line's next link, or 0


class Book(Record):
    page_count: Int32
    line_count: Int32
    link_count: Int32
    depth: Int32  # of the playout under way
    leaf: Int32  # the page at which it left the book, or NO_PAGE
    is_open: bool  # it has not yet left
    path: Annotated[list[Int32], DEEPEST]
    taken: Annotated[list[Int32], DEEPEST]
    pages: Annotated[list[Page], SLOTS]
    lines: Annotated[list[Line], MOST_LINES]
    links: Annotated[list[Link], MOST_LINKS]


@compiled
def is_full(book: Book) -> bool:
    """Whether it lacks room for one more playout."""
    has_no_lines = book.line_count + DEEPEST * LINES_A_PAGE > MOST_LINES
    return has_no_lines or book.page_count >= MOST_PAGES or book.link_count + DEEPEST >= MOST_LINKS


@compiled
def _page_of(book: Book, mark: int) -> int:
    slot, mark = mark >> 1 & SLOTS - 1, mark | 1
    while slot == NO_PAGE or book.pages[slot].mark not in (0, mark):
        slot = slot + 1 & SLOTS - 1
    book.page_count += book.pages[slot].mark == 0
    book.pages[slot].mark = mark
    return slot


@compiled
def _link(book: Book, line: Line, page: int) -> None:
    index = line.link
    while index != 0 and book.links[index].page != page:
        index = book.links[index].after
    if index == 0:
        index = book.link_count = book.link_count + 1
        link = book.links[index]
        link.page, link.visits, link.after, line.link = page, 0, line.link, index
    book.links[index].visits += 1


@inlined
def _add_line(book: Book, page: Page, choice: int, visits: int) -> None:
    line = book.lines[book.line_count]
    line.choice, line.visits, line.unlinked, line.link = choice, visits, page.worth * visits, 0
    book.line_count, page.count = book.line_count + 1, page.count + 1


@compiled
def _open_page(book: Book, page: Page, choices: Choices, usual: int) -> None:
    """The playouts so far were all `veteran`'s, so they count for its line."""
    page.first = book.line_count
    _add_line(book, page, usual, page.visits)
    for index in range(choices.count):
        choice = choices.options[index]
        if choice != usual and page.count < LINES_A_PAGE and verb_of(choice) != Verb.NOISE:
            _add_line(book, page, choice, 0)


@inlined
def _worth(book: Book, line: Line) -> float:
    total, index = line.unlinked, line.link
    while index != 0:
        link = book.links[index]
        total, index = total + link.visits * book.pages[link.page].worth, link.after
    return total / line.visits


@compiled
def _most_promising(book: Book, study: Study, page: Page) -> int:
    best, most = page.first, -math.inf
    reach = study.curiosity * math.sqrt(math.log(page.visits + 1))
    for index in range(page.first, page.first + page.count):
        line = book.lines[index]
        worth = _worth(book, line) if line.visits > 0 else page.worth
        # One more playout that scored the page's worth is assumed, so one loss is not the end.
        worth = (worth * line.visits + page.worth) / (line.visits + 1)
        promise = worth + reach / math.sqrt(line.visits + 1)
        if promise > most:
            best, most = index, promise
    return best


@compiled
def _soundest(book: Book, study: Study, page: Page) -> int:
    """Few playouts prove little, and of many lines one is bound to have been lucky."""
    best, most = page.first, -math.inf
    for index in range(page.first, page.first + page.count):
        line = book.lines[index]
        if line.visits > 0:
            worth = _worth(book, line) - study.caution / math.sqrt(line.visits)
            if worth > most:
                best, most = index, worth
    return best


@compiled
def begin_reading(book: Book) -> None:
    book.depth, book.leaf, book.is_open = 0, NO_PAGE, True


@compiled
def knows(book: Book, mark: int) -> bool:
    """Whether `read_on` can answer without `veteran`'s choice."""
    return book.pages[_page_of(book, mark)].count > 0 and book.depth < DEEPEST


@compiled
def tries_of_last_line(book: Book) -> int:
    return book.lines[book.taken[book.depth - 1]].visits


@compiled
def read_on(book: Book, study: Study, mark: int, choices: Choices, usual: int) -> int:
    """The choice of a playout that is still in the book, where `veteran` would make `usual`."""
    number = _page_of(book, mark)
    page = book.pages[number]
    if page.visits < study.ripe or book.depth == DEEPEST:
        book.leaf, book.is_open = number, False
        return usual
    if page.count == 0:
        _open_page(book, page, choices, usual)
    book.path[book.depth], book.taken[book.depth] = number, _most_promising(book, study, page)
    book.depth += 1
    return book.lines[book.taken[book.depth - 1]].choice


@compiled
def learn(book: Book, study: Study, worth: float) -> None:
    """Hand the worth of a playout back along its path."""
    below = book.leaf
    if below != NO_PAGE:
        leaf = book.pages[below]
        leaf.visits += 1
        leaf.worth += (worth - leaf.worth) / leaf.visits
    for depth in range(book.depth - 1, -1, -1):
        page, line = book.pages[book.path[depth]], book.lines[book.taken[depth]]
        page.visits, line.visits = page.visits + 1, line.visits + 1
        if below == NO_PAGE:
            line.unlinked += worth
        else:
            _link(book, line, below)
        page.worth = _worth(book, book.lines[_soundest(book, study, page)])
        below = book.path[depth]


@compiled
def verdict(book: Book, study: Study, mark: int, otherwise: int) -> int:
    """The best choice known for a position."""
    page = book.pages[_page_of(book, mark)]
    return book.lines[_soundest(book, study, page)].choice if page.count > 0 else otherwise
