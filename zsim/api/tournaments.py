"""Setting policies against each other."""

from typing import Any, Unpack

from zsim.api import options
from zsim.api.calls import recorded
from zsim.api.options import MissionRef, Names, Overrides, Players
from zsim.api.policies import lone_policies
from zsim.api.terms import Playing, read_terms
from zsim.content.missions import open_mission
from zsim.errors import InputError
from zsim.policy.loading import bundled_policies, load_policy
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Variant
from zsim.studies.tournament import round_robin

NO_CONTENDER = "idle"
MOST_ENTRANTS = 24


@recorded
def tournament(
    mission: MissionRef,
    *,
    policy: Names | None = None,
    players: Players = None,
    heroes: Names | None = None,
    set: Overrides = (),
    **playing: Unpack[Playing],
) -> dict[str, Any]:
    """Play every pair of policies in a competitive mission, from both sides, and rank them.

    Without `policy`, all the bundled ones but `idle` and `expert` take part. Gives the data of
    `--json`.
    """
    terms = read_terms(playing, lean=True)
    count = options.one_count(players)
    source = open_mission(mission, set)
    variant = Variant(source, count, options.lineup(heroes))
    if not variant.sides:
        cause = f"{variant.name} is co-operative, so no policy can play against another"
        raise InputError(cause, "`zsim compare MISSION --policy A,B` tells which wins more.")
    names = _contenders(source.rules) if policy is None else options.names(policy, "--policy")
    return round_robin(variant, _entrants(source.rules, names), options.override_texts(set), terms)


def _contenders(rules: str) -> list[str]:
    """A slow policy would hold every pair to its own few games."""
    names = (name for name in bundled_policies(rules) if name != NO_CONTENDER)
    return [name for name in names if load_policy(rules, name).games is None]


def _entrants(rules: str, names: list[str]) -> list[Policy]:
    entrants = lone_policies(rules, names, "tournament", "--policy")
    if not 2 <= len(entrants) <= MOST_ENTRANTS:
        cause = f"a tournament takes 2 to {MOST_ENTRANTS} different policies, not {len(entrants)}"
        remedy = "Separate them with commas, or leave it out for the bundled ones."
        raise InputError(cause, remedy, origin="--policy")
    return entrants
