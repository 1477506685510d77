"""Several small counts in one number, a byte each, so that one subtraction compares them all."""

from collections.abc import Iterable

LANE_BITS = 8
LANES = 7
LANE_MOST = (1 << LANE_BITS - 1) - 1
"""A count above this is held as this, which is more than any cost or condition may ask."""


def in_lanes(counts: Iterable[int]) -> int:
    return sum(count << LANE_BITS * lane for lane, count in enumerate(counts))


GUARDS = in_lanes([LANE_MOST + 1] * LANES)
"""The top bit of each lane, which a subtraction borrows only if that lane falls short."""
