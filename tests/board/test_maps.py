"""Reading drawn maps: what the marks mean, untidy files, and refusals."""

from textwrap import indent

import pytest

from tests.board.helpers import buildings, gates, make, refusal, steps
from zsim.board.grid import cell_at, reference

SHOP = """\
+---+---+---+
| a   b   c |
+-W-+-D-+   +
| r O s | d |
+---+---+---+
"""
ROOMS = ["r", "s"]


def test_marks_become_links_gates_and_buildings():
    board = make(SHOP, rooms=ROOMS, spawn_icons=["s"], bystander_icons=["A2"], exit="d")
    assert [steps(board, zone) for zone in "bcs"] == [{"a", "c"}, {"b", "d"}, {"r"}]
    assert gates(board) == [("a", "r", "window", None, False), ("b", "s", "door", None, False)]
    assert buildings(board) == [["r", "s"]]
    assert [zone.name for zone in board.zones if zone.spawn_icon] == ["s"]
    assert [zone.name for zone in board.zones if zone.bystander_icon] == ["r"]
    assert board.zones[board.exit].name == "d"


@pytest.mark.parametrize(
    "untidy",
    [
        indent(SHOP, "    "),
        indent(SHOP, "\t"),
        SHOP.replace("\n", "\r\n"),
        SHOP.replace("\n", "   \n"),
        SHOP.replace(" ", "\N{NO-BREAK SPACE}"),
        f"\n  \n{SHOP}\n\n  ",
        SHOP.lower(),
        SHOP.replace("-D-", " D "),
    ],
)
def test_untidy_maps_read_like_the_clean_one(untidy):
    assert make(untidy, rooms=["R", " s "]) == make(SHOP, rooms=ROOMS)


def test_the_first_line_sets_the_width_of_each_column():
    board = make("+------+-+---+\n|Lobby  1 end|\n+------+-+---+", start=["LOBBY", 1])
    assert [zone.name for zone in board.zones] == ["Lobby", "1", "end"]
    assert board.start == (0, 1)


def test_a_label_is_tried_before_a_grid_reference():
    board = make("+----+----+\n| b1   x  |\n+----+----+")
    assert (board.zone("B1"), board.zone("a1"), board.zone("X")) == (0, 0, 1)


def test_a_passage_to_no_zone_is_a_wall():
    board = make("+-D-+---+---+\n| a       b O\n+---+---+---+")
    assert (board.links, board.gates, board.sight) == ((), (), ())


@pytest.mark.parametrize(("cell", "text"), [((3, 1), "B4"), ((0, 25), "Z1"), ((11, 26), "AA12")])
def test_grid_references(cell, text):
    assert reference(cell) == text
    assert cell_at(text.lower()) == cell


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("| a   b   c |", "| a   b |", "line 2, column 10: the map is ragged"),
        ("| a   b   c |", "| a   b   c  |", "line 2, column 14: the map is ragged"),
        ("| r O s", "| r X s", "line 4, column 5: unknown mark 'X'"),
        ("-W-", "-Q-", "line 3, column 2: unknown mark '-Q-'"),
        ("-W-+", "---W", "line 3, column 5: 'W' stands where a + post belongs"),
        (" b ", " ? ", "line 2, column 6: '?' is not a zone label"),
        (" d ", " a ", "line 4, column 11: label 'a' is used for cells that do not touch"),
        (" b ", " A ", "line 2, column 7: labels 'a' and 'A' differ only in letter case"),
        ("r O s", "r O r", "line 4, column 5: this opening has zone 'r' on both sides"),
        ("s | d", "s   d", "line 4, column 9: nothing divides room 's' from street 'd'"),
        ("d |\n+---+---+---+", "d |", "line 4, column 1: the map stops in the middle"),
        (SHOP, "a b c", "line 1, column 1: the map does not start with a line of + posts"),
        (SHOP, "", "the map does not start with a line of + posts"),
        (SHOP, "+---+\n|   |\n+---+", "the map has no zone"),
        (SHOP, "+-" * 500 + "+", "too large"),
    ],
)
def test_a_bad_map_is_refused_with_its_line_and_column(old, new, message):
    error = refusal(SHOP.replace(old, new), rooms=ROOMS)
    assert message in error.cause
    assert error.place == ("board", "map")
    assert error.remedy


@pytest.mark.parametrize(
    ("keys", "place", "message"),
    [
        ({"rooms": ["r", "ss"]}, ("rooms", 1), "Did you mean 's'?"),
        ({"start": ["a", "H9"]}, ("start", 1), "The grid ends at C2."),
        ({"start": ["d"], "blocked": ["d"]}, ("start", 0), "is blocked"),
        ({"exit": "d", "blocked": ["d"]}, ("exit",), "is blocked"),
        ({"exit": "attic:d"}, ("exit",), "unknown level 'attic'"),
        ({"spawn_icons": ["a"]}, ("spawn_icons", 0), "not a room"),
        ({"blocked": ["b"]}, (), "leads into a blocked zone"),
        ({"tiles": [["1R"]]}, (), "both `map` and `tiles`"),
        ({"map": None}, (), "no layout"),
    ],
)
def test_bad_keys_are_refused_in_their_place(keys, place, message):
    error = refusal(SHOP, **{"rooms": ROOMS, **keys})
    assert error.place == ("board", *place)
    assert message in str(error)
