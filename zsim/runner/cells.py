"""Cells: one mission, player count, lineup and policy each, checked before any is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np

from zsim.content.missions import MissionSource, stored_mission
from zsim.errors import InputError
from zsim.policy.loading import load_policy
from zsim.rulesets import ruleset
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Column, Columns, Labels, Prepared, Recorder, Ruleset
from zsim.runner.manifest import CellRecord

POLICY_FOLDER = "policies"


@dataclass(frozen=True)
class Cell:
    number: int
    source: MissionSource
    prepared: Prepared
    policy: Policy

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.source.rules)

    def recorder(self, seed: int) -> Recorder:
        return self.ruleset.recorder(self.prepared, self.policy, seed)

    def keyed(self, table: str, columns: Columns) -> Columns:
        """A ruleset's columns, after those that say which cell they belong to."""
        first = next(iter(columns.values()))
        rows = len(first.codes if isinstance(first, Labels) else np.asarray(first))
        keys: dict[str, Column] = {"cell": np.full(rows, self.number, np.int32)}
        if table == "games":
            same = np.zeros(rows, np.int32)
            keys["mission"] = Labels(same, [self.prepared.name])
            keys["players"] = np.full(rows, self.prepared.players, np.int32)
            keys["policy"] = Labels(same, [self.policy.name])
        return {**keys, **columns}

    def policy_copies(self) -> Mapping[PurePosixPath, Path]:
        """Where a results folder keeps each file of a user's policy, the main one first."""
        home = PurePosixPath(POLICY_FOLDER, self.policy.fingerprint)
        return {home / file.name: file for file in self.policy.files}

    def record(self) -> CellRecord:
        return CellRecord(
            cell=self.number,
            mission=self.prepared.name,
            rules=self.source.rules,
            players=self.prepared.players,
            lineup=self.prepared.lineup,
            policy=self.policy.name,
            policy_fingerprint=self.policy.fingerprint,
            policy_file=next(map(str, self.policy_copies()), None),
            rules_fingerprint=self.ruleset.fingerprint(self.prepared),
            origin=self.source.origin,
            difficulty=self.prepared.difficulty,
            reconstructed=self.prepared.reconstructed,
            content=self.prepared.content,
        )


def plan_cells(
    sources: Sequence[MissionSource],
    counts: Sequence[int | None],
    lineup: Sequence[str] | None,
    policies: Sequence[str],
) -> list[Cell]:
    """One cell for each mission, then policy, then player count."""
    cells: list[Cell] = []
    for source in sources:
        rules = ruleset(source.rules)
        variants = [rules.prepare(source, count, lineup) for count in counts]
        for name in policies:
            policy = load_policy(source.rules, name)
            for prepared in variants:
                cells.append(Cell(len(cells), source, prepared, policy))
    return cells


def stored_cell(folder: Path, record: CellRecord) -> Cell:
    """A cell built again from a results folder alone."""
    rules = ruleset(record.rules)
    source = stored_mission(record.content)
    policy = record.policy
    if record.policy_file is not None:
        file = (folder / record.policy_file).resolve()
        if not file.is_relative_to(folder.resolve() / POLICY_FOLDER) or not file.is_file():
            cause = f"its copy of the policy, {record.policy_file}, is missing"
            raise InputError(cause, "Play the run again in a new folder.", origin=str(folder))
        policy = str(file)
    prepared = rules.prepare(source, record.players, record.lineup)
    return Cell(record.cell, source, prepared, load_policy(source.rules, policy))
