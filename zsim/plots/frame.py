"""What surrounds a chart: its title, the labels of its axes, and its legend."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, MaxNLocator
from matplotlib.transforms import ScaledTranslation, blended_transform_factory

from zsim.plots.lettering import folded
from zsim.plots.style import FAINT, GRID
from zsim.text import printable

T = TypeVar("T")

WIDTH = 5.0
"""In inches. A chart this narrow can still be read on a phone."""
HEIGHT = 3.3
LINE = 0.17
TITLE_LETTERS, ABOUT_LETTERS, LEGEND_LETTERS = 60, 68, 62
HANDLE_LETTERS = 7
LEGEND_DROP = 0.45
MOST_COUNTS = 7


def ends(ranked: Sequence[T], most: int) -> list[T]:
    """All of a ranking, or its top and bottom if it is too long to show."""
    return [*ranked] if len(ranked) <= most else [*ranked[: most // 2], *ranked[-(most // 2) :]]


def left_out(shown: int, whole: int) -> str:
    """What the title of such a ranking must add."""
    return f": the top and bottom {shown // 2} of {whole:,}" * (shown < whole)


def first_of(shown: int, whole: int) -> str:
    """The same, for a list that is cut short."""
    return f": the first {shown} of {whole:,}" * (shown < whole)


def finish(ax: Axes, title: str, about: str, x: str, y: str = "", grid: str = "y") -> Axes:
    """`about` says whose games these are."""
    below = folded(about, ABOUT_LETTERS)
    # The title leaves blank lines for the words below it, so that the layout makes room for both.
    room = "\n " * len(below.splitlines())
    heading = ax.set_title(
        folded(title, TITLE_LETTERS) + room, loc="left", size="medium", weight="bold", pad=10
    )
    ax.annotate(below, (0, 0), xycoords=heading, va="bottom", color=FAINT, in_layout=False)
    ax.set_label(". ".join(filter(None, map(printable, (title, about)))))
    if len(ax.figure.axes) == 1:
        # From the figure's edge, since long labels may leave the axes too little room for it.
        across = blended_transform_factory(ax.figure.transSubfigure, ax.transAxes)
        heading.set_transform(across + ScaledTranslation(0.05, 0.14, ax.figure.dpi_scale_trans))
    ax.set_xlabel(x)
    ax.set_ylabel(y)
    ax.spines[["top", "right"]].set_visible(False)
    ax.set_axisbelow(True)
    if grid:
        ax.grid(axis="y" if grid == "y" else "x", color=GRID)
    return ax


def legend_height(names: Sequence[str]) -> float:
    return 0 if len(names) < 2 else 0.1 + 1.2 * LINE * -(-len(names) // _columns(names))


def legend(ax: Axes, handles: Sequence[Artist], names: Sequence[str], always: bool = False) -> None:
    """Below the axes, where it hides nothing. One series seldom needs any."""
    if len(names) > 1 or always:
        below = ax.transAxes + ScaledTranslation(0, -LEGEND_DROP, ax.figure.dpi_scale_trans)
        ax.legend(
            handles,
            [folded(name, LEGEND_LETTERS - HANDLE_LETTERS, 1) for name in names],
            loc="upper right",
            bbox_to_anchor=(1, 0),
            bbox_transform=below,
            ncols=_columns(names),
            borderaxespad=0,
            borderpad=0.1,
            columnspacing=1.2,
        )


def _columns(names: Sequence[str]) -> int:
    return max(LEGEND_LETTERS // (max(map(len, names)) + HANDLE_LETTERS), 1)


def as_percent(axis: Axis) -> None:
    axis.set_major_formatter(FuncFormatter(lambda share, _: f"{100 * share:.4g}%"))


def as_points(axis: Axis) -> None:
    """For a difference between shares."""
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(
        FuncFormatter(lambda gain, _: f"{100 * gain:+.4g}" if abs(gain) > 1e-12 else "0")
    )


def whole_numbers(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(10, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]))


def games_running(ax: Axes, games: Mapping[int, int]) -> None:
    """Above a chart of rounds: a late round's figure speaks only for the long games."""
    rounds = list(games)[:: -(-len(games) // MOST_COUNTS)]
    top = ax.secondary_xaxis("top")
    top.set_xticks(rounds, [f"{games[number]:,}" for number in rounds], size=7, color=FAINT)
    top.set_xlabel("Games running", size=7, color=FAINT)
    top.spines["top"].set_color(GRID)
