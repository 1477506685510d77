"""The policies that stand for tables of different skill and temper."""

from collections.abc import Sequence
from dataclasses import dataclass

from zsim.rulesets.policy import Policy

RANDOM, NOVICE, VETERAN, EXPERT = "random", "novice", "veteran", "expert"
CARELESS = tuple(f"{VETERAN}+mistakes={percent}%" for percent in (30, 15, 5))
LADDER = (RANDOM, NOVICE, *CARELESS, VETERAN, EXPERT)


@dataclass(frozen=True)
class Pace:
    """The games of slow policies, in a study that does not hold the others to as few."""

    slow_games: int | None
    """None for each one's own default, and 0 to leave them out."""

    def admits(self, policies: Sequence[Policy]) -> bool:
        return self.slow_games != 0 or not any(policy.games for policy in policies)

    def games(self, policies: Sequence[Policy], usual: int) -> int:
        own = [policy.games for policy in policies if policy.games]
        return (self.slow_games or min(usual, *own)) if own else usual
