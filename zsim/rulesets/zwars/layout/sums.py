"""The exact chances of sums of dice, which settle every fight."""

import functools
from fractions import Fraction
from itertools import accumulate

from zsim.kernel.layout import DIE_FACES

OPPOSITE_FACES = DIE_FACES + 1


@functools.cache
def _ways(dice: int) -> tuple[int, ...]:
    """The number of rolls with each sum, from 0."""
    if dice == 0:
        return (1,)
    fewer = _ways(dice - 1)
    totals = range(dice * DIE_FACES + 1)
    return tuple(sum(fewer[max(total - DIE_FACES, 0) : total]) for total in totals)


@functools.cache
def ways_above(dice: int) -> tuple[int, ...]:
    """The number of rolls whose sum is above each number, from 0 to the highest sum."""
    return tuple(DIE_FACES**dice - below for below in accumulate(_ways(dice)))


def chance_to_win(dice: int, opposing: int, edge: int) -> Fraction:
    """That `dice` plus `edge` come to more than `opposing` dice.

    A die shows 7 less a face as often as that face, so taking a die away is adding one, less 7.
    """
    together = dice + opposing
    bar = min(max(OPPOSITE_FACES * opposing - edge, 0), together * DIE_FACES)
    return Fraction(ways_above(together)[bar], DIE_FACES**together)
