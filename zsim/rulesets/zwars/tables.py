"""The columns of the five result tables, from the kernel's rows and tallies."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from zsim.kernel.layout import NONE
from zsim.kernel.native.records import fields, new, storage
from zsim.rulesets.common.layout import reports as board
from zsim.rulesets.common.tables import (
    LINEUPS_REMEMBERED,
    filled,
    labels_of,
    name_lineup,
    named,
    round_columns,
    take_counts,
    unnamed,
)
from zsim.rulesets.protocol import Columns, Labels, Nullable, Totals
from zsim.rulesets.zwars.layout.reports import Rows
from zsim.rulesets.zwars.layout.words import Outcome
from zsim.rulesets.zwars.prepare import Prepared

if TYPE_CHECKING:
    from zsim.rulesets.zwars.engine import Player

Raw = dict[str, NDArray[Any]]

OUTCOMES = tuple(outcome.name.lower() for outcome in Outcome)
FLAGS = ("eliminated", "escaped")
NOT_COLUMNS = ("count", "more_lineup")
COMMON = {
    table: [name for name in fields(rows) if name not in NOT_COLUMNS]
    for table, rows in fields(board.Rows).items()
}
"""The columns of a game on a board. Those that Z Wars lacks are null."""
COMMON["games"].insert(COMMON["games"].index("outcome"), "won")
COMMON["rounds"].append("last")


class SeatRecorder:
    """A `Recorder`. It hands on the kernel's own buffers wherever a column needs no change."""

    def __init__(self, prepared: Prepared, player: Player) -> None:
        self._prepared, self._player = prepared, player
        name = functools.partial(name_lineup, prepared.roster, prepared.players)
        self._lineup_name = functools.lru_cache(LINEUPS_REMEMBERED)(name)

    def play(self, first: int, count: int) -> tuple[int, Mapping[str, Columns]]:
        rows, prepared = self._player.play(first, count), self._prepared
        games = filled(rows.games)
        packed, games["lineup"] = np.unique(games["lineup"], return_inverse=True)
        lineups = list(map(self._lineup_name, packed.tolist()))
        cards = [entry.name for entry in prepared.entries]
        tables = {
            "games": _games(games, lineups, prepared.sides, cards),
            "rounds": round_columns(filled(rows.rounds)),
            "heroes": _heroes(filled(rows.heroes), prepared.roster, prepared.sides),
        }
        return rows.games.count, {name: _in_order(name, each) for name, each in tables.items()}

    def take_totals(self) -> Totals:
        tallies = storage(self._player.tally.cards)[: len(self._prepared.entries)]
        counts = take_counts(tallies)
        return {"zones": {name: [] for name in fields(board.ZoneTally)}, "cards": counts}


def _games(raw: Raw, lineups: Sequence[str], sides: Sequence[str], cards: Sequence[str]) -> Columns:
    return {
        **raw,
        "lineup": Labels(raw["lineup"], lineups),
        "won": raw["outcome"] == Outcome.WON.value,
        "outcome": Labels(raw["outcome"], OUTCOMES),
        "fell_in": unnamed(len(raw["game"])),
        "winner": named(raw["winner"], sides),
        "first": Labels(raw["first"], sides),
        "winner_order": Nullable(raw["winner_order"], raw["winner_order"] != NONE),
        "decided_by": named(raw["decided_by"], cards),
    }


def _heroes(raw: Raw, roster: Sequence[str], sides: Sequence[str]) -> Columns:
    names = {"hero": Labels(raw["hero"], roster), "side": Labels(raw["seat"], sides)}
    return {**raw, **names, "seat": raw["seat"] + 1}


def _in_order(table: str, columns: Columns) -> Columns:
    """The common columns, and then those of Z Wars alone."""
    game = columns["game"]
    assert isinstance(game, np.ndarray)
    unknown, zeros = np.zeros(len(game), bool), np.zeros(len(game), np.int32)
    nulls = {name: Nullable(unknown if name in FLAGS else zeros, unknown) for name in COMMON[table]}
    return {**nulls, **columns}


def own_columns() -> Mapping[str, Columns]:
    rows, names = new(Rows), [""]
    tables = {
        "games": _games(filled(rows.games), names, names, names),
        "rounds": round_columns(filled(rows.rounds)),
        "heroes": _heroes(filled(rows.heroes), names, names),
    }
    return {
        table: {name: column for name, column in columns.items() if name not in COMMON[table]}
        for table, columns in tables.items()
    }


def total_labels(prepared: Prepared) -> Mapping[str, Columns]:
    return labels_of([], prepared.entries)
