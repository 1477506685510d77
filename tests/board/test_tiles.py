"""Rotating tiles and joining their edges."""

import pytest

from tests.board.helpers import buildings, gates, make, refusal, seen, steps
from zsim.content.board_schema import TileSpec

CORNER = """
+   +   +   +
  a   b   c
+   +-D-+---+
  d | r   r {}
+   +---+-O-+
  e | s O t |
+   +---+---+
"""


def corner(east):
    return TileSpec(map=CORNER.format(east), rooms=list("rst"), spawn_icons=["s"])


LIBRARY = {
    "1R": corner("|"),
    "gap": corner("O"),
    "door": corner("D"),
    "hall": corner(" "),
    "small": TileSpec(map="+---+\n| a |\n+---+"),
    "typo": TileSpec(map=CORNER.format("|"), rooms=["r", "ss"]),
}


def laid(*rows, **keys):
    return make(library=LIBRARY, tiles=list(rows), **keys)


@pytest.mark.parametrize(
    ("slot", "icon", "door"),
    [
        ("1r", "B3", {"B1", "B2"}),
        ("1R@90", "A2", {"C2", "B2"}),
        ("1R @ 180", "B1", {"B3", "A2"}),
        ("1R@270", "C2", {"A2", "B1"}),
    ],
)
def test_tiles_turn_clockwise_and_zones_are_named_by_their_first_cell(slot, icon, door):
    board = laid([slot])
    assert [zone.name for zone in board.zones if zone.spawn_icon] == [icon]
    assert {*gates(board)[0][:2]} == door
    assert board.tiles == ("1R",)


def test_streets_continue_across_tiles():
    assert seen(laid(["1R", "1R"]), "B1") == {"A1": 1, "C1": 1, "D1": 2, "E1": 3, "F1": 4}


@pytest.mark.parametrize(
    ("left", "right", "count"),
    [
        ("gap", "gap", 1),
        ("hall", "hall", 1),
        ("gap", "1R", 2),
        ("1R", "gap", 2),
        ("door", "gap", 2),
    ],
)
def test_matching_openings_join_buildings_and_a_wall_wins(left, right, count):
    board = laid([left, f"{right}@180"])
    assert len(buildings(board)) == count
    assert (("B2", "D2", "door", None, False) in gates(board)) == (left == "door")


def test_an_opening_that_faces_a_street_stays_open():
    assert "D2" in steps(laid(["gap", "1R"]), "B2")


def test_empty_slots_hold_no_zones():
    board = laid(["1R", ""], ["1R", "1R"])
    assert len(board.zones) == 3 * 8
    assert steps(board, "D4") == {"C4", "E4", "D5"}


def test_a_mission_adds_icons_and_blocked_zones_by_grid_reference():
    board = laid(["1R"], bystander_icons=["c2"], blocked=["A3"])
    assert board.zones[board.zone("B2")].bystander_icon
    assert steps(board, "A2") == {"A1"}


@pytest.mark.parametrize(
    ("rows", "place", "message"),
    [
        ([["1R", "1RR"]], ("board", "tiles", 0, 1), "Did you mean '1R'?"),
        ([["1R@45"]], ("board", "tiles", 0, 0), "unknown rotation '45'"),
        ([["1R", "1R"], ["1R"]], ("board", "tiles", 1), "ragged"),
        ([[""]], ("board", "tiles"), "no tile"),
        ([], ("board", "tiles"), "no tile"),
        ([["1R"] * 100], ("board", "tiles"), "too large"),
        ([["hall", "1R"]], ("board", "tiles", 0, 1), "between C2 and D2"),
        ([["small"]], ("tiles", "small", "map"), "3 by 3"),
        ([["typo"]], ("tiles", "typo", "rooms", 1), "unknown zone 'ss'"),
    ],
)
def test_bad_tiles_are_refused_in_their_place(rows, place, message):
    error = refusal(library=LIBRARY, tiles=rows)
    assert error.place == place
    assert message in str(error)
