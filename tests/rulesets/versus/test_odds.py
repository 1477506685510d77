"""`zsim odds` in Team vs Team, against binomial sums."""

from math import comb

import pytest

import zsim
from zsim.errors import InputError

MISSION = "skirmish-in-the-park"


def at_least(hits, dice, chance):
    return sum(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(hits, dice + 1))
