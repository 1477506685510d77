"""The compiled rules of Team vs Team.

Each team plays a game of its own mode, in which the other team's figures are the enemies: its
minions, and each of its heroes as a kind with one figure, numbered by seat. So every skill and card
works as it does in that mode. Functions that take a `Team` see one of those two games, and those
that take a `Game` see both. `mirror.py` keeps the two telling the same story.
"""
