"""The best single change to one team."""

from typing import Any

from zsim.analysis.intervals import z_for
from zsim.analysis.tallies import Wins
from zsim.runner.cells import Cell
from zsim.studies.lab import Lab, Trial, trial

Swap = tuple[str, str]
"""The hero who leaves, and the one who joins."""


def best_swap(
    lab: Lab, original: Cell, swaps: dict[Swap, Cell], finalists: int, games: int
) -> dict[str, Any]:
    """Every swap on the same seeds, and then the best on fresh ones."""
    trials = {swap: trial(original, cell) for swap, cell in swaps.items()}
    lab.measure(trials.values(), games)
    order = sorted(trials, key=lambda swap: -trials[swap].tally.wins(1))
    fresh = lab.afresh(original)
    finals = {swap: trial(fresh, lab.afresh(swaps[swap])) for swap in order[:finalists]}
    lab.settle(finals.values(), lambda wins: wins.difference().reach)
    whole = trial(fresh)
    lab.measure([whole], max((each.tally.games for each in finals.values()), default=games))
    rows = [_row(swap, each, len(finals)) for swap, each in finals.items()]
    rows.sort(key=lambda row: -row["difference"])
    rows += [_row(swap, trials[swap], len(trials)) for swap in order[finalists:]]
    return {**whole.tally.described(), "swaps": rows}


def _row(swap: Swap, each: Trial[Wins], tests: int) -> dict[str, Any]:
    wins = each.tally
    return {
        "out": swap[0],
        "in": swap[1],
        **wins.difference().named("difference"),
        "win_rate": wins.rate(1).value,
        "games": wins.games,
        "confirmed": each.cells[1].labels["fresh"],
        "matters": bool(wins.difference(z=z_for(tests)).sign),
    }
