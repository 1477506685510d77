"""Choosing games to replay. The `games` table is streamed once, into a few groups of like games.

From worst to best, a cell's games run: losses, then competitive games that nobody won, then wins.
A loss is worse for fewer goals met and then for an earlier end, and a win is better for an earlier
end. After those comes the first side's lead in VP. Of equals, the lowest number is taken.
"""

import polars as pl

from zsim.content.names import slug

RANKS = ("worst", "median", "best")
ANY_LOSS = "lost"
LOSS, UNDECIDED, WIN = range(3)
MERIT = ("result", "goals", "haste", "lead")
"""The columns that order games, each rising from worse to better."""


def groups(games: pl.LazyFrame) -> pl.DataFrame:
    """One row per cell and way of ending, with its number of `games` and the first, `game`."""
    columns = games.collect_schema()

    def optional(name: str, kind: type[pl.DataType]) -> pl.Expr:
        return (pl.col(name) if name in columns else pl.lit(None)).cast(kind).alias(name)

    keys = games.select(
        "game",
        "won",
        "rounds",
        optional("cell", pl.Int32),
        *(optional(name, pl.String) for name in ("outcome", "winner")),
        goals=optional("goals_met", pl.Int32).fill_null(0),
        lead=(optional("living_vp", pl.Int32) - optional("zombie_vp", pl.Int32)).fill_null(0),
        is_contest=optional("first", pl.String).is_not_null(),
    )
    alike = keys.group_by(pl.exclude("game")).agg(games=pl.len(), game=pl.min("game"))
    return _with_merit(alike.collect(engine="streaming"))


def _with_merit(alike: pl.DataFrame) -> pl.DataFrame:
    won, rounds = pl.col("won"), pl.col("rounds").cast(pl.Int64)
    nobody_won = pl.col("is_contest") & pl.col("winner").is_null()
    return alike.with_columns(
        pl.col("games").cast(pl.Int64),
        result=pl.when(won).then(WIN).when(nobody_won).then(UNDECIDED).otherwise(LOSS),
        goals=pl.when(won).then(0).otherwise("goals"),
        haste=pl.when(won).then(-rounds).otherwise(rounds),
    )


def notable(games: pl.LazyFrame) -> pl.DataFrame:
    """The worst, median and best of one cell's games, a row each."""
    alike = groups(games)
    rows = [_at(alike, rank).with_columns(pick=pl.lit(rank)) for rank in RANKS]
    winner = ["winner"] if "winner" in games.collect_schema() else []
    return pl.concat(rows).select("pick", "game", "outcome", "won", "rounds", *winner)


def find(alike: pl.DataFrame, wanted: str) -> int | None:
    """From one cell's `groups`, the game of a rank, or the median of those that ended so."""
    if _plain(wanted) in RANKS:
        found = _at(alike, _plain(wanted))
    else:
        found = _at(ending_so(alike, wanted), "median")
    return None if found.is_empty() else int(found["game"][0])


def ending_so(alike: pl.DataFrame, wanted: str) -> pl.DataFrame:
    """The `groups` with this outcome or winner."""
    wanted = _plain(wanted)
    if wanted == ANY_LOSS:
        return alike.filter(result=LOSS)

    def is_wanted(column: str) -> pl.Expr:
        names = [name for name in alike[column].drop_nulls().unique() if _plain(name) == wanted]
        return pl.col(column).is_in(pl.Series(names, dtype=pl.String).implode())

    return alike.filter(is_wanted("outcome") | is_wanted("winner"))


def counts(alike: pl.DataFrame, column: str) -> dict[str, int]:
    """The sum of `games` for each value of a column, such as `outcome`, commonest first."""
    sums = alike.drop_nulls(column).group_by(column).agg(pl.sum("games"))
    return dict(sums.sort("games", column, descending=(True, False)).iter_rows())


def _plain(name: str) -> str:
    return slug(name).replace("-", "") or name


def _at(alike: pl.DataFrame, rank: str) -> pl.DataFrame:
    """The group at that rank, or none if there are none. The median is the lower of two."""
    total = int(alike["games"].sum())
    place = {"worst": 1, "median": (total + 1) // 2, "best": total}[rank]
    reached = alike.sort(MERIT).filter(pl.col("games").cum_sum() >= place).head(1)
    return alike.join(reached, on=MERIT, how="semi").sort("game").head(1)
