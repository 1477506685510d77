"""Finding better weights for a policy."""

import itertools
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zsim.api import options
from zsim.api.calls import as_words
from zsim.api.options import MAX_GAMES, MissionRef, Names, Overrides, Players
from zsim.api.policies import lone
from zsim.api.terms import DEFAULT_GAMES, DEFAULT_POLICY, read_terms
from zsim.api.weights import weighted_policy
from zsim.content.missions import MissionSource, bundled_missions, naming
from zsim.content.names import find, slug
from zsim.errors import InputError, blaming
from zsim.files import destination
from zsim.policy.loading import load_policy
from zsim.policy.sheets import Sheet, sheet_of
from zsim.rulesets import NAMES, ruleset
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Variant
from zsim.runner.effort import Effort
from zsim.runner.seating import is_competitive
from zsim.studies import tune as tuning

BUDGET_IN_CELLS = 30
"""The default budget, as a multiple of the policy's default games a cell."""
DEFAULT_CHECK_GAMES = 4000
EFFORT = "budget"
"""The weight that buys strength with time, which tuning would only raise."""


def tune(
    *missions: MissionRef | Iterable[MissionRef],
    hold_out: Names = (),
    players: Players = None,
    heroes: Names | None = None,
    policy: str | Path = DEFAULT_POLICY,
    against: str | Path | None = None,
    only: Names = (),
    fix: Names = (),
    games: int | None = None,
    check_games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    set: Overrides = (),
    out: str | Path | None = None,
    force: bool = False,
    quiet: bool = False,
) -> dict[str, Any]:
    """Search for better weights within a budget of `games`, and save them in the file `out`.

    A ruleset's name stands for all its bundled missions. Those in `hold_out` are never trained on.
    Gives the data of `--json`. On Ctrl-C, the best weights so far are saved.
    """
    terms = read_terms({"games": games, "seed": seed, "jobs": jobs, "quiet": quiet}, lean=True)
    refs, held = options.mission_refs(missions), options.any_names(hold_out, "--hold-out")
    trained, held_out = _missions(refs, held, set)
    rules, counts, lineup = trained[0].rules, options.player_counts(players), options.lineup(heroes)
    start = weighted_policy(rules, _lone(policy, "--policy"))
    if games is None:
        terms = replace(terms, effort=Effort(BUDGET_IN_CELLS * (start.games or DEFAULT_GAMES)))
    if check_games is None:
        check_games = start.games or DEFAULT_CHECK_GAMES
    sheet = sheet_of(start, rules)
    tuned, fixed = options.any_names(only, "--only"), options.any_names(fix, "--fix")
    path = destination(_free_name() if out is None else out, [".toml"], force)
    decisive = {
        "hold_out": held,
        "players": players,
        "heroes": lineup,
        "policy": policy,
        "against": against,
        "only": tuned,
        "fix": fixed,
        "games": terms.effort.games,
        "check_games": check_games,
        "seed": terms.seed,
        "set": set,
    }
    task = tuning.Task(
        start=start,
        opponent=_opponent(rules, against) or start,
        sheet=sheet,
        names=_chosen(start, sheet, tuned, fixed),
        trained=_variants(trained, counts, lineup),
        held_out=_variants(held_out, counts, lineup),
        check_games=options.whole_number(check_games, "--check-games", 1, MAX_GAMES),
        out=path,
        command=shlex.join(["zsim", *as_words("tune", refs, decisive)]),
    )
    return tuning.tune(task, terms)


def _missions(
    refs: Sequence[MissionRef], held: Sequence[str], overrides: Overrides
) -> tuple[list[MissionSource], list[MissionSource]]:
    """Those to train on, and those held out. A mission that is among both is held out."""
    given = _opened(refs, overrides)
    held_out = _opened(held, overrides) if held else []
    for source in (*given, *held_out):
        if source.rules != given[0].rules:
            cause = f"{given[0].name} and {source.name} have different rules, and so other weights"
            raise InputError(cause, "Tune for one game at a time.")
    trained = [source for source in given if source.slug not in (each.slug for each in held_out)]
    if not trained:
        remedy = "Leave one to train on. Missions are told apart by their `name`."
        raise InputError("every mission is held out", remedy, origin="--hold-out")
    return trained, held_out


def _opened(refs: Sequence[MissionRef], overrides: Overrides) -> list[MissionSource]:
    named: list[MissionRef] = []
    for ref in refs:
        rules = slug(str(ref))
        is_game = rules in NAMES
        named += (
            [each.slug for each in bundled_missions() if each.rules == rules] if is_game else [ref]
        )
    return list({each.origin: each for each in options.open_missions(named, overrides)}.values())


def _variants(
    sources: Sequence[MissionSource], counts: Sequence[int | None], lineup: Sequence[str] | None
) -> list[Variant]:
    """A mission with a small roster is played at those of the counts that it can take."""
    variants = []
    for source in sources:
        with naming(source, among=len(sources)):
            possible = ruleset(source.rules).player_counts(source)
            fitting = [count for count in counts if count in possible] or counts
            variants += [Variant(source, count, lineup) for count in fitting]
    return variants


def _lone(policy: str | Path, option: str) -> str:
    return lone(options.one_policy(policy, option), "tune", option)


def _opponent(rules: str, against: str | Path | None) -> Policy | None:
    if against is None:
        return None
    if not is_competitive(rules):
        raise InputError("this game is co-operative", "Leave the option out.", origin="--against")
    return load_policy(rules, _lone(against, "--against"))


def _chosen(policy: Policy, sheet: Sheet, only: Sequence[str], fix: Sequence[str]) -> list[str]:
    names = policy.weight_names
    with blaming("--only"):
        wanted = [names[find(name, names, "weight")] for name in only]
    with blaming("--fix"):
        fixed = [names[find(name, names, "weight")] for name in fix]
    wanted = wanted or [name for name in names if name not in (*sheet.fixed, EFFORT)]
    chosen = [name for name in names if name in wanted and name not in fixed]
    if not chosen:
        raise InputError("no weight is left to tune", "Name some with --only.", origin="--fix")
    return chosen


def _free_name() -> Path:
    names = (Path("tuned.toml" if n == 1 else f"tuned-{n}.toml") for n in itertools.count(1))
    return next(path for path in names if not path.exists())
