"""What `veteran` keeps in mind."""

from typing import Annotated

from zsim.policy.versus import (
    MAX_ZONES,
    Float32,
    Float64,
    GateSet,
    Int8,
    Int16,
    Int32,
    Record,
    ZoneSet,
)

from .weights import Weights

MOST_STEPS = 4  # of a minion, that a forecast follows
MOST_ACTIONS = 7  # that a plan spends
MOST_VICTIMS = 8  # that a plan counts on in one zone
LONGEST_SHOT = 4  # that a plan counts on from another zone
FAR = 100

ByZone = Annotated[list[Float32], MAX_ZONES]
SmallByZone = Annotated[list[Int8], MAX_ZONES]
ByActions = Annotated[list[Float32], MOST_ACTIONS + 1]


class Stride(Record):
    """Where minions stand after some number of steps."""

    feeders: ZoneSet  # the zones from which some reach an objective
    objective: SmallByZone  # the likeliest
    share: ByZone  # of the figures, that end there


class March(Record):
    """How one team's minions cross the board."""

    steps_left: SmallByZone
    strides: Annotated[list[Stride], MOST_STEPS + 1]


class Atlas(Record):
    doors: GateSet  # those that were open when it was drawn
    far: SmallByZone  # from the nearest objective
    shortcuts: ZoneSet  # where opening a door leads nearer to one
    whim: ByZone  # settles ties, which by number would favour one end of the board
    own: March
    rival: March


class Outlook(Record):
    """What the coming Scoring Phase looks like. Its tables are filled for the objectives."""

    doubt: Float64
    points: Float64
    margin: ByZone  # the team's figures less the enemy's, without the active hero
    slope: ByZone  # the worth of one figure more
    turn: Int32  # a mark of the turn for which the rest was worked out
    threatened: Annotated[list[ZoneSet], 2]  # within reach of one enemy hero, and of two


class Quarry(Record):
    """What hits would fall on in one zone, in order."""

    count: Int16
    waste: Int16  # the dice that each further attack loses to Toughness
    hits: Annotated[list[Int16], MOST_VICTIMS]  # for this victim and all before it
    worth: Annotated[list[Float64], MOST_VICTIMS]


class Kit(Record):
    """The active hero."""

    seat: Int16
    zone: Int16
    here: Int16  # the zone of the event that a rule answers
    actions: Int16
    min_range: Int16
    max_range: Int16
    is_ravenous: bool
    relief: Float64  # the worth of a meal
    pastime: Int32  # the best option that every zone offers, or NONE
    spare: Float64  # its worth
    exposure: Float64  # the harm of each enemy hero in reach
    bystanders: ZoneSet


class Plan(Record):
    zone: Int16  # where the turn is to end
    worth: Float64
    passing: Int16  # the zone that a walk under way has just entered, or NONE
    is_arriving: bool  # the last choice was the last step of that walk
    chore: Int32  # the option to take first, or NONE
    target: Int16
    attacks: Int16  # that are to be made from where the hero stands
    fight: Float64  # their worth
    came_from: SmallByZone


class Memory(Record):
    has_begun: bool
    is_rooted: bool  # no walk may be planned
    weights: Weights
    atlas: Atlas
    outlook: Outlook
    kit: Kit
    plan: Plan
    quarry: Quarry
    sized_up: ZoneSet
    fights: Annotated[list[ByActions], MAX_ZONES]  # the worth of so many attacks on each of those
    duels: ByActions  # scratch: of those on heroes alone
    at_home: ByActions  # of so many actions where the hero stands
    reached: Annotated[list[ZoneSet], 2 * MOST_ACTIONS + 1]  # by the cost of the walk
