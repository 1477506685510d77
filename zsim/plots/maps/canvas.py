"""Drawing in a board's own units, so that lines and letters keep their size in any axes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text

from zsim.board.geometry import Box, Point
from zsim.plots.style import INK

NOTHING = "none"
WHITE = "#ffffff"
POINTS_PER_INCH = 72
HALF_CAPITAL = 0.365
"""Half the height of a capital letter, in ems."""
DASHES = (0, (3, 2))


class Layer(IntEnum):
    FLOOR = 1
    PATTERN = 2
    WALL = 3
    GATE = 4
    PIECE = 5
    TEXT = 6


@dataclass(frozen=True)
class Pen:
    layer: Layer
    fill: str = NOTHING
    line: str = NOTHING
    width: float = 0
    dashed: bool = False
    hatch: str | None = None


class Canvas:
    """All the shapes of one pen become one path, which keeps a picture quick and small."""

    def __init__(self) -> None:
        self._paths: dict[Pen, list[Path]] = defaultdict(list)
        self._texts: list[tuple[Text, float]] = []

    def shape(self, ring: Sequence[Point], pen: Pen) -> None:
        self._paths[pen].append(Path([*ring, ring[0]], closed=True))

    def line(self, points: Sequence[Point], pen: Pen) -> None:
        self._paths[pen].append(Path(points))

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = INK,
        align: str = "center",
        bold: bool = False,
    ) -> None:
        """One line, with the middle of its capitals at the height of `at`."""
        x, y = at
        weight = "bold" if bold else "normal"
        written = Text(x, y + HALF_CAPITAL * size, text, color=colour, ha=align, weight=weight)
        self._texts.append((written, size))

    def finish(self, ax: Axes, page: Box) -> None:
        """Put the drawing in the axes, and show just this part of the plane."""
        patches = []
        for pen, paths in self._paths.items():
            patch = PathPatch(
                Path.make_compound_path(*paths),
                facecolor=pen.fill,
                edgecolor=pen.line,
                linestyle=DASHES if pen.dashed else "solid",
                capstyle="butt" if pen.dashed else "projecting",
                hatch=pen.hatch,
                zorder=pen.layer,
                in_layout=False,
                snap=False,
            )
            ax.add_artist(patch)
            patches.append((patch, pen.width))
        for text, _ in self._texts:
            text.set(zorder=Layer.TEXT, in_layout=False, clip_on=False)
            ax.add_artist(text)
        ax.add_artist(_Scale(ax, self._texts, patches))
        ax.set(xlim=(page.x, page.x + page.width), ylim=(page.y + page.height, page.y))
        ax.set_aspect("equal", anchor="N")
        ax.set_axis_off()


class _Scale(Artist):
    """Drawn first, once the axes have their final size, to turn the others' sizes into points."""

    zorder = 0

    def __init__(
        self, ax: Axes, texts: list[tuple[Text, float]], patches: list[tuple[PathPatch, float]]
    ) -> None:
        super().__init__()
        self.set_in_layout(False)
        self._ax, self._texts, self._patches = ax, texts, patches
        self._points = 0.0

    def draw(self, renderer: RendererBase) -> None:
        (left, _), (right, _) = self._ax.transData.transform([(0, 0), (1, 0)])
        points = abs(right - left) * POINTS_PER_INCH / self._ax.figure.dpi
        if points != self._points:  # a change asks an open window to draw again
            self._points = points
            for text, size in self._texts:
                text.set_fontsize(round(size * points, 1))
            for patch, width in self._patches:
                patch.set_linewidth(round(width * points, 2))
