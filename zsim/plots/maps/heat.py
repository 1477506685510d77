"""A board whose zones are coloured by a figure."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import ListedColormap, Normalize, to_hex
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from zsim.board.geometry import MARGIN, Box, ZoneShape
from zsim.plots.lettering import fitted, width_of
from zsim.plots.maps import floor
from zsim.plots.maps.canvas import WHITE, Canvas, Layer, Pen
from zsim.plots.maps.colours import initial, ink_on
from zsim.plots.maps.subject import MissionBoard
from zsim.plots.maps.titles import set_title
from zsim.plots.style import axes

SHADES = 24
SCALE = ListedColormap(mpl.colormaps["magma_r"](np.linspace(0.02, 0.7, SHADES)))
"""It only grows darker, and so reads the same to any eye. Walls still show on its dark end."""
WORTH_WRITING, MOST_WRITTEN = 0.05, 30
"""A figure is written if it is this share of the largest, and among so many of the largest."""
INCHES_A_CELL, NARROWEST, WIDEST, TALLEST = 0.52, 4.2, 6.4, 8
TITLE_LINE_INCHES, LETTERS_AN_INCH, BAR_INCHES = 0.225, 10, 0.9
NARROWEST_PAGE = 5
BAR_SHAPE: dict[str, Any] = {"shrink": 0.8, "aspect": 30, "pad": 0.01}
TITLE_SIZE, MARGIN_SIZE, FIGURE_SIZE, LABEL_SIZE = 10, 0.24, 0.3, 0.17
INSET, LABEL_DROP, TAG_RISE = 0.1, 0.2, 0.22


def draw_heat(
    ax: Axes | None, board: MissionBoard, figures: Sequence[float], unit: str, subject: str
) -> Axes:
    """`figures` has one for each zone. A zone whose figure is 0 stays white."""
    geometry, canvas, top = board.geometry, Canvas(), max(figures)
    scale = ScalarMappable(Normalize(0, top or 1), SCALE)
    tags, least = _tags(board), _least_written(figures)
    for number, (zone, figure) in enumerate(zip(geometry.zones, figures, strict=True)):
        fill = to_hex(SCALE(figure / top)) if figure else WHITE
        floor.fill_zone(canvas, zone, Pen(Layer.FLOOR, fill))
        written = figure_text(figure) if figure and figure >= least else ""
        _write_zone(canvas, zone, written, tags.get(number, []), ink_on(fill))
    floor.draw_structure(canvas, geometry, board.setup.scene.open_gates, MARGIN_SIZE)

    width = max(geometry.width, NARROWEST_PAGE)
    page = Box((geometry.width - width) / 2, 0, width, geometry.height - MARGIN / 2)
    inches = min(max(width * INCHES_A_CELL, NARROWEST), WIDEST)
    height = min(inches * page.height / width, TALLEST)
    title_lines = 1 + math.ceil(len(subject) / (LETTERS_AN_INCH * inches))
    ax = axes(ax, inches, height + title_lines * TITLE_LINE_INCHES + BAR_INCHES)
    canvas.finish(ax, page)
    set_title(ax, board.mission, [subject], TITLE_SIZE)
    _draw_bar(ax, scale, f"{unit}\n{_caption(board, figures)}")
    return ax


def figure_text(figure: float) -> str:
    """To two digits, or to the unit from 10 up."""
    rounded = float(f"{figure:.2g}")
    decimals = max(0, 1 - math.floor(math.log10(rounded)))
    return f"{figure:.{decimals}f}"


def _least_written(figures: Sequence[float]) -> float:
    largest = sorted(figures)[-MOST_WRITTEN:]
    return max(largest[0], WORTH_WRITING * largest[-1])


def _tags(board: MissionBoard) -> dict[int, list[str]]:
    """The landmarks by which a reader finds their way."""
    tags: dict[int, list[str]] = defaultdict(list)
    for piece in board.setup.scene.pieces:
        if piece.kind in ("spawn", "exit", "base", "start") and piece.text:
            words = tags[piece.zone]
            if piece.side and initial(piece.side) not in words:
                words.append(initial(piece.side))
            words.append(f"S{piece.number}" if piece.kind == "spawn" else piece.kind)
    return tags


def _caption(board: MissionBoard, figures: Sequence[float]) -> str:
    least = _least_written(figures)
    shades = "White: none" if least else "None in any zone"
    if faint := [figure for figure in figures if 0 < figure < least]:
        shades += f". No number: {figure_text(max(faint))} at most"
    sides = dict.fromkeys(piece.side for piece in board.setup.scene.pieces if piece.side)
    tags = ["S: spawn point"] * bool(board.spawn_points)
    tags += (f"{initial(side)}: {side} team" for side in sides)
    return "\n".join([shades, ". ".join(tags)]).strip()


def _write_zone(canvas: Canvas, zone: ZoneShape, figure: str, tags: list[str], ink: str) -> None:
    box, room = zone.box, zone.box.width - 2 * INSET
    # A zone of tiles is named for its first cell, which the margins give.
    if figure or not zone.reference.endswith(zone.label) or zone.kind == "vault":
        label, size = fitted(zone.label, LABEL_SIZE, room)
        canvas.text((box.x + INSET, box.y + LABEL_DROP), label, size, ink, "left")
    if figure:
        size = min(FIGURE_SIZE, room / width_of(figure, 1, bold=True))
        canvas.text(box.centre, figure, size, ink, bold=True)
    if tags:
        at = box.centre[0], box.y + box.height - TAG_RISE
        canvas.text(at, *fitted(" ".join(tags), LABEL_SIZE, room + INSET / 2), ink)


def _draw_bar(ax: Axes, scale: ScalarMappable, label: str) -> None:
    bar = ax.figure.colorbar(scale, ax=ax, location="bottom", label=label, **BAR_SHAPE)
    bar.locator = MaxNLocator(5)
    bar.formatter = StrMethodFormatter("{x:g}")
