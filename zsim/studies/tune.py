"""Tuning a policy's weights, and checking the gain on games that the search never saw."""

import functools
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from zsim.analysis.standings import Standings
from zsim.analysis.tallies import blocks
from zsim.errors import InputError
from zsim.files import save
from zsim.policy.sheets import Sheet
from zsim.policy.writing import weights_text
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Variant
from zsim.runner.crew import compile_cells
from zsim.runner.progress import Meter
from zsim.runner.terms import Terms
from zsim.runner.unrecorded import play_unrecorded
from zsim.studies.courses import Course, from_each_side
from zsim.studies.dials import Dials
from zsim.studies.evolution import Evolution, Plan, Play
from zsim.studies.lab import FRESH_GAMES
from zsim.text import counted

VERDICTS = {1: "better", -1: "worse", 0: "no clear gain"}
PROGRESS_NOTICES = 10
CHECKS = {"trained": "on fresh seeds", "held_out": "on held-out missions"}


@dataclass(frozen=True)
class Task:
    start: Policy
    opponent: Policy
    sheet: Sheet
    names: Sequence[str]
    """The weights to tune."""
    trained: Sequence[Variant]
    held_out: Sequence[Variant]
    check_games: int
    out: Path
    command: str

    @property
    def rules(self) -> str:
        return self.trained[0].source.rules

    def save(self, policy: Policy, result: str) -> None:
        notes = {"command": self.command, "result": result}
        save(self.out, weights_text(policy, self.rules, self.sheet, self.out.parent, notes))


def tune(task: Task, terms: Terms) -> dict[str, Any]:
    """The effort of `terms` is the search's whole budget."""
    variants, plan = [*task.trained, *task.held_out], _plan(task, terms.effort.games)
    for notice in (notice for variant in variants for notice in variant.notices):
        terms.progress.notice(notice)
    compile_cells(from_each_side(variants[0], task.start, task.opponent), terms.progress)
    courses, started = list(map(Course, task.trained)), time.perf_counter()
    dials = Dials(task.start, task.sheet, task.names)
    search = Evolution(task.start, task.opponent, dials, courses, plan)
    with terms.progress.bar() as meter:
        try:
            checks = _search_and_check(task, terms, search, courses, plan, meter)
        except KeyboardInterrupt:
            if search.generations:
                done = f"{search.generations} of {plan.generations} generations"
                task.save(search.best(), f"Stopped after {done}, and not checked.")
                terms.progress.notice(f"The best weights after {done} are in {task.out}.")
            raise
    best = search.best()
    task.save(best, " ".join(_in_words(checks[key], CHECKS[key]) for key in checks if checks[key]))
    before, after = task.start.named_weights, best.named_weights
    return {
        "out": str(task.out),
        "seconds": time.perf_counter() - started,
        "command": task.command,
        "rules": task.rules,
        "policy": task.start.name,
        "against": task.opponent.name if variants[0].sides else None,
        "seed": terms.seed,
        "games": search.games,
        "generations": plan.generations,
        "candidates": plan.candidates,
        **checks,
        "weights": [{"name": n, "before": before[n], "after": after[n]} for n in task.names],
        "reconstructed": list(dict.fromkeys(p for each in variants for p in each.reconstructed)),
        "warnings": _warnings(courses),
    }


def _plan(task: Task, budget: int) -> Plan:
    plan = Plan.within(budget, len(task.names), len(task.trained))
    seats = max(max(len(variant.sides), 1) for variant in task.trained)
    if plan.games_each < seats:
        least = 2 * plan.generations * plan.candidates * seats
        cause = f"{budget:,} games are too few to tune {counted(len(task.names), 'weight')}"
        remedy = f"Give at least {least:,}, or tune fewer with --only."
        raise InputError(cause, remedy, origin="--games")
    return plan


def _search_and_check(
    task: Task, terms: Terms, search: Evolution, courses: Sequence[Course], plan: Plan, meter: Meter
) -> dict[str, Any]:
    cells = sum(2 * max(len(each.sides), 1) for each in (*task.trained, *task.held_out))
    meter.expect(terms.effort.games + cells * task.check_games)
    play = functools.partial(
        play_unrecorded, seed=terms.seed, jobs=terms.jobs, advance=meter.advance
    )
    for _ in search.run(play, terms.seed):
        if search.generations % -(-plan.generations // PROGRESS_NOTICES) == 0:
            terms.progress.notice(
                f"Generation {search.generations} of {plan.generations}: candidates win about "
                f"{fmean(course.rate for course in courses):.0%}."
            )
    meter.expect(cells * task.check_games)
    return {key: _check(task, search.best(), getattr(task, key), play) for key in CHECKS}


def _check(
    task: Task, best: Policy, variants: Sequence[Variant], play: Play
) -> dict[str, Any] | None:
    """The weights before and after, on the same fresh seeds."""
    if not variants:
        return None
    entrants = [(variant, policy) for variant in variants for policy in (task.start, best)]
    cells = [cell for entrant in entrants for cell in from_each_side(*entrant, task.opponent)]
    tally = Standings([variant.sides for variant, _ in entrants])
    distinct = list(dict.fromkeys(cells))
    for block in blocks(range(FRESH_GAMES, FRESH_GAMES + task.check_games), len(cells)):
        played = play([(cell, block) for cell in distinct], tally.columns)
        tally.add([played[distinct.index(cell)] for cell in cells])
    pairs = [(2 * number, 2 * number + 1) for number in range(len(variants))]
    rows = [
        {"mission": variant.name, "players": variant.players, **_gain(tally, pair)}
        for variant, pair in zip(variants, pairs, strict=True)
    ]
    overall = _gain(tally, *pairs)
    verdict = VERDICTS[tally.gain(*pairs).sign]
    return {**overall, "verdict": verdict, "games": tally.games, "cells": rows}


def _gain(tally: Standings, *pairs: tuple[int, int]) -> dict[str, float]:
    before, after = (fmean(tally.share(pair[n]).value for pair in pairs) for n in (0, 1))
    return {"before": before, "after": after, **tally.gain(*pairs).named("gain")}


def _in_words(check: dict[str, Any], where: str) -> str:
    gain, low, high = (f"{100 * check[key]:+.1f}" for key in ("gain", "ci_low", "ci_high"))
    return f"{check['verdict'].capitalize()} {where}: {gain} points ({low} to {high})."


def _warnings(courses: Sequence[Course]) -> list[str]:
    tests: dict[str, Callable[[Course], bool]] = {
        "won": lambda course: course.wins == 0,
        "lost": lambda course: course.wins == course.games,
    }
    warnings = []
    for result, holds in tests.items():
        found = [c.variant for c in courses if c.games and holds(c)]
        if names := ", ".join(f"{variant.name} at {variant.players}" for variant in found):
            warnings.append(f"No candidate {result} a game of {names}, which so taught it little.")
    if unplayed := sum(course.games == 0 for course in courses):
        warnings.append(
            f"The budget did not reach {unplayed} of the missions and counts. Raise --games."
        )
    return warnings
