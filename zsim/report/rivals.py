"""The figures of a competitive run: who wins, how long it takes, and what decides it."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

from zsim.report.figures import NOTHING, Row, decimal, ordinal, percent, span, spans
from zsim.report.lines import Cell, Line, danger_lines, entry, length_lines
from zsim.report.studies import label_titles
from zsim.report.terminal import WIDTH, say, table

ROUNDS_SHOWN = 3
COLUMN_GAP = 2
NOBODY_LABELS = {"round_limit": "cut off at limit"}
SOURCES = {"objective": "objectives", "minion": "minions", "hero": "heroes", "rule": "rules"}

KEY = (
    "Each share of wins is of all games, with its 95% interval beneath it. The shares of the "
    "sides or seats and of nobody add up to 100%."
)
SUPERS_KEY = "A game is decided by the Super that met its winner's need for one."
SCORE_KEY = (
    "A score is the average VP as a round ends, living first. "
    "A comeback is a game that was won after being behind at the end of a round, as a share of "
    "the games that somebody won. A danger level counts when either team reaches it."
)
POOLED_KEY = (
    "Pooled over its rotations, a policy has had every side or seat equally. 'If even' is what it "
    "would win if all played equally well."
)


def side_by_side(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    """The cells of each table, as many as fit. Rotations keep to their own player count."""
    is_rotated = len({cell["policy"] for cell in cells}) > 1
    tables: list[Sequence[Cell]] = []
    for _, alike in itertools.groupby(cells, lambda cell: is_rotated and cell["players"]):
        group = list(alike)
        across = math.ceil(len(group) / math.ceil(len(group) / _most_across(group)))
        tables += [group[start : start + across] for start in range(0, len(group), across)]
    return tables


def _most_across(cells: Sequence[Cell]) -> int:
    rows = list(lines(cells))
    labels = max(len(label) for label, _ in rows)
    figures = max(len(fill(cell)) for _, fill in rows if fill for cell in cells)
    return max((WIDTH - labels) // (figures + COLUMN_GAP), 1)


def keys(cells: Sequence[Cell]) -> Iterator[str]:
    yield KEY
    if any(cell["vp"] for cell in cells):
        yield SCORE_KEY
    if any(cell["deciders"] for cell in cells):
        yield SUPERS_KEY


def lines(cells: Sequence[Cell]) -> Iterator[Line]:
    yield "Cell", lambda cell: str(cell["cell"])
    yield from _side_lines(cells)
    yield from _nobody_lines(cells)
    yield from _policy_lines(cells)
    yield from _order_lines(cells)
    yield from length_lines("  if somebody won")
    yield from _decider_lines(cells)
    if cells[0]["vp"]:
        yield from _score_lines(cells)
        yield from danger_lines()


def show_pooled(run: Row) -> None:
    """A table for each mission that was rotated."""
    missions: dict[tuple[str, str], list[tuple[Row, Row]]] = {}
    for row in run["pooled"]:
        cell = run["cells"][row["cells"][0]]
        missions.setdefault((cell["mission"], cell["origin"]), []).append((cell, row))
    for (mission, _), rows in missions.items():
        say(f"{mission}: each policy's wins, pooled over the rotations")
        header = ["Policy", "Cells", *label_titles(rows[0][0]), "Seats", "Wins", "95% interval"]
        table([*header, "If even"], (_pooled_line(*each) for each in rows), numbers=True)
        say()
    if missions:
        say(POOLED_KEY)


def _pooled_line(cell: Row, row: Row) -> list[object]:
    return [
        row["policy"],
        spans(row["cells"]),
        *cell["labels"].values(),
        f"{row['seats']} of {len(cell['by_side'])}",
        percent(row["win_rate"]),
        span(row["ci_low"], row["ci_high"]),
        percent(row["even_share"]),
    ]


def _values(cells: Sequence[Cell], summary: str, key: str) -> list[object]:
    return list(dict.fromkeys(row[key] for cell in cells for row in cell[summary]))


def _share_lines(label: str, find: Callable[[Cell], Row]) -> Iterator[Line]:
    """A cell with fewer seats than its neighbours leaves the others' rows blank."""

    def rate(cell: Cell) -> str:
        return percent(row["win_rate"]) if (row := find(cell)) else ""

    def interval(cell: Cell) -> str:
        row = find(cell)
        return span(row["ci_low"], row["ci_high"]) if row.get("games") else ""

    yield f"  {label}", rate
    yield "", interval


def _shares(summary: str, key: str, value: object, label: str = "") -> Iterator[Line]:
    return _share_lines(label or str(value), lambda cell: entry(cell[summary], key, value))


def _side_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    def played_by(side: object) -> Line:
        return "    played by", lambda cell: entry(cell["by_side"], "side", side).get("policy", "")

    yield "Won by", None
    for side in _values(cells, "by_side", "side"):
        yield from _shares("by_side", "side", side)
        if len(_values(cells, "by_side", "policy")) > 1:
            yield played_by(side)


def _nobody_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    def line(name: str) -> Line:
        def share(cell: Cell) -> str:
            return percent(entry(cell["outcomes"], "outcome", name).get("share", 0))

        return f"    {NOBODY_LABELS.get(name, name.replace('_', ' '))}", share

    yield "  nobody", lambda cell: percent(cell["undecided_share"])
    for name in map(str, _values(cells, "outcomes", "outcome")):
        if name not in ("won", "lost"):
            yield line(name)


def _policy_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    """Only where a policy has several seats, or the rows would repeat those of the sides."""
    policies = _values(cells, "by_policy", "policy")
    if len(policies) > 1 and max(row["seats"] for c in cells for row in c["by_policy"]) > 1:
        yield "Won by any seat of", None
        for policy in policies:
            yield from _shares("by_policy", "policy", policy)


def _order_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    yield "Won by who moves", None
    for place in _values(cells, "by_order", "place"):
        yield from _shares("by_order", "place", place, ordinal(place))
    starters = {row["side"] for cell in cells for row in cell["moving_first"] if row["games"]}
    if cells[0]["vp"] and len(starters) > 1:
        yield "Wins if moving first", None
        for side in _values(cells, "moving_first", "side"):
            yield from _shares("moving_first", "side", side)


def _decider_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    def line(name: object) -> Line:
        def share(cell: Cell) -> str:
            return percent(entry(cell["deciders"], "decided_by", name).get("win_rate", 0))

        return f"  {name}", share

    if names := _values(cells, "deciders", "decided_by"):
        yield "Decided by", None
        yield from map(line, names)


def _score_lines(cells: Sequence[Cell]) -> Iterator[Line]:
    def line(label: str, side: object, key: str) -> Line:
        return label, lambda cell: decimal(entry(cell["vp"], "side", side)[key], 1)

    for side in _values(cells, "vp", "side"):
        yield line(f"VP of {side}", side, "mean_vp")
        for source, label in SOURCES.items():
            if any(row[f"mean_{source}_vp"] for cell in cells for row in cell["vp"]):
                yield line(f"  from {label}", side, f"mean_{source}_vp")
    if cells[0]["vp_by_round"]:
        last = max(cell["rounds_median"] for cell in cells)
        for number in sorted({max(last * (n + 1) // ROUNDS_SHOWN, 1) for n in range(ROUNDS_SHOWN)}):
            yield from _round_lines(number)
    yield "Lead changes", lambda cell: decimal(cell["mean_lead_changes"], 2)
    yield "Comebacks", lambda cell: percent(cell["comeback_share"])
    yield "  VP made up", lambda cell: decimal(cell["mean_comeback"], 1)


def _round_lines(number: int) -> Iterator[Line]:
    def rows(cell: Cell) -> list[Row]:
        return [row for row in cell["vp_by_round"] if row["round"] == number]

    def score(cell: Cell) -> str:
        return ":".join(decimal(row["mean_vp"], 1) for row in rows(cell)) or NOTHING

    yield f"Score, round {number}", score
    yield "  games running", lambda cell: f"{max((r['games'] for r in rows(cell)), default=0):,}"
