"""The plan of one level or tile: labelled cells, and a mark on every edge."""

from collections import defaultdict
from dataclasses import dataclass, field

from zsim.board.grid import Cell, Edge, Mark, cell_at, reference
from zsim.content.board_schema import Features
from zsim.content.names import suggest
from zsim.errors import InputError, Place

# Far beyond any table, yet low enough that tracing sight lines stays quick.
MOST_CELLS = 2500
LONGEST_SIDE = 200


@dataclass(frozen=True)
class LaidTile:
    name: str
    degrees: int
    corner: Cell
    """Its top left cell."""


@dataclass
class Plan:
    """Cells with the same label are one zone. The sets of features hold labels."""

    rows: int
    columns: int
    labels: dict[Cell, str] = field(default_factory=dict)
    edges: dict[Edge, Mark] = field(default_factory=dict)
    stairs: set[Cell] = field(default_factory=set)
    rooms: set[str] = field(default_factory=set)
    blocked: set[str] = field(default_factory=set)
    spawn_icons: set[str] = field(default_factory=set)
    bystander_icons: set[str] = field(default_factory=set)
    tiles: list[LaidTile] = field(default_factory=list)

    def zones(self) -> dict[str, list[Cell]]:
        """The cells of each label, all in reading order."""
        cells: dict[str, list[Cell]] = defaultdict(list)
        for cell, label in sorted(self.labels.items()):
            cells[label].append(cell)
        return dict(cells)

    def inner_edges(self) -> list[Edge]:
        """The edges with a zone on both sides, in reading order."""
        return sorted(e for e in self.edges if e[0] in self.labels and e[1] in self.labels)

    def acting_mark(self, edge: Edge) -> Mark | None:
        """How an edge acts in play, gates aside: whatever leads to no zone is a wall.

        None where there is nothing to draw: inside a zone, or away from all zones and stairs.
        """
        one, other = (self.labels.get(cell) for cell in edge)
        mark = self.edges[edge]
        if one is None and other is None:
            return Mark.WALL if len(self.stairs.intersection(edge)) == 1 else None
        if one == other and mark is Mark.LINE:
            return None
        return mark if one and other and mark in (Mark.LINE, Mark.OPENING) else Mark.WALL

    def unwalled_edge(self) -> Edge | None:
        """The first blank edge between a room and a street, which no real board has."""
        for edge in self.inner_edges():
            one, other = (self.labels[cell] in self.rooms for cell in edge)
            if self.edges[edge] is Mark.LINE and one != other:
                return edge
        return None

    def label(self, ref: str, place: Place, prefix: str = "") -> str:
        """The label that `ref` names. A label is tried first, then a grid reference."""
        wanted = ref.strip()
        known = {label.casefold(): label for label in self.labels.values()}
        if wanted.casefold() in known:
            return known[wanted.casefold()]
        cell = cell_at(wanted)
        if cell in self.labels:
            return self.labels[cell]
        remedy = suggest(prefix + wanted, (prefix + label for label in self.zones()))
        if cell is not None:
            corner = reference((self.rows - 1, self.columns - 1))
            inside = 0 <= cell[0] < self.rows and cell[1] < self.columns
            remedy += " That cell holds no zone." if inside else f" The grid ends at {corner}."
        raise InputError(f"unknown zone '{prefix}{wanted}'", remedy, place)

    def add_features(self, features: Features, place: Place) -> None:
        """Record the rooms, blocked zones and icons that a table lists."""
        for key, labels in (("rooms", self.rooms), ("blocked", self.blocked)):
            for position, ref in enumerate(getattr(features, key)):
                labels.add(self.label(ref, (*place, key, position)))
        icons = (("spawn_icons", self.spawn_icons), ("bystander_icons", self.bystander_icons))
        for key, labels in icons:
            for position, ref in enumerate(getattr(features, key)):
                labels.add(self._icon_room(ref, (*place, key, position)))

    def _icon_room(self, ref: str, place: Place) -> str:
        label = self.label(ref, place)
        if label not in self.rooms or label in self.blocked:
            raise InputError(
                f"zone '{ref}' is not a room that can be entered, so its icon would do nothing",
                "Put the icon in a room, or list the zone under `rooms`.",
                place,
            )
        return label


def check_size(rows: int, columns: int, place: Place) -> None:
    if max(rows, columns) > LONGEST_SIDE or rows * columns > MOST_CELLS:
        raise InputError(
            f"a grid of {columns} by {rows} cells is too large",
            f"Keep a level within {MOST_CELLS} cells, and {LONGEST_SIDE} to a side.",
            place,
        )
