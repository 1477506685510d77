"""Each summary of a run or a study, by name, as rows that can be read by themselves."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from zsim.analysis.results import CELL_KEYS, Results, manifest_of

Rows = list[dict[str, Any]]

OF_A_RUN = (
    *("summary", "difficulty", "outcomes", "danger", "survival", "danger_by_round", "losses"),
    *("pressure", "by_hero", "equipment", "unfired_rules", "zones", "cards", "by_side"),
    *("by_policy", "by_order", "moving_first", "pooled", "deciders", "vp", "vp_by_round"),
)
CHIEF = {
    "difficulty": ("difficulty",),
    "compare": ("comparisons",),
    "lineups": ("lineups",),
    "cards": ("cards",),
    "sensitivity": ("numbers", "families"),
    "balance": ("counts",),
    "tournament": ("ranking",),
    "skill": ("ladder", "styles"),
    "playtests": ("policies",),
}
"""What each command is asked for, where that is not the `summary` of its cells."""
OF_EVERY_ROW = ("mission", "side", "changes")
"""The keys of a study's answer without which its rows would mean nothing."""
CUT_OFF = "round_limit"


def names(results: Results) -> list[str]:
    found = (key for key, value in (results.answer or {}).items() if _is_a_table(value))
    return list(dict.fromkeys([*found, *OF_A_RUN]))


def chief_names(results: Results) -> tuple[str, ...]:
    manifest = manifest_of(results)
    return CHIEF.get(next(iter(manifest.command), manifest.study), ("summary",))


def rows_of(results: Results, name: str) -> Rows:
    answer = results.answer or {}
    if isinstance(answer.get(name), list):
        shared = {key: answer[key] for key in OF_EVERY_ROW if answer.get(key)}
        return [shared | row for row in answer[name]]
    frame = _with_cut_off(results) if name == "summary" else getattr(results, name)
    cells = {
        cell.cell: cell.model_dump(include={*CELL_KEYS, "lineup"}) | cell.labels
        for cell in manifest_of(results).cells
    }
    return [cells[row["cell"]] | row if "cell" in row else row for row in frame.to_dicts()]


def _is_a_table(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(row, Mapping) for row in value)


def _with_cut_off(results: Results) -> pl.DataFrame:
    """A win rate is never shown without the share of games that the round limit ended."""
    share = pl.col("share").filter(pl.col("outcome") == CUT_OFF).sum()
    shares = results.outcomes.group_by("cell").agg(cut_off=share)
    return results.summary.join(shares, on="cell", how="left", maintain_order="left")
