"""Cells: one mission, player count, lineup and seating each, checked before any is played."""

import functools
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from zsim.content.missions import MissionSource, naming
from zsim.content.overrides import Override
from zsim.content.patches import patch_between, patched
from zsim.errors import InputError
from zsim.rulesets import ruleset
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Column, Columns, Labels, Prepared, Recorder, Story
from zsim.runner.manifest import Label
from zsim.runner.schema import length_of
from zsim.runner.seating import Seating, are_seats, load_seating

if TYPE_CHECKING:
    from zsim.lockstep import recording

MOST_CELLS = 5000
KEPT_PREPARED = 128
"""A study may have thousands of variants, which would not all fit in memory ready to play."""


class Variant:
    """A mission at one player count and lineup. Making one checks it."""

    def __init__(
        self, source: MissionSource, players: int | None, lineup: Sequence[str] | None = None
    ) -> None:
        self.source = source
        self.ruleset = ruleset(source.rules)
        self.asked = players, lineup
        prepared = self.prepared
        self.name, self.players, self.sides = prepared.name, prepared.players, prepared.sides
        self.lineup = prepared.lineup or _one_fixed_team(prepared)
        """The heroes who are not drawn at random. Of two teams, they may be only one."""
        self.side_of = dict(zip(prepared.roster, prepared.hero_sides, strict=False))
        """Each hero's side, in a game of two teams."""
        self.notices = tuple(f"{prepared.name}: {text}" for text in prepared.notices)
        self.difficulty, self.minutes = prepared.difficulty, prepared.minutes
        self.reconstructed = prepared.reconstructed
        self.fingerprint = self.ruleset.fingerprint(prepared)
        self.total_labels = self.ruleset.total_labels(prepared)
        self._content = json.dumps(prepared.content)

    @property
    def prepared(self) -> Prepared:
        return _prepare(self)

    @property
    def content(self) -> dict[str, Any]:
        content: dict[str, Any] = json.loads(self._content)
        return content

    def changed(self, changes: Sequence[Override]) -> "Variant":
        return Variant(self.source.changed(changes), self.players, self.asked[1])

    def patch_from(self, other: "Variant") -> dict[str, Any] | None:
        """What differs from `other`, or None if the order of some table does, which matters."""
        if other is self:
            return {}
        old = other.content
        patch: dict[str, Any] = patch_between(old, self.content)
        again, wanted = patched(old, patch), self.content
        same = all(_keys(again[section]) == _keys(wanted[section]) for section in wanted)
        return patch if same else None


def _one_fixed_team(prepared: Prepared) -> tuple[str, ...] | None:
    names = dict(zip(prepared.content["roster"], prepared.roster, strict=True))
    sides = dict.fromkeys(prepared.hero_sides)
    fixed = (key for side in sides for key in prepared.content[side].get("lineup", ()))
    return tuple(names[key] for key in fixed) or None


def _keys(table: object) -> list[str] | None:
    return list(table) if isinstance(table, dict) else None


@functools.lru_cache(KEPT_PREPARED)
def _prepare(variant: Variant) -> Prepared:
    return variant.ruleset.prepare(variant.source, *variant.asked)


@dataclass(frozen=True, eq=False)
class Cell:
    variant: Variant
    seating: Seating
    labels: Mapping[str, Label] = field(default_factory=dict)
    """Further columns of `games`. Every cell of a run has the same ones, of the same types."""
    regulars: tuple[str, ...] = ()
    """The heroes who are in every drawn lineup."""
    first_game: int = 0

    def __post_init__(self) -> None:
        self.seating.check(self.variant.sides)

    @property
    def prepared(self) -> Prepared:
        prepared, rules = self.variant.prepared, self.variant.ruleset
        return rules.with_regulars(prepared, self.regulars) if self.regulars else prepared

    @property
    def policies(self) -> tuple[Policy, ...]:
        return self.seating.on(self.variant.sides)

    @property
    def default_games(self) -> int | None:
        """Those of its slowest policy, or None if none is slow."""
        return min((policy.games for policy in self.policies if policy.games), default=None)

    def recorder(self, seed: int) -> Recorder:
        if any(policy.in_numpy for policy in self.policies):
            return self._in_step(seed)
        return self.variant.ruleset.ENGINE.recorder(self.prepared, self.policies, seed)

    def narrate(self, seed: int, game: int, filmed: bool = False) -> Story:
        if any(policy.in_numpy for policy in self.policies):
            return self._in_step(seed).narrate(game, filmed)
        engine = self.variant.ruleset.ENGINE
        return engine.narrate(self.prepared, self.policies, seed, game, filmed)

    def _in_step(self, seed: int) -> "recording.Recorder":
        from zsim.lockstep import recording  # it imports numba, which checking a mission does not

        return recording.Recorder(self.variant.source.rules, self.prepared, self.policies, seed)

    def keyed(self, number: int, table: str, columns: Columns) -> Columns:
        """A ruleset's columns, after those that say which cell they belong to."""
        rows = length_of(columns)
        keys: dict[str, Column] = {"cell": np.full(rows, number, np.int32)}
        if table == "games":
            keys["mission"] = _constant(self.variant.name, rows)
            keys["players"] = np.full(rows, self.variant.players, np.int32)
            keys["policy"] = _constant(self.seating.name, rows)
            keys |= {name: _constant(value, rows) for name, value in self.labels.items()}
        return {**keys, **columns}


def _constant(value: Label, rows: int) -> Column:
    if isinstance(value, str):
        return Labels(np.zeros(rows, np.int32), [value])
    return np.full(rows, value)


def plan_cells(
    sources: Sequence[MissionSource],
    counts: Sequence[int | None],
    lineup: Sequence[str] | None,
    policies: Sequence[str],
) -> list[Cell]:
    """One cell for each mission, then policy, then player count."""
    check_cell_count(len(sources) * len(counts) * len(policies))
    cells: list[Cell] = []
    for source in sources:
        with naming(source, among=len(sources)):
            variants = [Variant(source, count, lineup) for count in counts]
            for seating in [load_seating(source.rules, text) for text in policies]:
                cells += [Cell(seated(variant, seating), seating) for variant in variants]
    return cells


def check_cell_count(cells: int) -> None:
    if cells > MOST_CELLS:
        cause = f"the grid has {cells:,} cells or more, and {MOST_CELLS:,} is the most"
        raise InputError(cause, "Vary less, or let `lineups` or `balance` do the search.")


def seated(variant: Variant, seating: Seating) -> Variant:
    """With a seat for each policy, if there are three or more and no count was asked for."""
    names = len(seating.policies)
    if variant.asked != (None, None) or names < 3 or not are_seats(variant.sides):
        return variant
    if names > (most := max(variant.ruleset.player_counts(variant.source))):
        cause = f"'{seating.name}' names {names} policies, and the game has {most} seats at most"
        raise InputError(cause, "Name fewer.", origin="--policy")
    return Variant(variant.source, names)


def rotated(cells: Sequence[Cell]) -> list[Cell]:
    """Each cell, followed by those in which its policies have moved round the table."""
    if all(cell.seating.is_uniform for cell in cells):
        raise nothing_to_rotate()
    found: dict[object, Cell] = {}
    for cell in cells:
        variant = cell.variant
        game = (variant.source.origin, variant.fingerprint, cell.regulars, *cell.labels.values())
        for seating in cell.seating.rotations(variant.sides):
            players = tuple((each.name, each.fingerprint) for each in seating.on(variant.sides))
            found.setdefault((game, players), replace(cell, seating=seating))
    check_cell_count(len(found))
    return list(found.values())


def nothing_to_rotate() -> InputError:
    remedy = "Give a competitive mission different policies, as in --policy veteran:novice."
    return InputError("there is nothing to rotate", remedy, origin="--rotate")
