"""What `veteran` keeps in mind in Zombie Mode, besides all that it does in Hero Mode."""

from enum import IntEnum
from typing import Annotated

from zsim.policy.zombie import (
    MAX_DECK_KINDS,
    MAX_HUNGER,
    Float64,
    Int16,
    Int64,
    KindSet,
    Set64,
    ZoneSet,
)

from ...hero._ways import Chart
from ...hero.veteran import memory as marvel
from ...hero.veteran.memory import MOST_ATTACKS, MOST_FIGHTS, Outcomes
from .weights import Weights


class Tactic(IntEnum):
    """When, in a run of attacks on the hero's own zone, to Devour."""

    NEVER = 0
    FIRST = 1  # until it succeeds
    LAST = 2


class Outlook(marvel.Outlook):
    round: Int16  # for which it was worked out
    volley_chance: Float64
    shooters: KindSet
    volley_cards: Set64
    volleys: Annotated[list[Float64], MAX_DECK_KINDS]  # the chance that each of them hits


class Kit(marvel.Kit):
    hunger: Int16
    is_ravenous: bool
    pangs: Annotated[list[Float64], MAX_HUNGER + 1]  # the harm of ending the turn with each Hunger
    rises: Annotated[list[Float64], MAX_HUNGER + 1]  # what each further 1 that is rolled adds
    chase: Float64  # what each step gains more, after a Bystander who flees
    volley_harm: Float64  # of standing where one could hit
    famine: Float64  # the harm of each step to the nearest food


class Fight(marvel.Fight):
    tactic: Int16
    bite_dice: Int16
    bite_odds: Int16
    bitten: Int16  # how many rows of `bite_first` are filled
    bite_first: Annotated[list[Outcomes], MOST_ATTACKS + 1]
    bite_last: Outcomes


class Notes(marvel.Notes):
    kit: Kit
    fights: Annotated[list[Fight], MOST_FIGHTS]
    volley_chance: Float64  # in this round
    under_fire: ZoneSet  # besides the zones that enemies can reach
    food: Chart
    refuges: Chart  # to the spawn points, by open paths


class Memory(marvel.Memory):
    weights: Weights
    outlook: Outlook
    backlash: Float64
    rest_stop: Int64  # a mark of the turn and the zone in which a walk is to end it
    is_calm: bool  # no enemy can be seen from that zone, or reach it
    notes: Notes
