"""Ratings beside the printed labels: what `difficulty` prints, and runs of both its policies."""

from collections.abc import Sequence

from zsim.report.figures import NOTHING, Row, decimal, percent, span
from zsim.report.studies import closing, label_titles, show_overrides
from zsim.report.terminal import say, table
from zsim.report.wording import wording

KEY = (
    "Easy is a win rate of 85% or more, Medium from 60%, Hard from 30% and Very Hard below. "
    "'?' means that the 95% interval reaches into another rating. Minutes are a rough estimate "
    "for a game that is won."
)


def show_difficulty(run: Row) -> None:
    show_overrides(run)
    show_ranges(run)
    say(KEY)
    closing(run)


def show_ranges(run: Row) -> None:
    """A table for each mission, from novice to veteran."""
    missions: dict[tuple[str, str], list[Row]] = {}
    for row in run["difficulty"]:
        cell = run["cells"][row["veteran_cell"]]
        missions.setdefault((cell["mission"], cell["origin"]), []).append({**cell, **row})
    for rows in missions.values():
        say(f"{rows[0]['mission']}: {printed(rows[0])}")
        labels = list(rows[0]["labels"])
        header = [
            wording(rows[0]).heroes.title(),
            *label_titles(rows[0]),
            "Novice",
            "95% interval",
            "Veteran",
            "95% interval",
            "Minutes",
        ]
        table(header, (_line(row, labels) for row in rows), numbers=True)
        say()


def _line(row: Row, labels: Sequence[str]) -> list[object]:
    line = [row["players"], *(row[label] for label in labels)]
    for policy in ("novice", "veteran"):
        interval = span(row[f"{policy}_ci_low"], row[f"{policy}_ci_high"])
        rate = percent(row[f"{policy}_win_rate"])
        line += [f"{rating(row, f'{policy}_')} {rate:>6}", interval]
    return [*line, minutes(row)]


def printed(cell: Row) -> str:
    """The labels that the mission's file gives."""
    length = cell["minutes"] and f"{cell['minutes']} minutes"
    labels = filter(None, ((cell["difficulty"] or "").title(), length))
    return f"labelled {label}" if (label := ", ".join(labels)) else "no label"


def rating(row: Row, prefix: str = "") -> str:
    return f"{row[f'{prefix}rating'].title()}{'' if row[f'{prefix}rating_is_sure'] else '?'}"


def minutes(row: Row) -> str:
    estimate = row["mean_minutes_won"]
    return NOTHING if estimate is None else decimal(max(estimate, 1), 0)
