"""The rulebook's Line of Sight section, case by case."""

from tests.board.helpers import make, seen

CROSSING = """
+---+---+---+---+---+
| a   b   c   d | e |
+   +   +---+---+---+
| f   g |   |   |   |
+---+---+---+---+---+
"""


def test_streets_are_seen_in_straight_lines_up_to_a_wall():
    assert seen(make(CROSSING), "a") == {"b": 1, "c": 2, "d": 3, "f": 1}


def test_range_counts_zones_and_starts_from_any_cell():
    board = make("""
        +---+---+---+---+---+
        | a   a   b   b   c |
        +---+   +---+---+---+
        |   | d |   |   |   |
        +---+---+---+---+---+
    """)
    assert seen(board, "a") == {"b": 1, "c": 2, "d": 1}


def test_a_room_sees_only_the_next_room():
    drawing = """
        +---+---+---+
        | r O s O t |
        +---+---+---+
    """
    board = make(drawing, rooms=list("rst"))
    assert seen(board, "r") == {"s": 1}
    assert seen(board, "s") == {"r": 1, "t": 1}


def test_a_large_room_is_seen_whole_from_inside_and_one_zone_deep_from_outside():
    drawing = """
        +---+---+---+---+---+
        | a O r   s   t O u |
        +---+---+---+---+---+
    """
    board = make(drawing, rooms=list("rstu"))
    assert seen(board, "a") == {"r": 1}
    assert seen(board, "r") == {"a": 1, "s": 1, "t": 2}
    assert seen(board, "s") == {"r": 1, "t": 1}
    assert seen(board, "u") == {"t": 1}


def test_a_room_sees_down_the_street_and_one_zone_into_the_building_opposite():
    drawing = """
        +---+---+---+---+---+
        | r O a   b O s   t |
        +---+---+---+---+---+
    """
    board = make(drawing, rooms=list("rst"))
    assert seen(board, "r") == {"a": 1, "b": 2, "s": 3}
    assert seen(board, "t") == {"s": 1}


def test_closed_doors_and_windows_block_sight():
    drawing = """
        +---+---+---+---+
        | r D a   b W s |
        +---+---+---+---+
    """
    board = make(drawing, rooms=list("rs"))
    assert seen(board, "r") == {}
    assert seen(board, "a") == {"b": 1}
    assert seen(board, "r", all_open=True) == {"a": 1, "b": 2, "s": 3}
    assert [line.gates for line in board.sight if (line.a, line.b) == (0, 3)] == [{0, 1}]


def test_the_fountain_is_seen_through_but_never_seen_or_entered():
    board = make("+---+---+---+\n| a   f   b |\n+---+---+---+", blocked=["f"])
    assert seen(board, "a") == {"b": 2}
    assert seen(board, "f") == {}
    assert board.links == ()


def test_a_line_that_needs_a_gate_is_kept_only_if_nothing_is_better():
    drawing = """
        +---+---+
        | a   a |
        +-W-+-{}-+
        | r   r |
        +---+---+
    """

    def needs(mark):
        board = make(drawing.format(mark), rooms=["r"])
        return [line.gates for line in board.sight if line.a == 0]

    assert needs("O") == [set()]
    assert needs("D") == [{0}, {1}]


def test_a_shorter_line_through_a_door_stands_beside_a_longer_open_one():
    board = make("""
        +---+---+---+
        | a   a D c |
        +   +---+   +
        | a   b   c |
        +---+---+---+
    """)
    lines = [(line.range, line.gates) for line in board.sight if (line.a, line.b) == (0, 1)]
    assert lines == [(1, {0}), (2, set())]
