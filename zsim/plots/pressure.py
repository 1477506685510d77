"""Charts of spawn pressure: by round, by spawn point and by player count."""

import polars as pl
from matplotlib.axes import Axes

from zsim.analysis.results import Results, manifest_of
from zsim.plots import shapes
from zsim.plots.cells import (
    Cell,
    NothingToDrawError,
    Numbers,
    Source,
    cells_of,
    cooperative,
    in_common,
    name,
    one_cell,
    opened,
)
from zsim.plots.frame import HEIGHT, WIDTH, finish, games_running, whole_numbers
from zsim.plots.places import spawn_points
from zsim.plots.rates import lines_or_table, series_of, unit
from zsim.plots.style import SERIES, axes, styled
from zsim.report.figures import decimal, percent

FEWEST_GAMES, SMALLEST_SHARE = 20, 0.01
"""A round that fewer games went on from is mostly noise, and would set the scale."""
AXIS = "Toughness brought on / removed"
ELSEWHERE = "Any other zone"


@styled
def pressure_by_round(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """Each round's spawn pressure, under the number of games that it rests on."""
    results = opened(results)
    (chosen,) = _measured(results, [one_cell(results, cell)])
    rounds = telling_rounds(results, chosen)
    if rounds.is_empty():
        raise NothingToDrawError("too few games went on from any round", "Play more games.")
    ax = axes(ax, WIDTH, HEIGHT + 0.3)
    ax.plot(rounds["round"], rounds["spawn_pressure"], "o-", color=SERIES[0], ms=4, clip_on=False)
    _from_zero(ax)
    whole_numbers(ax.xaxis)
    finish(ax, "Spawn pressure by round", name(chosen), "Round", AXIS)
    games_running(ax, dict(rounds.select("round", "games_going_on").iter_rows()))
    return ax


@styled
def pressure_by_spawn_point(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """The Toughness that the Enemy Phases of a game bring on at each spawn point."""
    results = opened(results)
    (chosen,) = cooperative([one_cell(results, cell)])
    brought = brought_on(results, chosen)
    if not (whole := sum(brought.values())):
        raise NothingToDrawError("no Enemy Phase brought anything on", "See `heat_map`.")
    games = chosen.record.games
    values = [(point, toughness / games) for point, toughness in brought.items()]
    ax = shapes.bars(ax, values, [percent(toughness / whole) for toughness in brought.values()])
    title = "Spawn pressure by spawn point"
    return finish(ax, title, name(chosen), "Toughness brought on in a game", grid="x")


@styled
def pressure_by_players(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """The spawn pressure of whole games at each player count."""
    results = opened(results)
    chosen = _measured(results, cells_of(results, cells))
    groups, which = series_of(chosen, "players")
    found = [
        shapes.bare(str(cell.record.players), cell.figures["spawn_pressure"], series)
        for series, own in groups
        for cell in own
    ]
    counts: dict[str, float] = {str(n): n for n in sorted({c.record.players for c in chosen})}
    ax = lines_or_table(ax, found, counts, lambda pressure: decimal(pressure, 2))
    y, grid = (AXIS, "y") if ax.lines else ("", "")
    if ax.lines:
        _from_zero(ax)
    about = in_common(chosen, ["players"])
    return finish(ax, f"Spawn pressure by player count{which}", about, unit(chosen), y, grid)


def is_telling(games: str, cell: Cell) -> pl.Expr:
    """Whether a round's count of `games` is enough to chart it."""
    return pl.col(games) >= max(FEWEST_GAMES, SMALLEST_SHARE * cell.record.games)


def telling_rounds(results: Results, cell: Cell) -> pl.DataFrame:
    return results.pressure.filter(is_telling("games_going_on", cell), cell=cell.number)


def brought_on(results: Results, cell: Cell) -> dict[str, int]:
    """By spawn point, in spawning order. Points in one zone cannot be told apart."""
    zones = dict(results.zones.filter(cell=cell.number).select("zone", "toughness_in").iter_rows())
    points = {label: zones.pop(zone) for zone, label in spawn_points(results, cell.number).items()}
    return points | ({ELSEWHERE: others} if (others := sum(zones.values())) else {})


def _measured(results: Results, cells: list[Cell]) -> list[Cell]:
    if manifest_of(results).lean:
        remedy = "Play it again in a new folder, with --full."
        raise NothingToDrawError("this run left out the rounds, and so spawn pressure", remedy)
    if found := [cell for cell in cooperative(cells) if cell.figures["spawn_pressure"] is not None]:
        return found
    cause = "nothing was removed after round 1, so there is no spawn pressure"
    raise NothingToDrawError(cause, "Try a policy that fights.")


def _from_zero(ax: Axes) -> None:
    shapes.mark(ax, 1, upright=False)
    ax.set_ylim(0, max(1.05 * ax.get_ylim()[1], 1.2))
