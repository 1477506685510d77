"""Two variants on the same seeds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zsim.analysis.contests import Rotated
from zsim.analysis.intervals import Estimate
from zsim.analysis.tallies import Comparison, Victories, Wins
from zsim.errors import InputError
from zsim.runner.cells import Cell
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import Lab, Trial, labelled
from zsim.text import side_in_words

VERDICTS = {1: "easier", -1: "harder", 0: "too close to call"}


def compare(
    pairs: Sequence[tuple[Cell, Cell]],
    overrides: Sequence[str],
    changes: Sequence[str],
    terms: Terms,
    rotate: bool = False,
) -> dict[str, Any]:
    """`pairs` holds the original and the changed cell of each player count.

    With `rotate`, the wins are those of each cell's first policy, which takes every side in turn.
    """
    if any(original.variant.sides != changed.variant.sides for original, changed in pairs):
        cause = "the two missions have different sides, so their win rates mean different things"
        raise InputError(cause, "Compare two of one kind, or give both to `run`.")
    trials = [_trial(original, changed, rotate) for original, changed in pairs]
    cells = list(dict.fromkeys(cell for each in trials for cell in each.cells))
    with Lab(Study("compare", {}, overrides), cells, terms) as lab:
        lab.settle(trials, lambda tally: tally.difference().reach)
        rows = [_described(lab, each) for each in trials]
        _warn(lab, trials)
        lab.warn_if_cut_off(row[side] for row in rows for side in ("original", "changed"))
        overall = _overall(lab, trials) if len(trials) > 1 else None
        original, changed = pairs[0]
        return lab.conclude(
            {
                "original": _side(original),
                "changed": _side(changed) | {"changes": list(changes)},
                "comparisons": rows,
                "overall": overall,
                "side": None if rotate else lab.side,
                "rotated": _followed(trials[0]),
            }
        )


def _trial(original: Cell, changed: Cell, rotate: bool) -> Trial[Comparison]:
    """Its cells are original and changed by turns."""
    pair = labelled(original, "original"), labelled(changed, "changed")
    if not rotate:
        return Trial(pair, Comparison())
    sides = original.variant.sides
    turns = [[replace(cell, seating=s) for s in cell.seating.rotations(sides)] for cell in pair]
    # A seating that repeats itself has fewer rotations than sides, and one cell serves several.
    cells = [own[place % len(own)] for place in range(len(sides)) for own in turns]
    return Trial(cells, Rotated(sides))


def _followed(each: Trial[Comparison]) -> list[str] | None:
    """The policy whose wins count in each variant, if it moves from side to side."""
    if not isinstance(each.tally, Rotated):
        return None
    return [cell.policies[0].name for cell in each.cells[:2]]


def _side(cell: Cell) -> dict[str, Any]:
    variant = cell.variant
    return {
        "mission": variant.name,
        "origin": variant.source.origin,
        "policy": cell.seating.name,
        "lineup": variant.lineup and list(variant.lineup),
    }


def _judged(difference: Estimate, each: Trial[Comparison]) -> dict[str, Any]:
    verdict = VERDICTS[difference.sign]
    if (sides := each.cells[0].variant.sides) and difference.sign:
        way = "better" if difference.sign > 0 else "worse"
        before, after = _followed(each) or [side_in_words(sides[0])] * 2
        verdict = f"{way} for {after}" if before == after else f"{after} does {way} than {before}"
    return {**difference.named("difference"), "verdict": verdict}


def _described(lab: Lab, each: Trial[Comparison]) -> dict[str, Any]:
    tally = each.tally
    return {
        "players": each.cells[0].variant.players,
        "games": tally.games,
        **_judged(tally.difference(), each),
        "original": tally.described(0),
        "changed": tally.described(1),
        "gained": tally.alone(1, 0),
        "lost": tally.alone(0, 1),
        "narrowing": tally.narrowing(),
        "rounds": tally.rounds.described(),
        "danger": tally.danger.described(),
        "by_side": _by_side(lab, each),
    }


def _by_side(lab: Lab, each: Trial[Comparison]) -> list[dict[str, Any]]:
    """What one side loses, the others need not gain: more games may go to nobody."""
    sides = each.cells[0].variant.sides
    if not sides:
        return []
    wins = Victories([(n % len(each.cells), [sides[n // 2]]) for n in range(2 * len(sides))])
    lab.measure([Trial(each.cells, wins)], each.tally.games)
    return [
        {
            "side": side,
            "original": wins.rate(2 * place).value,
            "changed": wins.rate(2 * place + 1).value,
            **wins.difference(2 * place, 2 * place + 1).named("difference"),
        }
        for place, side in enumerate(sides)
    ]


def _overall(lab: Lab, trials: Sequence[Trial[Comparison]]) -> dict[str, Any]:
    """The average difference over the player counts, in the games that all of them played."""
    places = [(each, n) for each in trials for n in range(len(each.cells))]
    cells = [each.cells[n] for each, n in places]
    tally = Wins(len(cells))
    if lab.side:
        sides = (each.cells[0].variant.sides[n // 2] for each, n in places)
        tally = Victories([(cell, [side]) for cell, side in enumerate(sides)])
    lab.measure([Trial(cells, tally)], min(each.tally.games for each in trials))
    weights = [(-2, 2)[n % 2] / len(each.cells) / len(trials) for each, n in places]
    return {"games": tally.games, **_judged(tally.contrast(weights), trials[0])}


def _warn(lab: Lab, trials: Sequence[Trial[Comparison]]) -> None:
    def code(cell: Cell) -> tuple[str, ...]:
        return cell.variant.fingerprint, *(policy.fingerprint for policy in cell.policies)

    if all(code(each.cells[0]) == code(each.cells[1]) for each in trials):
        lab.warnings.append("The two variants are the same game, so no number of games parts them.")
        return
    if _followed(trials[0]):
        return
    if all(each.cells[0].variant.lineup == each.cells[1].variant.lineup for each in trials):
        lab.warn_if_seats_are_alike(each.cells[0] for each in trials)
    if len(trials) == 1 and not trials[0].tally.difference().sign:
        lab.warn_if_saturated(trials[0].tally.mean_rate(), "a change has little room to show")
