"""The `[board]` table of a mission and the `[tiles.NAME]` tables of a box.

These models check shapes alone. What the maps and zone names mean is checked by `zsim.board`.
"""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from zsim.content.model import Graded, MarvelOnly, PlagueOnly, shorthand


def _word(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _label(value: object) -> object:
    """Zones labelled with digits are often typed without quotes."""
    return str(value) if type(value) is int else value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) else value


Colour = Annotated[
    Literal["red", "blue", "green", "yellow", "violet", "white"], BeforeValidator(_word)
]
ZoneRef = Annotated[str, shorthand(_label, str | int)]
"""A map label or a grid reference, with "level:" in front off the first level."""
ZoneRefs = Annotated[list[ZoneRef], shorthand(_listed, ZoneRef | list[ZoneRef])]


class Features(Graded):
    """The zones of one drawing that are not plain street."""

    rooms: ZoneRefs = Field(default_factory=list)
    blocked: ZoneRefs = Field(default_factory=list)
    spawn_icons: MarvelOnly[ZoneRefs] = Field(default_factory=list)
    bystander_icons: MarvelOnly[ZoneRefs] = Field(default_factory=list)


class TileSpec(Features):
    """One side of a tile, drawn unrotated."""

    map: str


class Layout(Features):
    """One level: a drawn map, or rows of tiles such as "2R@90" with "" for an empty slot."""

    map: str | None = None
    tiles: list[list[ZoneRef]] | None = None


class LevelSpec(Layout):
    """One of the levels of a board."""

    name: str


class DoorSpec(Graded):
    """A door token: it replaces whatever door, opening or wall lies between two zones."""

    between: Annotated[list[ZoneRef], Field(min_length=2, max_length=2)]
    colour: Colour | None = None
    open: bool = False


class StairsSpec(Graded):
    """Stairs from one zone to one or more landings on another level."""

    bottom: ZoneRef
    top: Annotated[ZoneRefs, Field(min_length=1)]


class ElevatorSpec(Graded):
    """The shaft zone of each level served, and the level where the cabin starts."""

    shafts: Annotated[list[ZoneRef], Field(min_length=2)]
    start: str | None = None


class VaultSpec(Graded):
    """A zone off the map, with a closed door of its colour in each of `doors`."""

    colour: Colour
    doors: Annotated[ZoneRefs, Field(min_length=1)]


class BoardSpec(Layout):
    """A whole board: one level given in place, or several under `levels`."""

    levels: list[LevelSpec] = Field(default_factory=list)
    doors: list[DoorSpec] = Field(default_factory=list)
    stairs: list[StairsSpec] = Field(default_factory=list)
    elevator: MarvelOnly[ElevatorSpec | None] = None
    vaults: PlagueOnly[list[VaultSpec]] = Field(default_factory=list)
    start: Annotated[ZoneRefs, Field(min_length=1)]
    exit: ZoneRef | None = None
