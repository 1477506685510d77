"""Every policy against every other, from both sides of the table and on the same seeds."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from zsim.analysis.intervals import z_for
from zsim.analysis.matchups import Matchups
from zsim.rulesets.policy import Policy
from zsim.runner.cells import Cell, Variant
from zsim.runner.seating import Seating
from zsim.runner.terms import Study, Terms
from zsim.studies.heroes import STANDINGS
from zsim.studies.lab import MANY_UNDECIDED, Lab, Trial, labelled


def round_robin(
    variant: Variant, policies: Sequence[Policy], overrides: Sequence[str], terms: Terms
) -> dict[str, Any]:
    names = [policy.name for policy in policies]
    cells = [
        labelled(Cell(variant, seating), f"{pair[0].name} against {pair[1].name}")
        for pair in itertools.combinations(policies, 2)
        for seating in _alternating(pair, len(variant.sides))
    ]
    tally = Matchups(variant.sides, [[each.name for each in cell.policies] for cell in cells])
    pairs = list(itertools.combinations(names, 2))
    with Lab(Study("tournament", {"policy": names}, overrides), cells, terms) as lab:
        lab.settle([Trial(cells, tally)], lambda _: max(tally.score(*pair).reach for pair in pairs))
        ranked = sorted(names, key=lambda name: -tally.score(name).value)
        # Among so many pairs, some would seem apart by luck.
        z = z_for(math.comb(len(names), 2))
        matchups = [_matchup(tally, cells, *pair, z) for pair in itertools.permutations(ranked, 2)]
        _warn(lab, matchups)
        return lab.conclude(
            {
                "policy": ",".join(names),
                "side": None,
                "players": variant.players,
                "lineup": variant.lineup,
                "games": tally.games,
                "ranking": [_standing(tally, ranked, place, z) for place in range(len(ranked))],
                "matchups": matchups,
            }
        )


def _alternating(pair: tuple[Policy, Policy], sides: int) -> list[Seating]:
    """The two take every other seat and then change places, so that each has each seat once."""
    return [Seating(tuple(pair[(seat + turn) % 2] for seat in range(sides))) for turn in (0, 1)]


def _standing(tally: Matchups, ranked: Sequence[str], place: int, z: float) -> dict[str, Any]:
    policy = ranked[place]
    return {
        "rank": place + 1,
        "policy": policy,
        **tally.score(policy).named("score"),
        **tally.record(policy),
        "behind": bool(tally.gap(ranked[place - 1], policy, z).sign) if place else None,
    }


def _matchup(
    tally: Matchups, cells: Sequence[Cell], policy: str, opponent: str, z: float
) -> dict[str, Any]:
    seatings = []
    for number, cell in enumerate(cells):
        seated = dict(zip(cell.variant.sides, (each.name for each in cell.policies), strict=True))
        if set(seated.values()) == {policy, opponent}:
            sides = [side for side, name in seated.items() if name == policy]
            record = tally.record(policy, opponent, number)
            seatings.append({"cell": number, "sides": sides, **record})
    lead = tally.lead(policy, opponent, z).sign
    return {
        "policy": policy,
        "opponent": opponent,
        **tally.score(policy, opponent).named("score"),
        **tally.record(policy, opponent),
        "verdict": STANDINGS[lead],
        "seatings": seatings,
    }


def _warn(lab: Lab, matchups: Sequence[dict[str, Any]]) -> None:
    worst = max(matchups, key=lambda each: each["undecided"])
    if worst["undecided"] > MANY_UNDECIDED:
        lab.warnings.append(
            f"Nobody won {worst['undecided']:.0%} of the games between {worst['policy']} and "
            f"{worst['opponent']}. Such games pull a score toward 50%."
        )
