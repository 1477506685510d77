"""The rule language as the kernel reads it. Comments name the fields that each word uses.

One numbering serves every game, and each game's schema admits only the words that it plays.
"""

from enum import IntEnum

OBJECTIVE_BYSTANDER = 1  # the detail of an event that concerns one
EXACTLY_HUNGER = 0  # as the hits of a rule's Devour


class Trigger(IntEnum):
    """When a rule applies. An event's detail must be in the rule's `filter`; it is 0 if unnamed.

    A hero's own rule hears the events of that hero, and those of no hero.
    """

    SETUP = 0
    ROUND_START = 1
    TURN_START = 2  # hero, zone
    TURN_END = 3  # hero, zone
    ENEMY_PHASE = 4
    SPAWN_STEP = 5
    END_PHASE = 6
    TAKEN = 7  # hero, zone; detail: the objective's colour
    OPENED = 8  # hero (unless a rule opened it), zone; detail: the door's colour. Doors only
    RESCUED = 9  # hero, zone; detail: 1 for an Objective Bystander
    DEVOURED = 10  # zone, and in Zombie Mode the hero; the same detail
    DISCARDED = 11  # hero, zone; the same detail
    REVEALED = 12  # zone; detail: the Bystander card
    ENTERED = 13  # hero, zone
    ATTACKED = 14  # hero, the target zone; details: the kinds that stood there
    ELIMINATED = 15  # hero (unless no hero did it), zone; detail: the kind
    ACTIVATED = 16  # zone; detail: the kind. Before it acts
    WOUND = 17  # hero, zone. Before it lands
    DANGER = 18  # hero, zone; detail: the level that this hero has reached
    GOAL = 19  # detail: the goal just met
    DRAWN = 20  # zone, and the hero for a Trait. Only the card's own rules hear it
    USED = 21  # hero, zone. A choice in the hero's turn
    STANDING = 22  # never fires: see `Rule.modifiers`. Its zone is the attack's target, if any
    LOCK = 23  # never fires: holds until its conditions do
    FALLEN = 24  # zone. A hero has been eliminated there
    KILLED = 25  # hero, the target zone. After an attack that eliminated an enemy
    FLED = 26  # zone; detail: the kind
    STRIKES = 27  # the attacked zone; detail: the kind. After an attack on heroes
    STRUCK = 28  # zone. Before a Wound of an enemy's attack lands on any hero
    MISSED = 29  # as ATTACKED, where it could eliminate nothing
    ARRIVED = 30  # zone; detail: the kind that has walked in
    SPAWNED = 31  # zone; detail: the kind
    DROPPED = 32  # hero, zone. Only the card's own rules hear it
    DISCOVERED = 33  # zone; detail: the Bystander
    BORROWED = 34  # as ACTIVATED, for an ability that has only just been borrowed
    ESCAPED = 35  # zone; detail: 1 for an Objective Bystander
    RAVENOUS = 36  # hero, zone


class Test(IntEnum):
    """A condition. One that needs a hero or a zone fails when the event has none."""

    NEVER = 0
    TAKEN = 1  # every objective in `members`
    TAKEN_COUNT = 2  # at least `amount`
    RESCUED = 3  # at least `amount` Bystanders; in Zombie Mode, devoured
    RESCUED_OBJECTIVES = 4  # at least `amount` Objective Bystanders
    OPENED = 5  # any gate in `zones`
    DANGER = 6  # the team's level is at least `amount`
    HERO_DANGER = 7
    ALL_DANGER = 8
    ROUND = 9  # at least `amount`
    ROUND_IN = 10  # `amount` plus one of `zones`: a set of rounds
    SURVIVED = 11  # `amount` End Phases since the current goal became current
    ENEMIES_HERE = 12  # of a kind in `members`
    ON_BOARD = 13  # an enemy of a kind in `members`
    NEAR = 14  # an enemy of a kind in `members` is within range `amount` of the hero, or here
    ELIMINATED = 15  # at least `amount` enemies of the kinds in `members`, over the game
    IN_ZONES = 16  # here is one of `zones`
    ALL_IN_ZONES = 17  # every hero stands in one of `zones`
    TOKEN_IN_ZONES = 18  # token `amount` lies in one of `zones`
    WOUNDED = 19
    POWER = 20  # at least `amount`
    ALLIES_HERE = 21
    ENEMY_PHASE = 22
    FIRED = 23  # rule `amount` has applied in this game; a lock has when it lifts
    ESCAPED = 24  # every hero has left
    COLLECTED = 25  # every card that lay on the board has been picked up
    CARRIED = 26  # the living have at least `amount` cards of the items in `members`
    ZONES_CLEAR = 27  # no enemy stands in `zones`
    SPAWNS_GONE = 28  # no spawn token lies in `zones`
    BURNT = 29  # one of `zones` has burnt since the current goal became current
    END_PHASE = 30
    WITHIN = 31  # the hero sees here, at range `amount` or less
    LEADER = 32
    BYSTANDERS_HERE = 33
    BYSTANDERS_LEFT = 34  # at most `amount`, face-down cards included
    REVEALED = 35  # every Bystander card in `members`
    DEFEATED = 36  # one of the kinds in `members` has fallen, and none is or will be back
    SEALED = 37  # here is in a building that has not been opened
    EACH_TOOK = 38  # at least `amount` objectives
    BORROWED = 39  # the kind in `members` has the abilities of the kind `amount`
    HUNGER = 40  # at least `amount`
    RAVENOUS = 41
    DEVOURING = 42
    ROLLED_ONE = 43
    DEVOURED_ALL = 44
    DEVOURED_CARDS = 45  # every Bystander card in `members`
    EACH_DEVOURED = 46  # at least `amount` Bystanders
    FOOD_HERE = 47  # an enemy or a Bystander shares the hero's zone


class Op(IntEnum):
    """An effect. It acts on the heroes of `who`, or in the zones of `where`, by `amount`."""

    GAIN_XP = 0
    GAIN_POWER = 1
    LOSE_POWER = 2
    HEAL = 3
    WOUND = 4  # with the `Cause` `subject`
    GAIN_ACTIONS = 5  # for this round's turn, under way or to come
    DRAW_TRAIT = 6
    DISCARD_TRAIT = 7
    BOOST = 8  # the stat `subject`, for as long as `lasts`
    MOVE = 9  # `who` goes to `where`, whatever stands in the way
    PREVENT_WOUND = 10
    ELIMINATE = 11  # `amount` enemies of the kinds in `members`, whatever their Toughness
    ATTACK = 12  # `amount` dice (each enemy, if `per_enemy`) at the kinds in `members`
    PUSH = 13  # the kinds in `members`, together, to an adjacent zone that the players choose
    STUN = 14  # the kinds in `members` do not activate for the rest of the round
    ACTIVATE = 15  # the kinds in `members`
    SPAWN = 16  # of the kind `subject`
    DRAW_SPAWN = 17
    COME_BACK = 18  # the enemy just eliminated returns to `where` in the End Phase
    PLACE_BYSTANDER = 19  # an Objective Bystander, if `subject` is 1
    ACTIVATE_SPAWN = 20  # the spawn points in `members`
    REMOVE_SPAWN = 21  # the same
    OPEN_DOORS = 22  # the gates in `zones`
    MOVE_TOKEN = 23  # token `subject` goes to `where`
    REMOVE_TOKEN = 24  # token `subject`
    WIN = 25
    LOSE = 26  # with the outcome `subject`
    GAIN_ITEM = 27  # the item `subject`, from its pile
    DRAW_ITEM = 28  # from the pile `subject`
    DASH = 29  # up to `amount` steps that cost nothing
    REPEL = 30  # as PUSH, but only farther from the rule's user
    PLACE_BILE = 31
    IGNITE = 32
    NOISE = 33
    REPLACE_SPAWN = 34  # one of the kind `subject` comes in place of the next spawn card
    STRIKE = 35  # an enemy attack of `amount` Wounds
    PUSH_ONE = 36  # one figure of the kinds in `members`
    PUSH_BYSTANDER = 37
    MOVE_ENEMY = 38  # the kind `enemy` goes to `where`
    BORROW = 39  # the kind `enemy` takes the abilities of one of `members`
    SPAWN_ELITE = 40
    REVEAL_BYSTANDERS = 41
    REMOVE_BYSTANDER = 42  # the one just discovered
    GAIN_BYSTANDER = 43  # the card `subject`, or with NONE a person from the deck
    PEEK = 44
    PLACE_EXIT = 45
    GAIN_HUNGER = 46
    LOSE_HUNGER = 47
    DEVOUR = 48  # as the action if `amount` is 0; else so many dice of `hits`, or of Hunger if 0
    KEEP_HUNGER = 49
    REINFORCE = 50  # the team's own minions of the kind `subject`, as the other team numbers them
    ADVANCE = 51  # the team's own minions of the kinds in `members`, numbered likewise
    SCORE = 52


class Who(IntEnum):
    HERO = 0  # of the event, or the rule's holder
    ALL = 1
    TARGET = 2
    HERE = 3  # those in the zones of `where`, or in sight of them and no farther than `within`


class Where(IntEnum):
    HERE = 0  # the event's zone; failing that, the zone of the rule's holder, enemy or token
    TARGET = 1  # the chosen zone, or the zone of the chosen hero
    ZONES = 2  # `zones`
    FIRST_SPAWN = 3
    SPAWN_POINTS = 4  # the active ones on active levels
    ENEMIES = 5  # every zone of an active level that holds a kind in `members`
    SELF = 6  # every zone that holds the kind `enemy`
    NEAREST_HERO = 7
    NEAREST_SPAWN = 8
    LEADER = 9


class Pick(IntEnum):
    """What a rule's user chooses. All but PATH and CHARGE count range along a line of sight."""

    NOTHING = 0
    ENEMIES = 1  # a zone that holds a kind in `Rule.pick_kinds`
    ZONE = 2
    PATH = 3  # a zone as many steps away along open paths
    HERO = 4  # the user included
    ALLY = 5
    CHARGE = 6  # a zone with enemies, as many steps away along open paths that have none
    BILE = 7  # a zone that holds some
    BYSTANDERS = 8  # a zone that holds one


class Cause(IntEnum):
    """What a Wound comes from."""

    RULE = 0
    ATTACK = 1  # an enemy's
    TURN_END = 2  # the game's own rules, such as ending a turn Ravenous


class Limit(IntEnum):
    NONE = 0
    TURN = 1
    ROUND = 2
    GAME = 3
    ATTACK = 4


class Lasts(IntEnum):
    ATTACK = 0  # the next Attack of this turn
    TURN = 1
    ROUND = 2


class Stat(IntEnum):
    """What standing rules and boosts add to. Each starts at 0; a flag holds when above 0."""

    DICE = 0
    TO_HIT = 1  # added to each die
    RANGE = 2
    TOUGHNESS = 3  # of the targets, which never falls below 1
    REROLL = 4  # flag: roll each miss again, once
    ANY_TARGET = 5  # flag: ignore Target Priority
    ACTIONS = 6  # read as the turn starts
    FREE_MOVES = 7
    FREE_ATTACKS = 8
    FREE_DOORS = 9
    SLIPPERY = 10  # flag: leaving enemies costs nothing
    MOVE_COST = 11
    STRIDE = 12  # further zones for each Move
    TRAIT_COST = 13  # in Power, or in Hunger
    POWER_UP = 14
    UNSEEN = 15  # flag: enemies ignore the hero
    SIXES = 16  # flag: each 6 adds a die
    REROLL_HITS = 17  # flag: roll each hit again, once
    ATTACK_COST = 18
    DEVOUR_DICE = 19
    # Black Plague's. Those in threes go by `Mode`, and add to the stat for every attack.
    MELEE_DICE = 20
    RANGED_DICE = 21
    MAGIC_DICE = 22
    MELEE_TO_HIT = 23
    RANGED_TO_HIT = 24
    MAGIC_TO_HIT = 25
    DAMAGE = 26
    MELEE_DAMAGE = 27
    RANGED_DAMAGE = 28
    MAGIC_DAMAGE = 29
    FREE_MELEE = 30
    FREE_RANGED = 31
    FREE_MAGIC = 32
    FREE_SPELLS = 33  # magic attacks or enchantments
    FREE_SEARCHES = 34
    MELEE_SWARM = 35  # flag: the dice may be the number of enemies in the target zone
    RANGED_SWARM = 36
    POINT_BLANK = 37  # flag
    SPELLBOOK = 38  # flag: carried spells count as held
    DUAL_MELEE = 39  # flag: every melee weapon is dual
    NATURAL_ARMOR = 40  # the faces that save when no armor is worn
    ARMOR_BONUS = 41  # added to each die of a worn armor's roll
    SEARCH_CARDS = 42
    # The rest come only from the table's standing rules, and are never boosted.
    NO_SKILLS = 43  # flag
    # Of the kinds in `Rule.pick_kinds`.
    ENEMY_ACTIONS = 44
    ENEMY_WOUNDS = 45
    ENEMY_RANGE = 46
    AROUND_CORNERS = 47  # flag: range counts along open paths
    THROUGH_WALLS = 48  # flag
    HUNTS_LEADER = 49  # flag
    HUNTS_BYSTANDERS = 50  # flag
    DORMANT = 51  # flag: no actions and no abilities
    # Of Bystanders.
    BYSTANDER_STEPS = 52
    BYSTANDERS_FLEE = 53  # flag: none counts as a Combat Bystander
    BYSTANDERS_HIDE = 54  # flag: a card stays face down until a hero enters its zone


class SpawnKind(IntEnum):
    REGULAR = 0
    RUSH = 1
    EXTRA_ACTIVATION = 2
    HIDDEN_BYSTANDER = 3
    ELITE = 4  # a Zombie Hero; in Zombie Mode, a Super Hero
    SPECIAL = 5
    DOUBLE_SPAWN = 6
    ESCORTED_BYSTANDER = 7


class Outcome(IntEnum):
    """How a game ended. A mission's own losses are numbered on from the last of these."""

    PLAYING = 0
    WON = 1
    ELIMINATED = 2
    ROUND_LIMIT = 3
    GOAL_FAILED = 4  # a goal can no longer be met
    RUNAWAY = 5  # rules fed each other without end, or past the kernel's capacity
    NECROMANCER_ESCAPED = 6  # with too many spawn tokens on the board
