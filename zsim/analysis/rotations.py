"""Each policy's share of the wins, pooled over the cells that move it through every seat."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import polars as pl

from zsim.analysis.tallies import Victories, blocks
from zsim.runner.manifest import CellRecord

SCHEMA: dict[str, Any] = {
    "cells": pl.List(pl.Int32),
    "policy": pl.String,
    "seats": pl.Int32,
    "games": pl.Int64,
    **dict.fromkeys(("win_rate", "ci_low", "ci_high", "even_share"), pl.Float64),
}

Reader = Callable[[CellRecord, range, Sequence[str]], pl.DataFrame]
"""Gives some columns of some of a cell's games."""


def pooled(cells: Sequence[CellRecord], read: Reader) -> pl.DataFrame:
    """One row per full set of rotations and policy."""
    return pl.DataFrame([row for group in _groups(cells) for row in _shares(group, read)], SCHEMA)


def _groups(cells: Sequence[CellRecord]) -> Iterator[list[CellRecord]]:
    """Cells that differ only by a rotation of their policies, where none is missing."""
    groups: dict[tuple[object, int], dict[tuple[str, ...], CellRecord]] = {}
    for cell in cells:
        players = [(each.policy, each.policy_file) for each in cell.sides]
        turns = frozenset((*players[n:], *players[:n]) for n in range(len(players)))
        game = (cell.mission, cell.origin, cell.rules_fingerprint, cell.regulars, cell.first_game)
        key = (game, *cell.labels.values(), turns)
        groups.setdefault((key, len(turns)), {}).setdefault(cell.policy_names, cell)
    return (list(found.values()) for (_, size), found in groups.items() if len(found) == size > 1)


def _shares(group: Sequence[CellRecord], read: Reader) -> Iterator[dict[str, Any]]:
    names = group[0].policy_names
    policies = list(dict.fromkeys(names))
    tally = Victories(
        [
            (number, [each.side for each in cell.sides if each.policy == policy])
            for policy in policies
            for number, cell in enumerate(group)
        ]
    )
    # Played to a precision, cells stop apart. Only the game numbers of them all are balanced.
    numbers = min((cell.numbers for cell in group), key=len)
    for block in blocks(numbers, len(group)):
        tally.add([read(cell, block, tally.columns) for cell in group])
    rates = [
        tally.mean_rate(range(place * len(group), (place + 1) * len(group)))
        for place in range(len(policies))
    ]
    decided = sum(rate.value for rate in rates)
    for policy, rate in zip(policies, rates, strict=True):
        yield {
            "cells": [cell.cell for cell in group],
            "policy": policy,
            "seats": names.count(policy),
            "games": tally.games,
            **rate.named("win_rate"),
            "even_share": decided * names.count(policy) / len(names),
        }
