"""The levels of a board, with one numbering of zones across them."""

from collections.abc import Iterator, Mapping

from zsim.board.grid import Cell, Edge
from zsim.board.maps import read_map
from zsim.board.plan import Plan
from zsim.board.tiles import lay_tiles
from zsim.content.board_schema import BoardSpec, Layout, TileSpec
from zsim.content.extent import check_capacity
from zsim.content.names import find, slug
from zsim.errors import InputError, Place

ONLY_LEVEL = "ground"
MOST_LEVELS = 16
LAYOUT_KEYS = ("map", "tiles", "rooms", "blocked", "spawn_icons", "bystander_icons")


class Floors:
    """Zones are numbered level by level, in the reading order of their first cells.

    The vaults follow, and are not among `zones`.
    """

    def __init__(self, spec: BoardSpec, tiles: Mapping[str, TileSpec]) -> None:
        self.names: list[str] = []
        self.plans: list[Plan] = []
        for name, layout, place in _layouts(spec):
            self.names.append(name)
            self.plans.append(_read_layout(layout, tiles, place))
        self.tiles = [tile.name for plan in self.plans for tile in plan.tiles]
        self.zones = [
            (level, label) for level, plan in enumerate(self.plans) for label in plan.zones()
        ]
        self._numbers = {key: number for number, key in enumerate(self.zones)}
        self.vaults = [f"{vault.colour} vault" for vault in spec.vaults]

    def at(self, level: int, cell: Cell) -> int | None:
        """The zone that covers a cell, if any does."""
        label = self.plans[level].labels.get(cell)
        return None if label is None else self._numbers[level, label]

    def borders(self) -> Iterator[tuple[int, Edge, int, int]]:
        """Each edge between two different zones: its level, itself, and the zones a < b."""
        for level, plan in enumerate(self.plans):
            for edge in plan.inner_edges():
                a, b = sorted(self._numbers[level, plan.labels[cell]] for cell in edge)
                if a != b:
                    yield level, edge, a, b

    def level(self, zone: int) -> int:
        return self.zones[zone][0]

    def name(self, zone: int) -> str:
        level, label = self.zones[zone]
        return self._prefix(level) + label

    def zone(self, ref: str, place: Place) -> int:
        """The zone that a label or grid reference names, with or without "level:" in front."""
        if slug(ref).endswith("-vault"):
            return len(self.zones) + find(ref, self.vaults, "vault", place)
        level_name, _, local = ref.rpartition(":")
        level = find(level_name, self.names, "level", place) if level_name else 0
        try:
            return self._numbers[level, self.plans[level].label(local, place, self._prefix(level))]
        except InputError as error:
            for zone, (_, label) in enumerate(self.zones):
                if label.casefold() == local.strip().casefold():
                    remedy = f"Did you mean '{self.name(zone)}', on another level?"
                    raise InputError(error.cause, remedy, place) from None
            raise

    def _prefix(self, level: int) -> str:
        return f"{self.names[level]}:" if level else ""


def _layouts(spec: BoardSpec) -> list[tuple[str, Layout, Place]]:
    if not spec.levels:
        return [(ONLY_LEVEL, spec, ("board",))]
    for key in LAYOUT_KEYS:
        if getattr(spec, key):
            cause = f"a board with levels has no `{key}` of its own"
            raise InputError(cause, "Move it into its [[board.levels]] table.", ("board", key))
    check_capacity(len(spec.levels), MOST_LEVELS, "levels", ("board", "levels"))
    slugs = [slug(level.name) for level in spec.levels]
    for position, level in enumerate(spec.levels):
        plain = slugs[position] and level.name.isprintable() and ":" not in level.name
        if not plain or slugs[position] in slugs[:position]:
            raise InputError(
                f"{level.name!r} cannot name this level",
                "Give each level a name of its own, without a colon.",
                ("board", "levels", position, "name"),
            )
    return [(level.name, level, ("board", "levels", n)) for n, level in enumerate(spec.levels)]


def _read_layout(layout: Layout, tiles: Mapping[str, TileSpec], place: Place) -> Plan:
    if layout.map is not None and layout.tiles is not None:
        raise InputError("both `map` and `tiles` are given", "Keep one of them.", place)
    if layout.map is not None:
        return read_map(layout.map, layout, place)
    if layout.tiles is None:
        raise InputError("there is no layout", "Draw a `map` or list `tiles`.", place)
    if layout.rooms:
        raise InputError(
            "tiles bring their own rooms",
            "List them in the tile's own [tiles.NAME] table.",
            (*place, "rooms"),
        )
    plan = lay_tiles(layout.tiles, tiles, (*place, "tiles"))
    plan.add_features(layout, place)
    return plan
