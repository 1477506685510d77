"""The fixed numbers of Z Wars, and the capacities of its records."""

from zsim.kernel.layout import DIE_FACES

FEWEST_SEATS = 2
MAX_SEATS = 6
RESOURCES = 5
SPACES = RESOURCES * DIE_FACES  # of a tracker: a row for each resource, a space for each face
UPGRADES = 3
HUNT_FACE = 6
RAID_FACE = 5

MAX_LEVEL = 8  # of an upgrade
MAX_DICE = 20  # in one roll
MAX_AMOUNT = 99
MAX_HELD = 9999  # of one resource
MAX_LOT = 5  # on one side of a trade
MAX_CARDS = 128  # Power Cards, Supers, upgrades, skills and rules together
MAX_EFFECTS = 512
MAX_CHARACTERS = 64
MAX_ROUNDS = 1000
MAX_WORK = 10_000  # tasks in one turn
