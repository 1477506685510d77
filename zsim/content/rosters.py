"""The heroes that a mission may be played with, and against, listed singly or by box."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zsim.content.boxes import Stack, expansions
from zsim.content.document import child, piece_key, value_at
from zsim.content.explain import shown
from zsim.content.model import as_list
from zsim.content.names import slug, suggest
from zsim.content.pieces import ELITE_SECTIONS
from zsim.content.reading import Table
from zsim.errors import InputError


@dataclass(frozen=True)
class Roster:
    heroes: tuple[str, ...]
    """Keys of the `heroes` table."""
    own: bool
    """Whether it was listed hero by hero, with no box: played whole, it then keeps its order."""


def read_roster(data: Table, boxes: Mapping[str, Sequence[str]]) -> Roster:
    heroes = data["heroes"] if isinstance(child(data, "heroes"), dict) else {}
    listed = data.get("roster", [])
    members: list[str] = []
    own = True
    for position, name in enumerate(listed if isinstance(listed, list) else [listed]):
        key = piece_key(heroes, str(name))
        title = slug(str(name).strip().casefold().removesuffix(".toml"))
        box = boxes.get(title, ())
        if key is None and not box and title in boxes:
            cause = f"the box {shown(name)} has no heroes under these rules, only enemies"
            raise InputError(cause, "Take it out of `roster`.", ("roster", position))
        if key is None and not box:
            remedy = _to_include(data, name) or suggest(str(name), [*heroes, *boxes])
            raise InputError(f"unknown hero or box {shown(name)}", remedy, ("roster", position))
        members += [each for each in box if each in heroes] if key is None else [key]
        own = own and key is not None
    if not members:
        raise InputError("the roster is empty", "List heroes or boxes.", ("roster",))
    return Roster(tuple(dict.fromkeys(members)), own and data.get("shuffle_roster") is not True)


def unknown_hero(name: str, known: Iterable[str], rules: str, option: str) -> InputError:
    """The hero may be in a bundled box that the mission does not include."""
    remedy = suggest(name, known)
    for box in expansions(rules):
        stack = Stack(rules, option)
        keys = stack.add_includes(box, Path(), option)
        if piece_key(stack.document.data["heroes"], name) in keys:
            remedy = f"That hero is in another box: add --set include={box}."
    return InputError(f"unknown hero '{name}'", remedy, origin=option)


def _to_include(data: Table, name: object) -> str:
    is_bundled = slug(str(name)) in expansions(str(data.get("rules")))
    return f'Bring that box in first, with include = ["{slug(str(name))}"].' if is_bundled else ""


def unbox_enemies(data: Table, boxes: Mapping[str, Sequence[str]]) -> None:
    """In a deck of Zombie Heroes or Super Heroes, put its cards in place of each box."""
    for section in ELITE_SECTIONS:
        listed, known = value_at(data, ("decks", section)), data.get(section)
        if listed is None or not isinstance(known, dict):
            continue
        cards: list[object] = []
        for position, name in enumerate(as_list(listed)):
            is_box = piece_key(known, str(name)) is None
            if is_box and slug(str(name)) in boxes:
                cards += [card for card in boxes[slug(str(name))] if card not in cards]
            elif is_box and (remedy := _to_include(data, name)):
                raise InputError(f"unknown box {shown(name)}", remedy, ("decks", section, position))
            else:
                cards.append(name)
        data["decks"][section] = cards
