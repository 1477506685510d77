"""Door tokens, levels, stairs and the elevator."""

import pytest

from tests.board.helpers import buildings, gates, make, refusal, seen, steps

HOUSE = """
+---+---+---+---+
| a   a   b   c |
+-D-+-O-+---+-W-+
| r   r D s O t |
+---+---+---+---+
"""
GROUND = """
+---+---+---+
| x D e D y |
+   +---+   +
| k | ^ | y |
+   +   +   +
| h   h   h |
+---+---+---+
"""
UPPER = """
+---+---+---+---+
| l | ^ | m D e |
+---+---+---+---+
"""
MANSION = {
    "levels": [
        {"name": "ground", "map": GROUND, "rooms": list("xykh")},
        {"name": "Upper Floor", "map": UPPER, "rooms": list("lm")},
    ],
    "stairs": [{"bottom": "h", "top": ["upper-floor:l", "UPPER FLOOR:C1"]}],
    "elevator": {"shafts": ["e", "upper-floor:e"]},
}


def house(*doors):
    return make(HOUSE, rooms=list("rst"), doors=doors)


def test_closed_doors_separate_buildings_and_open_ones_join_them():
    assert buildings(house()) == [["r"], ["s", "t"]]
    assert buildings(house({"between": ["s", "r"], "open": True})) == [["r", "s", "t"]]
    assert buildings(house({"between": ["s", "t"]})) == [["r"], ["s"], ["t"]]


def test_a_coloured_door_covers_every_way_between_its_zones():
    board = house({"between": ["a", "r"], "colour": "Blue"})
    assert gates(board)[:2] == [("a", "r", "door", "blue", False)] * 2
    assert steps(board, "r") == set()


def test_a_door_token_can_pierce_a_wall():
    board = house({"between": ["b", "s"], "open": True})
    assert ("b", "s", "door", None, True) in gates(board)
    assert seen(board, "b")["s"] == 1


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (["at"], "'a' borders on b, r."),
        (["aa"], "not two zones side by side"),
        (["ct"], "only a window"),
        (["rs", "sr"], "listed twice"),
    ],
)
def test_misplaced_doors_are_refused(pairs, message):
    error = refusal(HOUSE, rooms=list("rst"), doors=[{"between": list(pair)} for pair in pairs])
    assert message in str(error)
    assert error.place == ("board", "doors", len(pairs) - 1, "between")


def test_stairs_lead_from_the_entrance_to_either_landing_without_sight():
    board = make(**MANSION)
    assert steps(board, "h") == {"k", "y", "Upper Floor:l", "Upper Floor:m"}
    assert steps(board, "upper-floor:l") == {"h"}
    assert len(board.stairs) == 2
    assert all(board.zones[line.a].level == board.zones[line.b].level for line in board.sight)
    assert buildings(board) == [["x", "y", "k", "h"], ["Upper Floor:l"], ["Upper Floor:m"]]


def test_stair_cells_block_sight_and_movement():
    board = make("+---+---+---+\n| a   ^   b |\n+---+---+---+")
    assert (len(board.zones), board.links, board.sight) == (2, (), ())


@pytest.mark.parametrize(("start", "downstairs"), [(None, True), ("upper floor", False)])
def test_both_elevator_doors_are_open_on_its_level_alone(start, downstairs):
    board = make(**{**MANSION, "elevator": {**MANSION["elevator"], "start": start}})
    assert [(gate.kind, gate.open) for gate in board.gates] == [
        ("elevator", downstairs),
        ("elevator", downstairs),
        ("elevator", not downstairs),
    ]
    assert board.elevator == board.zone("e" if downstairs else "upper-floor:e")


def test_the_cabin_is_a_room_in_no_building():
    board = make(**MANSION)
    assert [(board.zones[z].indoor, board.zones[z].building) for z in board.shafts] == [
        (True, None)
    ] * 2
    assert seen(board, "x") == {"e": 1, "k": 1, "h": 2}


@pytest.mark.parametrize(
    ("keys", "place", "message"),
    [
        ({"stairs": [{"bottom": "h", "top": "k"}]}, ("stairs", 0, "top", 0), "same level"),
        ({"stairs": [{"bottom": "h", "top": "m"}]}, ("stairs", 0, "top", 0), "'Upper Floor:m'"),
        ({"elevator": {"shafts": ["e", "x"]}}, ("elevator", "shafts", 1), "two shafts"),
        ({"elevator": {"shafts": ["x", "e"]}}, ("elevator", "shafts", 0), "not closed in"),
        ({"doors": [{"between": ["x", "e"]}]}, ("doors", 0, "between", 1), "elevator shaft"),
        ({"start": ["upper-floor:e"]}, ("start", 0), "elevator shaft"),
        ({"rooms": ["x"]}, ("rooms",), "Move it into"),
        ({"levels": MANSION["levels"][:1] * 2}, ("levels", 1, "name"), "name of its own"),
        ({"levels": [{"name": "top", "map": "+"}]}, ("levels", 0, "map"), "map line 1"),
    ],
)
def test_bad_levels_are_refused_in_their_place(keys, place, message):
    error = refusal(**{**MANSION, **keys})
    assert error.place == ("board", *place)
    assert message in str(error)
