"""What weakens a result, and must be read beside it."""

from collections.abc import Iterator, Sequence

import polars as pl

from zsim.analysis.course import CUT_OFF
from zsim.analysis.intervals import Estimate, games_for
from zsim.analysis.results import Results, manifest_of
from zsim.errors import RUNAWAY_CAUSE
from zsim.pages.findings.phrases import listed
from zsim.plots.cells import Cell, name
from zsim.report.figures import percent
from zsim.text import counted

WIDE = 0.03
"""A win rate that may be further off than this rests on too few games."""
MANY_CUT_OFF = 0.005
MOST_NAMED = 6
BOTS = (
    "Bots played these games, and a win rate measures them as well as the mission. Trust a "
    "difference between two variants more than either figure."
)


def cautions(results: Results, cells: Sequence[Cell]) -> list[str]:
    """`cells` are those whose figures the page gives."""
    numbers = {cell.number: cell for cell in cells}
    outcomes = results.outcomes.filter(pl.col("cell").is_in(list(numbers)))
    own = results.answer["warnings"] if results.answer else []
    return [
        *own,
        *_few_games(cells),
        *_unfinished(outcomes, numbers, " ".join(own)),
        *_unfired(results, numbers),
        *_reconstructed(results),
        BOTS,
    ]


def _few_games(cells: Sequence[Cell]) -> Iterator[str]:
    def reach(cell: Cell) -> float:
        return Estimate(*(cell.figures[key] for key in ("win_rate", "ci_low", "ci_high"))).reach

    if reach(worst := max(cells, key=reach)) > WIDE:
        enough = games_for(worst.figures["win_rate"], 0.01)
        yield (
            f"Too few games: on {worst.record.games:,}, a win rate may be off by "
            f"{100 * reach(worst):.0f} points. About {round(enough, -2):,} would bring that to one."
        )


def _unfinished(outcomes: pl.DataFrame, cells: dict[int, Cell], said: str) -> Iterator[str]:
    """A study may have `said` so already."""
    for outcome, least, verb, what in (
        (CUT_OFF, MANY_CUT_OFF, "were", "cut off at the round limit"),
        ("runaway", 0, "ended because", RUNAWAY_CAUSE),
    ):
        rows = outcomes.filter(pl.col("share") > least, outcome=outcome).sort("share")
        if rows.height and what not in said:
            cell, share = cells[rows["cell"][-1]], percent(rows["share"][-1])
            result = "won by nobody" if cell.record.sides else "lost"
            where = f" ({name(cell)})" * (len(cells) > 1)
            others = f" It also happened in {counted(rows.height - 1, 'other cell')}."
            fate = f"{share} of games {verb} {what}{where}, and count as {result}."
            yield fate + others * (rows.height > 1)


def _unfired(results: Results, cells: dict[int, Cell]) -> Iterator[str]:
    """A rule that fired in any cell of its mission works."""
    missions = {number: cell.facets["mission"] for number, cell in cells.items()}
    rules = results.cards.filter(
        pl.col("cell").is_in(list(cells)), pl.col("drawn") > 0, kind="rule"
    )
    mission = pl.col("cell").replace_strict(missions, return_dtype=pl.String).alias("mission")
    used = rules.group_by(mission, "card", maintain_order=True).agg(pl.sum("used"))
    is_mixed = len(set(missions.values())) > 1
    idle = [f"'{r}'" + f" in {m}" * is_mixed for m, r, _ in used.filter(used=0).iter_rows()]
    if idle:
        yield (
            f"{counted(len(idle), 'special rule')} never fired: {_some(idle)}. Such a rule may be "
            "mistyped or out of reach, or may punish a mistake that the bots never make."
        )


def _reconstructed(results: Results) -> Iterator[str]:
    cells = manifest_of(results).cells
    if pieces := list(dict.fromkeys(piece for cell in cells for piece in cell.reconstructed)):
        yield (
            "These results rest on reconstructed content, which is a guess at what the box holds: "
            f"{_some(pieces)}."
        )


def _some(names: Sequence[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], *[f"{more:,} more"] * (more > 0)])
