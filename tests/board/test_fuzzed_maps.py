"""Any text gives a board that packs and draws, or an error with a place and a remedy."""

from hypothesis import given
from hypothesis import strategies as st

from tests.board.bundled import library
from tests.board.layouts import drawing, random_layout
from zsim.board.geometry import lay_out
from zsim.board.render import draw_view
from zsim.board.views import view_from
from zsim.content.board_schema import BoardSpec, TileSpec
from zsim.errors import InputError
from zsim.kernel.layout import Ground
from zsim.kernel.native.records import new
from zsim.rulesets.ground import fitting_board, pack_ground

MARKS = "+-| \nODWodw^abz01_"
STRAYS = "\t\r\x00\x0b\x1c\x85\u00a0\u2028\u0301\u00df\u0130\u4e2d\u0663\u2014\U0001f9df"
CHARACTERS = st.sampled_from(MARKS) | st.sampled_from(STRAYS)
REFERENCES = st.sampled_from(["z0", "Z1", "A1", "b2", "A0", "ZZ999", "", ":", "up:A1", "red vault"])
TILES = library()


def build(known=TILES, **keys):
    """The board, or None if it is refused."""
    try:
        board = fitting_board(BoardSpec(**keys), known, True)
    except InputError as error:
        assert error.place[0] in ("board", "tiles")
        assert error.remedy
        return None
    pack_ground(new(Ground), board)
    assert len(lay_out(board).zones) == len(board.zones)
    assert draw_view(board, view_from(board, keys["start"][0], frozenset()), frozenset())
    lines = {(line.a, line.b, line.range, line.gates) for line in board.sight}
    assert lines == {(b, a, distance, gates) for a, b, distance, gates in lines}
    return board


@st.composite
def spoilt_maps(draw, sides):
    """A valid map after a few slips of the hand, and its rooms."""
    rows, columns = draw(sides), draw(sides)
    labels, rooms, _, marks = random_layout(draw(st.randoms(use_true_random=True)), rows, columns)
    text = drawing(labels, marks, rows, columns)
    for _ in range(draw(st.integers(0, 3))):
        at, typed = draw(st.integers(0, len(text))), draw(CHARACTERS)
        lines = text.split("\n")
        line = at % len(lines)
        slips = [
            text[:at] + typed + text[at + 1 :],
            text[:at] + typed + text[at:],
            text[:at] + text[at + 1 :],
            "\n".join(lines[:line] + lines[line + 2 :]),
            "\n".join(lines[: line + 2] + lines[line:]),
        ]
        text = draw(st.sampled_from([slips[0], slips[0], *slips]))
    return text, rooms


@given(st.text() | st.text(CHARACTERS) | st.text(CHARACTERS).map("+-+-+\n{}\n+-+-+".format))
def test_any_text_as_a_map(text):
    build(map=text, start=["A1"])


@given(spoilt_maps(st.integers(1, 5)), st.lists(REFERENCES, max_size=2))
def test_a_spoilt_map(drawn, between):
    doors = [{"between": between}] * (len(between) == 2)
    build(map=drawn[0], rooms=drawn[1], start=["A1"], doors=doors)


@given(spoilt_maps(st.just(3)), st.sampled_from(["", "@90", "@180", "@270"]))
def test_a_spoilt_tile_beside_a_bundled_one(drawn, turn):
    tiles = TILES | {"mine": TileSpec(map=drawn[0], rooms=drawn[1])}
    build(tiles, tiles=[[f"mine{turn}", next(iter(TILES))]], start=["A1"])


SLOTS = st.builds(
    str.__add__,
    st.sampled_from(sorted(TILES)) | st.sampled_from(["", "-", "@", "nothing"]),
    st.sampled_from(["", "", "", "@90", "@180", " @ 270", "@45", "@@", "@\u0669"]),
)


@given(st.lists(st.lists(SLOTS, max_size=3), max_size=3), REFERENCES)
def test_any_rows_of_tiles(rows, blocked):
    build(tiles=rows, start=["A1"], blocked=[blocked] * (blocked == "b2"))


@given(st.lists(REFERENCES, min_size=4, max_size=4), st.sampled_from(["stairs", "lift", "vault"]))
def test_any_references_in_fixtures(refs, fixture):
    level = {"map": "+--+--+\n|z0 z1|\n+-D+--+\n|a |b |\n+--+--+", "rooms": ["a", "b"]}
    keys = {
        "stairs": {"stairs": [{"bottom": refs[0], "top": refs[1:3]}]},
        "lift": {"elevator": {"shafts": ["a", "up:a", *refs[:1]][: 2 + (refs[1] == "")]}},
        "vault": {"vaults": [{"colour": "red", "doors": refs[:2]}]},
    }[fixture]
    levels = [level | {"name": "down"}, level | {"name": "up"}]
    build(levels=levels, start=["z0"], exit=refs[3], **keys)


def test_a_map_that_is_not_spoilt_is_built():
    assert len(build(map="+-+-+\n|a b|\n+-+-+", start=["A1"]).zones) == 2
