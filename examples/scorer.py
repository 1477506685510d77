"""A numpy policy for the three Marvel games: fight what is near, and otherwise go for the goals.

zsim run rescue-operation --policy examples/scorer.py,random
"""

import numpy as np

from zsim.policy.hero import Decision, Verb

DECISIONS = [Decision.ACTION]  # every other decision is left to the helper
HELPER = "idle"  # which takes the default option
WEIGHTS = {"needed": 6.0, "hit": 4.0, "step": 2.0, "chore": 3.0, "rest": 1.0}

CHORES = [Verb.TAKE, Verb.RESCUE]
RESTING = [Verb.POWER_UP, Verb.GAIN_TRAIT]


def choose(seen):
    options, weight = seen.options, seen.weights
    hits = options.dice * (7 - options.accuracy) / 6  # on average; 0 unless it is an attack
    is_near = seen.range[options.row, options.zone] <= 1

    score = weight["needed"] * options.needed
    score += weight["hit"] * hits * is_near
    score += weight["step"] * seen.leads_to(seen.goal_zones)
    score += weight["chore"] * np.isin(options.verb, CHORES)
    score += weight["rest"] * np.isin(options.verb, RESTING)
    return seen.best(score)  # where nothing scores, the helper ends the turn
