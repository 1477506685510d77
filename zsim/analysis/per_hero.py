"""What each hero does in an average game, from the `heroes` table."""

import polars as pl

from zsim.analysis import hunger
from zsim.analysis.sums import known_sum

EVERY_GAME = ("xp", "kills", "wounds")
COUNTS = ("noise", "searches", "falls", "heroes_destroyed", "trophies", "supers", "raids_won")
"""Columns that only some rulesets have. Their means are null for the cells of any other."""


def no_heroes() -> pl.LazyFrame:
    """In place of the table, for a run that left it out."""
    counts = dict.fromkeys(("cell", *EVERY_GAME), pl.Int32)
    return pl.LazyFrame(schema={**counts, "hero": pl.String, "eliminated": pl.Boolean})


def averages(heroes: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell and hero."""
    columns, games = heroes.collect_schema(), pl.col("games")
    counts = [name for name in (*EVERY_GAME, *COUNTS) if name in columns]
    sums = (
        heroes.group_by("cell", "hero")
        .agg(
            pl.len().cast(pl.Int64).alias("games"),
            *map(known_sum, ("eliminated", *counts)),
            *hunger.sums(columns),
        )
        .collect(engine="streaming")
        .with_columns(pl.col("hero").cast(pl.String))
        .sort("cell", "hero")
    )
    return hunger.averaged(
        sums.with_columns(
            eliminated_share=pl.col("eliminated") / games,
            **{f"mean_{name}": pl.col(name) / games for name in counts},
        ).drop("eliminated", *counts)
    )
