"""Who wins a competitive game: by side or seat, by policy, by turn order and by deciding Super.

Every share is of all of a cell's games, so the games that nobody wins are in no one's.
"""

from collections.abc import Sequence

import polars as pl

from zsim.analysis.sums import with_win_rate
from zsim.runner.manifest import CellRecord
from zsim.text import is_seat

KEYS = {"winner": pl.String, "first": pl.String, "winner_order": pl.Int32, "decided_by": pl.String}


def victories(games: pl.LazyFrame) -> pl.DataFrame:
    """How many games of each cell had each winner, first mover and deciding Super."""
    columns = games.collect_schema()
    absent = {name: pl.lit(None, kind) for name, kind in KEYS.items() if name not in columns}
    counted = games.with_columns(**absent).group_by("cell", *KEYS)
    return counted.agg(games=pl.len().cast(pl.Int64)).collect(engine="streaming")


def seats(cells: Sequence[CellRecord]) -> pl.DataFrame:
    """One row per competitive cell and side."""
    rows = [
        (cell.cell, each.side, each.policy, place, cell.games)
        for cell in cells
        for place, each in enumerate(cell.sides, 1)
    ]
    names = {"side": pl.String, "policy": pl.String}
    schema = {"cell": pl.Int32, **names, "place": pl.Int32, "games": pl.Int64}
    return pl.DataFrame(rows, schema, orient="row")


def usual_outcomes(cell: CellRecord) -> tuple[str, ...]:
    """Those that a summary shows even if no game had them."""
    if not cell.sides:
        return "won", "eliminated", "round_limit"
    level = "stalemate" if is_seat(cell.sides[0].side) else "draw"
    return "won", "lost", level, "round_limit"


def by_side(won: pl.DataFrame, seated: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and side, from `victories` and `seats`."""
    return with_win_rate(_with_wins(seated.drop("place"), won.rename({"winner": "side"}), "side"))


def by_policy(sides: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and policy, from `by_side`. Its seats' wins never overlap, and so add up."""
    policies = sides.group_by("cell", "policy", maintain_order=True)
    return with_win_rate(
        policies.agg(pl.len().cast(pl.Int32).alias("seats"), pl.first("games"), pl.sum("wins"))
    )


def by_order(won: pl.DataFrame, seated: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and place in the turn order, whichever side had that place."""
    of_two = pl.when(pl.col("winner") == pl.col("first")).then(1).otherwise(2)
    decided = won.filter(pl.col("winner").is_not_null())
    places = decided.with_columns(place=pl.coalesce("winner_order", of_two).cast(pl.Int32))
    return with_win_rate(_with_wins(seated.select("cell", "place", "games"), places, "place"))


def moving_first(won: pl.DataFrame, seated: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and side, over the games in which that side moved first."""
    begun = won.group_by("cell", side="first").agg(
        games=pl.sum("games"),
        wins=pl.col("games").filter(pl.col("winner") == pl.col("first")).sum(),
    )
    rows = seated.select("cell", "side").join(
        begun, on=("cell", "side"), how="left", maintain_order="left"
    )
    return with_win_rate(rows.with_columns(pl.col("games", "wins").fill_null(0)))


def deciders(won: pl.DataFrame) -> pl.DataFrame:
    """One row per cell and Super that decided a game, commonest first."""
    return with_win_rate(
        won.with_columns(all=pl.sum("games").over("cell"))
        .filter(pl.col("decided_by").is_not_null())
        .group_by("cell", "decided_by")
        .agg(games=pl.first("all"), wins=pl.sum("games"))
        .sort("cell", "wins", "decided_by", descending=(False, True, False))
    )


def undecided(sides: pl.DataFrame) -> pl.DataFrame:
    """One row per competitive cell, from `by_side`: the share of its games that nobody won."""
    games = pl.first("games")
    return sides.group_by("cell").agg(undecided_share=(games - pl.sum("wins")) / games)


def _with_wins(rows: pl.DataFrame, won: pl.DataFrame, key: str) -> pl.DataFrame:
    wins = won.group_by("cell", key).agg(wins=pl.sum("games"))
    joined = rows.join(wins, on=("cell", key), how="left", maintain_order="left")
    return joined.with_columns(pl.col("wins").fill_null(0))
