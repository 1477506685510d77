"""Putting a CSV file's cards wherever a mission, a box or an override names it as a deck."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from zsim.content.decks.shapes import card_shape
from zsim.content.decks.sheets import Card, Deck, read_deck
from zsim.content.document import Document, child, copied, item_name
from zsim.content.finding import is_file, named_file
from zsim.content.model import as_list
from zsim.content.names import slug, suggest
from zsim.content.spreadsheets import WORKBOOKS
from zsim.errors import InputError, Place

ENDING = ".csv"
PROSE = ("name", "note")


def names_a_sheet(value: object) -> bool:
    """A workbook counts, so that it is told how to become one."""
    return isinstance(value, str) and value.strip().casefold().endswith((ENDING, *WORKBOOKS))


def find_sheet(name: str, folders: Sequence[Path]) -> Path:
    """In the first of `folders` that has it."""
    paths = [named_file(folder, name) for folder in dict.fromkeys(folders)]
    if found := next(filter(is_file, paths), None):
        return found
    nearby = [file.name for folder in folders for file in sorted(folder.glob(f"*{ENDING}"))]
    remedy = suggest(name, nearby) if nearby else "Save it there, or give its path from there."
    raise InputError(f"there is no file {' or '.join(repr(str(each)) for each in paths)}", remedy)


def rename_sheets(node: Any, renamed: Callable[[str], str]) -> None:
    """Change each file name within some decks, in place."""
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        if isinstance(node[key], dict | list):
            rename_sheets(node[key], renamed)
        elif names_a_sheet(node[key]) and key not in PROSE:
            node[key] = renamed(str(node[key]))


class Opener:
    """Opens the sheets that one file or override names, and tells the document of them."""

    def __init__(self, document: Document, rules: str, *folders: Path, own: Any = None) -> None:
        """`own` has the tables of a file that are not yet in the document."""
        self._document, self._rules, self._folders, self._own = document, rules, folders, own
        # Cards are known by their identity, since a box may lose some on the way into a deck.
        self._opened: dict[int, tuple[object, Card, Deck]] = {}

    def cards(self, place: Place, listed: Any) -> Any:
        """The deck at `place`, with the cards of each file in place of its name."""
        if not any(map(names_a_sheet, as_list(listed))):
            return listed
        cards: list[Any] = []
        for item in as_list(listed):
            try:
                cards += self._open(str(place[-1]), item) if names_a_sheet(item) else [item]
            except InputError as error:
                if error.origin:
                    raise
                raise InputError(error.cause, error.remedy, place) from None
        return cards

    def record(self) -> None:
        """Call this once the cards are in the document."""
        decks = self._document.data.get("decks") if self._opened else None
        for key, cards in decks.items() if isinstance(decks, dict) else ():
            for position, value in enumerate(as_list(cards)):
                if id(value) in self._opened:
                    _, card, deck = self._opened[id(value)]
                    place = ("decks", key, position)
                    self._document.cells |= {(*place, *at): o for at, o in card.origins.items()}
                    self._document.remarks[place] = deck.notices

    def _open(self, deck: str, name: str) -> Iterator[Any]:
        key, known = (self._folders, name, self._rules, deck), self._document.sheets
        if key not in known:
            shape = card_shape(self._rules, deck)
            known[key] = read_deck(find_sheet(name, self._folders), shape, self._kinds())
        for card in known[key].cards:
            value = copied(card.value)
            self._opened[id(value)] = value, card, known[key]
            yield value

    def _kinds(self) -> set[str]:
        tables = (child(data, "enemy_types") for data in (self._document.data, self._own))
        kinds = [pair for table in tables if isinstance(table, dict) for pair in table.items()]
        return {name for key, kind in kinds for name in (slug(key), item_name(kind)) if name}
