"""The heroes that a mission may be played with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zsim.content.document import child, piece_key
from zsim.content.explain import shown
from zsim.content.names import slug, suggest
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
        box = boxes.get(slug(str(name).removesuffix(".toml")), ())
        if key is None and not box:
            remedy = suggest(str(name), [*heroes, *boxes])
            raise InputError(f"unknown hero or box {shown(name)}", remedy, ("roster", position))
        members += [each for each in box if each in heroes] if key is None else [key]
        own = own and key is not None
    if not members:
        raise InputError("the roster is empty", "List heroes or boxes.", ("roster",))
    return Roster(tuple(dict.fromkeys(members)), own and data.get("shuffle_roster") is not True)
