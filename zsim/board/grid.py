"""Cells, the edges between them, and their grid references."""

import re
from collections.abc import Iterable
from enum import IntEnum
from string import ascii_uppercase
from typing import TypeVar

Cell = tuple[int, int]
"""A row and a column, counted from 0 at the top left."""
Edge = tuple[Cell, Cell]
"""Two neighbouring cells in reading order. On the border, one of them lies off the grid."""

Node = TypeVar("Node", int, Cell)


class Mark(IntEnum):
    """What lies on an edge. Where two tiles meet, the higher mark wins."""

    LINE = 0
    OPENING = 1
    WINDOW = 2
    DOOR = 3
    WALL = 4


def edge_between(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def is_side(edge: Edge) -> bool:
    """Whether it stands between two cells of one row."""
    return edge[0][0] == edge[1][0]


def column_letters(column: int) -> str:
    """A to Z, then AA, AB and so on, as in a spreadsheet."""
    lap, letter = divmod(column, len(ascii_uppercase))
    return (column_letters(lap - 1) if lap else "") + ascii_uppercase[letter]


def reference(cell: Cell) -> str:
    """The grid reference of a cell: (3, 1) is "B4"."""
    return f"{column_letters(cell[1])}{cell[0] + 1}"


def cell_at(text: str) -> Cell | None:
    """The cell that a grid reference names, or None if the text is not one."""
    match = re.fullmatch(r"([A-Z]{1,2})([0-9]{1,3})", text.upper())
    if match is None:
        return None
    column = 0
    for letter in match[1]:
        column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return int(match[2]) - 1, column - 1


def connected_groups(nodes: Iterable[Node], pairs: Iterable[tuple[Node, Node]]) -> list[list[Node]]:
    """The sorted groups into which `pairs` join `nodes`. Pairs that leave `nodes` are ignored."""
    group_of = {node: [node] for node in nodes}
    for one, other in pairs:
        if one in group_of and other in group_of and group_of[one] is not group_of[other]:
            smaller, larger = sorted((group_of[one], group_of[other]), key=len)
            larger.extend(smaller)
            group_of.update(dict.fromkeys(smaller, larger))
    return sorted(sorted(group) for node, group in group_of.items() if group[0] == node)
