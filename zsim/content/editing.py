"""Applying overrides to a document."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zsim.content.boxes import BY_KEY, MORE_CARDS
from zsim.content.decks.opening import Opener
from zsim.content.document import (
    Change,
    Document,
    child,
    copied,
    item_name,
    matching_key,
    piece_key,
    ungrade,
)
from zsim.content.explain import shown
from zsim.content.extent import MOST_ENTRIES, check_capacity, check_content, measured
from zsim.content.model import as_word
from zsim.content.names import slug, suggest
from zsim.content.overrides import EVERY, Override
from zsim.content.pieces import NAMING_KEYS, SECTIONS, derive
from zsim.content.reading import SPECIAL_RULES
from zsim.errors import InputError, Place

MOST_DIGITS = 9
EQUIPMENT = "decks.equipment, decks.starting or decks.vault, by name"
KEPT_UNDER = {
    "survivors": "heroes",
    "zombies": "enemy_types",
    **dict.fromkeys(("equipment", "weapons"), EQUIPMENT),
}
"""A rulebook's words, which are no keys of a mission."""


def apply_overrides(document: Document, overrides: Sequence[Override]) -> None:
    """Apply them in order, but for `like`, which the others build on."""
    ordered = [_as_piece(each) for each in overrides if _sets_like(each)]
    ordered += [each for each in overrides if not _sets_like(each)]
    for override in ordered:
        try:
            _refuse_rulebook_word(override)
            _refuse_more_cards(override)
            _refuse_mistyped_piece(document, override, ordered)
            _refuse_other_pile(document, override)
            places = matches(document.data, override.path)
            check_capacity(len(places), MOST_ENTRIES, "places for one path", ())
            check_content(len(places) * measured(override.value), ())
            for place in places:
                _put(document, place, override)
        except InputError as error:
            place, origin = document.readable(error.place), error.origin or override.origin
            raise InputError(error.cause, error.remedy, place, origin) from None
        document.changes.append(Change(override.origin, tuple(places)))


def _sets_like(override: Override) -> bool:
    return override.path[0] in SECTIONS and [slug(step) for step in override.path[2:]] == ["like"]


def _as_piece(override: Override) -> Override:
    return replace(override, path=override.path[:2], value={"like": override.value})


def _refuse_rulebook_word(override: Override) -> None:
    if (key := override.path[0]) in KEPT_UNDER:
        raise InputError(f"unknown key '{key}'", f"They are under {KEPT_UNDER[key]}.")


def _refuse_more_cards(override: Override) -> None:
    """That table is gone once the files are read, as its cards are then in the decks."""
    if override.path[0] == MORE_CARDS:
        remedy = "Set the whole deck under `decks`, or add a card as the item after its last."
        raise InputError(f"`{MORE_CARDS}` can only be a table of a mission or a box", remedy)


def _refuse_other_pile(document: Document, override: Override) -> None:
    """A card's numbers are written in one pile, whichever others hold copies of it."""
    if override.path[0] != "decks" or len(override.path) < 4 or _is_number(override.path[2]):
        return
    pile, name, key = (str(as_word(step)) for step in override.path[1:4])
    entries = {
        other: card
        for other, cards in document.data.get("decks", {}).items()
        for card in (cards if isinstance(cards, list) else ())
        if name and item_name(card) == slug(name)
    }
    homes = [other for other, card in entries.items() if set(card) - NAMING_KEYS]
    if homes and pile and pile not in homes and not (pile in entries and key in NAMING_KEYS):
        cause = f"'{entries[homes[0]]['name']}' is written out in another pile"
        remedy = f"Change it there: decks.{homes[0]}.{'.'.join(override.path[2:])}."
        if key == "count":
            remedy += ' To put copies in this one, add an item: { name = "NAME", count = 1 }.'
        raise InputError(cause, remedy, ("decks", pile))


def _refuse_mistyped_piece(document: Document, this: Override, every: Sequence[Override]) -> None:
    """An unknown name adds a piece only if the overrides define one in full."""
    if this.path[0] not in SECTIONS or len(this.path) < 3 or this.path[1] == EVERY:
        return
    key, name = this.path[:2]
    known, section = document.data.get(key, {}), SECTIONS[key]
    defining = section.keys_under(str(document.data.get("rules")))
    if not isinstance(known, dict) or piece_key(known, name) is not None:
        return
    given = {
        as_word(other.path[2])
        for other in every
        if len(other.path) > 2 and other.path[0] == key and slug(other.path[1]) == slug(name)
    }
    if given.issuperset(defining):
        return
    for other in SECTIONS:
        if matching_key(document.data.get(other, {}), name):
            raise InputError(f"unknown {section.noun} '{name}'", f"It is under `{other}`.", (key,))
    how = f"To add one, set its `like`, or its {' and '.join(defining)}."
    raise InputError(f"unknown {section.noun} '{name}'", f"{suggest(name, known)} {how}", (key,))


def matches(data: Any, path: Sequence[str]) -> list[Place]:
    """The places that `path` names. After a `*`, the items that lack the rest are passed by."""
    found: list[tuple[Any, Place]] = [(data, ())]
    for depth, step in enumerate(path):
        loose, last = EVERY in path[:depth], depth == len(path) - 1
        parents, found = found, []
        misses: list[InputError] = []
        for node, place in parents:
            try:
                keys = _keys(node, step, place)
            except InputError as miss:
                keys, misses = [], [*misses, miss]
            for key in keys:
                if child(node, key) is not None or not loose or (last and isinstance(key, str)):
                    found.append((child(node, key), (*place, key)))
        if not found:
            known = [key for node, _ in parents if isinstance(node, dict) for key in node]
            remedy = suggest(step, known) if known else "Check the path."
            raise misses[0] if misses else InputError(f"nothing there has '{step}'", remedy)
    return [place for _, place in found]


def _keys(node: Any, step: str, place: Place) -> Sequence[str | int]:
    in_section = len(place) == 1 and place[0] in (*SECTIONS, "figures")
    if node is None and place == (SPECIAL_RULES,) and not _is_number(step):
        raise InputError("this mission has no special rules", "Check the path.", place)
    if node is None:
        node = [] if _is_number(step) and not in_section else {}
    if isinstance(node, list):
        return _positions(node, step, place)
    if not isinstance(node, dict):
        cause = f"this is {shown(node)}, which has no part '{step}'"
        raise InputError(cause, "End the path here, and give the whole value.", place)
    if step == EVERY:
        return [key for key in node if key not in ("name", "source", "note")]
    if in_section:
        return [piece_key(node, step) or step]
    return [matching_key(node, step) or str(as_word(step))]


def _is_number(step: str) -> bool:
    return step.isdecimal() and len(step) <= MOST_DIGITS


def _positions(items: list[Any], step: str, place: Place) -> Sequence[int]:
    if step == EVERY:
        return range(len(items))
    names = [slug(item) if isinstance(item, str) else item_name(item) for item in items]
    if _is_number(step):
        if 1 <= int(step) <= len(items) + 1:
            return [int(step) - 1]
        remedy = f"Items count from 1, and number {len(items) + 1} adds one."
        raise InputError(f"the list has {len(items)} items, and no item {step}", remedy, place)
    if slug(step) and slug(step) in names:
        return [position for position, name in enumerate(names) if name == slug(step)]
    remedy = suggest(step, filter(None, names)) if any(names) else "Give its number, from 1."
    if place == ("items",):
        remedy += f" The numbers of a card are under {EQUIPMENT}."
    if place == ("enemies",):
        remedy += " A kind's numbers are under `enemy_types`, `zombie_heroes` or `super_heroes`."
    raise InputError(f"no item is named '{step}'", remedy, place)


def _put(document: Document, place: Place, override: Override) -> None:
    value = copied(override.value)
    section, *inner = place
    opener = Opener(document, str(document.data.get("rules")), override.folder, document.folder)
    if section == "decks" and len(inner) == 1:
        value = opener.cards(place, value)
    elif place == ("decks",) and isinstance(value, dict):
        value = {deck: opener.cards((*place, deck), cards) for deck, cards in value.items()}
    if section in SECTIONS and len(inner) == 1 and child(value, "like") is not None:
        name = str(inner[0])
        value = derive(str(section), name, {name: value}, document.data.get(str(section), {}))
    trail: list[Any] = [document.data]
    for depth, key in enumerate(place[:-1], start=1):
        if child(trail[-1], key) is None:
            _store(trail[-1], key, [] if isinstance(place[depth], int) else {})
            document.mark(place[:depth], override.origin)
        trail.append(trail[-1][key])
    if override.regrades and child(trail[-1], place[-1]) != value and place[-1] != "note":
        # The mission's own grade does not speak for the box that it is played with.
        for table in trail[1:] if section in (*SECTIONS, *BY_KEY, "roster", "players") else trail:
            ungrade(table)
    _store(trail[-1], place[-1], value)
    document.mark(place, override.origin)
    opener.record()


def _store(node: Any, key: str | int, value: Any) -> None:
    if isinstance(node, list) and key == len(node):
        node.append(value)
    else:
        node[key] = value
