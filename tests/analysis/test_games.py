import polars as pl
import pytest

from zsim.analysis import games

COLUMNS = ["cell", "outcome", "rounds", "actions", "yellow_round", "orange_round", "red_round"]


@pytest.fixture
def ended():
    rows = [
        (0, "won", 4, 40, 2, None, None),
        (0, "won", 6, 50, 3, 6, None),
        (0, "won", 6, 60, 0, 4, None),
        (0, "fire", 2, 10, None, None, None),
        (1, "round_limit", 9, 0, None, None, None),
    ]
    frame = pl.DataFrame(rows, schema=COLUMNS, orient="row").cast({"red_round": pl.Int32})
    return games.endings(frame.with_columns(won=pl.col("outcome") == "won", max_danger=0).lazy())


def test_win_rates_and_lengths(ended):
    first, second = games.win_rates(ended).to_dicts()
    assert (first["games"], first["wins"], first["win_rate"]) == (4, 3, 0.75)
    assert (first["mean_rounds"], first["mean_actions"]) == (4.5, 40)
    assert first["mean_rounds_won"] == pytest.approx(16 / 3)
    assert (first["rounds_p10"], first["rounds_median"], first["rounds_p90"]) == (2, 4, 6)
    assert first["ci_low"] < 0.75 < first["ci_high"]
    assert (second["win_rate"], second["ci_low"], second["mean_rounds_won"]) == (0, 0, None)


def test_games_cut_off_have_their_own_share_even_when_there_are_none(ended):
    usual = {0: ("won", "eliminated", "round_limit")}
    shares = games.outcomes(ended, usual).filter(cell=0).select("outcome", "share").rows()
    assert shares == [("won", 0.75), ("eliminated", 0), ("round_limit", 0), ("fire", 0.25)]


def test_danger_is_timed_over_the_games_that_reached_it(ended):
    levels = games.danger(ended).filter(cell=0).select("level", "share", "mean_round").rows()
    assert levels == [("yellow", 0.75, pytest.approx(5 / 3)), ("orange", 0.5, 5), ("red", 0, None)]
