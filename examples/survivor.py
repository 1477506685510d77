"""A numpy policy for Black Plague: strike what can be hurt, search, and keep the group together.

zsim run danse-macabre --policy examples/survivor.py,random
"""

import numpy as np

from zsim.policy.plague import Decision, Mode, Verb

DECISIONS = [Decision.ACTION]
HELPER = "novice"  # it sees to the inventory, and to who takes a Wound
WEIGHTS = {"needed": 5.0, "hit": 6.0, "chore": 3.0, "step": 2.0, "lead": 0.7}

CHORES = [Verb.TAKE, Verb.SEARCH, Verb.PICK_UP, Verb.RELOAD]


def choose(seen):
    options, weight = seen.options, seen.weights
    row, zone = options.row, options.zone
    is_attack = options.dice > 0
    can_hurt = (seen.enemies[row, zone] * (seen.toughness <= options.damage[:, None])).any(axis=1)
    friends = seen.heroes[row, zone] - (zone == seen.zone[row])
    is_safe = (options.mode == Mode.MELEE) | (friends == 0)
    hits = options.dice * (7 - options.accuracy) / 6

    # How far this survivor is ahead of the last, on the way to the goals.
    distance = seen.distance_to(seen.goal_zones)
    to_go = np.take_along_axis(distance, seen.hero_zone, axis=1) * (seen.hero_zone >= 0)
    lead = to_go.max(axis=1)[row] - distance[row, seen.zone[row]]

    score = weight["needed"] * (options.needed & ~is_attack)
    score += weight["hit"] * hits * (can_hurt & is_safe)
    score += weight["chore"] * np.isin(options.verb, CHORES)
    score += (weight["step"] - weight["lead"] * lead) * seen.leads_to(seen.goal_zones)
    score += 0.1 * (options.verb == Verb.END_TURN)
    return seen.best(score)
