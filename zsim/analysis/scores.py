"""Victory Points in Team vs Team: where they come from, when, and how the lead moves."""

import polars as pl

from zsim.analysis.sums import known_sum, ratio

SIDES = ("living", "zombie")
SOURCES = ("objective", "minion", "hero", "rule")
TOTALS = tuple(f"{side}_vp" for side in SIDES)
PARTS = tuple(f"{side}_{source}_vp" for side in SIDES for source in SOURCES)


def game_sums(games: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell that keeps a score."""
    came_back = pl.col("comeback") > 0
    return (
        _scored(games, "lead_changes", "comeback")
        .group_by("cell")
        .agg(
            *map(known_sum, (*TOTALS, *PARTS, "lead_changes", "comeback")),
            games=pl.len().cast(pl.Int64),
            decided=pl.col("winner").count().cast(pl.Int64),
            comebacks=came_back.cast(pl.Int64).sum(),
            largest_comeback=pl.max("comeback"),
        )
        .collect(engine="streaming")
    )


def swings(sums: pl.DataFrame) -> pl.DataFrame:
    """One row per cell, from `game_sums`. Only a game that somebody won can be a comeback."""
    return sums.select(
        "cell",
        mean_lead_changes=pl.col("lead_changes") / pl.col("games"),
        comeback_share=ratio(pl.col("comebacks"), pl.col("decided")),
        mean_comeback=ratio(pl.col("comeback"), pl.col("comebacks")),
        largest_comeback="largest_comeback",
    )


def by_side(sums: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and side, from `game_sums`: its final VP, and their sources."""
    return _means(sums, "cell")


def by_round(rounds: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell, round and side: its VP so far, and by source those of this round."""
    sums = (
        _scored(rounds, "round")
        .group_by("cell", "round")
        .agg(*map(known_sum, (*TOTALS, *PARTS)), games=pl.len().cast(pl.Int64))
        .collect(engine="streaming")
    )
    return _means(sums, "cell", "round", "games")


def _scored(table: pl.LazyFrame, *more: str) -> pl.LazyFrame:
    """The rows that have a score. A table that has none gives the columns alone."""
    if TOTALS[0] in table.collect_schema():
        return table.filter(pl.col(TOTALS[0]).is_not_null())
    numbers = dict.fromkeys(("cell", *TOTALS, *PARTS, *more), pl.Int32)
    return pl.LazyFrame(schema={**numbers, "winner": pl.String})


def _means(sums: pl.DataFrame, *keys: str) -> pl.DataFrame:
    games = pl.col("games")
    sides = (
        sums.select(
            *keys,
            side=pl.lit(side),
            mean_vp=pl.col(f"{side}_vp") / games,
            **{f"mean_{source}_vp": pl.col(f"{side}_{source}_vp") / games for source in SOURCES},
        )
        for side in SIDES
    )
    return pl.concat(sides).sort(keys, maintain_order=True)
