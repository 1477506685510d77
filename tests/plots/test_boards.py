"""Boards and heat maps. A cell's place is read from the grid references in the margins."""

import shutil
import subprocess
import sys
from itertools import combinations

import pytest
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure

import zsim
from tests.runner.tampering import rewritten_manifest
from zsim.plots.boards import board, board_of, heat_map
from zsim.plots.lettering import shortened, width_of, wrapped
from zsim.plots.maps.heat import SCALE, figure_text
from zsim.plots.style import Sheet

# Idle heroes end 2 turns in `a` in each of 3 rounds. Each round 2 enemies come to `d`, and stay.
YARD = '''
format = 1
name = "Yard $x^$ <b>"
rules = "hero"
players = 2
round_limit = 3
[board]
map = """
+---+---+---+
| a   b   c |
+---+-D-+   +
| r O s | d |
+---+---+---+
"""
rooms = ["r", "s"]
start = ["a"]
[enemy_types.statue]
toughness = 3
actions = 0
[decks]
spawn = [{ count = 9, enemy = "statue", amount = [2, 2, 2, 2] }]
[[spawn_points]]
zone = "d"
[[objectives]]
zone = "r"
colour = "blue"
[[goals]]
take = "all"
'''


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    path = tmp_path_factory.mktemp("yard") / "yard.toml"
    path.write_text(YARD, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def played(yard):
    out = yard.with_name("run")
    return zsim.run(yard, players="2,3", policy="idle", games=7, out=out, quiet=True)


def written(ax):
    return [text.get_text() for text in ax.texts]


def middle(ax, reference):
    """The margins are written before anything else."""
    column, row = (next(t for t in ax.texts if t.get_text() == part) for part in reference)
    return column.get_position()[0], row.get_position()[1]


def in_cell(ax, reference):
    x, y = middle(ax, reference)
    places = ((text.get_text(), *text.get_position()) for text in ax.texts)
    return {text for text, at_x, at_y in places if max(abs(at_x - x), abs(at_y - y)) < 0.5}


def fill_of(ax, reference):
    floors = sorted(ax.patches, key=lambda patch: patch.get_zorder())
    point = middle(ax, reference)
    return next(p for p in floors if p.get_path().contains_point(point)).get_facecolor()[:3]


def assert_legible(sheet):
    """No writing lies on other writing, or off the page."""
    sheet.draw_without_rendering()
    boxes = {text: text.get_window_extent() for text in (sheet.ax.title, *sheet.ax.texts)}
    for text, box in boxes.items():
        assert all(sheet.bbox.contains(*corner) for corner in box.corners()), text
    for (one, box), (other, beside) in combinations(boxes.items(), 2):
        assert not box.shrunk(1, 0.8).overlaps(beside.shrunk(1, 0.8)), (one, other)


def test_each_piece_is_in_its_cell_and_the_legend_has_only_what_is_there(yard):
    ax = board(yard, Sheet().ax, set={"enemies": [{"zone": "c", "walker": 3}]})
    assert in_cell(ax, "A1") == {"a", "START"}
    assert in_cell(ax, "C1") == {"c", "3 Wa"}
    assert in_cell(ax, "A2") == {"r", "B"}
    assert in_cell(ax, "C2") == {"d", "S1 R"}
    assert {"Blue objective", "Closed door", "Walker", "Goal: take all objectives"} <= set(
        written(ax)
    )
    assert not {"Closed window", "Open door", "Exit", "Tiles"} & set(written(ax))
    assert ax.get_title() == "Yard $x^$ <b>\nHero Mode, set up for 2 heroes"
    assert sum(fill_of(ax, "B2")) > sum(fill_of(ax, "B1")) + 0.3


def test_the_setup_follows_the_player_count(yard, played):
    ax = board(yard, Sheet().ax, players="3", set={"board.start": ["a", "b"]})
    assert {text[-1] for text in in_cell(ax, "A1")} == {"a", "2"}
    assert {text[-1] for text in in_cell(ax, "B1")} == {"b", "1"}
    assert "3 heroes" in board(played.out, Sheet().ax, cell=1).get_title()


def test_hidden_objectives_are_counted_but_not_given_away(yard):
    hidden = [
        {"zone": zone, "colour": colour, "hidden": True}
        for zone, colour in (("r", "blue"), ("s", "red"), ("c", "red"))
    ]
    ax = board(yard, Sheet().ax, set={"objectives": hidden})
    assert in_cell(ax, "A2") == {"r", "?"}
    assert "Shuffle the face-down objectives: 1 blue, 2 red." in written(ax)


def test_a_rule_that_acts_before_play_is_mentioned(yard):
    rule = {"name": "Head start", "when": "setup", "do": [{"draw_spawn": 1, "at": "spawn_points"}]}
    ax = board(yard, Sheet().ax, set={"special_rules": [rule]})
    assert "Not shown, and applied before play: Head start." in written(ax)


def test_a_crowded_zone_lists_what_it_has_no_room_for(yard):
    kinds = [f"walker{letter}" for letter in "abcdefghijkl"]
    changes = {f"enemy_types.{kind}": {"name": kind, "toughness": 1} for kind in kinds}
    changes |= {"enemies": [{"zone": "b", **dict.fromkeys(kinds, 11)}], "name": "W" * 100}
    sheet = Sheet()
    ax = board(yard, sheet.ax, set=changes)
    shown = [text for text in in_cell(ax, "B1") if text.startswith("11 ")]
    listed = " ".join(written(ax)).count("(11)")
    assert (len(shown) + listed, f"+{listed}" in in_cell(ax, "B1")) == (len(kinds), True)
    assert_legible(sheet)


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        ("house-call", {"underground", "CABIN", "Closed window", "Tiles: upper", "laboratory"}),
        ("dead-trail", {"yellow vault", "VAULT V", "↻ 90°"}),
        ("clash-in-the-metro", {"L BASE", "Z START", "Walker, zombie team"}),
    ],
)
def test_bundled_boards_show_their_own_features_legibly(mission, words):
    sheet = Sheet()
    ax = board(mission, sheet.ax)
    assert words <= set(written(ax))
    assert "reconstructed" in ax.get_title()
    assert ("Spawn icon" in written(ax)) == (mission == "house-call")
    assert_legible(sheet)


def test_lettering_keeps_its_proportion_in_any_axes(yard):
    sizes = []
    for inches in (4, 8):
        figure = Figure(figsize=(inches, inches))
        ax = board(yard, figure.add_subplot())
        figure.draw_without_rendering()
        sizes.append(ax.texts[0].get_fontsize())
    assert sizes[1] == pytest.approx(2 * sizes[0], rel=0.03)


@pytest.mark.parametrize(
    ("measure", "cell", "where", "figure"),
    [
        ("turns", 0, "A1", "6.0"),
        ("turns", 1, "A1", "9.0"),
        ("spawns", 0, "C2", "6.0"),
        ("Toughness in", 0, "C2", "18"),
    ],
)
def test_a_heat_map_gives_figures_per_game_of_one_cell(played, measure, cell, where, figure):
    sheet = Sheet()
    ax = heat_map(played, sheet.ax, measure=measure, cell=cell)
    assert ax is sheet.ax
    assert figure in in_cell(ax, where)
    assert in_cell(ax, "B1") == {"b"}
    assert fill_of(ax, "B1") == (1, 1, 1)
    assert fill_of(ax, where) == pytest.approx(SCALE(1.0)[:3], abs=0.01)
    assert f"{2 + cell} heroes, idle, 7 games" in ax.get_title()
    bar = sheet.axes[-1]
    assert bar.get_xlim() == (0, float(figure))
    assert "per game" in bar.get_xlabel()
    assert_legible(sheet)


def test_a_heat_map_of_nothing_says_so(played):
    sheet = Sheet()
    heat_map(played.out, ax=sheet.ax)
    assert "None in any zone" in sheet.axes[-1].get_xlabel()


def test_the_scale_only_grows_darker():
    colours = (to_rgb(SCALE(shade)) for shade in range(SCALE.N))
    lightness = [0.2126 * red + 0.7152 * green + 0.0722 * blue for red, green, blue in colours]
    assert lightness == sorted(lightness, reverse=True)


def test_figures_keep_two_digits():
    figures = (0.00042, 0.0999, 0.5, 9.96, 123.4)
    assert list(map(figure_text, figures)) == ["0.00042", "0.10", "0.50", "10", "123"]


def test_a_study_s_cell_has_its_own_board(yard, tmp_path):
    change = {"spawn_points.1.zone": "c"}
    zsim.compare(yard, change=change, policy="idle", games=4, out=tmp_path, quiet=True)
    results = zsim.load(tmp_path)
    points = [board_of(results, cell).spawn_points for cell in (0, 1)]
    assert [(zone, piece.number) for ((zone, piece),) in points] == [("d", 1), ("c", 1)]
    assert board_of(results).references["d"] == "C2"
    ax = heat_map(results, Sheet().ax, measure="spawns", cell=1)
    assert in_cell(ax, "C1") == {"c", "6.0", "S1"}


def test_a_cell_that_is_stored_as_a_patch_is_drawn_whole(yard, tmp_path):
    statues = {"enemies": [{"zone": "c", "statue": 3}]}
    playing = {"policy": "idle", "games": 4, "out": tmp_path, "quiet": True}
    zsim.sensitivity(yard, set=statues, only="enemies", **playing)
    results = zsim.load(tmp_path)
    patches = [cell["cell"] for cell in results.manifest["cells"] if cell["content_is_patch"]]
    shown = set().union(*(in_cell(board(results, Sheet().ax, cell=n), "C1") for n in patches))
    assert {"c", "2 St", "4 St"} <= shown


def test_a_heat_map_loads_no_policy_and_no_compiler(played, tmp_path):
    folder = shutil.copytree(played.out, tmp_path / "run")
    with rewritten_manifest(folder) as manifest:
        manifest["cells"][0] |= {"policy": "mine\x1b[0m\x00", "policy_file": "gone.py"}
    script = (
        "import sys, zsim; from zsim.plots.boards import heat_map;"
        "from zsim.plots.style import Sheet;"
        "print(heat_map(zsim.load(sys.argv[1]), ax=Sheet().ax).get_title());"
        "assert 'numba' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script, folder], check=True, capture_output=True)
    assert rb"mine\x1b[0m\x00" in done.stdout


def test_text_is_cut_or_broken_to_fit():
    assert shortened("short", 1, 10) == "short"
    assert width_of(shortened("僵" * 50, 1, 10), 1) <= 10
    assert "".join(wrapped("W" * 50, 1, 10)) == "W" * 50
    assert wrapped("one two three", 1, 5, most=1)[0].endswith("…")


def test_bad_requests_are_refused(played):
    for draw, words in (
        (lambda: heat_map(played, measure="wound"), "Did you mean 'wounds'"),
        (lambda: heat_map(played, cell=2), "no cell 2"),
        (lambda: board(played, players=3), "own player count"),
        (lambda: board("rescue-operation", players="1-3"), "not one player count"),
        (lambda: board("z-wars"), "no board"),
    ):
        with pytest.raises(zsim.InputError, match=words):
            draw()
