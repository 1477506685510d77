"""Tables of the odds of a roll, for policies to look up."""

import numpy as np


def at_least_table(chances: np.ndarray, most_dice: int, most_hits: int) -> np.ndarray:
    """The chance of so many hits or more: by each of one die's `chances`, the dice and the hits."""
    each = chances[:, None]
    table = np.zeros((len(chances), most_dice + 1, most_hits + 1))
    table[:, :, 0] = 1
    for dice in range(1, most_dice + 1):
        fewer = table[:, dice - 1]
        table[:, dice, 1:] = each * fewer[:, :-1] + (1 - each) * fewer[:, 1:]
    return table
