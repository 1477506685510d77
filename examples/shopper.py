"""A numpy policy for Z Wars: buy what wins, fight on good odds, and collect what is scarce.

zsim run z-wars --players 2 --policy examples/shopper.py:random
"""

from zsim.policy.zwars import Decision, Verb

DECISIONS = [Decision.ACTION, Decision.FIGHT, Decision.PLACE]
WEIGHTS = {"needed": 5.0, "upgrade": 2.0, "card": 3.0, "odds": 0.4}


def choose(seen):
    options, weight = seen.options, seen.weights
    row, seat = options.row, seen.seat[options.row]
    is_fight = (options.verb == Verb.HUNT) | (options.verb == Verb.RAID)
    held = seen.resources[row, seat, options.resource]
    tokens = seen.tracker[row, seat, options.resource].sum(axis=1)

    score = weight["needed"] * (options.needed & (options.verb == Verb.CLAIM))
    score += weight["upgrade"] * (options.verb == Verb.UPGRADE)
    score += weight["card"] * (options.verb == Verb.PLAY)
    score += is_fight * (options.chance - weight["odds"])
    score -= (options.verb == Verb.SPACE) * (held + tokens + options.luck)
    return seen.best(score)
