"""Named pieces of a box (heroes, tiles and so on), and starting one from another with `like`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zsim.content.document import copied, matching_key, ungrade
from zsim.content.explain import shown
from zsim.content.model import MARVEL
from zsim.content.names import slug, suggest
from zsim.content.reading import Table
from zsim.errors import InputError, Place


@dataclass(frozen=True)
class Section:
    """A table of named pieces."""

    noun: str
    defining: tuple[str, ...] | Mapping[str, tuple[str, ...]]
    """The keys that tell a new piece, added by overrides, from a mistyped name: for all
    rulesets, or for each that has the section."""
    amended: bool = False
    """A piece with a known name changes the keys that it gives, and keeps the others."""

    def keys_under(self, rules: str) -> tuple[str, ...]:
        return self.defining if isinstance(self.defining, tuple) else self.defining.get(rules, ())


SECTIONS = {
    "heroes": Section(
        "hero",
        {
            **dict.fromkeys(MARVEL, ("health", "attack")),
            "versus": ("side", "health", "attack"),
            "plague": ("health", "skills"),
            "zwars": ("skills",),
        },
    ),
    "enemy_types": Section("enemy type", ("toughness", "actions"), amended=True),
    "zombie_heroes": Section("Zombie Hero", {"hero": ("toughness", "abilities")}),
    "super_heroes": Section("Super Hero", {"zombie": ("toughness", "abilities")}),
    "settings": Section("group of settings", (), amended=True),
    "objects": Section("object", ("rules",)),
    "tiles": Section("tile", ("map",)),
    "upgrades": Section("upgrade", (), amended=True),
    "costs": Section("cost", ()),
    "supers": Section("Super", {"zwars": ("kind",)}),
    "spoils": Section("rule of the spoils", {"zwars": ("when", "do")}),
}

MOST_LIKES = 16
ELITE_SECTIONS = ("zombie_heroes", "super_heroes")
"""The enemies of which there is one figure each. Their deck has the same key."""
NAMING_KEYS = frozenset(("name", "count", "players", "source", "note"))
"""A deck's entry with only these is more copies of a card that is written out elsewhere."""


def table_at(value: Any, place: Place) -> Table:
    if not isinstance(value, dict):
        heading = ".".join(map(str, place)) + (".NAME" if place[-1] in SECTIONS else "")
        cause = f"{shown(value)} is not a table"
        raise InputError(cause, f"Put its keys under the heading [{heading}].", place)
    return value


def derive(section: str, name: str, new: Table, known: Table, chain: tuple[str, ...] = ()) -> Table:
    """The whole of the piece `new[name]`. Its `like` may be another of `new`, or a `known` one."""
    piece = dict(table_at(new[name], (section, name)))
    amends = SECTIONS[section].amended and matching_key(known, name) is not None
    like = piece.pop("like", name if amends else None)
    if like is None:
        return piece
    place, noun = (section, name, "like"), SECTIONS[section].noun
    itself = slug(str(like)) == slug(name)
    sibling = None if itself else matching_key(new, str(like))
    if sibling in chain:
        cause = f"'{name}' and '{sibling}' each start from the other"
        raise InputError(cause, "Write one of them out in full.", place)
    if len(chain) == MOST_LIKES:
        cause = f"over {MOST_LIKES} pieces start from one another in a row"
        raise InputError(cause, "Start more of them from the first.", place)
    if sibling is not None:
        parent = derive(section, sibling, new, known, (*chain, name))
    elif (earlier := matching_key(known, str(like))) is not None:
        parent = known[earlier]
    else:
        others = [*known, *(other for other in new if other != name)]
        raise InputError(f"unknown {noun} {shown(like)}", suggest(str(like), others), place)
    inherited = {key: value for key, value in parent.items() if itself or key != "name"}
    return _merged(copied(inherited), piece)


def _merged(parent: Table, piece: Table) -> Table:
    ungrade(parent)
    for key, value in piece.items():
        both = isinstance(value, dict) and isinstance(parent.get(key), dict)
        parent[key] = _merged(parent[key], value) if both else value
    return parent
