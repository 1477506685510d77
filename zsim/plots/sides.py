"""Charts of competitive games: who wins, and how the score grows."""

import polars as pl
from matplotlib.axes import Axes

from zsim.analysis.results import Results
from zsim.plots import shapes
from zsim.plots.answers import estimate
from zsim.plots.cells import (
    Cell,
    NothingToDrawError,
    Numbers,
    Source,
    cells_of,
    competitive,
    in_common,
    name,
    one_cell,
    opened,
    varied,
)
from zsim.plots.frame import as_percent, finish, first_of, games_running, whole_numbers
from zsim.plots.pressure import FEWEST_GAMES, is_telling
from zsim.plots.style import styled
from zsim.report.figures import ordinal

MOST_CELLS = 24


@styled
def side_balance(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """Each team's or seat's share of all games, with 95% intervals."""
    results = opened(results)
    chosen = competitive(cells_of(results, cells))
    return _shares(ax, chosen, results.by_side, "Wins by side or seat")


@styled
def turn_order(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """The share of all games won from each place in the turn order, in cells where that varies."""
    results = opened(results)
    places = [f"moves {ordinal(place)}" for place in results.by_order["place"]]
    wins = results.by_order.with_columns(side=pl.Series(places, dtype=pl.String))
    chosen = competitive(cells_of(results, cells))
    if not (drawn := [cell for cell in chosen if not sole_starter(results, cell)]):
        cause = "one side always moves first, so turn order cannot be told from the sides"
        raise NothingToDrawError(cause, "Let it be drawn, or vary it and see `sweep`.")
    return _shares(ax, drawn, wins, "Wins by place in the turn order")


def sole_starter(results: Results, cell: Cell) -> str | None:
    """The side that began every one of a cell's games, if one did."""
    starters = results.moving_first.filter(pl.col("games") > 0, cell=cell.number)["side"]
    return starters[0] if len(starters) == 1 else None


def _shares(ax: Axes | None, chosen: list[Cell], wins: pl.DataFrame, title: str) -> Axes:
    shown, keys = chosen[:MOST_CELLS], varied(chosen) or ["players"]
    found = [
        estimate(name(cell, keys), row, series=row["side"])
        for cell in shown
        for row in wins.filter(cell=cell.number).to_dicts()
    ]
    ax = shapes.dots(ax, found)
    # Where the dots would lie if the games that somebody won were shared evenly.
    evens = [(1 - cell.figures["undecided_share"]) / len(cell.record.sides) for cell in shown]
    shapes.ticks(ax, evens)
    ax.set_xlim(0, min(max(0.1 + max(dot.high for dot in found), 0.6), 1))
    as_percent(ax.xaxis)
    title += first_of(len(shown), len(chosen))
    return finish(ax, title, in_common(chosen), "Share of games (dashes: even)", grid="x")


@styled
def score_by_round(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """Each team's average VP as a round ends, over the games that played it."""
    results = opened(results)
    chosen = one_cell(results, cell)
    rounds = results.vp_by_round.filter(is_telling("games", chosen), cell=cell)
    if rounds.is_empty():
        remedy = f"It takes {FEWEST_GAMES} games or more of Team vs Team, played with --full."
        raise NothingToDrawError("this cell has no score by round", remedy)
    found = [shapes.bare(str(r["round"]), r["mean_vp"], r["side"]) for r in rounds.to_dicts()]
    ax = shapes.lines(ax, found, {str(number): number for number in rounds["round"]})
    ax.set_ylim(bottom=min(0, *rounds["mean_vp"]))
    if rounds["round"].n_unique() > shapes.MOST_TICKS:
        whole_numbers(ax.xaxis)
    finish(ax, "Score by round", name(chosen), "Round", "Victory points, on average")
    games_running(ax, dict(rounds.select("round", "games").iter_rows()))
    return ax
