"""Charts of how games go: when they end, how they are lost, and how the danger climbs."""

import polars as pl
from matplotlib.axes import Axes

from zsim.analysis.results import Results
from zsim.plots import shapes
from zsim.plots.cells import (
    NothingToDrawError,
    Numbers,
    Source,
    cells_of,
    cooperative,
    in_common,
    name,
    one_cell,
    opened,
    varied,
)
from zsim.plots.frame import as_percent, finish, first_of, whole_numbers
from zsim.plots.shapes import Fill
from zsim.plots.style import DANGER, SERIES, styled
from zsim.report.figures import percent
from zsim.report.wording import OUTCOMES, capital, outcome_in_words
from zsim.text import side_in_words

WON, LOST = Fill(SERIES[0]), Fill(SERIES[1], "///")
RUNNING, CUT_OFF = Fill("#dde1e6"), Fill("#555555", "xxx")
CAUSES = (LOST, Fill(SERIES[4]), Fill(SERIES[2], "..."), Fill(SERIES[3], "|||"), Fill(SERIES[5]))
LEVEL_HATCHES = {"orange": "///"}
STRAGGLERS = 0.002
"""A chart of rounds ends once no more than this share of the games is still running."""
MOST_BARS = 40


@styled
def loss_causes(results: Source, ax: Axes | None = None, *, cells: Numbers = None) -> Axes:
    """The share of each co-operative cell's games that were lost, by cause."""
    results = opened(results)
    chosen = cooperative(cells_of(results, cells))
    shown, causes = chosen[:MOST_BARS], dict[str, list[float]]()
    losses = results.outcomes.filter(pl.col("outcome") != "won", pl.col("games") > 0)
    for row, cell in enumerate(shown):
        for outcome, share in losses.filter(cell=cell.number).select("outcome", "share").rows():
            cause = capital(outcome_in_words(outcome, cell.words))
            causes.setdefault(cause, [0.0] * len(shown))[row] += share
    if not causes:
        raise NothingToDrawError("no game was lost", "Try fewer players or a weaker policy.")
    parts = _filled(causes)
    keys = varied(chosen) or ["players"]
    labels = [name(cell, keys) for cell in shown]
    ax = shapes.shares(ax, labels, parts, [percent(1 - c.figures["win_rate"]) for c in shown])
    as_percent(ax.xaxis)
    title = "How games are lost" + first_of(len(shown), len(chosen))
    return finish(ax, title, in_common(chosen, keys), "Share of all games", grid="x")


def _filled(causes: dict[str, list[float]]) -> dict[str, tuple[list[float], Fill]]:
    """Commonest first. Those for which no look is left go together."""
    cut_off = capital(OUTCOMES["round_limit"])
    ranked = sorted(causes.keys() - {cut_off}, key=lambda cause: (-sum(causes[cause]), cause))
    parts = {cause: (causes[cause], fill) for cause, fill in zip(ranked, CAUSES, strict=False)}
    if rest := [causes[cause] for cause in ranked[len(CAUSES) :]]:
        parts["Other causes"] = list(map(sum, zip(*rest, strict=True))), RUNNING
    return parts | ({cut_off: (causes[cut_off], CUT_OFF)} if cut_off in causes else {})


@styled
def survival(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """The shares of a cell's games that are won, lost and still running as each round ends."""
    results = opened(results)
    chosen = one_cell(results, cell)
    rounds = results.survival.filter(cell=cell).head(_last_round(results, cell))
    won, lost = "Won", "Lost"
    if sides := chosen.record.sides:
        won, lost = f"Won by {side_in_words(sides[0].side)}", "Ended otherwise"
    bands = {
        lost: ("lost", LOST),
        "Cut off": ("cut_off", CUT_OFF),
        "Still playing": ("running", RUNNING),
        won: ("won", WON),
    }
    parts = {
        label: ((rounds[column] / chosen.record.games).to_list(), fill)
        for label, (column, fill) in bands.items()
        if column != "cut_off" or rounds[column].sum()
    }
    return _by_round(shapes.layers(ax, parts), "Survival by round", name(chosen), "Share of games")


@styled
def danger_timeline(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """The games that played each round, by the highest danger level reached by its end."""
    results = opened(results)
    chosen = one_cell(results, cell)
    rounds = results.danger_by_round.filter(cell=cell).head(_last_round(results, cell))
    if rounds.is_empty():
        raise NothingToDrawError(f"{chosen.words.game} has no danger levels", "See `survival`.")
    parts = {
        level.title(): (
            (rounds[level] / chosen.record.games).to_list(),
            Fill(colour, LEVEL_HATCHES.get(level, "")),
        )
        for level, colour in DANGER.items()
    }
    title = "Highest danger level reached, by round"
    return _by_round(shapes.layers(ax, parts), title, name(chosen), "Games that played the round")


def _last_round(results: Results, cell: int) -> int:
    running = results.survival.filter(cell=cell)["running"]
    return 1 + int((running > STRAGGLERS * results.summary["games"][cell]).sum())


def _by_round(ax: Axes, title: str, about: str, y: str) -> Axes:
    whole_numbers(ax.xaxis)
    as_percent(ax.yaxis)
    return finish(ax, title, about, "Round", y, grid="")
