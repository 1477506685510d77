import polars as pl
import pytest

from zsim.analysis import pressure

COLUMNS = [
    "cell",
    "round",
    "toughness_in",
    "toughness_out",
    "spawned",
    "killed",
    "shortages",
    "completed",
    "last",
]


def rounds(*rows):
    return pl.DataFrame(rows, schema=COLUMNS, orient="row").cast({pl.Int64: pl.Int32}).lazy()


TWO_GAMES = [
    (0, 1, 4, 9, 4, 5, 0, True, False),  # the 9 removed in round 1 were setup figures
    (0, 2, 6, 2, 5, 2, 1, True, False),
    (0, 3, 0, 3, 0, 3, 0, False, True),  # won before the Enemy Phase
    (0, 1, 2, 1, 2, 1, 0, True, False),
    (0, 2, 50, 1, 9, 1, 2, True, True),  # lost: nobody had the chance to remove these 50
]


def test_each_round_counts_the_games_that_played_it_and_the_next():
    table = pressure.by_round(rounds(*TWO_GAMES))
    assert table["spawn_pressure"].to_list() == [(4 + 2) / (2 + 1), 6 / 3, None]
    assert table["games_going_on"].to_list() == [2, 1, 0]
    assert table["games"].to_list() == [2, 2, 1]
    assert table["net_growth"].to_list() == [(-1 + 1) / 2, (3 + 8) / 2, None]


def test_overall_figures_are_ratios_of_sums():
    rows = [*TWO_GAMES, (0, 1, 1, 0, 1, 0, 0, True, False), (0, 2, 0, 7, 0, 7, 0, False, True)]
    (cell,) = pressure.overall(pressure.by_round(rounds(*rows))).to_dicts()
    assert cell["spawn_pressure"] == pytest.approx((4 + 6 + 2 + 1) / (2 + 3 + 1 + 7))
    assert cell["net_growth"] == pytest.approx((-1 + 3 + 1 + 8 + 1) / 5)
    assert cell["shortages_per_game"] == 3 / 3


def test_pressure_is_null_where_nothing_was_removed_and_cells_stay_apart():
    idle = [(0, 1, 3, 0, 3, 0, 0, True, False), (0, 2, 3, 0, 3, 0, 0, True, True)]
    other = [(1, 1, 2, 5, 2, 5, 0, True, False), (1, 2, 0, 4, 0, 4, 0, False, True)]
    cells = pressure.overall(pressure.by_round(rounds(*idle, *other)))
    assert cells["spawn_pressure"].to_list() == [None, 2 / 4]


def test_sums_do_not_overflow():
    big = 2**31 - 1
    game = [(0, 1, big, 0, 0, 0, 0, True, False), (0, 2, 0, 1, 0, 0, 0, True, True)]
    assert pressure.by_round(rounds(*game, *game))["spawn_pressure"][0] == big
