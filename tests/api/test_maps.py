"""`zsim map` with --out and --sight."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from matplotlib.image import imread

import zsim
from zsim.cli import main

LANE = '''
format = 1
name = "Lane"
rules = "hero"
[board]
map = """
+---+---+---+---+
| a   b   f   d |
+-W-+-D-+---+   +
| r O s | t O e |
+---+---+---+---+
"""
rooms = ["r", "s", "t"]
blocked = ["f"]
start = ["a"]
[[objectives]]
zone = "r"
[[goals]]
take = "all"
'''
RING = """
+---+---+---+
| a   b   c |
+   +---+   +
| a D c   c |
+---+---+---+
"""
BOARDS = [each["name"] for each in zsim.list_missions() if each["rules"] != "zwars"]


@pytest.fixture
def lane(tmp_path):
    path = tmp_path / "lane.toml"
    path.write_text(LANE, encoding="utf-8")
    return path


def texts(path):
    return [each.text for each in ElementTree.parse(path).findall(".//{*}text")]


def lines(drawn):
    return [
        (line["zone"], line["range"], [gate["kind"] for gate in line["once_open"]])
        for line in drawn["sight"]["sees"]
    ]


def test_sight_counts_a_blocked_zone_and_tells_now_from_later(lane):
    drawn = zsim.draw_map(lane, sight="a")
    assert lines(drawn) == [("b", 1, []), ("r", 1, ["window"]), ("d", 3, [])]
    assert [line["now"] for line in drawn["sight"]["sees"]] == [True, False, True]
    assert drawn["sight"]["sees"][1]["reference"] == "A2"
    assert drawn == zsim.draw_map(lane, sight="a1") == zsim.draw_map(lane, sight="A")
    picture = drawn["map"].split("\n\n")[0]
    assert [picture.count(mark) for mark in ("HERE", " range 1", "(range 1)", "range 3")] == [1] * 4


def test_a_door_that_starts_open_hides_nothing(lane):
    door = {"board.doors": [{"between": ["b", "s"], "open": True}]}
    assert lines(zsim.draw_map(lane, sight="s")) == [("b", 1, ["door"]), ("r", 1, [])]
    assert lines(zsim.draw_map(lane, sight="s", set=door)) == [("b", 1, []), ("r", 1, [])]


def test_a_zone_that_a_door_brings_nearer_has_both_ranges(lane):
    ring = {"board.map": RING, "board.rooms": [], "board.blocked": [], "objectives.1.zone": "c"}
    drawn = zsim.draw_map(lane, sight="a", set=ring)
    assert lines(drawn) == [("b", 1, []), ("c", 1, ["door"]), ("c", 2, [])]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sight": "x"}, "--sight: unknown zone 'x'"),
        ({"sight": "F9"}, "The grid ends at D2"),
        ({"sight": "C1"}, "--sight: zone 'f' is blocked"),
        ({"sight": 3}, "--sight: 3 names no zone"),
        ({"out": "lane.pdf"}, "ends in .svg or .png"),
    ],
)
def test_bad_options_are_refused(lane, options, words):
    with pytest.raises(zsim.InputError) as caught:
        zsim.draw_map(lane, **options)
    assert words in str(caught.value)


def test_a_game_without_a_board_has_no_picture_and_no_sight(tmp_path):
    with pytest.raises(zsim.InputError, match="--out: Z Wars has no board"):
        zsim.draw_map("z-wars", out=tmp_path / "table.svg")
    with pytest.raises(zsim.InputError, match="--sight: Z Wars has no board"):
        zsim.draw_map("z-wars", sight="A1")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("mission", BOARDS)
def test_every_bundled_board_is_drawn_with_no_word_cut_short(mission, tmp_path):
    drawn = zsim.draw_map(mission, out=tmp_path / "map.svg")
    written = texts(drawn["out"])
    assert mission in written
    assert not [text for text in written if "…" in text]


def test_the_same_map_gives_the_same_file(lane, tmp_path):
    first, second = tmp_path / "new" / "a.svg", tmp_path / "b.SVG"
    zsim.draw_map(lane, out=first)
    zsim.draw_map(lane, out=second)
    assert first.read_bytes() == second.read_bytes()


def test_names_stay_text_in_an_svg(lane, tmp_path):
    name, enemy = "<script>$x^$ & Ночь 僵尸", "</text><b>$y$"
    changes = {
        "name": name,
        "enemy_types.odd": {"name": enemy, "toughness": 1},
        "enemies": [{"zone": "b", "odd": 2}],
    }
    drawn = zsim.draw_map(lane, set=changes, out=tmp_path / "map.svg")
    assert {name, enemy} <= set(texts(drawn["out"]))
    assert "<script" not in (tmp_path / "map.svg").read_text(encoding="utf-8")
    assert drawn["notices"] == []


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "notices"), [("Ночь $x^$", 0), ("僵尸", 1)])
def test_a_png_says_when_its_font_lacks_a_letter(lane, tmp_path, name, notices):
    drawn = zsim.draw_map(lane, set={"name": name}, out=tmp_path / "map.png")
    assert len(drawn["notices"]) == notices
    assert min(imread(drawn["out"]).shape[:2]) > 500


def test_the_command_says_where_the_file_is_and_what_is_in_sight(lane, tmp_path):
    out = tmp_path / "map.svg"
    arguments = ["map", str(lane), "--sight", "b1", "--out", str(out)]
    printed = CliRunner().invoke(main, arguments).stdout
    assert f"The map is in {out}" in printed
    assert "once the door between b and s is open" in printed
    assert {"What b sees", "HERE", "(1)"} <= set(texts(out))
    document = json.loads(CliRunner().invoke(main, [*arguments, "--json"]).stdout)
    assert (document["out"], document["sight"]["zone"]) == (str(out), "b")


def test_a_map_in_the_terminal_needs_neither_matplotlib_nor_numba(lane):
    script = (
        "import sys, zsim; zsim.draw_map(sys.argv[1], sight='a');"
        "assert not {'matplotlib', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, str(lane)], check=True)
