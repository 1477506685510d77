"""The columns of the five result tables, from the kernel's rows and tallies."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from zsim.kernel.layout import NONE
from zsim.kernel.native.records import dtype_of, storage
from zsim.rulesets.common.layout.reports import SEAT_BITS, SEATS_IN_A_NUMBER, Rows
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.protocol import Column, Columns, Labels, Nullable, Totals

if TYPE_CHECKING:
    from zsim.rulesets.common.engine import Player
    from zsim.rulesets.common.prepare import Prepared

LINEUP_SEPARATOR = ","
LINEUPS_REMEMBERED = 4096
LEVEL_COLUMNS = ("yellow_round", "orange_round", "red_round")


class Card(Protocol):
    """What names a row of the table `cards`."""

    @property
    def name(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def owner(self) -> str: ...


class BoardRecorder:
    """A `Recorder`. It hands on the kernel's own buffers wherever a column needs no change."""

    def __init__(self, prepared: Prepared, player: Player) -> None:
        self._prepared = prepared
        self._player = player
        # Not a method: a cycle through `self` would keep the player's megabytes from being freed.
        name = functools.partial(name_lineup, prepared.names.heroes, prepared.players)
        self._lineup_name = functools.lru_cache(LINEUPS_REMEMBERED)(name)

    def play(self, first: int, count: int) -> tuple[int, Mapping[str, Columns]]:
        rows = self._player.play(first, count)
        tables = {
            "games": self._games(filled(rows.games)),
            "rounds": round_columns(filled(rows.rounds)),
            "heroes": self.hero_columns(filled(rows.heroes)),
        }
        return rows.games.count, tables

    def take_totals(self) -> Totals:
        names, tally = self._prepared.names, self._player.tally
        return {
            "zones": take_counts(storage(tally.zones)[: len(names.zones)]),
            "cards": take_counts(storage(tally.cards)[: len(names.cards)]),
        }

    def _games(self, raw: dict[str, NDArray[Any]]) -> Columns:
        first, more = raw.pop("lineup"), raw.pop("more_lineup")
        if self._prepared.players > SEATS_IN_A_NUMBER:
            first = first.astype(object) + (more.astype(object) << SEAT_BITS * SEATS_IN_A_NUMBER)
        lineups, codes = np.unique(first, return_inverse=True)
        outcome = raw.pop("outcome")
        return {
            "game": raw.pop("game"),
            "lineup": Labels(codes, list(map(self._lineup_name, lineups.tolist()))),
            "won": outcome == Outcome.WON.value,
            "outcome": Labels(outcome, self._prepared.names.outcomes),
            **raw,
            **{name: Nullable(raw[name], raw[name] != NONE) for name in LEVEL_COLUMNS},
            "fell_in": named(raw["fell_in"], self._prepared.names.zones),
        }

    def hero_columns(self, raw: dict[str, NDArray[Any]]) -> Columns:
        return hero_columns(raw, self._prepared.names.heroes)


def hero_columns(raw: dict[str, NDArray[Any]], heroes: Sequence[str]) -> Columns:
    return {
        **raw,
        "seat": raw["seat"] + 1,
        "hero": Labels(raw["hero"], heroes),
        "eliminated": raw["eliminated"] != 0,
        "escaped": raw["escaped"] != 0,
    }


def name_lineup(heroes: Sequence[str], players: int, packed: int) -> str:
    return LINEUP_SEPARATOR.join(heroes[index] for index in packed.to_bytes(players, "little"))


def columns_added_by(rows: type[Rows]) -> dict[str, dict[str, Column]]:
    """The columns of each table that a ruleset's rows have beyond the common ones, empty."""
    own, common = dtype_of(cast(Any, rows)), dtype_of(Rows)
    return {
        table: {
            name: np.empty(0, own[table][name].base)
            for name in own[table].names or ()
            if name not in (common[table].names or ())
        }
        for table in common.names or ()
    }


def total_labels(prepared: Prepared) -> Mapping[str, Columns]:
    return labels_of(prepared.names.zones, prepared.names.cards)


def labels_of(zones: Sequence[str], cards: Sequence[Card]) -> Mapping[str, Columns]:
    return {
        "zones": {"zone": strings(zones)},
        "cards": {
            "card": strings([card.name for card in cards]),
            "kind": strings([card.kind for card in cards]),
            "owner": strings([card.owner for card in cards]),
        },
    }


def round_columns(raw: dict[str, NDArray[Any]]) -> Columns:
    # Knowing each game's last row lets spawn pressure be summed without a join.
    last = np.diff(raw["game"], append=-1) != 0
    return {**raw, "completed": raw["completed"] != 0, "last": last}


def filled(rows: object) -> dict[str, NDArray[Any]]:
    stored = storage(rows)
    count = int(stored["count"])
    return {name: stored[name][:count] for name in stored.dtype.names or () if name != "count"}


def take_counts(tallies: NDArray[Any]) -> dict[str, list[int]]:
    counts = {name: tallies[name].tolist() for name in tallies.dtype.names or ()}
    tallies[...] = 0
    return counts


def named(codes: NDArray[Any], names: Sequence[str]) -> Labels:
    """Null where the code is NONE."""
    known = codes != NONE
    return Labels(np.where(known, codes, 0), names, known)


def unnamed(rows: int) -> Labels:
    return named(np.full(rows, NONE, np.int32), [""])


def strings(names: Sequence[str]) -> Labels:
    return Labels(np.arange(len(names)), names)
