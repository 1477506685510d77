"""The questions about tables of players, who differ. Each function gives the data of `--json`."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from zsim.api import options
from zsim.api.calls import recorded
from zsim.api.options import MAX_GAMES, MissionRef, Names, Overrides, Players
from zsim.api.policies import lone_policies
from zsim.api.terms import Playing, read_terms
from zsim.content.missions import open_mission
from zsim.content.playtests import read_log
from zsim.errors import InputError
from zsim.policy.loading import bundled_styles
from zsim.runner.cells import Variant
from zsim.runner.seating import load_seating, refuse_namesakes
from zsim.runner.terms import Terms
from zsim.studies.ladder import EXPERT, LADDER, RANDOM, Pace
from zsim.studies.playtests import fit_policies
from zsim.studies.skill import measure_skill


@recorded
def skill(
    mission: MissionRef,
    *,
    styles: Names | None = None,
    expert: str | Path = EXPERT,
    expert_games: int | None = None,
    players: Players = None,
    heroes: Names | None = None,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Play a mission along the ladder of skill and in each style, and say what it rewards.

    `styles` replaces the bundled ones. `expert` is the top of the ladder, and 0 `expert_games`
    leave it out. In a competitive game each policy takes every side in turn against `veteran`.
    """
    terms, pace = _terms(playing), _pace(expert_games)
    count = options.one_count(players)
    source = open_mission(mission, set)
    variant = Variant(source, count, options.lineup(heroes))
    rungs = [str(expert) if name == EXPERT else name for name in LADDER]
    rungs = rungs if expert_games != 0 else rungs[:-1]
    manners = bundled_styles(source.rules) if styles is None else options.names(styles, "--styles")
    ladder = lone_policies(source.rules, rungs, "skill", "--expert")
    others = lone_policies(source.rules, manners, "skill", "--styles")
    refuse_namesakes([*ladder, *others])
    others = [each for each in others if each.name not in (rung.name for rung in ladder)]
    others = [each for each in others if pace.admits([each])]
    return measure_skill(variant, ladder, others, pace, options.override_texts(set), terms)


@recorded
def playtests(
    mission: MissionRef,
    log: str | Path,
    *,
    policy: Names | None = None,
    expert_games: int | None = None,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Simulate each row of a log of real games, and name the policies that fit their results.

    Each policy's `games` are shared among the rows. Without `policy`, the ladder and the styles
    are tried.
    """
    terms, pace = _terms(playing), _pace(expert_games)
    if terms.effort.precision is not None:
        cause = "here the length of the log decides the precision"
        raise InputError(cause, "Give --games instead.", origin="--precision")
    source = open_mission(mission, set)
    record = read_log(Path(log).expanduser(), str(log), source)
    names = _usual_tables(source.rules) if policy is None else options.names(policy, "--policy")
    seatings = [load_seating(source.rules, name) for name in names]
    refuse_namesakes([each for seating in seatings for each in seating.policies])
    admitted = list({each.name: each for each in seatings if pace.admits(each.policies)}.values())
    if not admitted:
        raise InputError("no policy is left to play", "Give 1 or more.", origin="--expert-games")
    return fit_policies(source, record, admitted, pace, options.override_texts(set), terms)


def _terms(playing: Playing) -> Terms:
    """A slow policy has fewer games by itself, and does not hold back the others."""
    return replace(read_terms(playing, lean=True), is_default_effort=False)


def _pace(games: int | None) -> Pace:
    return Pace(
        None if games is None else options.whole_number(games, "--expert-games", 0, MAX_GAMES)
    )


def _usual_tables(rules: str) -> list[str]:
    names = [name for name in LADDER if name != RANDOM]
    return [*names, *bundled_styles(rules)]
