"""The words of the Z Wars rule language, as the kernel numbers them."""

from enum import IntEnum


class Resource(IntEnum):
    AWESOMANTIUM = 0
    FOOD = 1
    GEAR = 2
    HARDWARE = 3
    TOOLS = 4


class Upgrade(IntEnum):
    """In the order in which they are lost."""

    ARMOR = 0
    SPEED = 1
    WEAPON = 2


class Stat(IntEnum):
    ATTACK_DICE = 0
    MOVE_DICE = 1
    ARMOR = 2  # points off the opposing total
    HUNT_BONUS = 3
    RAID_BONUS = 4
    GUARD_BONUS = 5
    TOKENS = 6
    OWN_ROLLS = 7
    HUNT_FACES = 8
    INDESTRUCTIBLE = 9
    SHELTERED = 10


STATS = len(Stat)


class Trigger(IntEnum):
    AT_ONCE = 0  # as the card is played or earned, or at setup
    TURN_START = 1
    UPGRADED = 2
    BOUGHT_CARD = 3
    TRADED = 4
    WON_HUNT = 5
    LOST_HUNT = 6
    WON_RAID = 7
    LOST_RAID = 8
    DEFENDED = 9
    BEATEN = 10


TRIGGERS = len(Trigger)


class Op(IntEnum):
    GAIN = 0  # subject: the Resource
    GAIN_ANY = 1
    LOSE = 2
    STEAL = 3
    ROLL = 4
    DRAW = 5
    STEAL_CARDS = 6
    UPGRADE = 7  # subject: the Upgrade
    DOWNGRADE = 8
    LOSE_TOKENS = 9
    HUNTS = 10
    RAIDS = 11


class Who(IntEnum):
    SELF = 0
    RIVAL = 1
    RIVALS = 2
    EVERYONE = 3


class Lasts(IntEnum):
    MOMENT = 0
    TURN = 1
    ROUND = 2
    GAME = 3


class Outcome(IntEnum):
    """`WON` and `LOST` speak for the first seat."""

    PLAYING = 0
    WON = 1
    LOST = 2
    STALEMATE = 3
    ROUND_LIMIT = 4
    RUNAWAY = 5
