"""The cards of a deck that are in play."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from zsim.content.extent import check_capacity
from zsim.content.names import slug
from zsim.errors import Place
from zsim.kernel.layout import MAX_DECK_KINDS, MAX_DECK_SIZE
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.schema.box import Copied

C_co = TypeVar("C_co", bound=Copied, covariant=True)


@dataclass(frozen=True)
class Entry(Generic[C_co]):
    """The copies of one card."""

    name: str
    card: C_co
    place: Place


def dealt(entries: list[Entry[C_co]], players: int, out: set[str], deck: str) -> list[Entry[C_co]]:
    kept = [
        entry
        for entry in entries
        if entry.card.count and entry.card.plays_with(players) and slug(entry.name) not in out
    ]
    check_capacity(len(kept), MAX_DECK_KINDS, "different cards", ("decks", deck))
    size = sum(entry.card.count for entry in kept)
    check_capacity(size, MAX_DECK_SIZE, "cards", ("decks", deck))
    return kept


def pile(counts: list[int]) -> Row:
    return {"size": sum(counts), "count": counts}
