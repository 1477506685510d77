"""The signs that stand for pieces, and how they share a zone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from zsim.board.geometry import Box, Point
from zsim.plots.lettering import width_of
from zsim.plots.maps.canvas import WHITE, Canvas, Layer, Pen
from zsim.plots.maps.colours import ink_on
from zsim.plots.style import INK

Form = Literal["round", "square", "diamond", "pointed", "arrow", "stairs", "burst", "person"]

HEIGHTS = (0.3, 0.27, 0.24, 0.21, 0.185)
"""Badges shrink through these to fit their zone. Any smaller could not be read in print."""
GAP = 0.12
LETTERING = 0.52
OUTLINE = 0.055
"""These three are shares of a badge's height."""
PADDING = {"round": 0.5, "square": 0.3, "pointed": 0.6, "arrow": 0.6, "stairs": 1.0}
"""How much wider than its text a badge is, in heights. Other forms have a fixed width."""
DIAMOND_WIDTH = 1.15
ARC_POINTS = 9
RAYS = 8


@dataclass(frozen=True)
class Badge:
    form: Form
    text: str = ""
    fill: str = WHITE
    dashed: bool = False
    meaning: str = field(default="", compare=False)
    """Its line in the legend, which the badges of one kind share."""
    words: str = field(default="", compare=False)
    """What is said of it where its zone has no room for it."""

    @property
    def width(self) -> float:
        """In heights."""
        if self.form not in PADDING:
            return DIAMOND_WIDTH if self.form == "diamond" else 1
        return max(1, width_of(self.text, LETTERING, bold=True) + PADDING[self.form])


def draw_badge(canvas: Canvas, badge: Badge, centre: Point, height: float) -> None:
    x, y = centre
    pen = Pen(Layer.PIECE, badge.fill, INK, round(OUTLINE * height, 3), badge.dashed)
    for ring in _rings(badge.form, badge.width / 2):
        canvas.shape([(x + across * height, y + down * height) for across, down in ring], pen)
    if badge.text:
        shift = {"stairs": 0.38, "arrow": -0.1}.get(badge.form, 0) * height
        canvas.text((x + shift, y), badge.text, LETTERING * height, ink_on(badge.fill), bold=True)


def _rings(form: Form, half: float) -> list[list[Point]]:
    """A form's outline, one high and `half` to each side of the origin."""
    match form:
        case "round":
            return [[*_arc((half - 0.5, 0), 0.5, -90), *_arc((0.5 - half, 0), 0.5, 90)]]
        case "square":
            return [list(Box(-half, -0.46, 2 * half, 0.92).corners)]
        case "diamond":
            return [[(0, -0.55), (half, 0), (0, 0.55), (-half, 0)]]
        case "pointed":
            right = [(half - 0.28, -0.46), (half, 0), (half - 0.28, 0.46)]
            return [[*right, *((-x, -y) for x, y in right)]]
        case "arrow":
            tip = [(half - 0.4, -0.46), (half, 0), (half - 0.4, 0.46)]
            return [[(-half, -0.46), *tip, (-half, 0.46)]]
        case "stairs":
            flight = [(0, 0.46), (0, 0.15), (0.3, 0.15), (0.3, -0.15), (0.6, -0.15), (0.6, -0.46)]
            return [[*((x - half, y) for x, y in flight), (half, -0.46), (half, 0.46)]]
        case "burst":
            return [[_polar((0, 0), (0.52, 0.24)[n % 2], 180 * n / RAYS) for n in range(2 * RAYS)]]
        case "person":
            head = [*_arc((0, -0.26), 0.2, -90), *_arc((0, -0.26), 0.2, 90)]
            return [head, _arc((0, 0.46), 0.4, 180)]


def _polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _arc(centre: Point, radius: float, start: float) -> list[Point]:
    """Half a circle, clockwise."""
    return [_polar(centre, radius, start + 180 * n / (ARC_POINTS - 1)) for n in range(ARC_POINTS)]


def draw_crowd(canvas: Canvas, badges: Sequence[Badge], room: Box) -> Sequence[Badge]:
    """Draw the badges in rows, as large as fit. Gives those for which there is no room."""
    for shown in range(len(badges), -1, -1):
        left_over = badges[shown:]
        more = [Badge("square", f"+{len(left_over)}", dashed=True)] if left_over else []
        for height in HEIGHTS:
            if places := _places([*badges[:shown], *more], room, height):
                for badge, centre in places:
                    draw_badge(canvas, badge, centre, height)
                return left_over
    return badges


def _places(badges: Sequence[Badge], room: Box, height: float) -> list[tuple[Badge, Point]]:
    """Each badge's centre, or nothing if they do not all fit."""
    rows = _rows(badges, room.width / height)
    tall = (len(rows) * (1 + GAP) - GAP) * height
    if tall > room.height or any(_length(row) * height > room.width for row in rows):
        return []
    places = []
    for number, row in enumerate(rows):
        x = room.centre[0] - _length(row) * height / 2
        y = room.centre[1] - tall / 2 + (number * (1 + GAP) + 0.5) * height
        for badge in row:
            places.append((badge, (x + badge.width * height / 2, y)))
            x += (badge.width + GAP) * height
    return places


def _rows(badges: Sequence[Badge], longest: float) -> list[list[Badge]]:
    """Each badge joins the first row that has room for it."""
    rows: list[list[Badge]] = []
    for badge in badges:
        row = next((row for row in rows if _length([*row, badge]) <= longest), None)
        if row is None:
            rows.append([badge])
        else:
            row.append(badge)
    return rows


def _length(row: Sequence[Badge]) -> float:
    return sum(badge.width + GAP for badge in row) - GAP
