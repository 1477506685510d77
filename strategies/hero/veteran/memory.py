"""What `veteran` keeps in mind: the team's errands, and its working notes for one turn."""

from collections.abc import Sequence
from typing import Annotated

from zsim.policy.hero import (
    MAX_HEROES,
    MAX_ZONES,
    SCRATCH_GAMES,
    Float32,
    Float64,
    Int16,
    Int64,
    Record,
    SeatSet,
    Set64,
    ZoneSet,
)

from ..._trails import Trails
from .._needs import Needs
from .._ways import Atlas
from .weights import Weights

MOST_VICTIMS = 10  # that a plan counts in one zone
MOST_ATTACKS = 6
MOST_STEPS = 12
MOST_FIGHTS = 6
REMEMBERED_POSITIONS = 512


class Team(Record):
    mark: Int64  # the progress and round for which the errands were dealt
    needs: Needs
    errands: ZoneSet  # all that are open now
    targets: Annotated[list[ZoneSet], MAX_HEROES]
    own_errands: Annotated[list[ZoneSet], MAX_HEROES]  # those that each hero can do
    prices: Annotated[list[Annotated[list[Float64], MAX_HEROES]], MAX_ZONES]  # of each to each
    leaders: SeatSet  # those whom an errand depends on
    beyond: Int16  # the steps that will be left once these errands are done
    firepower: Annotated[list[Float64], MAX_HEROES]  # hits in a turn


class Outlook(Record):
    """What a spawn card is likely to bring at the present danger level."""

    level: Int16  # plus 1, so that 0 is not yet worked out
    rush_chance: Float64
    rush_wounds: Int16
    extra_chance: Float64
    bulk: Float64


class Threat(Record):
    """What the next Enemy Phase does to a zone with prey in it."""

    wounds: Int16
    again: Int16  # the further Wounds of an extra activation
    bulk: Int16  # the Toughness that ends up there


class Guard(Record):
    """Who else is in a zone."""

    heroes: Int16
    spare: Int16  # the Wounds that they can take without falling
    firepower: Float64
    stake: Float64  # what its Bystanders are worth


class Kit(Record):
    """The active hero, as the plan sees them."""

    seat: Int16
    zone: Int16
    actions: Int16
    power: Int16
    spare: Int16
    haste: Float64  # the worth of a step
    power_worth: Float64  # of each point that is gained
    capacity: Float64  # the Toughness that the hero could clear from their own zone next turn
    acts_last: bool  # no ally has a turn before the enemies do
    is_desperate: bool  # nothing will come after this round
    free_attacks: Int16
    free_moves: Int16
    pace: Int16  # the zones that one Move covers
    budget: Int16  # the zones that the whole turn could cover
    targets: ZoneSet
    carries: bool
    xp_worth: Float64  # of each point, where a goal asks for it
    front: Float64  # nearer the target than this, the hero is running ahead of the squad
    ahead: Float64  # the share of a step's worth that is left there


class Outcomes(Record):
    """How some attacks on a zone end."""

    chances: Annotated[list[Float64], MOST_VICTIMS + 1]  # of each number of victims
    price: Float64  # of the Power spent, or the Hunger gained


class Fight(Record):
    """Attacking one zone. Item n of each list is for the first n victims, in priority order."""

    zone: Int16
    victims: Int16
    clears: bool  # they are all of the zone's enemies
    dice: Int16
    odds: Int16  # a row of the table of dice odds
    bonus: Int16  # the dice that a card in hand would add to the first attack
    spend: Int16  # the Power that `outcomes` puts into the first attack
    attacks: Int16  # how many rows of `outcomes` are filled
    hits: Annotated[list[Int16], MOST_VICTIMS + 1]
    inside: Annotated[list[Threat], MOST_VICTIMS + 1]  # taken off this zone
    beside: Annotated[list[Int16], MOST_VICTIMS + 1]  # Wounds taken off its neighbours
    worth: Annotated[list[Float64], MOST_VICTIMS + 1]
    shot: ZoneSet  # the zones in range of its first victim
    seen_from: Int16  # the zone that the next two are for
    known: Set64
    harms: Annotated[list[Float64], MOST_VICTIMS + 1]
    outcomes: Annotated[list[Outcomes], MOST_ATTACKS + 1]  # by the number of attacks


class Plan(Record):
    """The best use found for the rest of a turn."""

    value: Float64
    zone: Int16  # where it goes
    choice: Int64  # what it does on arriving, or NONE to stop there
    is_sure_win: bool
    attacks: Int16  # how many, if that is an attack


class Notes(Record):
    """What is worked out for a plan."""

    kit: Kit
    here: Int16  # where a rule that is on offer takes place
    extra_chance: Float64
    spawning: ZoneSet
    threatened: ZoneSet
    threats: Annotated[list[Int64], MAX_ZONES]  # three sums in each: see `threat_to`
    mark: Int64  # with the next two, the board that the threats were mapped for
    occupied: ZoneSet
    held: ZoneSet
    posted: Int64  # a mark of the allies for whom the guards were posted
    guarded: ZoneSet
    company: ZoneSet  # in or beside an ally's zone
    support: Annotated[list[Float32], MAX_ZONES]  # the hits that allies may yet bring to it
    guards: Annotated[list[Guard], MAX_ZONES]
    chores: ZoneSet
    idle: Annotated[list[Float64], MOST_STEPS + 1]  # the worth of so many spare actions
    rings: Annotated[list[ZoneSet], MOST_STEPS + 1]  # zones, by the cost of getting there
    seen: ZoneSet
    reach: ZoneSet  # where the hero can get to without a fight
    foremost: Int16  # of those and the hero's own zone, the one with the best position
    busy: ZoneSet  # those with a chore, or a door to open
    in_sight: ZoneSet  # those from which enemies can be seen, with an attack left
    positions: Annotated[list[Float64], MAX_ZONES]  # the worth of being there, harm aside
    actions_at: Annotated[list[Int16], MAX_ZONES]  # those left on getting there
    trails: Trails
    walks: Annotated[list[Float64], MOST_STEPS + 1]  # the best of only walking, by its budget
    fight_count: Int16
    fights: Annotated[Sequence[Fight], MOST_FIGHTS]


class Script(Record):
    """Choices already decided on, last first."""

    length: Int16
    choices: Annotated[list[Int64], SCRATCH_GAMES]


class Memory(Record):
    has_begun: bool
    weights: Weights
    team: Team
    outlook: Outlook
    atlas: Atlas
    script: Script
    tried: Annotated[list[Int16], SCRATCH_GAMES]  # the options tried at each depth of a search
    searches: Int64
    positions: Annotated[list[Int64], REMEMBERED_POSITIONS]  # marks of those a search has met
    turn: Int64  # a mark of the turn in which `rules_used` were
    rules_used: Int16
    last: Int64  # the latest action
    urge: Float64  # scales the worth of a step,
    urged: Int16  # in this round
    is_rooted: bool  # no walk may be planned
    troubled: Int64  # that mark, plus 1, of the last turn in which no way out was found
    plan: Plan
    notes: Notes
