"""Numbers, rates and intervals as text, for the terminal, the charts and the pages alike."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from zsim.text import counted

Row: TypeAlias = Mapping[str, Any]

NOTHING = "-"
SMALLEST_SHOWN = 0.01


def percent(share: float | None) -> str:
    """To one decimal, but 0% and 100% are kept for never and always."""
    if share is None:
        return NOTHING
    if share in (0, 1):
        return f"{share:.0%}"
    text = f"{share:.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


def rough(share: float) -> str:
    """In whole percent, but for a share that would then read as never or always."""
    return f"{share:.0%}" if 0.01 <= share <= 0.99 else percent(share)


def decimal(value: float | None, places: int, signed: bool = False) -> str:
    """A number that reads as zero only if it is."""
    if value is None:
        return NOTHING
    if value and not round(value, places):
        return f"{'<' if value > 0 else '>-'}{10**-places:.{places}f}"
    return f"{value:{'+' if signed and value else ''},.{places}f}"


def spans(numbers: Iterable[int]) -> str:
    """Such as "1-3, 6"."""
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("-".join(map(str, run)) for run in runs)


def points(difference: float | None) -> str:
    """A difference between win rates, in percentage points."""
    if difference is None:
        return NOTHING
    reads_as_zero = difference and not round(100 * difference, 1)
    return decimal(100 * difference, 2 if reads_as_zero else 1, signed=True)


def rate_interval(row: Row) -> str:
    return f"{percent(row['ci_low'])} to {percent(row['ci_high'])}"


def span(low: float, high: float) -> str:
    """An interval of win rates for a crowded table: "41.2-43.0%"."""
    return f"{percent(low).rstrip('%')}-{percent(high)}"


def points_interval(row: Row) -> str:
    low, high = row["ci_low"], row["ci_high"]
    if low is None:
        return NOTHING
    low, high = outward(low, high, SMALLEST_SHOWN / 100)
    return f"{points(low)} to {points(high)}"


def shift(row: Row) -> tuple[str, str]:
    """A difference in rounds or danger, and its interval."""
    figures = row["difference"], *outward(row["ci_low"], row["ci_high"])
    difference, low, high = (decimal(figure, 2, signed=True) for figure in figures)
    return difference, f"{low} to {high}"


def outward(low: float, high: float, unit: float = SMALLEST_SHOWN) -> tuple[float, float]:
    """An interval with any end that is too near zero to print moved out to one that is not."""
    return (
        low if abs(low) >= unit else -unit * (low < 0) + 0.0,
        high if abs(high) >= unit else unit * (high > 0),
    )


def rate_in_words(row: Row) -> str:
    return f"{percent(row['win_rate'])} ({rate_interval(row)}) of {counted(row['games'], 'game')}"


def ordinal(place: object) -> str:
    return str(place) + {"1": "st", "2": "nd", "3": "rd"}.get(str(place), "th")
