"""Playing a run, and opening one that was played."""

from collections.abc import Iterable
from pathlib import Path
from typing import Unpack

from zsim.analysis.difficulty import LADDER
from zsim.analysis.results import Results
from zsim.api import options
from zsim.api.calls import recorded
from zsim.api.options import MissionRef, Names, Overrides, Players
from zsim.api.terms import DEFAULT_POLICY, Playing, read_terms
from zsim.errors import InputError
from zsim.runner.cells import plan_cells, rotated
from zsim.runner.seating import is_competitive
from zsim.runner.terms import Study


@recorded
def run(
    *missions: MissionRef | Iterable[MissionRef],
    players: Players = None,
    heroes: Names | None = None,
    policy: Names = DEFAULT_POLICY,
    rotate: bool = False,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> Results:
    """Play each combination of mission, player count and policy.

    The options are those of `zsim run`. Each takes the command line's text or Python values:
    `players="1-6"` or `range(1, 7)`, `set=["round_limit=20"]` or `{"round_limit": 20}`. Every
    function that plays also takes `games` or `precision`, `seed`, `jobs`, `out`, `cluster`, `lean`,
    `csv`, `force` and `quiet`, which keeps progress and notices off stderr. Bad input raises
    `InputError` before any game is played.

    In a competitive game, `policy="veteran:novice"` gives one to each side or seat, and `rotate`
    also plays them in each other's places.
    """
    terms = read_terms(playing, lean=False)
    cells = plan_cells(
        options.open_missions(missions, set),
        options.player_counts(players),
        options.lineup(heroes),
        options.names(policy, "--policy"),
    )
    cells = rotated(cells) if rotate else cells
    from zsim.studies.grids import play_grid  # `load` needs neither pyarrow nor joblib

    return play_grid(Study("run", overrides=options.override_texts(set)), cells, terms)


@recorded
def difficulty(
    *missions: MissionRef | Iterable[MissionRef],
    players: Players = None,
    heroes: Names | None = None,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> Results:
    """A run of `novice` and `veteran`, whose `difficulty` rates each mission and player count."""
    refs = options.mission_refs(missions)
    for source in options.open_missions(refs, set):
        if is_competitive(source.rules):
            cause = f"{source.name} is competitive, and is as hard as the opponent makes it"
            remedy = "`zsim run` gives each side's share, and `zsim tournament` each policy's."
            raise InputError(cause, remedy)
    return run(refs, players=players, heroes=heroes, policy=LADDER, set=set, **playing)


def load(out: str | Path) -> Results:
    """The tables and summaries of the finished run in the folder `out`."""
    return Results(Path(out).expanduser())
