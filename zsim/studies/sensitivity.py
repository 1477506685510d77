"""Nudging each number up and down, to see which ones the win rate hangs on."""

import contextlib
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from zsim.analysis.intervals import z_for
from zsim.analysis.tallies import Wins
from zsim.content.names import suggest
from zsim.content.overrides import covers, read_overrides, split_path
from zsim.content.paths import Number
from zsim.errors import InputError
from zsim.runner.cells import KEPT_PREPARED, Cell
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import Lab, Trial, labelled, trial
from zsim.text import counted

STEP_SHARE = 0.1
"""Of a number's value. The step is never less than 1."""
SCREEN_GAMES = 1000
SCREEN_SHARE = 10
DIRECTIONS = {"down": -1, "up": 1}
BATCH = KEPT_PREPARED // 4


@dataclass(eq=False)
class _Nudged:
    """One number, or a family of them that move together."""

    path: str
    numbers: Sequence[Number]
    trials: dict[str, Trial[Wins]] = field(default_factory=dict)
    """By direction. A value that the mission refuses has none."""
    confirmed: bool = False

    @property
    def effect(self) -> float:
        return max((abs(each.tally.difference().value) for each in self.trials.values()), default=0)

    @property
    def reconstructed(self) -> bool:
        return any(number.source == "reconstructed" for number in self.numbers)


def rank_numbers(
    cell: Cell, only: Sequence[str], finalists: int, overrides: Sequence[str], terms: Terms
) -> dict[str, Any]:
    original = labelled(cell, "original")
    in_play = cell.variant.ruleset.numbers(cell.prepared)
    numbers = _chosen(in_play, only)
    question = {"only": sorted(only), "finalists": finalists}
    with Lab(Study("sensitivity", question, overrides), [original], terms) as lab:
        games = lab.effort.games
        screen = max(SCREEN_GAMES, games // SCREEN_SHARE)
        screen = screen if lab.effort.precision else min(screen, games)
        lab.play({original: screen})
        families = [each for each in _families(in_play) if set(each.numbers) <= set(numbers)]
        slight = [] if only else [n for each in families for n in each.numbers if n.slight]
        singles = [_Nudged(number.path, [number]) for number in numbers if number not in slight]
        work = f"{counted(len(singles), 'number')}, with {counted(screen, 'game')}"
        lab.progress.notice(f"Nudging {work} each way.")
        _screen(lab, original, singles, lambda direction: numbers, screen)
        # A number at the end of its range stays where it is while the rest of its family move.
        movable = {
            way: [n.numbers[0] for n in singles if way in n.trials]
            + [number for number in slight if _nudged(original, [number], way)]
            for way in DIRECTIONS
        }
        _screen(lab, original, families, movable.__getitem__, screen)

        finals = [*_confirm(lab, singles, finalists), *_confirm(lab, families, finalists)]
        whole = trial(lab.afresh(original))
        lab.measure([whole], max((each.tally.games for each in finals), default=screen))
        lab.warn_if_saturated(whole.tally.rate(), "few numbers can move the win rate")
        lab.warn_if_cut_off([whole.tally.described()])
        lab.warn_if_seats_are_alike([original])
        screened = sum(len(nudged.trials) for nudged in (*singles, *families))
        tests = {True: len(finals), False: screened}
        return lab.conclude(
            {
                "players": cell.variant.players,
                "lineup": cell.variant.lineup,
                "original": whole.tally.described(),
                "numbers": [_described(each, tests[each.confirmed]) for each in singles],
                "only_in_families": len(slight),
                "families": [_described(each, tests[each.confirmed]) for each in families],
                "guesses": {"number": _guesses(singles), "family": _guesses(families)},
            }
        )


def _chosen(numbers: Sequence[Number], only: Sequence[str]) -> list[Number]:
    """The numbers at or under any of the paths in `only`."""

    def is_under(number: Number, path: str) -> bool:
        return covers(split_path(path, "--only"), split_path(number.path))

    for path in only:
        if not any(is_under(number, path) for number in numbers):
            depth = len(split_path(path))
            known = {".".join(split_path(number.path)[:depth]): None for number in numbers}
            raise InputError(
                f"no number in play is under '{path}'", suggest(path, known), (), "--only"
            )
    return [n for n in numbers if not only or any(is_under(n, path) for path in only)]


def _families(numbers: Sequence[Number]) -> list[_Nudged]:
    """A guess that was made for all heroes or cards alike may be wrong for all of them."""
    members: dict[str | None, list[Number]] = {}
    for number in numbers:
        members.setdefault(number.family, []).append(number)
    return [_Nudged(path, alike) for path, alike in members.items() if path and len(alike) > 1]


def _moved(number: Number, direction: str) -> int:
    if isinstance(number.value, bool):
        return DIRECTIONS[direction] > 0
    return number.value + DIRECTIONS[direction] * max(round(STEP_SHARE * abs(number.value)), 1)


def _nudged(original: Cell, numbers: Sequence[Number], direction: str) -> Cell | None:
    """The cell with these numbers moved, unless there are none or the mission refuses that."""
    values = {n.path: moved for n in numbers if (moved := _moved(n, direction)) != n.value}
    if changes := read_overrides(values):
        with contextlib.suppress(InputError):
            return replace(original, variant=original.variant.changed(changes))
    return None


def _screen(
    lab: Lab,
    original: Cell,
    entries: Sequence[_Nudged],
    movable: Callable[[str], Sequence[Number]],
    games: int,
) -> None:
    for start in range(0, len(entries), BATCH):
        batch = entries[start : start + BATCH]
        for nudged, direction in itertools.product(batch, DIRECTIONS):
            moving = [number for number in nudged.numbers if number in movable(direction)]
            if cell := _nudged(original, moving, direction):
                value = str(_moved(moving[0], direction)).lower()
                end = f" {direction}" if nudged.numbers[1:] else f"={value}"
                nudged.trials[direction] = trial(original, labelled(cell, nudged.path + end))
        lab.measure([each for nudged in batch for each in nudged.trials.values()], games)


def _confirm(lab: Lab, entries: list[_Nudged], finalists: int) -> list[Trial[Wins]]:
    """The largest of many noisy effects are partly luck, so measure them anew, and rank again."""
    entries.sort(key=lambda nudged: -nudged.effect)
    moving = [nudged for nudged in entries if nudged.effect]
    # So are the guesses that go furthest each way, which say how far the guesses can mislead.
    guesses = sorted(
        (
            (each.tally.difference().value, place)
            for place, nudged in enumerate(moving)
            for each in nudged.trials.values()
            if nudged.reconstructed
        )
    )
    extremes = [moving[place] for _, place in (*guesses[:1], *guesses[-1:])]
    leaders = list(dict.fromkeys([*moving[:finalists], *extremes]))
    for nudged in leaders:
        nudged.confirmed = True
        nudged.trials = {way: trial(*map(lab.afresh, t.cells)) for way, t in nudged.trials.items()}
    finals = [each for nudged in leaders for each in nudged.trials.values()]
    lab.settle(finals, lambda wins: wins.difference().reach)
    entries.sort(key=lambda nudged: (not nudged.confirmed, -nudged.effect))
    return finals


def _described(nudged: _Nudged, tests: int) -> dict[str, Any]:
    first, *others = nudged.numbers
    row: dict[str, Any] = {
        "path": nudged.path,
        **(
            {"numbers": len(nudged.numbers)}
            if others
            else {"value": first.value, "source": first.source}
        ),
        "reconstructed": nudged.reconstructed,
        "effect": nudged.effect,
        "confirmed": nudged.confirmed,
        "matters": any(t.tally.difference(z=z_for(tests)).sign for t in nudged.trials.values()),
        **dict.fromkeys(DIRECTIONS),
    }
    for direction, each in nudged.trials.items():
        row[direction] = {} if others else {"value": _moved(first, direction)}
        row[direction] |= {**each.tally.difference().named("difference"), "games": each.tally.games}
    return row


def _guesses(entries: Sequence[_Nudged]) -> dict[str, float] | None:
    """The lowest and highest win rate among the nudges of what is reconstructed."""
    guessed = [nudged for nudged in entries if nudged.reconstructed and nudged.confirmed]
    tallies = [each.tally for nudged in guessed for each in nudged.trials.values()]
    rates = [wins.rate(side).value for wins in tallies for side in (0, 1)]
    return {"lowest": min(rates), "highest": max(rates)} if rates else None
