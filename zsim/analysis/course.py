"""How games go from round to round, from the `games` table, so that a lean run has it too."""

import polars as pl

from zsim.analysis.games import LEVELS

CUT_OFF = "round_limit"


def survival(ended: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and round, from `games.endings`: how its games stand as that round ends."""
    games, is_cut_off = pl.col("games"), pl.col("outcome") == CUT_OFF
    ends = ended.group_by("cell", round="rounds").agg(
        won=games.filter("won").sum(),
        lost=games.filter(~pl.col("won") & ~is_cut_off).sum(),
        cut_off=games.filter(is_cut_off).sum(),
    )
    fates = pl.col("won", "lost", "cut_off")
    over = pl.sum_horizontal(fates)
    return (
        _every_round(ends)
        .join(ends, on=("cell", "round"), how="left", maintain_order="left")
        .with_columns(fates.fill_null(0).cum_sum().over("cell"))
        .with_columns(running=over.max().over("cell") - over)
    )


def danger_by_round(games: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell and round: the games that played it, by the highest level by its end."""
    played, games_count = pl.col("round") <= pl.col("rounds"), pl.col("games")
    firsts = [f"{level}_round" for level in LEVELS]
    courses = (
        games.filter(pl.col("max_danger").is_not_null())
        .group_by("cell", "rounds", *firsts)
        .agg(games=pl.len().cast(pl.Int64))
        .collect(engine="streaming")
    )
    level = pl.sum_horizontal(pl.col(firsts) <= pl.col("round"))
    return (
        _every_round(courses.select("cell", round="rounds"))
        .lazy()
        .join(courses.lazy(), on="cell")
        .filter(played)
        .group_by("cell", "round")
        .agg(
            games_count.sum(),
            **{
                name: games_count.filter(level == place).sum()
                for place, name in enumerate(("blue", *LEVELS))
            },
        )
        .sort("cell", "round")
        .collect(engine="streaming")
    )


def losses(games: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell, outcome, round and zone of the last fall, over the games not won."""
    keys = ("cell", "outcome", "rounds", "fell_in")
    counted = games.filter(~pl.col("won")).group_by(keys).agg(games=pl.len().cast(pl.Int64))
    return counted.sort(keys).collect(engine="streaming")


def shortest_span(by_round: pl.DataFrame, games: float) -> tuple[int, int, int] | None:
    """The first and last of the fewest `rounds` in a row that hold so many `games`, and their sum.

    Of spans equally short, the fullest. None if all the rounds together hold fewer.
    """
    counts = dict(by_round.group_by("rounds").agg(pl.sum("games")).iter_rows())
    spans = []
    for first in counts:
        held = 0
        for last in sorted(number for number in counts if number >= first):
            held += counts[last]
            if held >= games:
                spans.append((first, last, held))
                break
    return min(spans, key=lambda span: (span[1] - span[0], -span[2], span[0]), default=None)


def _every_round(rows: pl.DataFrame) -> pl.DataFrame:
    """Each cell's rounds from 1 to its last, even those in which no game ended."""
    numbers = pl.int_ranges(1, pl.col("round") + 1, dtype=pl.Int32)
    last = rows.group_by("cell").agg(pl.max("round"))
    return last.with_columns(round=numbers).explode("round").sort("cell", "round")
