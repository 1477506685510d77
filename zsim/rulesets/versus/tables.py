"""The columns of the five result tables, from the kernel's rows and both teams' tallies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from zsim.content.teams import SIDES
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import storage
from zsim.rulesets.common import tables as common
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.tables import LEVEL_COLUMNS, LINEUP_SEPARATOR, strings, take_counts
from zsim.rulesets.protocol import Column, Columns, Labels, Nullable, Totals
from zsim.rulesets.versus.dials import card_rows
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE, Ending, Source

if TYPE_CHECKING:
    from zsim.rulesets.versus.engine import Player
    from zsim.rulesets.versus.prepare import Prepared

POINTS = [f"{side}_{source.name.lower()}_vp" for side in SIDES for source in Source]
TOTALS = [f"{side}_vp" for side in SIDES]


class Recorder:
    def __init__(self, prepared: Prepared, player: Player) -> None:
        self._prepared, self._player = prepared, player
        self._cards = [(row.side, row.number) for row in card_rows(prepared)]

    def play(self, first: int, count: int) -> tuple[int, Mapping[str, Columns]]:
        rows = self._player.play(first, count)
        heroes = _filled(rows.heroes)
        tables = {
            "games": self._games(_filled(rows.games, vp=POINTS)),
            "rounds": common.round_columns(_filled(rows.rounds, vp=POINTS, totals=TOTALS)),
            "heroes": {
                **common.hero_columns(heroes, self._prepared.roster),
                "side": Labels(heroes["side"], SIDES),
            },
        }
        return rows.games.count, tables

    def take_totals(self) -> Totals:
        tallies, zones = self._player.tallies, len(self._prepared.board.zones)
        living, zombie = (take_counts(storage(tally.zones)[:zones]) for tally in tallies)
        cards = [take_counts(storage(tally.cards)) for tally in tallies]
        return {
            "zones": {name: np.add(living[name], zombie[name]).tolist() for name in living},
            "cards": {
                name: [cards[side][name][number] for side, number in self._cards]
                for name in cards[LIVING]
            },
        }

    def _games(self, raw: dict[str, NDArray[Any]]) -> Columns:
        game, outcome = raw.pop("game"), raw.pop("outcome")
        lineup = self._lineups(raw.pop("lineup"), raw.pop("more_lineup"))
        won, lost = outcome == Outcome.WON.value, outcome == Ending.LOST.value
        points = np.reshape([raw[name] for name in POINTS], (len(SIDES), len(Source), len(game)))
        return {
            "game": game,
            "lineup": lineup,
            "won": won,
            "outcome": Labels(outcome, self._prepared.names[LIVING].outcomes),
            **raw,
            **{name: Nullable(raw[name], raw[name] != NONE) for name in LEVEL_COLUMNS},
            "fell_in": common.unnamed(len(game)),
            "winner": Labels(lost.astype(np.int32), SIDES, won | lost),
            "first": Labels(raw["first"], SIDES),
            "comeback": Nullable(raw["comeback"], won | lost),
            **dict(zip(TOTALS, points.sum(axis=1, dtype=np.int32), strict=True)),
        }

    def _lineups(self, living: NDArray[Any], zombie: NDArray[Any]) -> Labels:
        """Pairs of teams hardly ever recur, so each team is named once and the names are joined."""
        names = self._team_names(LIVING, living), self._team_names(ZOMBIE, zombie)
        return strings((names[LIVING] + LINEUP_SEPARATOR + names[ZOMBIE]).tolist())

    def _team_names(self, side: int, packed: NDArray[Any]) -> NDArray[Any]:
        heroes, players = self._prepared.names[side].heroes, self._prepared.players
        teams, codes = np.unique(packed, return_inverse=True)
        names = [common.name_lineup(heroes, players, team) for team in teams.tolist()]
        return np.array(names, dtype=object)[codes]


def _filled(rows: object, **groups: Sequence[str]) -> dict[str, NDArray[Any]]:
    """`groups` names the columns of each field that holds several."""
    stored = storage(rows)
    count = int(stored["count"])
    columns = {name: column for name, column in common.filled(rows).items() if name not in groups}
    for field, names in groups.items():
        columns.update(zip(names, stored[field][:, :count], strict=True))
    return columns


def own_columns() -> Mapping[str, Columns]:
    number: NDArray[Any] = np.empty(0, np.int32)
    known = np.empty(0, bool)
    points: dict[str, Column] = dict.fromkeys([*TOTALS, *POINTS], number)
    return {
        "games": {
            "winner": Labels(number, SIDES, known),
            "first": Labels(number, SIDES),
            **points,
            "lead_changes": number,
            "comeback": Nullable(number, known),
        },
        "rounds": points,
        "heroes": {"side": Labels(number, SIDES), "falls": number, "heroes_destroyed": number},
    }


def total_labels(prepared: Prepared) -> Mapping[str, Columns]:
    cards = [row.card for row in card_rows(prepared)]
    return common.labels_of(prepared.names[LIVING].zones, cards)
