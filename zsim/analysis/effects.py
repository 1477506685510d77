"""What each hero, and each pair, adds to a team."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import polars as pl

from zsim.analysis import teams
from zsim.analysis.intervals import Z, z_for
from zsim.analysis.rotations import Reader
from zsim.analysis.tallies import blocks
from zsim.analysis.teams import EveryTeam, Evidence, Survey
from zsim.runner.manifest import CellRecord

INTERVAL = dict.fromkeys(("ci_low", "ci_high"), pl.Float64)
EFFECTS: dict[str, Any] = {"hero": pl.String, "effect": pl.Float64, **INTERVAL}
SYNERGIES: dict[str, Any] = {
    "heroes": pl.List(pl.String),
    "synergy": pl.Float64,
    **INTERVAL,
    "matters": pl.Boolean,
}


def hero_effects(evidence: Evidence, free: Sequence[str], seats: int) -> list[dict[str, Any]]:
    """Best first. `free` heroes fill the `seats`; one in every team has no effect to measure."""
    rows: list[dict[str, Any]] = [
        {"hero": hero, **evidence.weigh(teams.effect(hero), Z).named("effect")}
        for hero in (free if 0 < seats < len(free) else ())
    ]
    return sorted(rows, key=lambda row: -row["effect"])


def synergies(evidence: Evidence, free: Sequence[str], seats: int) -> list[dict[str, Any]]:
    """Best first, with intervals that hold for all pairs at once."""
    if not 2 <= seats <= len(free) - 2:
        return []  # a pair must be able both to play and to sit out together
    pairs = list(itertools.combinations(free, 2))
    rows: list[dict[str, Any]] = []
    for pair in pairs:
        found = evidence.weigh(teams.synergy(*pair), z_for(len(pairs)))
        rows.append({"heroes": list(pair), **found.named("synergy"), "matters": bool(found.sign)})
    return sorted(rows, key=lambda row: -row["synergy"])


def of_cell(
    cell: CellRecord, cells: Sequence[CellRecord], games: pl.LazyFrame, read: Reader
) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The effects and synergies that a run shows without having been asked for them.

    That takes a co-operative cell that draws its teams, or one of a set that has every team.
    """
    evidence: Survey | EveryTeam | None = None
    group, free = [cell], list[str]()
    if cell.sides or cell.lineup:
        pass
    elif len(cell.regulars) < cell.players:
        drawn = games.filter(cell=cell.cell).select("lineup").unique().collect(engine="streaming")
        heroes = drawn["lineup"].str.split(",").explode().unique().sort().to_list()
        evidence, free = Survey(heroes), [hero for hero in heroes if hero not in cell.regulars]
    else:
        group = [other for other in cells if _setting(other) == _setting(cell)]
        free = sorted({hero for other in group for hero in other.regulars})
        if len(group) == math.comb(len(free), cell.players):
            evidence = EveryTeam([other.regulars for other in group])
    if evidence is None:
        return pl.DataFrame(schema=EFFECTS), pl.DataFrame(schema=SYNERGIES)
    # Played to a precision, cells stop apart. Only the game numbers of them all are paired.
    numbers = min((each.numbers for each in group), key=len)
    for block in blocks(numbers, len(group)):
        evidence.add([read(each, block, evidence.columns) for each in group])
    seats = cell.players - len(set(cell.regulars).difference(free))
    return (
        pl.DataFrame(hero_effects(evidence, free, seats), EFFECTS),
        pl.DataFrame(synergies(evidence, free, seats), SYNERGIES),
    )


def _setting(cell: CellRecord) -> object:
    """What the cells of a set of teams share."""
    labels = {name: value for name, value in cell.labels.items() if name not in ("team", "variant")}
    return cell.origin, cell.rules_fingerprint, cell.policy, len(cell.regulars), labels
