"""What the charts of the studies' answers share."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from zsim.plots import shapes
from zsim.plots.frame import as_points, finish
from zsim.plots.shapes import Dot
from zsim.report.figures import Row, points
from zsim.report.wording import wording
from zsim.text import side_in_words


def setting(study: Row) -> str:
    players = study.get("players")
    team = [wording(study).team(players)] if isinstance(players, int) else []
    return ", ".join([study["mission"], *team])


def about(study: Row) -> str:
    return f"{setting(study)}, {study['policy']}"


def winner(study: Row) -> str:
    return f"Won by {side_in_words(study['side'])}" if study["side"] else "Win rate"


def estimate(at: str, row: Row, key: str = "win_rate", series: str = "") -> Dot:
    return Dot(at, row[key], row["ci_low"], row["ci_high"], series)


def differences(ax: Axes | None, rows: Sequence[tuple[str, Row]], key: str = "difference") -> Axes:
    found = [estimate(label, row, key) for label, row in rows]
    return shapes.dots(ax, found, [points(dot.value) for dot in found])


def gains(ax: Axes, title: str, subject: str, x: str) -> Axes:
    """Finish a chart of differences, with no change in its middle."""
    reach = max(map(abs, ax.get_xlim()))
    ax.set_xlim(-reach, reach)
    shapes.mark(ax, 0)
    as_points(ax.xaxis)
    return finish(ax, title, subject, x, grid="x")
