"""Perfect play of a small mission."""

from typing import Any

from zsim.api import options
from zsim.api.options import MAX_GAMES, MAX_SEED, MissionRef, Names, Overrides, Players
from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.policy.loading import bundled_policies
from zsim.runner.cells import Cell, Variant
from zsim.runner.progress import Progress
from zsim.runner.seating import is_competitive, load_seating, refuse_namesakes
from zsim.studies.perfect import Limits, against_perfect_play

LADDER = ("novice", "veteran", "expert")
NO_POLICY = "none"
DEFAULT_STATES = 1_000_000
MOST_STATES = 100_000_000


def solve(
    mission: MissionRef,
    *,
    players: Players = None,
    heroes: Names | None = None,
    policy: Names | None = None,
    set: Overrides = (),
    games: int | None = None,
    seed: int = 0,
    max_states: int = DEFAULT_STATES,
    quiet: bool = False,
) -> dict[str, Any]:
    """The exact `win_rate` of a small mission under perfect play, and how `policies` compare.

    `policy="none"` plays none. Raises `InputError` if the mission needs more than `max_states`
    positions. Gives the data of `--json`.
    """
    limits = Limits(
        states=options.whole_number(max_states, "--max-states", 1, MOST_STATES),
        games=None if games is None else options.whole_number(games, "--games", 1, MAX_GAMES),
        seed=options.whole_number(seed, "--seed", 0, MAX_SEED),
    )
    count = options.one_count(players)
    source = open_mission(mission, set)
    if is_competitive(source.rules):
        cause = f"{source.name} is competitive, and `solve` takes co-operative missions only"
        raise InputError(cause, "`zsim tournament MISSION` ranks the policies of such a game.")
    variant = Variant(source, count, options.lineup(heroes))
    seatings = [load_seating(source.rules, name) for name in _policy_names(source.rules, policy)]
    refuse_namesakes([seating.policies[0] for seating in seatings])
    cells = {seating.name: Cell(variant, seating) for seating in seatings}
    found = against_perfect_play(variant, list(cells.values()), limits, Progress(quiet))
    return {**found, "overrides": options.override_texts(set)}


def _policy_names(rules: str, policy: Names | None) -> list[str]:
    if policy is None:
        return [name for name in LADDER if name in bundled_policies(rules)]
    return [name for name in options.names(policy, "--policy") if name.lower() != NO_POLICY]
