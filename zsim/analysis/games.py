"""Summaries of the `games` table. Each streams it once, so memory does not grow with games."""

from collections.abc import Mapping, Sequence

import polars as pl

from zsim.analysis import hunger
from zsim.analysis.sums import known_sum, ratio, with_win_rate

LEVELS = ("yellow", "orange", "red")
COUNTS = ("deaths", "noise", "searches", "fires", "escapes", "necromancers_killed")
"""Columns that only some rulesets have. Their means are null for the cells of any other."""


def endings(games: pl.LazyFrame) -> pl.DataFrame:
    """How many games of each cell ended in each way and round, with sums over those games."""
    reached = [pl.col(f"{level}_round").cast(pl.Int64) for level in LEVELS]
    counts = [name for name in COUNTS if name in games.collect_schema()]
    decided = pl.col("won")
    if "winner" in games.collect_schema():
        decided |= pl.col("winner").is_not_null()
    return (
        games.group_by("cell", "outcome", "won", "rounds", decided=decided)
        .agg(
            pl.len().cast(pl.Int64).alias("games"),
            known_sum("actions"),
            pl.col("max_danger").count().cast(pl.Int64).alias("danger_games"),
            *(column.sum() for column in reached),
            *(column.count().cast(pl.Int64).name.suffix("_games") for column in reached),
            *(known_sum(name) for name in counts),
            *hunger.sums(games.collect_schema()),
        )
        .sort("cell", "rounds", "outcome")
        .collect(engine="streaming")
    )


def win_rates(ended: pl.DataFrame) -> pl.DataFrame:
    """One row per cell, from `endings`. The means of games won are over any side's wins."""
    games, rounds, won = pl.col("games"), pl.col("rounds"), pl.col("decided")
    wins, decided = games.filter(pl.col("won")).sum(), games.filter(won).sum()
    has_actions = pl.col("actions").count() > 0
    cells = ended.group_by("cell", maintain_order=True).agg(
        *hunger.sums(ended.columns),
        games=games.sum(),
        wins=wins,
        mean_rounds=(rounds * games).sum() / games.sum(),
        mean_rounds_won=ratio((rounds * games).filter(won).sum(), decided),
        rounds_p10=_round_by_which(percent=10),
        rounds_median=_round_by_which(percent=50),
        rounds_p90=_round_by_which(percent=90),
        mean_actions=known_sum("actions") / games.sum(),
        mean_actions_won=ratio(pl.col("actions").filter(won).sum(), decided * has_actions),
        **{f"mean_{name}": known_sum(name) / games.sum() for name in COUNTS if name in ended},
    )
    first = ("cell", "games", "wins", "win_rate", "ci_low", "ci_high")
    return with_win_rate(hunger.averaged(cells)).select(*first, pl.exclude(first))


def outcomes(ended: pl.DataFrame, usual: Mapping[int, Sequence[str]]) -> pl.DataFrame:
    """One row per cell and outcome, from `endings`. Its `usual` ones are there even at zero."""
    rows = [(cell, outcome) for cell, names in usual.items() for outcome in names]
    always = pl.DataFrame(rows, ended.select("cell", "outcome").schema, orient="row")
    counts = pl.concat([always, ended.select("cell", "outcome", "games")], how="diagonal")
    return (
        counts.group_by("cell", "outcome", maintain_order=True)
        .agg(pl.col("games").sum())
        .with_columns(share=pl.col("games") / pl.col("games").sum().over("cell"))
        .sort("cell", maintain_order=True)
    )


def danger(ended: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and level above Blue, from `endings`: how often it came, and when."""
    levels = []
    for level in LEVELS:
        has_levels = pl.col("danger_games").sum() > 0
        reached = pl.when(has_levels).then(pl.col(f"{level}_round_games").sum())
        levels.append(
            ended.group_by("cell").agg(
                level=pl.lit(level),
                games=reached,
                share=reached / pl.col("games").sum(),
                mean_round=ratio(pl.col(f"{level}_round").sum(), reached),
            )
        )
    return pl.concat(levels).sort("cell", maintain_order=True)


def _round_by_which(percent: int) -> pl.Expr:
    """The first round by whose end that many in a hundred games are over."""
    games = pl.col("games")
    return pl.col("rounds").filter(100 * games.cum_sum() >= percent * games.sum()).first()
