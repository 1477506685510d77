"""What `veteran` keeps in mind during a game."""

from typing import Annotated, TypeAlias

from zsim.policy.plague import (
    HELD_SLOTS,
    MAX_ITEMS,
    MAX_KINDS,
    MAX_SEATS,
    MAX_ZONES,
    Float32,
    Float64,
    Int8,
    Int16,
    Int64,
    ItemSet,
    KindSet,
    Record,
    RuleSet,
    SeatSet,
    ZoneSet,
)

from ..._trails import Trails
from .._atlas import Atlas
from .._fire import Tinder
from .._needs import Needs
from .weights import Weights

MOST_ARMS = 6
MOST_ACTIONS = 6  # that a plan looks at
MOST_FREE_MOVES = 2
MOST_ERRANDS = 48
LONGEST_WALK = 12  # farther is thought no worse

ByItem: TypeAlias = Annotated[list[Float32], MAX_ITEMS]
ByKind: TypeAlias = Annotated[list[Float64], MAX_KINDS]
ByActions: TypeAlias = Annotated[list[Float64], MOST_ACTIONS + 1]
Loadout: TypeAlias = Annotated[list[Int16], HELD_SLOTS]


class Lore(Tinder):
    """What the cards and rules of this quest are for."""

    hand_items: ItemSet
    armors: ItemSet
    openers: ItemSet
    melee: ItemSet
    lenders: ItemSet
    quivers: ItemSet
    ammunition: Annotated[list[ItemSet], MAX_ITEMS]  # the quivers that suit each card
    harmless: KindSet  # the zombies that have no action
    mishaps: ItemSet
    lamps: ItemSet  # that make a search draw more
    bile_rewards: RuleSet  # the quest's rules that hand out bile or a torch
    is_fatal: bool  # any death loses the quest
    death: Float64  # what a life is worth here
    use: ByItem  # the worth of a held card, beside its attacks


class Arm(Record):
    """One way to attack, as this survivor uses it."""

    weapon: Int16
    item: Int16
    mode: Int16
    dice: Int16
    faces: Int16
    damage: Int16
    proof: KindSet  # those that are too tough for it
    nearest: Int16
    farthest: Int16
    free: Int16  # attacks a turn
    reloads: bool
    point_blank: bool


class Kit(Record):
    """A survivor's cards, sized up. It is kept until the cards or the skills change."""

    skills: RuleSet
    rated: ItemSet
    single: ByItem  # the worth of a weapon
    pair: ByItem  # and of two
    heavy: ItemSet  # the weapons that deal more than 1 damage

    is_current: bool
    arm_count: Int16
    arms: Annotated[list[Arm], MOST_ARMS]
    hits: Float64  # in a turn
    damage: Int16
    reach: Int16
    free: Int16  # the most free attacks that an arm has
    lands: Float64  # the chance that a Wound gets past the armor
    carried: ItemSet
    worth: Float64  # of all the cards, arranged as `best`
    in_hand: Float64  # the part of it that comes from holding them
    best: Loadout
    to_beat: Float64  # the merit of its weaker hand
    to_gain: Float64  # by arranging them so
    is_chosen: bool  # `best` was settled as the cards were arranged, and they are still the same
    appetite: Float64  # for more cards, from 0 to 1
    weighed: ItemSet  # the cards whose `gain` is known
    gain: ByItem  # by one more copy
    unwanted: ItemSet  # those of them whose gain is not worth a thought
    missed: ItemSet  # and whose `loss` is
    loss: ByItem  # by one fewer
    compared: SeatSet  # the partners whose `trade_gain` is known
    trade_gain: Annotated[list[Float64], MAX_SEATS]


class Duty(Record):
    target: Int16  # a zone, or NONE
    standoff: Int16  # how near is near enough
    pace: Float64  # the worth of a step toward it
    is_armed: bool  # to hold bile and a torch


class Errand(Record):
    zones: Annotated[list[Int16], MAX_SEATS]  # where each survivor would go for it, or NONE
    appeal: Annotated[list[Float64], MAX_SEATS]  # and what it is worth to each
    standoff: Int16
    pace: Float64  # scales that of a step toward it
    crowding: Float64  # the cost of each survivor past the squad
    squad: Float64
    sent: Int16


class Outlook(Record):
    """What holds for a whole round."""

    round: Int16
    mark: Int64
    surge: ByKind  # the chance of an extra activation
    prize: ByKind  # the worth of a kill, beside the Wounds that it spares
    team_damage: Int16
    wants_fire: bool  # a goal cannot be met without one
    is_kindling: bool  # a fire is wanted, and its two cards are with different survivors
    biles: Int16  # the cards that the team carries
    search_need: Float64
    has_chores: bool  # something besides XP is needed, and can be done
    urgency: Float64  # of stopping a Necromancer, from 0 to 1
    spawn_zones: ZoneSet
    errands: ZoneSet  # where something that is needed can be done
    last_need: Int16  # the objective whose taking wins the quest, or NONE
    finds: ZoneSet  # where an objective or a card lies
    prey: KindSet  # the kinds that are worth going out of the way for


class Stop(Record):
    """The best that can be done in one zone, by the number of actions spent there."""

    chores: ByActions
    attacks: ByActions
    full: ByActions  # the best mix of the two, or a fire
    chore: Int64  # the option to begin with
    chore_worth: Float64
    attack: Int64
    attack_worth: Float64  # for each action
    attack_total: Float64
    blaze: Int64
    blaze_actions: Int16


class Forecast(Record):
    """What the next Zombies' Phase would do in one zone."""

    harm: Float64
    per_wound: Float64  # of it, for each Wound that is sure to be dealt
    per_comer: Float64  # and for each zombie that will be there afterwards


class Walk(Trails):
    length: Int16
    steps: Annotated[list[Int16], MOST_ACTIONS + MOST_FREE_MOVES]  # last first
    rings: Annotated[list[ZoneSet], MOST_ACTIONS + MOST_FREE_MOVES + 1]


class Trip(Record):
    """A zone where the turn could end."""

    zone: Int16
    actions: Int16  # left to spend, there or before setting off
    promise: Float64  # the most that it is likely to be worth


class Company(Record):
    """The allies in and near a zone."""

    seats: SeatSet  # in it
    loneliness: Float64  # the cost of being so far from them
    coming: Float64  # the hits that they could still bring this round
    near: Float64  # and those of all of them
    damage: Int16  # the best that they deal


class Turn(Record):
    """What holds for the active survivor's turn."""

    number: Int64
    seat: Int16  # whose allies `company` counts
    fuse: Int16  # the zone that they have set out to burn, or NONE
    uses: Int16  # of rules so far
    is_staying: bool  # the last plan was to spend the rest of it in one zone
    is_rooted: bool  # no walk may be planned
    volley: Int64  # an attack to repeat once if it kills nothing, or NONE
    crowd: Int16  # the zombies on the board when the allies were priced; NONE if all is stale
    xp: Float64  # the worth of 1 XP
    surveyed: ZoneSet  # the zones whose `company` is known
    company: Annotated[list[Company], MAX_ZONES]
    rated: ZoneSet  # and those whose `position` is
    position: Annotated[list[Float64], MAX_ZONES]
    walk: Walk


class Memory(Record):
    has_begun: bool
    urge: Float64  # scales the worth of a step,
    urged: Int16  # in this round
    weights: Weights
    lore: Lore
    needs: Needs
    outlook: Outlook
    kits: Annotated[list[Kit], MAX_SEATS]
    duties: Annotated[list[Duty], MAX_SEATS]
    errand_count: Int16
    errands: Annotated[list[Errand], MOST_ERRANDS]
    flight: Annotated[list[Int16], MAX_ZONES]  # a Necromancer's zones, round by round
    bag: Annotated[list[Int8], MAX_ITEMS]  # cards that are being weighed
    trial: Loadout
    here: Stop
    leaving: Stop  # the same zone, for one who will not stay in it
    there: Stop
    forecast: Forecast
    beside: Annotated[list[Int16], MAX_KINDS]  # the zombies next to the zone being foreseen
    priced: ZoneSet
    prices: Annotated[list[Forecast], MAX_ZONES]  # for the allies who have had their turn
    trips: Annotated[list[Trip], MAX_ZONES]
    turn: Turn
    atlas: Atlas
