"""The title over a board."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from zsim.plots.lettering import shortened, wrapped
from zsim.plots.maps.canvas import POINTS_PER_INCH

MOST_LINES = 3
FEWEST_EMS, SMALLEST = 23, 7
"""In narrow axes a title shrinks until a line holds so many ems, but not below so many points."""


def set_title(ax: Axes, mission: str, subjects: Sequence[str], size: float) -> None:
    """The mission's name is cut short if need be, so that what the picture shows never is."""
    room = ax.get_position(original=True).width * ax.figure.bbox.width
    room *= POINTS_PER_INCH / ax.figure.dpi
    size = max(min(size, room / FEWEST_EMS), SMALLEST)
    lines = [shortened(mission, size, room)]
    lines += (line for subject in subjects for line in wrapped(subject, size, room, MOST_LINES))
    ax.set_title("\n".join(lines), fontsize=size, parse_math=False, usetex=False)
