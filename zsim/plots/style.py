"""The look that all charts share."""

import functools
import io
import warnings
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text

P = ParamSpec("P")
T = TypeVar("T")

INK, FAINT, GRID = "#1d2127", "#6b7280", "#e3e6ea"
DANGER = {"blue": "#4a90d9", "yellow": "#f5dc4a", "orange": "#e8862a", "red": "#a3161c"}
"""The game's own four colours. Yellow, Orange and Red grow darker, and so differ for any eye."""
SERIES = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#56b4e9", "#e69f00", "#333333", "#999999")
"""Okabe and Ito's palette for the colour-blind. A marker or a hatch always goes with a colour."""
MARKERS = ("o", "s", "^", "D", "v", "P", "X", "*")

SETTINGS: dict[Any, Any] = {
    # A name with two dollar signs is no formula.
    "text.parse_math": False,
    "text.usetex": False,
    "axes.formatter.use_mathtext": False,
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "font.size": 9,
    "legend.frameon": False,
    "hatch.linewidth": 0.6,
    "svg.fonttype": "none",
    "svg.hashsalt": "zsim",
}


def styled(draw: Callable[P, T]) -> Callable[P, T]:
    """Draw with zsim's settings, and leave the user's own as they were."""

    @functools.wraps(draw)
    def drawn(*arguments: P.args, **options: P.kwargs) -> T:
        # Not `rc_context`, which would also undo what Jupyter sets as its first figure is made.
        usual = {key: mpl.rcParams[key] for key in SETTINGS}
        mpl.rcParams.update(SETTINGS)
        try:
            found = draw(*arguments, **options)
        finally:
            mpl.rcParams.update(usual)
        # The labels of a user's own axes were made before, with the user's settings.
        for text in found.findobj(Text) if isinstance(found, Axes) else ():
            if "$" in text.get_text():
                text.set(parse_math=False, usetex=False)
        return found

    return drawn


def axes(ax: Axes | None, width: float, height: float) -> Axes:
    """The axes given, or else those of a new pyplot figure of this size in inches."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=(width, height), layout="constrained").add_subplot()
    elif isinstance(ax.figure, Sheet):
        ax.figure.set_size_inches(width, height)
    return ax


class Sheet(Figure):
    """A figure for a file. It needs no window, and takes the size that its one chart asks for."""

    @styled
    def __init__(self) -> None:
        super().__init__(layout="constrained")
        FigureCanvasAgg(self)  # whose one renderer remembers the size of each text
        self.ax = self.add_subplot()

    @styled
    def picture(self, kind: str, dpi: int = 150) -> bytes:
        """The bytes of an "svg" or "png" file, which depend on nothing but the drawing."""
        unsigned = {"svg": ("Creator", "Date", "Format", "Type"), "png": ("Software",)}[kind]
        file = io.BytesIO()
        with warnings.catch_warnings():
            if kind == "svg":  # its text is set by whatever shows it, in any alphabet
                warnings.filterwarnings("ignore", "Glyph .* missing from font")
            # Left to itself, savefig would draw everything twice to lay it out.
            if engine := self.get_layout_engine():
                engine.execute(self)
                self.set_layout_engine(None)
            self.savefig(file, format=kind, dpi=dpi, metadata=dict.fromkeys(unsigned))
        return file.getvalue()
