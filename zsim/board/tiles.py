"""Laying rotated tiles side by side into the plan of one level."""

from collections.abc import Mapping

from zsim.board.grid import Cell, edge_between, reference
from zsim.board.maps import read_map
from zsim.board.plan import LaidTile, Plan, check_size
from zsim.content.board_schema import TileSpec
from zsim.content.names import find
from zsim.errors import InputError, Place

TILE_SIDE = 3
QUARTER_TURN = 90
QUARTER_TURNS = {"0": 0, "90": 1, "180": 2, "270": 3}
EMPTY_SLOTS = ("", "-")


def read_tile(name: str, tile: TileSpec) -> Plan:
    """The plan of one tile, unrotated."""
    plan = read_map(tile.map, tile, ("tiles", name), tile=True)
    if (plan.rows, plan.columns) != (TILE_SIDE, TILE_SIDE):
        raise InputError(
            f"the tile is {plan.columns} by {plan.rows} cells",
            f"Draw it {TILE_SIDE} by {TILE_SIDE}.",
            ("tiles", name, "map"),
        )
    return plan


def lay_tiles(rows: list[list[str]], tiles: Mapping[str, TileSpec], place: Place) -> Plan:
    """The plan that `rows` of tiles make."""
    _check_rows(rows, place)
    plan = Plan(len(rows) * TILE_SIDE, len(rows[0]) * TILE_SIDE)
    for row, slots in enumerate(rows):
        for column, slot in enumerate(slots):
            if slot.strip() not in EMPTY_SLOTS:
                name, turns = _read_slot(slot, tiles, (*place, row, column))
                _lay(plan, read_tile(name, tiles[name]), turns, (row, column))
                corner = (row * TILE_SIDE, column * TILE_SIDE)
                plan.tiles.append(LaidTile(name, turns * QUARTER_TURN, corner))
    _check_joins(plan, place)
    return plan


def _check_rows(rows: list[list[str]], place: Place) -> None:
    if all(slot.strip() in EMPTY_SLOTS for slots in rows for slot in slots):
        raise InputError("no tile is placed", 'List rows of tiles, as in [["1R", "2V@90"]].', place)
    for row, slots in enumerate(rows):
        if len(slots) != len(rows[0]):
            raise InputError(
                f"the rows are ragged: this has {len(slots)} tiles and the first {len(rows[0])}",
                'Write "" for each empty slot.',
                (*place, row),
            )
    check_size(len(rows) * TILE_SIDE, len(rows[0]) * TILE_SIDE, place)


def _read_slot(slot: str, tiles: Mapping[str, TileSpec], place: Place) -> tuple[str, int]:
    name, rotated, angle = (part.strip() for part in slot.partition("@"))
    if rotated and angle not in QUARTER_TURNS:
        raise InputError(
            f"unknown rotation '{angle}'", "Turn a tile clockwise by 90, 180 or 270.", place
        )
    return list(tiles)[find(name, tiles, "tile", place)], QUARTER_TURNS[angle] if rotated else 0


def _lay(plan: Plan, tile: Plan, turns: int, slot: Cell) -> None:
    def moved(cell: Cell) -> Cell:
        row, column = cell
        for _ in range(turns):
            row, column = column, TILE_SIDE - 1 - row
        return slot[0] * TILE_SIDE + row, slot[1] * TILE_SIDE + column

    names = {label: reference(min(map(moved, cells))) for label, cells in tile.zones().items()}
    plan.labels.update({moved(cell): names[label] for cell, label in tile.labels.items()})
    plan.stairs.update(map(moved, tile.stairs))
    plan.rooms.update(names[label] for label in tile.rooms)
    plan.blocked.update(names[label] for label in tile.blocked)
    plan.spawn_icons.update(names[label] for label in tile.spawn_icons)
    plan.bystander_icons.update(names[label] for label in tile.bystander_icons)
    for (one, other), mark in tile.edges.items():
        edge = edge_between(moved(one), moved(other))
        plan.edges[edge] = max(mark, plan.edges.get(edge, mark))


def _check_joins(plan: Plan, place: Place) -> None:
    edge = plan.unwalled_edge()
    if edge is not None:
        row, column = edge[1]
        raise InputError(
            f"nothing divides room from street between {' and '.join(map(reference, edge))}",
            "A room left blank at a tile's edge must meet another room: turn or swap a tile.",
            (*place, row // TILE_SIDE, column // TILE_SIDE),
        )
