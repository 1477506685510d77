"""Playing the study that an experiment file describes."""

import contextlib
import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any, Literal, Unpack, overload

from zsim.analysis.results import Results
from zsim.api import options
from zsim.api.calls import recorded
from zsim.api.options import Names, Overrides, Players
from zsim.api.terms import DEFAULT_POLICY, Playing, read_terms
from zsim.content.adjustments import leaves
from zsim.content.experiments import Experiment, read_experiment
from zsim.content.finding import is_file, named_file
from zsim.content.missions import MissionSource, bundled_missions, open_mission
from zsim.content.names import slug
from zsim.content.overrides import Override, read_overrides
from zsim.content.varying import read_axes, refuse_undone
from zsim.errors import InputError
from zsim.policy.texts import SIDE_SEPARATOR, found_from, split_sides
from zsim.rulesets import NAMES
from zsim.runner.terms import Study
from zsim.studies.experiments import EVERY, Grid, plan_grid
from zsim.studies.grids import estimate_grid, play_grid

FILE_KEYS = {"heroes": "lineups", "policy": "policies"}
"""Where the file's key differs from the option's name."""


class Choosing(Playing, total=False):
    players: Players
    heroes: Names | None
    policy: Names | None
    rotate: bool | None
    set: Overrides


@overload
def experiment(
    file: str | Path, *, dry_run: Literal[False] = False, **given: Unpack[Choosing]
) -> Results: ...
@overload
def experiment(
    file: str | Path, *, dry_run: Literal[True], **given: Unpack[Choosing]
) -> dict[str, Any]: ...
@recorded
def experiment(
    file: str | Path, *, dry_run: bool = False, **given: Unpack[Choosing]
) -> Results | dict[str, Any]:
    """Play an experiment file's grid into one folder. The options of `run` replace the file's own.

    With `dry_run`, it gives the `cells` and the `estimated_seconds` instead, and writes nothing.
    """
    path = Path(file).expanduser()
    plan = read_experiment(path)
    chosen = {option: value for option, value in given.items() if value is not None}
    with _in_terms_of(path, {}):
        keeps_effort = not {"games", "precision"} & set(chosen)
        asked: Any = _in_file(plan, path.parent, keeps_effort)
    asked |= chosen
    overrides = read_overrides(dict(leaves(plan.set)), f"{path} [set]")
    overrides = [
        *(_beside(path, each) for each in overrides),
        *read_overrides(asked.pop("set", ())),
    ]
    with _in_terms_of(path, chosen):
        lineup = options.lineup(asked.pop("heroes", None))
        grid = Grid(
            missions=[
                functools.partial(_open, ref, path, overrides) for ref in _missions(plan, path)
            ],
            counts=options.player_counts(asked.pop("players")),
            lineups=[lineup] if lineup else _lineups(plan),
            policies=options.names(asked.pop("policy"), "--policy"),
            axes=read_axes(dict(leaves(plan.vary)), f"{path} [vary]"),
            rotate=asked.pop("rotate"),
        )
        refuse_undone(overrides, grid.axes)
        terms = read_terms(asked, lean=plan.lean)
        cells = plan_grid(grid)
    study = Study("experiment", None, [each.text for each in overrides], plan.name or path.stem)
    if dry_run:
        return {"title": study.title, **estimate_grid(cells, terms)}
    return play_grid(study, cells, terms)


def _in_file(plan: Experiment, folder: Path, keeps_effort: bool) -> dict[str, Any]:
    """The file's keys as options."""
    names = [name.strip() for item in plan.policies or [DEFAULT_POLICY] for name in item.split(",")]
    policies = [_local_policies(folder, name) for name in names if name]
    effort = {"games": plan.games, "precision": plan.precision} if keeps_effort else {}
    cells = {"players": plan.players, "policy": policies, "rotate": plan.rotate}
    return {**cells, "seed": plan.seed, **effort}


def _local_policies(folder: Path, text: str) -> str:
    return SIDE_SEPARATOR.join(found_from(folder, name) for name in split_sides(text))


def _lineups(plan: Experiment) -> list[list[str]] | None:
    return plan.lineups and [options.names(lineup, "--heroes") for lineup in plan.lineups]


def _missions(plan: Experiment, file: Path) -> list[str]:
    refs = []
    for name in map(str.strip, plan.missions):
        if slug(name) == EVERY:
            refs += [source.slug for source in bundled_missions()]
        elif name.lower().endswith(".toml") or PureWindowsPath(name).name != name:
            refs.append(str(named_file(file.parent, name)))
        else:
            # A study may well be named for the bundled mission that it is about.
            beside = named_file(file.parent, f"{name}.toml")
            if is_file(beside) and not beside.samefile(file):
                refs.append(str(beside))
            elif slug(name) in NAMES:
                refs += [source.slug for source in bundled_missions() if source.rules == slug(name)]
            else:
                refs.append(name)
    return list(dict.fromkeys(refs))


def _beside(file: Path, change: Override) -> Override:
    if change.path != ("include",):
        return replace(change, folder=file.parent)
    names = change.value if isinstance(change.value, list) else [change.value]
    boxes = [
        str(named_file(file.parent, name)) if str(name).strip().lower().endswith(".toml") else name
        for name in names
    ]
    return replace(change, value=boxes)


def _open(
    ref: str, file: Path, overrides: Sequence[Override], varied: Sequence[Override]
) -> MissionSource:
    return open_mission(ref, [*overrides, *(_beside(file, each) for each in varied)])


@contextlib.contextmanager
def _in_terms_of(file: Path, chosen: dict[str, Any]) -> Iterator[None]:
    """Blame the file's key, and not an option that was never given."""
    try:
        yield
    except InputError as error:
        option = error.origin.removeprefix("--")
        if not error.origin:
            raise InputError(error.cause, error.remedy, error.place, str(file)) from None
        if option in Choosing.__annotations__ and option not in chosen:
            place = (FILE_KEYS.get(option, option),)
            raise InputError(error.cause, error.remedy, place, str(file)) from None
        raise
