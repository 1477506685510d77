"""Team vs Team, where a box of either Marvel mode gives its content to one of the teams."""

from typing import Any

from zsim.content.document import child
from zsim.content.model import as_list, as_word
from zsim.content.reading import Table

VERSUS = "versus"
SIDES = ("living", "zombie")
MODES = {"hero": "living", "zombie": "zombie"}
"""The team that plays by each ruleset."""

KEPT_SPAWN_CARDS = (None, "regular", "rush")
NOT_PLAYED = ("zombie_heroes", "super_heroes", "objects", "roster", "round_limit")


def other_side(side: str) -> str:
    return SIDES[1 - SIDES.index(side)]


def deck_key(side: str, deck: str) -> str:
    """Where a mission keeps a deck of one team's mode. Its spawn deck is the other team's."""
    return f"{other_side(side) if deck == 'spawn' else side}_{deck}"


def for_one_team(content: Table, mode: str) -> Table:
    """A box's tables as Team vs Team uses them. Its enemies are the other team's minions."""
    side = MODES[mode]
    tables = {key: value for key, value in content.items() if key not in NOT_PLAYED}
    for section, owner in (("heroes", side), ("enemy_types", other_side(side))):
        for piece in _items(tables.get(section)).values():
            _items(piece)["side"] = owner
    for key in ("decks", "add_to_decks"):
        if isinstance(tables.get(key), dict):
            tables[key] = {
                deck_key(side, deck): [card for card in as_list(cards) if _stays(card, deck)]
                for deck, cards in tables[key].items()
                if deck not in NOT_PLAYED
            }
    return tables


def _items(table: Any) -> Table:
    """What is no table is left for the checks that follow."""
    return table if isinstance(table, dict) else {}


def _stays(card: Any, deck: str) -> bool:
    """Setup takes out the mishaps, and every card that brings on anything but minions."""
    if deck == "spawn":
        is_special = child(card, "do") or child(card, "rules")
        return as_word(child(card, "kind")) in KEPT_SPAWN_CARDS and not is_special
    if deck == "bystanders":
        return as_word(child(card, "kind")) in (None, "person")
    return deck != "traits" or as_word(child(card, "when")) != "drawn"
