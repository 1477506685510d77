"""One hero against the range of the others."""

from typing import Any

from zsim.analysis import teams
from zsim.analysis.effects import hero_effects
from zsim.analysis.intervals import z_for
from zsim.analysis.teams import Evidence
from zsim.studies.teams import Pool

STANDINGS = {1: "stronger", -1: "weaker", 0: "too close to call"}


def against_the_others(evidence: Evidence, pool: Pool, hero: str) -> dict[str, Any]:
    """One hero in place of each other, with intervals that hold for all of them at once."""
    effects = hero_effects(evidence, pool.free, pool.seats)
    (own,) = (row for row in effects if row["hero"] == hero)
    others = [row for row in effects if row is not own]
    rows = []
    for other in others:
        found = evidence.weigh(teams.head_to_head(hero, other["hero"]), z_for(len(others)))
        verdict = STANDINGS[found.sign]
        rows.append({"hero": other["hero"], **found.named("difference"), "verdict": verdict})
    return own | {
        "rank": effects.index(own) + 1,
        "others_low": others[-1]["effect"],
        "others_high": others[0]["effect"],
        "verdict": _standing(rows),
        "against": rows,
    }


def _standing(rows: list[dict[str, Any]]) -> str:
    above, below = (sum(row["verdict"] == STANDINGS[sign] for row in rows) for sign in (1, -1))
    if len(rows) in (above, below):
        return "above the range" if above else "below the range"
    return "within the range" if above and below else "not clearly outside the range"
