"""What the answers of all studies have in common."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from zsim.report.terminal import NOTHING, aside, decimal, percent, say, wrapped
from zsim.report.wording import WORDINGS, wording
from zsim.text import counted, side_in_words

Row: TypeAlias = Mapping[str, Any]

SMALLEST_SHOWN = 0.01
RECONSTRUCTED = "Note: these results rest on reconstructed content; `zsim check` names it."


def heading(study: Row, players: int | None = None, first_count: int = 0) -> None:
    """A study of several player counts gives the first, which is that of its lineup."""
    team = "" if players is None else f", {wording(study).team(players)}"
    say(f"{study['mission']}{team}: {study['policy']}, seed {study['seed']}")
    if study["overrides"]:
        say(f"With {', '.join(study['overrides'])}")
    if study.get("lineup"):
        say(f"Lineup: {lineup_in_words(study['lineup'], players or first_count, study['rules'])}")
    if study["side"]:
        games = "the games that somebody wins" if study.get("even") else "all games"
        say(f"A win rate is {side_in_words(study['side'])}'s share of {games}.")
    say()


def lineup_in_words(heroes: Sequence[str], players: int, rules: str) -> str:
    if not WORDINGS[rules].has_teams:
        return ", ".join(heroes)
    return f"{', '.join(heroes[:players])} against {', '.join(heroes[players:]) or 'a random team'}"


def they_win(study: Row) -> str:
    """Such as "the heroes win" or "seat 1 wins"."""
    side = study["side"]
    return f"{side_in_words(side)} wins" if side else f"the {wording(study).heroes} win"


def closing(study: Row) -> None:
    aside(f"Results: {study['out']}")


def study_warnings(study: Row) -> Iterator[str]:
    yield from (wrapped(f"Warning: {warning}") for warning in study["warnings"])
    if study["reconstructed"]:
        yield RECONSTRUCTED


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


def label_titles(cell: Row) -> list[str]:
    """The ends of the varied paths, as short as will tell them apart."""
    paths = [label.split(".") for label in cell["labels"]]
    titles = []
    for path in paths:
        ends = (path[-length:] for length in range(1, len(path)))
        own = (
            e for e in ends if e[0][:1].isalpha() and [p[-len(e) :] for p in paths].count(e) == 1
        )
        titles.append(".".join(next(own, path)))
    return titles


def explain_titles(cells: Sequence[Row]) -> None:
    cell = cells[0]
    if any("+" in each["labels"].get("team", "") for each in cells):
        say("A team joined by + is seated at random in each game; one with commas, in that order.")
    for title, path in zip(label_titles(cell), cell["labels"], strict=True):
        if title != path:
            say(f"The column '{title}' is {path}.")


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
