"""The map from which a game is set up."""

from collections.abc import Iterator, Sequence

from matplotlib.axes import Axes

from zsim.board.geometry import MARGIN, Box, ZoneShape
from zsim.board.pieces import Setup
from zsim.board.views import View
from zsim.plots.lettering import fitted
from zsim.plots.maps import floor, key, signs
from zsim.plots.maps.badges import Badge, draw_badge, draw_crowd
from zsim.plots.maps.canvas import Canvas, Layer, Pen
from zsim.plots.maps.subject import MissionBoard
from zsim.plots.maps.titles import set_title
from zsim.plots.style import axes, styled

INCHES_A_CELL, LONGEST_SIDE, NARROWEST_INCHES, TITLE_LINE_INCHES = 0.9, 40, 5, 0.24
NARROWEST_KEY, WIDE_KEY, KEY_OVERHANG = 5.5, 8.2, 1.4
"""A key may be wider than its board, to have three columns and keep the page short."""
TITLE_SIZE, MARGIN_SIZE, LABEL_SIZE, ICON_SIZE = 13, 0.19, 0.135, 0.17
LABEL_INSET, LABEL_DROP = 0.1, 0.185
INSET, BELOW_LABEL = 0.1, 0.29
"""Pieces keep this far from a zone's sides and from its top, clear of doors and of the label."""
LABEL_INK = "#434b57"

SEEN = Pen(Layer.PATTERN, "#9fd0f566")
SEEN_LATER = Pen(Layer.PATTERN, line="#5b9bd0", hatch="..")
VIEWER = Badge("round", "HERE", "#0b4f8a", meaning="Seen from here: range 0")
IN_SIGHT = "Seen now, at this range"
BEHIND_GATES = "Seen at this range once a door or window is open"


@styled
def draw_layout(ax: Axes | None, board: MissionBoard, view: View | None) -> Axes:
    geometry, canvas = board.geometry, Canvas()
    badges = signs.badges_by_zone(board.setup, geometry)
    sight = list(_sight(view)) if view else []
    legend = [*(badge for _, badge, _ in reversed(sight)), *signs.in_legend(board.setup, badges)]
    for zone, badge, pen in sight:
        badges.setdefault(zone, []).insert(0, badge)
        floor.fill_zone(canvas, geometry.zones[zone], pen)
    floor.draw_structure(canvas, geometry, board.setup.scene.open_gates, MARGIN_SIZE)
    floor.draw_tile_corners(canvas, geometry)
    crowded = [
        _draw_zone(canvas, zone, signs.icons(board.setup, number), badges.get(number, []))
        for number, zone in enumerate(geometry.zones)
    ]
    page = _draw_key(canvas, board, legend, list(filter(None, crowded)))
    inches, subjects = (
        min(INCHES_A_CELL, LONGEST_SIDE / max(page.width, page.height)),
        _subjects(board, view),
    )
    title_inches = TITLE_LINE_INCHES * (1.5 + len(subjects))
    ax = axes(ax, max(page.width * inches, NARROWEST_INCHES), page.height * inches + title_inches)
    canvas.finish(ax, page)
    set_title(ax, board.mission, subjects, TITLE_SIZE)
    return ax


def _subjects(board: MissionBoard, view: View | None) -> list[str]:
    subjects = [f"{board.words.game}, set up for {board.words.team(board.players)}"]
    if board.guesses:
        subjects[0] += ", on a reconstructed board"
    if view:
        subjects.append(f"What {board.geometry.zones[view.zone].name} sees")
    return subjects


def _sight(view: View) -> Iterator[tuple[int, Badge, Pen]]:
    for zone, distance in view.later.items():
        yield zone, Badge("round", f"({distance})", dashed=True, meaning=BEHIND_GATES), SEEN_LATER
    for zone, distance in view.now.items():
        yield zone, Badge("round", str(distance), VIEWER.fill, meaning=IN_SIGHT), SEEN
    yield view.zone, VIEWER, SEEN


def _draw_zone(
    canvas: Canvas, zone: ZoneShape, icons: Sequence[Badge], badges: Sequence[Badge]
) -> str:
    """Gives a note of the pieces that do not fit, if there are any."""
    box = zone.box
    floor.fill_zone(canvas, zone, Pen(Layer.FLOOR, floor.FLOORS[zone.kind]))
    y, right = box.y + LABEL_DROP, box.x + box.width - LABEL_INSET
    for number, icon in enumerate(icons):
        draw_badge(canvas, icon, (right - (number + 0.5) * ICON_SIZE, y), ICON_SIZE * 0.9)
    label, size = fitted(
        zone.label, LABEL_SIZE, box.width - 2 * LABEL_INSET - ICON_SIZE * len(icons)
    )
    canvas.text((box.x + LABEL_INSET, y), label, size, LABEL_INK, "left")
    room = Box(
        box.x + INSET, box.y + BELOW_LABEL, box.width - 2 * INSET, box.height - BELOW_LABEL - INSET
    )
    left_over = [badge.words or badge.meaning for badge in draw_crowd(canvas, badges, room)]
    return f"Also in {zone.name} (+{len(left_over)}): {'; '.join(left_over)}." if left_over else ""


def _draw_key(
    canvas: Canvas, board: MissionBoard, legend: Sequence[Badge], crowded: Sequence[str]
) -> Box:
    """Gives the page that holds both the board and its key."""
    geometry, setup = board.geometry, board.setup
    across = geometry.width - 2 * MARGIN
    width = max(across, WIDE_KEY if across * KEY_OVERHANG >= WIDE_KEY else NARROWEST_KEY)
    left = (geometry.width - width) / 2
    below = key.Key(canvas, left, geometry.height - MARGIN / 3, width)
    below.notes(crowded)
    entries = key.board_entries(geometry, setup.scene.open_gates)
    below.legend([*entries, *map(key.badge_entry, legend)])
    below.tiles(geometry.levels)
    below.notes(_goals(setup.goals), bold=True)
    below.notes([*setup.notes, *_hints(setup)])
    if board.guesses:
        guesses = ", ".join(board.guesses)
        below.notes(
            [f"Reconstructed, not copied from a box, and may differ from yours: {guesses}."]
        )
    return Box(left - MARGIN, 0, width + 2 * MARGIN, below.y)


def _hints(setup: Setup) -> list[str]:
    kinds = [piece.kind for piece in setup.scene.pieces]
    hints = ["Spawn points are numbered in spawning order."] * (kinds.count("spawn") > 1)
    hints += ["The number before an enemy's letters counts its figures."] * ("enemy" in kinds)
    return [" ".join(hints)] if hints else []


def _goals(goals: Sequence[str]) -> list[str]:
    if len(goals) == 1:
        return [f"Goal: {goals[0]}"]
    return [f"Goal {number}: {goal}" for number, goal in enumerate(goals, start=1)]
