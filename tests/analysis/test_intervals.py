import pytest

from zsim.analysis.intervals import wilson

Z = 1.959964


def test_eight_wins_in_twelve():
    # Centre (8 + 1.9207) / 15.8415 = 0.62625; reach 1.96 * sqrt(32/12 + 0.9604) / 15.8415 = 0.23563
    assert wilson(8, 12) == pytest.approx((0.39062, 0.86188), abs=1e-5)


@pytest.mark.parametrize(("wins", "games"), [(1, 2), (3, 1000), (9990, 10_000)])
def test_each_bound_is_where_the_score_test_begins_to_reject(wins, games):
    for bound in wilson(wins, games):
        spread = (bound * (1 - bound) / games) ** 0.5
        assert abs(wins / games - bound) / spread == pytest.approx(Z, abs=1e-5)


def test_no_wins_and_no_losses_still_leave_doubt():
    assert wilson(0, 10) == (0, pytest.approx(Z**2 / (10 + Z**2)))
    assert wilson(10, 10) == (pytest.approx(10 / (10 + Z**2)), 1)
