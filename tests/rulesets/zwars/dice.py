"""Loading the kernel's dice: finding a place in a stream at which given rolls come next.

Tests can so play a printed example through the same code that rolls the dice of a run.
"""

from functools import cache

import numpy as np

from zsim.kernel.chance import GAMMA, MIX_1, MIX_2

LENGTH = 1 << 21


@cache
def _faces():
    """The dice of the splitmix64 stream that starts at 0."""
    bits = np.arange(1, LENGTH + 1, dtype=np.uint64) * GAMMA
    bits = (bits ^ bits >> np.uint64(30)) * MIX_1
    bits = (bits ^ bits >> np.uint64(27)) * MIX_2
    bits ^= bits >> np.uint64(31)
    return ((bits >> np.uint64(32)) * np.uint64(6) >> np.uint64(32)).astype(np.int8) + 1


@cache
def loaded(stride, *rolls):
    """A stream whose next rolls are these, where each roll uses up `stride` draws.

    A roll is its number of dice, and then their faces or their total.
    """
    faces, places = _faces(), np.arange(LENGTH - stride * len(rolls))
    for number, (dice, wanted) in enumerate(rolls):
        shown = faces[places[:, None] + number * stride + np.arange(dice)]
        fits = shown.sum(axis=1) == wanted if type(wanted) is int else (shown == wanted).all(axis=1)
        places = places[fits]
    assert len(places), f"{rolls} is too unlikely"
    return int((places[:1].astype(np.uint64) * GAMMA).astype(np.int64)[0])


def unpacked(faces):
    """The faces of a logged roll, in order."""
    return [int(digit) for digit in reversed(f"{faces:o}")]
