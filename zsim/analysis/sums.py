"""Sums and quotients that are null where nothing is known."""

import polars as pl

from zsim.analysis.intervals import wilson


def known_sum(column: str) -> pl.Expr:
    """A sum in 64 bits that is null, and not 0, where the column is."""
    values = pl.col(column)
    return pl.when(values.count() > 0).then(values.cast(pl.Int64).sum()).alias(column)


def ratio(top: pl.Expr, bottom: pl.Expr) -> pl.Expr:
    """A quotient that is null where there is nothing to divide by."""
    return pl.when(bottom > 0).then(top / bottom)


def with_win_rate(counts: pl.DataFrame) -> pl.DataFrame:
    """With the rate of `wins` in `games`, and its interval."""
    pairs = counts.select("wins", "games").iter_rows()
    bounds = [wilson(wins, games)[1:] if games else (None, None) for wins, games in pairs]
    intervals = pl.DataFrame(bounds, {"ci_low": pl.Float64, "ci_high": pl.Float64}, orient="row")
    rate = ratio(pl.col("wins"), pl.col("games")).alias("win_rate")
    return counts.with_columns(rate, *intervals.get_columns())
