"""The plain-text picture of a board."""

from tests.board.helpers import make
from tests.board.test_fixtures import MANSION
from tests.board.test_maps import ROOMS, SHOP
from tests.board.test_tiles import laid
from zsim.board.render import draw

PICTURE = """\
         A         B         C
    +---------+---------+---------+
    | a Start      b         c    |
  1 |         :         :         |
    |                             |
    +----W----+--D blue-+ ' ' ' ' +
    |   [r]?  |   [s]*  |    d    |
  2 |                   | ~~~~~~~ |
    |         |         | ~~~~~~~ |
    +---------+---------+---------+"""


def shop(between=("b", "s")):
    doors = [{"between": between, "colour": "blue"}]
    icons = {"spawn_icons": ["s"], "bystander_icons": ["r"]}
    return make(SHOP, rooms=ROOMS, blocked=["d"], doors=doors, **icons)


def test_the_picture_shows_walls_gates_rooms_icons_and_marks():
    assert draw(shop(), {0: ["Start"]}) == PICTURE


def test_open_gates_are_drawn_in_lower_case():
    assert "+----W----+--d blue-+" in draw(shop(), open_gates={1})


def test_a_side_door_shows_its_colour():
    assert "D<blue" in draw(shop(("r", "s")))


def test_marks_that_do_not_fit_are_listed_below():
    marks = ["first", "second", "the third", "fourth", "a very long mark"]
    *picture, note = draw(shop(), {0: marks}).splitlines()
    assert note == "a: the third, a very long mark, fourth"
    assert "second" in picture[3]
    assert "..." in picture[4]
    assert {len(line) for line in picture[1:]} == {len(PICTURE.splitlines()[1])}


def test_marks_cannot_carry_control_characters():
    assert "\x1b" not in draw(shop(), {0: ["\x1b[2J", "\x1b[31m a long one"]})


def test_levels_are_titled_and_the_elevator_follows_its_open_doors():
    board = make(**MANSION)
    ground, upper = draw(board, open_gates={2}).split("Level: Upper Floor")
    assert ground.startswith("Level: ground")
    assert "Stairs: h to Upper Floor:l" in ground
    assert "shaft" in ground
    assert "elevator" in upper


def test_six_tiles_fit_in_a_hundred_columns():
    assert max(map(len, draw(laid(["1R"] * 3, ["1R"] * 3)).splitlines())) <= 100
