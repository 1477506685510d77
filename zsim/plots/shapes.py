"""The few kinds of chart that the others are made of. They know nothing of games."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from zsim.plots.frame import HEIGHT, WIDTH, legend, legend_height
from zsim.plots.lettering import folded
from zsim.plots.maps.colours import ink_on
from zsim.plots.style import FAINT, INK, MARKERS, SERIES, axes
from zsim.report.figures import rough

ROW = 0.23
FURTHER_LINE = 0.5
FRAME = 1.15
"""The inches of height that a title and an axis take."""
DODGE = 0.55
"""The rows of height that each of several series takes."""
NARROWEST_LABELLED = 0.14
MOST_LINES = len(SERIES)
MOST_TICKS = 12


class Dot(NamedTuple):
    """An estimate with its interval, in a row or at a place along a line."""

    at: str
    value: float
    low: float
    high: float
    series: str = ""


def bare(at: str, value: float, series: str = "") -> Dot:
    """A figure that has no interval."""
    return Dot(at, value, value, value, series)


class Fill(NamedTuple):
    colour: str
    hatch: str = ""


def rows(
    ax: Axes | None,
    labels: Sequence[str],
    notes: Sequence[str] = (),
    series: Sequence[str] = (),
    depth: float = 1,
) -> Axes:
    """Axes with a row for each label from the top down, and each row's note at the right."""
    texts = list(map(folded, labels))
    depth = max(depth, *(1 + FURTHER_LINE * text.count("\n") for text in texts))
    ax = axes(ax, WIDTH, FRAME + ROW * max(depth * len(labels), 2) + legend_height(series))
    ax.set_yticks(range(len(labels)), texts, linespacing=1)
    ax.set_ylim(len(labels) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0, pad=6)
    for row, note in enumerate(notes):
        ax.annotate(
            note,
            (1, row),
            (5, 0),
            xycoords=ax.get_yaxis_transform(),
            textcoords="offset points",
            va="center",
            linespacing=1,
        )
    return ax


def dots(ax: Axes | None, found: Sequence[Dot], notes: Sequence[str] = ()) -> Axes:
    """A row for each place, holding a dot and its interval for each series."""
    places = list(dict.fromkeys(dot.at for dot in found))
    assert len(notes) in (0, len(places)), "a note would stand beside the wrong row"
    series = list(dict.fromkeys(dot.series for dot in found))
    # Series that never share a row only tell kinds of row apart.
    across = len(series) if len(found) > len(places) else 1
    ax = rows(ax, places, notes, series, DODGE * across)
    handles = []
    for number, name in enumerate(series):
        own = [dot for dot in found if dot.series == name]
        offset = 0.8 * ((number % across + 0.5) / across - 0.5)
        heights = [places.index(dot.at) + offset for dot in own]
        colour, marker = _look(number)
        ax.hlines(heights, [d.low for d in own], [d.high for d in own], colour, clip_on=False)
        values = [dot.value for dot in own]
        handles += ax.plot(values, heights, marker, color=colour, markersize=4.5, clip_on=False)
    if across > 1:
        for row in range(1, len(places), 2):
            ax.axhspan(row - 0.5, row + 0.5, color=INK, alpha=0.04, linewidth=0)
    legend(ax, handles, series)
    return ax


def lines(ax: Axes | None, found: Sequence[Dot], places: Mapping[str, float]) -> Axes:
    """A line for each series through its dots, at these places along the x axis."""
    series = list(dict.fromkeys(dot.series for dot in found))
    ax = axes(ax, WIDTH, HEIGHT + legend_height(series))
    handles: list[Line2D] = []
    for number, name in enumerate(series):
        own = sorted((dot for dot in found if dot.series == name), key=lambda d: places[d.at])
        across, (colour, marker) = [places[dot.at] for dot in own], _look(number)
        ax.vlines(across, [d.low for d in own], [d.high for d in own], colour, clip_on=False)
        values = [dot.value for dot in own]
        handles += ax.plot(across, values, marker=marker, color=colour, ms=4.5, lw=1, clip_on=False)
    if len(places) <= MOST_TICKS:
        ax.set_xticks(list(places.values()), [folded(at, 50 // len(places)) for at in places])
    ax.margins(x=0.08)
    legend(ax, handles, series)
    return ax


def shades(
    ax: Axes | None, found: Sequence[Dot], places: Sequence[str], text: Callable[[float], str]
) -> Axes:
    """In place of more lines than can be told apart: a table, darker where the figure is higher."""
    series = list(dict.fromkeys(dot.series for dot in found))
    ax = rows(ax, series)
    table = np.full((len(series), len(places)), np.nan)
    for dot in found:
        table[series.index(dot.series), places.index(dot.at)] = dot.value
    highest = max(float(np.nanmax(table)), 1)
    edges = (np.arange(count + 1) - 0.5 for count in reversed(table.shape))
    ax.pcolormesh(*edges, table, cmap="Blues", vmin=0, vmax=highest, edgecolors="white", lw=0.5)
    for row, column in np.argwhere(~np.isnan(table)) if len(places) <= MOST_TICKS else ():
        ink = "white" if table[row, column] > 0.55 * highest else INK
        ax.text(column, row, text(table[row, column]), ha="center", va="center", c=ink, size=8)
    step = -(-len(places) // MOST_TICKS)
    ax.set_xticks(range(0, len(places), step), [folded(at, 8) for at in places[::step]])
    return ax


def bars(ax: Axes | None, values: Sequence[tuple[str, float]], notes: Sequence[str]) -> Axes:
    ax = rows(ax, [label for label, _ in values], notes)
    ax.barh(range(len(values)), [value for _, value in values], 0.65, color=SERIES[0])
    return ax


def shares(
    ax: Axes | None,
    labels: Sequence[str],
    parts: Mapping[str, tuple[Sequence[float], Fill]],
    notes: Sequence[str],
) -> Axes:
    """A bar for each label, made of its parts end to end."""
    ax = rows(ax, labels, notes, [*parts, ""], depth=1.2)
    handles, left = [], np.zeros(len(labels))
    longest = np.sum([values for values, _ in parts.values()], axis=0).max()
    for values, (colour, hatch) in parts.values():
        drawn = ax.barh(range(len(labels)), values, 0.75, left, fc=colour, hatch=hatch, ec="white")
        wide = np.greater_equal(values, NARROWEST_LABELLED * longest) & (len(parts) > 1)
        for row in np.flatnonzero(wide).tolist():
            ax.text(
                left[row] + values[row] / 2,
                row,
                rough(values[row]),
                color=ink_on(colour),
                bbox={"fc": colour, "ec": "none", "pad": 0.5},
                ha="center",
                va="center",
                size=8,
            )
        handles.append(drawn.patches[0])
        left += values
    ax.set_xlim(0, min(1.05 * longest, 1))
    legend(ax, handles, list(parts), always=True)
    return ax


def layers(ax: Axes | None, parts: Mapping[str, tuple[Sequence[float], Fill]]) -> Axes:
    """Shares stacked up from the first, with a column for each round from 1."""
    ax = axes(ax, WIDTH, HEIGHT + legend_height(list(parts)))
    rounds = len(next(iter(parts.values()))[0])
    handles, floor, edges = [], np.zeros(rounds), np.arange(rounds + 1) + 0.5
    for values, (colour, hatch) in parts.values():
        top = floor + values
        handles.append(
            ax.stairs(top, edges, baseline=floor, fill=True, fc=colour, hatch=hatch, ec="white")
        )
        floor = top
    ax.set(xlim=(0.5, rounds + 0.5), ylim=(0, 1))
    legend(ax, handles, list(parts))
    return ax


def mark(ax: Axes, at: float, upright: bool = True) -> None:
    """A line to read the figures against, such as no change."""
    (ax.axvline if upright else ax.axhline)(at, color=FAINT, linewidth=0.9, linestyle="--")


def ticks(ax: Axes, values: Sequence[float]) -> None:
    """The same, with a value of its own for each row."""
    places = np.arange(len(values))
    ax.vlines(values, places - 0.45, places + 0.45, FAINT, linestyles="--", linewidth=0.9)


def _look(number: int) -> tuple[str, str]:
    return SERIES[number % len(SERIES)], MARKERS[number % len(MARKERS)]
