"""The words that only Team vs Team has."""

from enum import IntEnum

from zsim.rulesets.common.layout.words import Outcome

LIVING, ZOMBIE = 0, 1
SIDES = 2


class Source(IntEnum):
    """What victory points are scored for."""

    OBJECTIVE = 0
    MINION = 1
    HERO = 2
    RULE = 3


SOURCES = len(Source)


class Targets(IntEnum):
    """What an attack is aimed at, which is settled before the roll."""

    MINIONS = 0
    HEROES = 1


class Ending(IntEnum):
    """The outcomes that a co-operative game lacks. Each team's table has its own."""

    LOST = len(Outcome)
    DRAW = len(Outcome) + 1


class Stage(IntEnum):
    """The steps of a round."""

    SETUP = 0
    BEGIN = 1
    PLAYER_PHASE = 2
    BEFORE_MINIONS = 3
    MINION_PHASE = 4
    SCORING_PHASE = 5
    SPAWN_PHASE = 6
    AFTER_SPAWN = 7
    END_PHASE = 8
    NEXT_ROUND = 9
