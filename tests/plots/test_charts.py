"""Each chart shows the figures of the tables, labelled, and inside its frame."""

import itertools
import xml.etree.ElementTree as ET

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure

import zsim
from tests.samples import rows_of
from tests.shown import RUDE_HERO
from zsim import plots
from zsim.plots.lettering import folded
from zsim.plots.style import DANGER, Sheet

SHOWN_ON = {
    "balance": ["balance"],
    "card_effects": ["cards"],
    "card_use": ["rude", "quests", "seats"],
    "comparison": ["compare"],
    "danger_timeline": ["shop", "lean", "teams", "one game"],
    "hero_effects": ["rude", "lineups"],
    "loss_causes": ["shop", "quests", "rude", "mixed"],
    "mission_ranking": ["quests", "sweep", "rude"],
    "playtests": ["playtests"],
    "pressure_by_players": ["shop"],
    "pressure_by_round": ["shop", "quests"],
    "pressure_by_spawn_point": ["siege", "quests", "lean"],
    "score_by_round": ["teams"],
    "sensitivity": ["sensitivity"],
    "side_balance": ["teams", "seats", "mixed"],
    "skill": ["skill"],
    "survival": ["shop", "rude", "seats", "one game"],
    "sweep": ["sweep"],
    "synergies": ["rude", "lineups"],
    "teams": ["lineups"],
    "tournament": ["tournament"],
    "turn_order": ["teams", "seats"],
    "win_rate_by_players": ["shop", "sweep", "rude", "seats"],
    "win_rates": ["sweep", "rude", "mixed", "cards"],
}
BOARDS = {"board", "heat_map"}
pytestmark = pytest.mark.filterwarnings("error", "ignore:Glyph")


def drawn(chart, results, **options):
    sheet = Sheet()
    assert getattr(plots, chart)(results, sheet.ax, **options) is sheet.ax
    return sheet


def words(sheet):
    return ["".join(each.itertext()) for each in ET.fromstring(sheet.picture("svg")).iter()]


def labels(ax):
    return [label.get_text() for label in ax.get_yticklabels()]


def test_every_chart_is_tried():
    assert SHOWN_ON.keys() | BOARDS == set(plots.__all__)


@pytest.mark.parametrize(("chart", "run"), [(c, r) for c, runs in SHOWN_ON.items() for r in runs])
def test_it_is_labelled_and_nothing_leaves_the_frame_or_collides(chart, run, played):
    before = dict(mpl.rcParams)
    sheet = drawn(chart, played(run))
    sheet.draw_without_rendering()
    ax, frame = sheet.ax, sheet.bbox.padded(1)
    assert dict(mpl.rcParams) == before
    assert ax.get_title("left").strip()
    assert ax.get_xlabel()
    assert ax.get_ylabel() or ax.yaxis_inverted()  # rows are labelled one by one
    assert ax.bbox.width > 0.3 * frame.width
    rows = ax.get_yticklabels() if ax.yaxis_inverted() else []
    parts = [*ax.texts, *rows, ax.xaxis.label, ax.yaxis.label, *filter(None, [ax.get_legend()])]
    boxes = [box for part in parts if (box := part.get_window_extent()).width]
    for box in (*boxes, ax._left_title.get_window_extent()):
        assert frame.contains(*box.min)
        assert frame.contains(*box.max)
    for one, other in itertools.combinations(boxes, 2):
        assert not one.padded(-1).overlaps(other.padded(-1))


def test_without_axes_it_makes_a_figure_and_with_them_it_keeps_their_size(played):
    mpl.use("agg")
    ax = plots.survival(played("shop").out)
    assert ax.figure.axes == [ax]
    mpl.pyplot.close(ax.figure)
    left, right = Figure(figsize=(12, 4)).subplots(1, 2)
    assert plots.comparison({"out": played("compare").out}, right) is right
    assert tuple(right.figure.get_size_inches()) == (12, 4)
    assert not left.lines


def test_win_rates_by_player_count(played):
    results = played("shop")
    ax = drawn("win_rate_by_players", results).ax
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["random", "novice"]
    for policy, line, bars in zip(("random", "novice"), ax.lines, ax.collections, strict=True):
        wins = [len(rows_of(results.out, policy=policy, players=n, won=True)) for n in (1, 2)]
        assert line.get_xydata().tolist() == [[1, wins[0] / 400], [2, wins[1] / 400]]
        intervals = results.summary.filter(policy=policy).select("ci_low", "ci_high").rows()
        assert [tuple(bar[:, 1]) for bar in bars.get_segments()] == intervals


def test_missions_stand_in_order_beside_their_labels(played):
    results = played("quests")
    ax = drawn("mission_ranking", results).ax
    printed = {"Famine": "Medium", "Big Game Hunting": "Easy", "The Hunger": "Easy"}
    rates = [len(rows_of(results.out, mission=name, won=True)) / 200 for name in labels(ax)]
    assert ax.lines[0].get_xdata().tolist() == rates == sorted(rates, reverse=True)
    assert [note.get_text() for note in ax.texts[:3]] == [printed[name] for name in labels(ax)]


def test_a_sweep_puts_each_rate_at_its_value(played):
    results = played("sweep")
    cells = results.summary.filter(mission="Corner shop", policy="novice")["cell"]
    (line,) = drawn("sweep", results, cells=cells, path="Heroes.Scout.Health").ax.lines
    for health, rate in line.get_xydata():
        where = {"mission": "Corner shop", "policy": "novice", "heroes.scout.health": health}
        assert rate == len(rows_of(results.out, won=True, **where)) / 100


def test_too_many_series_are_cut_and_the_title_says_so(played, monkeypatch):
    monkeypatch.setattr("zsim.plots.rates.MOST_SERIES", 9)
    ax = drawn("win_rate_by_players", played("sweep")).ax
    assert len(labels(ax)) == 9
    assert "the first 9 of 20" in ax.get_title("left")


def test_loss_causes_add_up_to_the_games_lost(played):
    results = played("quests")
    ax = drawn("loss_causes", results).ax
    lengths = np.sum([[bar.get_width() for bar in bars] for bars in ax.containers], axis=0)
    lost = [len(rows_of(results.out, mission=name, won=False)) / 200 for name in labels(ax)]
    assert len(ax.containers) > 2
    assert lengths == pytest.approx(lost)


def test_a_siege_that_is_known_in_full(played):
    """Every game is lost in round 4, after one walker has come in each of three rounds."""
    lost, running, won = (band.get_data() for band in drawn("survival", played("siege")).ax.patches)
    assert lost.values.tolist() == [0, 0, 0, 1]
    assert (running.values - running.baseline).tolist() == [1, 1, 1, 0]
    assert (won.values == won.baseline).all()
    ax = drawn("pressure_by_spawn_point", played("siege")).ax
    assert (labels(ax), ax.patches[0].get_width()) == (["S1 red in c (C1)"], 3)


def test_pressure_says_how_many_games_it_rests_on(played):
    results = played("shop")
    sheet = drawn("pressure_by_round", results, cell=3)
    (top,) = sheet.ax.child_axes
    for played_round, label in zip(top.get_xticks(), top.get_xticklabels(), strict=True):
        going_on = rows_of(results.out, "rounds", cell=3, round=played_round + 1)
        assert label.get_text() == str(len(going_on))
    brought = rows_of(results.out, "rounds", cell=3, round=1, last=False)
    removed = rows_of(results.out, "rounds", cell=3, round=2)
    expected = sum(r["toughness_in"] for r in brought) / sum(r["toughness_out"] for r in removed)
    assert sheet.ax.lines[0].get_xydata()[0].tolist() == [1, expected]


def test_seats_are_not_confused_with_turn_order(played):
    results = played("seats")
    for chart, column, first in (
        ("side_balance", "winner", "seat 1"),
        ("turn_order", "winner_order", 1),
    ):
        wins = [len(rows_of(results.out, players=n, **{column: first})) for n in (2, 3)]
        assert drawn(chart, results).ax.lines[0].get_xdata().tolist() == [n / 200 for n in wins]


def test_danger_keeps_its_four_colours_and_neighbours_differ_in_lightness(played):
    bands = drawn("danger_timeline", played("shop")).ax.patches
    assert [to_hex(band.get_facecolor()) for band in bands] == list(DANGER.values())
    hues = [360 * mpl.colors.rgb_to_hsv(to_rgb(colour))[0] for colour in DANGER.values()]
    assert hues == pytest.approx([215, 55, 30, 355], abs=10)
    greys = [np.dot(to_rgb(colour), (0.3, 0.59, 0.11)) for colour in DANGER.values()]
    assert min(np.abs(np.diff(greys))) > 0.2


def test_a_name_stays_text_even_if_the_figure_is_saved_later(played, tmp_path):
    ax = plots.hero_effects(played("rude"), Figure().add_subplot())
    ax.figure.savefig(tmp_path / "chart.png")  # it would fail on a name read as a formula
    sheet = drawn("hero_effects", played("rude"))
    assert b"<script" not in sheet.picture("svg")
    assert set(RUDE_HERO.split()) <= {word for text in words(sheet) for word in text.split()}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Short", ["Short"]),
        ("one two, three four", ["one two,", "three four"]),
        ("aaaa.bbbb.cccc", ["aaaa.bbbb.", "cccc"]),
        ("abcdefghijklmnop, 2 heroes", ["abcde…op,", "2 heroes"]),
        ("a" * 30 + "z", ["a" * 10, "…aaaaaaaaz"]),
        ("a\nb\x1b", ["a\\nb\\x1b"]),
    ],
)
def test_long_labels(text, lines):
    assert folded(text, 10).split("\n") == lines


@pytest.mark.parametrize(
    ("chart", "run", "options", "cause"),
    [
        ("pressure_by_round", "lean", {}, "--full"),
        ("pressure_by_players", "siege", {}, "nothing was removed"),
        ("danger_timeline", "seats", {}, "no danger levels"),
        ("side_balance", "shop", {}, "for competitive games"),
        ("mission_ranking", "seats", {}, "for co-operative games"),
        ("hero_effects", "siege", {}, "random teams"),
        ("sweep", "shop", {}, "varies no value"),
        ("sweep", "sweep", {"path": "health"}, "Did you mean 'heroes.scout.health'"),
        ("comparison", "shop", {}, "`zsim compare`"),
        ("survival", "shop", {"cell": -1}, "from 0 to 3"),
        ("win_rates", "shop", {"cells": [4]}, "from 0 to 3"),
        ("win_rates", "shop", {"cells": []}, "no cell"),
    ],
)
def test_what_cannot_be_drawn(chart, run, options, cause, played):
    with pytest.raises(zsim.InputError, match=cause):
        drawn(chart, played(run), **options)
