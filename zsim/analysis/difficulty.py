"""The scale from win rate to difficulty, and from the length of a game to minutes."""

import functools
import tomllib
from collections.abc import Sequence
from importlib import resources

import polars as pl

from zsim.runner.manifest import CellRecord

SCALE = {"easy": 0.85, "medium": 0.60, "hard": 0.30, "very hard": 0.0}
"""The lowest win rate of each rating."""

LADDER = ("novice", "veteran")
"""The policies at the ends of a mission's range."""


def rating(win_rate: float) -> str:
    return next(name for name, lowest in SCALE.items() if win_rate >= lowest)


@functools.cache
def _paces() -> dict[str, dict[str, float]]:
    return tomllib.loads((resources.files("zsim.missions") / "pace.toml").read_text("utf-8"))


def rated(summary: pl.DataFrame, cells: Sequence[CellRecord]) -> pl.DataFrame:
    """A summary with each cell's rating and its minutes of play. A competitive cell has neither."""

    def ratings(column: str) -> pl.Series:
        rates = zip(summary[column], cells, strict=True)
        return pl.Series([None if c.sides else rating(rate) for rate, c in rates], dtype=pl.String)

    def minutes(suffix: str) -> pl.Expr:
        paces = [{} if cell.sides else _paces()[cell.rules] for cell in cells]
        rounds, actions = (
            pl.Series([pace.get(unit) for pace in paces], dtype=pl.Float64)
            for unit in ("round", "action")
        )
        return pl.col(f"mean_rounds{suffix}") * rounds + pl.col(f"mean_actions{suffix}") * actions

    return summary.with_columns(
        rating=ratings("win_rate"),
        rating_is_sure=ratings("ci_low") == ratings("ci_high"),
        mean_minutes=minutes(""),
        mean_minutes_won=minutes("_won"),
    )


def ranges(summary: pl.DataFrame, cells: Sequence[CellRecord]) -> pl.DataFrame:
    """One row for each mission and player count that both ends of the ladder played."""
    variants: dict[object, dict[str, int]] = {}
    for cell in cells:
        if cell.policy_file is None and not cell.sides:
            variant = (cell.mission, cell.origin, cell.rules_fingerprint, *cell.labels.values())
            variants.setdefault(variant, {})[cell.policy] = cell.cell
    both = [played for played in variants.values() if set(LADDER) <= set(played)]
    low, high = (summary[[played[policy] for played in both]] for policy in LADDER)
    shown = ("cell", "games", "win_rate", "ci_low", "ci_high", "rating", "rating_is_sure")
    return pl.DataFrame(
        [
            *(high[name] for name in ("mission", "players", *cells[0].labels)),
            pl.Series("difficulty", [cells[n].difficulty for n in high["cell"]], pl.String),
            pl.Series("minutes", [cells[n].minutes for n in high["cell"]], pl.Int64),
            *(low[name].alias(f"{LADDER[0]}_{name}") for name in shown),
            *(high[name].alias(f"{LADDER[1]}_{name}") for name in shown),
            high["mean_minutes_won"],
        ]
    )
