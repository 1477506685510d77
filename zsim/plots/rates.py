"""Charts that set the cells of a run side by side."""

from collections.abc import Callable, Iterable, Sequence

from matplotlib.axes import Axes

from zsim.analysis.difficulty import SCALE
from zsim.analysis.results import manifest_of
from zsim.content.names import find
from zsim.plots import shapes
from zsim.plots.answers import estimate
from zsim.plots.cells import (
    Cell,
    NothingToDrawError,
    Numbers,
    Source,
    cells_of,
    cooperative,
    grouped,
    in_common,
    name,
    opened,
    value_in_words,
    varied,
)
from zsim.plots.frame import as_percent, ends, finish, first_of, left_out
from zsim.plots.lettering import folded
from zsim.plots.shapes import Dot
from zsim.plots.style import FAINT, styled
from zsim.report.figures import percent, rough
from zsim.text import side_in_words

MOST_ROWS, MOST_SERIES = 60, 40
HEADINGS = 0.8
"""The rows of height that the names of the ratings take."""
NOT_VALUES = ("team", "variant", "fresh")
"""The labels of a cell that are no varied path."""


@styled
def win_rates(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """Each cell's win rate with its 95% interval, highest first."""
    chosen = sorted(cells_of(opened(results), cells), key=lambda cell: -cell.figures["win_rate"])
    shown, keys = ends(chosen, MOST_ROWS // 2), varied(chosen) or ["players"]
    found = [_rate(cell, name(cell, keys)) for cell in shown]
    ax = shapes.dots(ax, found, [percent(dot.value) for dot in found])
    rate_axis(ax)
    title = "Win rates" + left_out(len(shown), len(chosen))
    return finish(ax, title, in_common(chosen), _winner(chosen), grid="x")


@styled
def win_rate_by_players(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """The win rate at each player count, with a line for each mission, policy or varied value."""
    chosen = cells_of(opened(results), cells)
    groups, which = series_of(chosen, "players")
    found = [_rate(c, str(c.record.players), series) for series, own in groups for c in own]
    counts = sorted({cell.record.players for cell in chosen})
    ax = _rate_lines(ax, found, {str(count): count for count in counts}, chosen)
    about = in_common(chosen, ["players"])
    return finish(
        ax,
        f"{_winner(chosen)} by player count{which}",
        about,
        unit(chosen),
        ax.get_ylabel(),
        _grid(ax),
    )


@styled
def sweep(
    results: Source, ax: Axes | None = None, *, path: str | None = None, cells: Numbers = None
) -> Axes:
    """The win rate at each value of a `path` that an experiment varies, by default its first."""
    results = opened(results)
    paths = varied_paths(manifest_of(results).cells[0].labels)
    if not paths:
        raise NothingToDrawError("this run varies no value", "Give an experiment a [vary] table.")
    path = paths[0 if path is None else find(path, paths, "varied path")]
    chosen = cells_of(results, cells)
    values = list(dict.fromkeys(cell.record.labels[path] for cell in chosen))
    places = {
        value_in_words(value): value if type(value) is int else place
        for place, value in enumerate(values)
    }
    groups, which = series_of(chosen, path)
    found = [
        _rate(cell, value_in_words(cell.record.labels[path]), series)
        for series, own in groups
        for cell in own
    ]
    ax = _rate_lines(ax, found, dict(sorted(places.items(), key=lambda p: p[1])), chosen)
    about, x = in_common(chosen, [path]), folded(path, 40)
    return finish(
        ax, f"{_winner(chosen)} as a value varies{which}", about, x, ax.get_ylabel(), _grid(ax)
    )


@styled
def mission_ranking(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """Co-operative missions from easiest to hardest, each beside the label that its file gives."""
    chosen = cooperative(cells_of(opened(results), cells))
    leader = strongest(chosen)

    def ease(row: tuple[str, list[Cell]]) -> float:
        return -sum(cell.figures["win_rate"] for cell in row[1] if cell.record.policy == leader)

    ranked = sorted(grouped(chosen, "policy").items(), key=ease)
    shown = ends(ranked, MOST_ROWS)
    found = [
        _rate(cell, label or cell.facets["mission"], cell.record.policy)
        for label, own in shown
        for cell in own
    ]
    labels = [(own[0].record.difficulty or "-").title() for _, own in shown]
    ax = shapes.dots(ax, found, [folded(label, 10, 1) for label in labels])
    rate_axis(ax)
    bounds = sorted(SCALE.values())
    ax.set_xticks(bounds)
    ax.set_ylim(top=-0.5 - HEADINGS / len({dot.series for dot in found}))
    for (rating, low), high in zip(reversed(SCALE.items()), [*bounds[1:], 1], strict=True):
        _above(ax, (low + high) / 2, rating.title().replace("Very ", "V. "), "center")
    _above(ax, 1.03, "Label", "left")
    title = "Missions from easiest to hardest" + left_out(len(shown), len(ranked))
    finish(ax, title, in_common(chosen), "Win rate", grid="x")
    return ax


def _above(ax: Axes, x: float, text: str, side: str) -> None:
    ax.text(x, 1, text, transform=ax.transAxes, ha=side, va="top", color=FAINT, size=7)


def strongest(cells: Sequence[Cell]) -> str:
    """The policy that wins most, on average."""
    rates: dict[str, list[float]] = {}
    for cell in cells:
        rates.setdefault(cell.record.policy, []).append(cell.figures["win_rate"])
    return max(rates, key=lambda policy: sum(rates[policy]) / len(rates[policy]))


def varied_paths(labels: Iterable[str]) -> list[str]:
    return [label for label in labels if label not in NOT_VALUES]


def unit(cells: Sequence[Cell]) -> str:
    """What the player counts count."""
    return " or ".join(dict.fromkeys(cell.words.unit() for cell in cells)).capitalize()


def rate_axis(ax: Axes) -> None:
    ax.set_xlim(0, 1)
    as_percent(ax.xaxis)


def series_of(cells: Sequence[Cell], over: str) -> tuple[list[tuple[str, list[Cell]]], str]:
    """As many named series as a chart has room for, and what its title must then add."""
    groups = list(grouped(cells, over).items())
    return groups[:MOST_SERIES], first_of(len(groups[:MOST_SERIES]), len(groups))


def lines_or_table(
    ax: Axes | None, found: Sequence[Dot], places: dict[str, float], text: Callable[[float], str]
) -> Axes:
    if len({dot.series for dot in found}) <= shapes.MOST_LINES:
        return shapes.lines(ax, found, places)
    return shapes.shades(ax, found, list(places), text)


def _rate_lines(
    ax: Axes | None, found: Sequence[Dot], places: dict[str, float], cells: Sequence[Cell]
) -> Axes:
    ax = lines_or_table(ax, found, places, rough)
    if ax.lines:
        ax.set(ylim=(0, 1), ylabel=_winner(cells))
        as_percent(ax.yaxis)
    return ax


def _grid(ax: Axes) -> str:
    return "y" if ax.lines else ""


def _winner(cells: Sequence[Cell]) -> str:
    sides = {cell.record.sides[0].side if cell.record.sides else None for cell in cells}
    if sides == {None}:
        return "Win rate"
    only = sides.pop() if len(sides) == 1 else None
    return f"Won by {side_in_words(only)}" if only else "Won by the team or the first side"


def _rate(cell: Cell, at: str, series: str = "") -> Dot:
    return estimate(at, cell.figures, series=series)
