"""Findings about heroes and cards."""

from collections.abc import Iterator

import polars as pl

from zsim.analysis.intervals import Z, z_for
from zsim.analysis.results import Results
from zsim.pages.findings.phrases import listed, some
from zsim.plots.cells import Cell
from zsim.plots.heroes import card_name, heroes_and_pairs, uses
from zsim.report.figures import Row, points

MOST_NAMED = 5
SLIGHT = 0.01
"""With enough games any synergy is clear of zero, and a smaller one is not worth a sentence."""


def of_heroes(results: Results, cell: Cell) -> Iterator[str]:
    effects, pairs, _ = heroes_and_pairs(results, cell.number)
    if not effects:
        return
    hero, best, worst = cell.words.hero, effects[0], effects[-1]
    clear = [
        f"{row['hero']} {verb} {points(abs(row['effect'])).lstrip('+')} points"
        for row, verb in ((best, "adds"), (worst, "costs"))
        if _stands_out(row, len(effects))
    ]
    if clear:
        between = "; the rest lie between" * (len(clear) == 2 < len(effects))
        yield f"in place of another {hero}, {listed(clear)} of win rate{between}."
    else:
        yield f"no {hero} clearly adds more to the win rate than the others."
    if found := [pair for pair in pairs if pair["matters"] and abs(pair["synergy"]) >= SLIGHT]:
        pair = max(found, key=lambda each: abs(each["synergy"]))
        way = "better" if pair["synergy"] > 0 else "worse"
        yield (
            f"the pair of {listed(pair['heroes'])} do {way} than their two effects add up to "
            f"({points(pair['synergy'])} points)."
        )


def _stands_out(row: Row, among: int) -> bool:
    """The first and last of many are partly luck, so the interval is widened to hold for all."""
    near_end = row["ci_low"] if row["effect"] > 0 else row["ci_high"]
    return bool(abs(row["effect"]) > abs(row["effect"] - near_end) * z_for(among) / Z)


def of_cards(results: Results, cell: Cell) -> Iterator[str]:
    cards = uses(results, cell.number).filter(pl.col("kind") != "rule")
    idle = cards.filter(pl.col("offered") > 0, used=0).to_dicts()
    if idle:
        names = some([card_name(card) for card in idle], MOST_NAMED)
        yield f"On offer, yet never used by {cell.record.policy}: {names}."
