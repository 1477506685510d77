"""What the kernel reports: the events of a replay, running tallies, and rows of results."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Annotated, TypeAlias

from zsim.kernel.layout import MAX_ZONES
from zsim.kernel.native.records import Int16, Int32, Int64, Record
from zsim.rulesets.common.layout.limits import DANGER_LEVELS, MAX_CARDS, MAX_ROUNDS, MAX_SEATS
from zsim.rulesets.common.layout.scenario import RuleSet

SEAT_BITS = 8
SEATS_IN_A_NUMBER = 8
BATCH_GAMES = 5000
BATCH_ROUNDS = 80_000
BATCH_HEROES = BATCH_GAMES * MAX_SEATS


class Happened(IntEnum):
    """Comments name the fields of the `Event` that are used; the others hold NONE or 0."""

    ROUND = 0  # amount: its number
    TURN = 1  # seat, zone
    MOVED = 2  # seat, zone: the new one, amount: the actions paid
    OPENED = 3  # seat (NONE for a rule), subject: the gate
    ATTACKED = 4  # seat, zone, subject: the dice, amount: the Power spent
    ROLLED = 5  # subject: the successes, zone: the face needed, amount: the faces, 3 bits each
    KILLED = 6  # seat (or NONE), zone, subject: the kind
    POWER = 7  # seat, amount: the new total, subject: 1 for a Power-Up
    TRAIT_DRAWN = 8  # seat, subject: the Trait
    TRAIT_DROPPED = 9  # seat, subject: the Trait
    RESCUED = 10  # seat, zone, subject: the Bystander card
    BYSTANDER_DISCARDED = 11  # seat, subject: the Bystander card
    TOOK = 12  # seat, zone, subject: the objective that it turned out to be
    ELEVATOR = 13  # seat, zone: the shaft where it now is
    LEFT = 14  # seat
    XP = 15  # seat, amount: the new total
    DANGER = 16  # seat, subject: the level reached
    RULE = 17  # seat (or NONE), subject: the rule, zone: its target (a zone, a seat or NONE)
    UNLOCKED = 18  # subject: the lock rule
    GOAL = 19  # subject: the goal met
    ENEMY_PHASE = 20
    ENEMIES_ATTACKED = 21  # zone, amount: the Wounds
    ENEMIES_MOVED = 22  # seat: the zone left, zone, subject: the kind, amount
    WINDOW_BROKEN = 23  # subject: the gate
    WOUNDED = 24  # seat, amount: the health left
    HEALED = 25  # seat, amount: the new health
    WOUND_PREVENTED = 26  # seat
    SACRIFICED = 27  # seat, subject: the Bystander card
    HERO_ELIMINATED = 28  # seat, zone
    BUILDING_OPENED = 29  # zone: one of its rooms
    SPAWN_CARD = 30  # zone, subject: the spawn card
    SPAWNED = 31  # zone, subject: the kind, amount
    SHORTAGE = 32  # subject: the kind, or NONE for the elite deck
    BYSTANDER_REVEALED = 33  # zone, subject: the Bystander card, amount: 1 if hidden
    BYSTANDER_MOVED = 34  # zone, subject: the Bystander card
    BYSTANDER_EXPOSED = 35  # zone, subject: the Bystander card
    DEVOURED = 36  # zone, subject: the Bystander card, amount: 1 on a level with no hero
    TOKEN_MOVED = 37  # zone (NONE if removed), subject: the token
    END_PHASE = 38
    OVER = 39  # subject: the outcome
    # Black Plague's own.
    NOISE = 40  # seat (or NONE), zone, amount: the tokens now there
    SEARCHED = 41  # seat, zone
    FOUND = 42  # seat, subject: the item
    ITEM_DISCARDED = 43  # seat, subject: the item
    EQUIPPED = 44  # seat, zone: the Slot, subject: the item
    GAVE = 45  # seat, zone: the seat that receives, subject: the item
    RELOADED = 46  # seat, subject: the item
    FORCING = 47  # seat, subject: the gate, amount: the item
    STRUCK = 48  # seat, zone, subject: the dice, amount: the weapon
    REROLLED = 49  # seat
    FRIENDLY_FIRE = 50  # seat, zone, amount: the misses
    ARMOR = 51  # seat, amount: the dice
    SKILL = 52  # seat, subject: the skill
    BILE = 53  # zone
    FIRE = 54  # seat (or NONE), zone
    SPLIT = 55  # zone, subject: the kind, amount: the routes
    SPAWN_TOKEN = 56  # zone, amount: the tokens now on the board
    SPAWN_REMOVED = 57  # zone, amount: the tokens now on the board
    FLED = 58  # zone, subject: the kind, amount: the tokens on the board
    # Both Marvel modes'.
    FACE = 59  # amount: what a rule's die shows
    BORROWED = 60  # subject: the kind, amount: the kind whose abilities it has
    PEEKED = 61  # zone, subject: the objective that it turned out to be
    EXIT_PLACED = 62  # zone
    BYSTANDER_REMOVED = 63  # zone, subject: the Bystander card
    BYSTANDER_GAINED = 64  # seat, subject: the Bystander card
    # Zombie Mode's own.
    HUNGER = 65  # seat, amount: the new total, subject: 1 if Ravenous
    DEVOURING = 66  # seat, zone, subject: the dice
    STARVED = 67  # seat, amount: the Wounds
    BYSTANDER_ESCAPED = 68  # zone, subject: the Bystander card
    # Team vs Team's own.
    SIGN = 69  # this team now holds it
    PHASE = 70  # subject: the `Stage` of the round
    SCORED = 71  # seat: the VP, zone (or NONE), subject: their `Source`, amount: the new total
    TEAM_CARD_DRAWN = 72  # subject: the card
    ADVANCED = 73  # seat, subject: the kind, as the other team numbers them
    HIT_HERO = 74  # seat (or NONE), zone, subject: the other team's seat
    REPLACED = 75  # seat, subject: the new member of the roster, amount: the old one
    RETURNED = 76  # seat, zone


class RoundTally(Record):
    danger: Int32  # at its end
    spawned: Int32  # figures placed, in any phase
    killed: Int32
    enemies: Int32  # on the board at its end
    toughness_in: Int32  # placed in the Enemy Phase
    toughness_other: Int32  # placed at other times: buildings that heroes open, and rules
    toughness_out: Int32  # removed by heroes
    wounds: Int32
    extra_activations: Int32  # from cards and rules; those from shortages are counted apart
    shortages: Int32
    completed: Int32  # 1 if play reached its End Phase with a hero on the board


class HeroTally(Record):
    kills: Int32
    wounds: Int32


class ZoneTally(Record):
    spawns: Int64  # figures placed after setup
    toughness_in: Int64  # placed in the Enemy Phase
    kills: Int64
    wounds: Int64
    eliminations: Int64
    turns: Int64  # hero turns that ended here


class CardTally(Record):
    drawn: Int64  # or unlocked; for a mission's rule or a token, the games that had it
    used: Int64
    offered: Int64  # the games in which the players were asked whether to use it


class Tally(Record):
    """Statistics, kept apart from the position. Zones and cards add up over games."""

    actions: Int32
    fell_in: Int32  # the zone of the latest elimination, or NONE
    reached: Annotated[list[Int16], DANGER_LEVELS]  # the round, 0 for setup, or NONE
    offered: RuleSet  # the rules that have been on offer in this game
    heroes: Annotated[Sequence[HeroTally], MAX_SEATS]
    now: RoundTally
    rounds: Annotated[Sequence[RoundTally], MAX_ROUNDS + 1]  # row 0 is setup
    zones: Annotated[list[ZoneTally], MAX_ZONES]
    cards: Annotated[list[CardTally], MAX_CARDS]


GameColumn: TypeAlias = Annotated[list[Int32], BATCH_GAMES]
RoundColumn: TypeAlias = Annotated[list[Int32], BATCH_ROUNDS]
HeroColumn: TypeAlias = Annotated[list[Int32], BATCH_HEROES]


class GameRows(Record):
    count: Int64
    game: Annotated[list[Int64], BATCH_GAMES]
    lineup: Annotated[list[Int64], BATCH_GAMES]  # roster indexes, 8 bits a seat, the first lowest
    more_lineup: Annotated[list[Int64], BATCH_GAMES]  # the seats after the eighth
    outcome: GameColumn
    rounds: GameColumn
    actions: GameColumn
    max_danger: GameColumn
    yellow_round: GameColumn  # 0 if reached in setup, NONE if never
    orange_round: GameColumn
    red_round: GameColumn
    goals_met: GameColumn
    setup_enemies: GameColumn
    fell_in: GameColumn


class RoundRows(Record):
    """The columns of `RoundTally`."""

    count: Int64
    game: Annotated[list[Int64], BATCH_ROUNDS]
    round: RoundColumn
    danger: RoundColumn
    spawned: RoundColumn
    killed: RoundColumn
    enemies: RoundColumn
    toughness_in: RoundColumn
    toughness_other: RoundColumn
    toughness_out: RoundColumn
    wounds: RoundColumn
    extra_activations: RoundColumn
    shortages: RoundColumn
    completed: RoundColumn


class HeroRows(Record):
    count: Int64
    game: Annotated[list[Int64], BATCH_HEROES]
    seat: HeroColumn
    hero: HeroColumn  # a roster index
    xp: HeroColumn
    kills: HeroColumn
    wounds: HeroColumn
    eliminated: HeroColumn
    escaped: HeroColumn


class Rows(Record):
    """The columns of one batch of games."""

    games: GameRows
    rounds: RoundRows
    heroes: HeroRows
