import pytest

from zsim.report.figures import decimal, percent, spans


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0, "0%"),
        (1e-6, "<0.1%"),
        (0.001, "0.1%"),
        (0.625, "62.5%"),
        (0.9996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_only_never_and_always_read_as_0_and_100(share, text):
    assert percent(share) == text


@pytest.mark.parametrize(
    ("value", "text"),
    [(None, "-"), (0, "0.00"), (0.001, "<0.01"), (-0.001, ">-0.01"), (1.5, "+1.50"), (-2, "-2.00")],
)
def test_only_zero_reads_as_zero(value, text):
    assert decimal(value, 2, signed=True) == text


def test_spans():
    assert spans([6, 1, 2, 3, 9, 8]) == "1-3, 6, 8-9"
