"""The strength of a seat, and its exact chances in a fight."""

import numpy as np

from zsim.kernel.layout import DIE_FACES
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.zwars.layout.limits import MAX_DICE
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import SeatView
from zsim.rulesets.zwars.layout.sums import OPPOSITE_FACES, ways_above
from zsim.rulesets.zwars.layout.words import Stat

HIGHEST_SUM = 2 * MAX_DICE * DIE_FACES


def _chances_above() -> np.ndarray:
    table = np.zeros((2 * MAX_DICE + 1, HIGHEST_SUM + 1))
    for dice, row in enumerate(table):
        row[: dice * DIE_FACES + 1] = [ways / DIE_FACES**dice for ways in ways_above(dice)]
    return table


ABOVE = _chances_above()


@inlined
def rolled(dice: int) -> int:
    """The dice that a stat comes to: whatever changes it, 1 to MAX_DICE."""
    return min(max(dice, 1), MAX_DICE)


@inlined
def win_chance(dice: int, opposing: int, edge: int) -> float:
    """That `dice` plus `edge` come to more than `opposing` dice. See `sums.chance_to_win`."""
    dice, opposing = rolled(dice), rolled(opposing)
    bar = min(max(OPPOSITE_FACES * opposing - edge, 0), HIGHEST_SUM)
    return ABOVE[dice + opposing, bar]  # type: ignore[no-any-return]


@compiled
def hunt_chance(scenario: Scenario, seat: SeatView) -> float:
    """Of beating a Super Zombie."""
    edge = seat.stats[Stat.ARMOR] + seat.stats[Stat.HUNT_BONUS]
    return win_chance(seat.stats[Stat.ATTACK_DICE], scenario.zombie_dice, edge)


@compiled
def raid_chance(attacker: SeatView, defender: SeatView) -> float:
    """Of beating another player."""
    edge = attacker.stats[Stat.ARMOR] + attacker.stats[Stat.RAID_BONUS]
    edge -= defender.stats[Stat.ARMOR] + defender.stats[Stat.GUARD_BONUS]
    return win_chance(attacker.stats[Stat.ATTACK_DICE], defender.stats[Stat.ATTACK_DICE], edge)
