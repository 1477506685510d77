"""Playing a run, and opening one that was played."""

from collections.abc import Iterable
from pathlib import Path

from zsim.analysis.results import Results
from zsim.api import options
from zsim.api.options import MissionRef, Names, Overrides, Players
from zsim.runner.cells import plan_cells
from zsim.runner.progress import Progress

DEFAULT_POLICY = "veteran"
DEFAULT_GAMES = 10_000


def run(
    *missions: MissionRef | Iterable[MissionRef],
    players: Players = None,
    heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    games: int = DEFAULT_GAMES,
    seed: int = 0,
    jobs: int | None = None,
    set: Overrides = (),
    out: str | Path | None = None,
    quiet: bool = False,
) -> Results:
    """Play `games` games of each combination of mission, player count and policy.

    The options are those of `zsim run`. Each takes the command line's text or Python values:
    `players="1-6"` or `range(1, 7)`, `set=["round_limit=20"]` or `{"round_limit": 20}`. `quiet`
    keeps progress and notices off stderr. Bad input raises `InputError` before any game is played.
    """
    games = options.whole_number(games, "--games", 1, options.MAX_GAMES)
    seed = options.whole_number(seed, "--seed", 0, options.MAX_SEED)
    if jobs is not None:
        jobs = options.whole_number(jobs, "--jobs", 1, options.MAX_JOBS)
    cells = plan_cells(
        options.open_missions(missions, set),
        options.player_counts(players),
        options.lineup(heroes),
        options.names(policy, "--policy"),
    )
    progress = Progress(quiet)
    named = (f"{cell.prepared.name}: {text}" for cell in cells for text in cell.prepared.notices)
    for notice in dict.fromkeys(named):
        progress.notice(notice)

    from zsim.runner.execute import Request, execute  # `load` needs neither pyarrow nor joblib

    folder = None if out is None else Path(out).expanduser()
    work = execute(Request(cells, games, seed, jobs, options.override_texts(set), folder), progress)
    return Results(work.out, work.played, work.seconds)


def load(out: str | Path) -> Results:
    """The tables and summaries of the finished run in the folder `out`."""
    return Results(Path(out).expanduser())
