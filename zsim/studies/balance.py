"""Finding the smallest change that gives a target win rate, and confirming it on fresh seeds."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from zsim.analysis.intervals import Z
from zsim.analysis.tallies import Wins
from zsim.content.adjustments import adjust_block
from zsim.content.overrides import Override, read_overrides, toml_text
from zsim.content.varying import Axis
from zsim.errors import InputError
from zsim.runner.cells import Cell, Variant
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import MANY_UNDECIDED, Lab, Trial, labelled
from zsim.studies.lattice import check_size
from zsim.studies.search import Goal, Search
from zsim.studies.settings import Point, Settings
from zsim.text import counted

EVEN = "even"
"""In place of a target."""


def balance(
    cells: Sequence[Cell],
    axes: Sequence[Axis],
    goal: Goal,
    overrides: Sequence[str],
    terms: Terms,
    side: str | None = None,
) -> dict[str, Any]:
    """`cells` holds the mission as it is, at each player count to balance."""
    check_size(axes)
    settings = Settings([cell.variant for cell in cells], axes)
    refusals: list[InputError] = []

    def enter(point: Point) -> Trial[Wins] | None:
        try:
            return goal.trial(
                *(_changed(cell, settings.changes(point), fresh=False) for cell in cells)
            )
        except InputError as error:
            refusals.append(error)
            return None

    varied = [[dial.axis.name, toml_text(list(dial.axis.values))] for dial in settings.dials]
    question: dict[str, Any] = {"vary": varied, "target": goal.target, "tolerance": goal.tolerance}
    if cells[0].variant.sides:
        question |= {"target": EVEN if goal.even else goal.target, "side": side}
    before = goal.trial(*(_changed(cell, ()) for cell in cells))
    with Lab(Study("balance", question, overrides), before.cells, terms, side) as lab:
        lab.warnings += settings.notices
        search = Search(lab, goal, lab.games_near(goal.target), settings, enter)
        best = search.best()
        if best is None:
            raise refusals[0]
        changes = settings.needed(best)
        after = goal.trial(*(_changed(cell, changes) for cell in cells)) if changes else before
        lab.settle([after], lambda wins: max(wins.rate(n).reach for n in range(len(cells))))
        if any(after.tally.described(n)["win_rate"] is None for n in range(len(cells))):
            cause = "nobody won a game, so there are no shares to even"
            remedy = "Raise round_limit, or play with a stronger --policy."
            raise InputError(cause, remedy, origin="--target")
        pairs = [goal.trial(*pair) for pair in zip(before.cells, after.cells, strict=True)]
        others = list(_other_counts(cells, changes, goal, side)) if changes else []
        lab.measure([before, *pairs, *others], after.tally.games)

        counts = [cell.variant.players for cell in cells]
        every_change = [*read_overrides(overrides), *changes]
        folder = cells[0].variant.source.document.folder
        _warn(lab, goal, before, after, refusals)
        return lab.conclude(
            {
                "target": goal.target,
                "even": goal.even,
                "tolerance": goal.tolerance,
                "players": counts,
                "lineup": cells[0].variant.lineup,
                "reached": goal.miss(after) <= goal.tolerance,
                "verdict": _verdict(goal, after, search.thinned),
                "settings": settings.values(best),
                **after.tally.mean_rate().named("win_rate"),
                "games": after.tally.games,
                "changes": [change.text for change in changes],
                "set": [*overrides, *(change.text for change in changes)],
                "adjust": adjust_block(counts, every_change, folder) if changes else None,
                "counts": [_described(each) for each in pairs],
                "other_counts": [_described(each) for each in others],
                "tried": len(search.trials),
                "thinned": search.thinned,
            }
        )


def _changed(cell: Cell, changes: Sequence[Override], fresh: bool = True) -> Cell:
    name = " ".join(change.text for change in changes) or "original"
    variant = cell.variant.changed(changes) if changes else cell.variant
    return labelled(replace(cell, variant=variant), name, fresh)


def _other_counts(
    cells: Sequence[Cell], changes: Sequence[Override], goal: Goal, side: str | None
) -> Iterator[Trial[Wins]]:
    """The mission before and after, with random lineups, wherever both can be played."""
    first = cells[0]
    for count in first.variant.ruleset.player_counts(first.variant.source):
        if all(cell.variant.players != count for cell in cells):
            with contextlib.suppress(InputError):
                cell = replace(first, variant=Variant(first.variant.source, count))
                if side is None or side in cell.variant.sides:
                    yield goal.trial(_changed(cell, ()), _changed(cell, changes))


def _verdict(goal: Goal, after: Trial[Wins], thinned: bool) -> str:
    if goal.miss(after) <= goal.tolerance:
        return "reached"
    if goal.may_be_met(after, Z):
        return "nearly reached"
    return "not found" if thinned else "out of reach"


def _described(each: Trial[Wins]) -> dict[str, Any]:
    original, changed = map(each.tally.described, (0, 1))
    difference = each.tally.difference().named("difference")
    is_known = None not in (original["win_rate"], changed["win_rate"])
    return {
        "players": each.cells[0].variant.players,
        "original": original,
        "changed": changed,
        **(difference if is_known else dict.fromkeys(difference)),
    }


def _warn(
    lab: Lab, goal: Goal, before: Trial[Wins], after: Trial[Wins], refusals: Sequence[InputError]
) -> None:
    counts = range(len(after.cells))
    rates = [after.tally.described(count) for count in counts]
    if not goal.even:
        lab.warn_if_cut_off(rates)
    elif (most := max(rate["undecided"] for rate in rates)) > MANY_UNDECIDED:
        lab.warnings.append(f"Nobody won up to {most:.0%} of games, which these shares leave out.")
    lab.warn_if_seats_are_alike(after.cells)
    for cell in after.cells:
        for notice in cell.variant.notices:
            lab.progress.notice(notice)
    if refusals:
        refused = counted(len(refusals), "setting")
        lab.warnings.append(f"{refused} could not be played, such as {refusals[0]}")
    if after is not before and goal.miss(before) <= max(goal.miss(after), goal.tolerance):
        lab.warnings.append("On these games, the mission is on or nearer the target unchanged.")
    reach = max(after.tally.rate(count).reach for count in counts)
    if reach > goal.tolerance and goal.may_be_met(after, Z):
        lab.warnings.append(
            "The interval is wider than the tolerance, so luck may have decided whether the "
            "target was reached. Give more --games."
        )
