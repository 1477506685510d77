"""The options that every command that plays has in common."""

from pathlib import Path
from typing import TypedDict

from zsim.api.calls import command
from zsim.api.options import MAX_GAMES, MAX_JOBS, MAX_SEED, whole_number
from zsim.content.shares import share
from zsim.errors import InputError
from zsim.runner.effort import FIRST_LOOK, Effort
from zsim.runner.progress import Progress
from zsim.runner.terms import Terms

DEFAULT_POLICY = "veteran"
DEFAULT_GAMES = 10_000
FINEST, COARSEST = 0.0001, 0.25


class Playing(TypedDict, total=False):
    """None stands for an option's default."""

    games: int | None
    precision: float | str | None
    seed: int | None
    jobs: int | None
    out: str | Path | None
    cluster: str | None
    lean: bool | None
    quiet: bool
    csv: str | Path | None
    force: bool


def read_terms(given: Playing, lean: bool) -> Terms:
    """`lean` is the command's default."""
    for option in given.keys() - Playing.__annotations__:
        raise TypeError(f"unexpected keyword argument '{option}'")
    seed, jobs, out = given.get("seed"), given.get("jobs"), given.get("out")
    return Terms(
        effort=read_effort(given.get("games"), given.get("precision")),
        seed=0 if seed is None else whole_number(seed, "--seed", 0, MAX_SEED),
        jobs=None if jobs is None else whole_number(jobs, "--jobs", 1, MAX_JOBS),
        out=None if out is None else Path(out).expanduser(),
        cluster=given.get("cluster"),
        lean=lean if given.get("lean") is None else bool(given.get("lean")),
        progress=Progress(given.get("quiet", False)),
        is_default_effort=given.get("games") is None and given.get("precision") is None,
        command=command(),
    )


def read_effort(games: object, precision: object) -> Effort:
    if precision is None:
        return Effort(
            DEFAULT_GAMES if games is None else whole_number(games, "--games", 1, MAX_GAMES)
        )
    if games is not None:
        cause = "the number of games is given too, and only one of them can decide when to stop"
        raise InputError(cause, "Leave one out.", origin="--precision")
    return Effort(FIRST_LOOK, share(precision, "--precision", FINEST, COARSEST))
