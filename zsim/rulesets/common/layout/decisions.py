"""What players decide, and the options that they decide between."""

from enum import IntEnum


class Decision(IntEnum):
    """Comments give the options, then the fields of `Choices` that describe the situation."""

    NEXT_HERO = 0  # PICK seat
    ACTION = 1  # any action, or END_TURN. seat, zone
    VICTIM = 2  # PICK kind. seat, zone, amount: the hits left
    WOUND = 3  # PICK seat, or BYSTANDER. zone, amount: the Wounds left to share
    SACRIFICE = 4  # ACCEPT or DECLINE. seat
    ROUTE = 5  # PICK zone, for an odd enemy of a group that splits. zone, subject: its kind
    BYSTANDER_ROUTE = 6  # PICK zone; its own to stay. zone, subject: the Bystander
    DROP_TRAIT = 7  # PICK Trait. seat, subject: the one just drawn, or NONE
    SWAP_BYSTANDER = 8  # ACCEPT or DECLINE. seat, subject: the new card, amount: 1 if an Objective
    RULE = 9  # USE, or DECLINE if it is optional. seat, zone, subject: the rule
    PUSH = 10  # PICK zone. seat, zone: where the enemies stand
    SPAWN_ORDER = 11  # PICK the next room of a building to draw for
    AIM = 12  # PICK zone, for enemies with a range. zone, subject: their kind, amount: how many
    # Black Plague's own.
    DEAL = 13  # PICK seat, for a starting card. subject: the item
    EQUIP = 14  # PICK item, or DECLINE for none. seat, subject: the Slot
    DISCARD = 15  # PICK item, from a backpack that is too full. seat
    TRADE = 16  # GIVE or RECEIVE item, or DECLINE to finish. seat, subject: the partner
    REROLL = 17  # ACCEPT or DECLINE. seat, zone, subject: the attack's hits, amount: its dice
    ARMOR = 18  # ACCEPT the shield's number, or DECLINE it for the armor's. seat, amount: Wounds
    ARMOR_REROLL = 19  # ACCEPT or DECLINE. seat, subject: the saves, amount: the dice
    SKILL = 20  # PICK skill. seat, subject: the level
    REMOVE_SPAWN = 21  # PICK token. zone, subject: the Necromancer's own token, or NONE
    DASH = 22  # PICK zone, or DECLINE to stop. seat, zone, amount: the steps left
    # Both Marvel modes', with DASH.
    NUDGE = 23  # PICK zone and kind, or BYSTANDER zone and Bystander, to push there. seat, zone
    PEEK = 24  # PICK a face-down objective
    # Zombie Mode's own.
    MEAL = 25  # PICK kind, or BYSTANDER. seat, zone, amount: the hits
    # Team vs Team's own.
    TARGETS = 26  # PICK a `Targets`, before the dice of a rule's attack. seat, zone
    BASE = 27  # PICK zone, for a fallen hero. seat
    REPLACEMENT = 28  # PICK a member of the roster, under Eternal Death. seat


class Verb(IntEnum):
    """Comments give an option's subject and detail."""

    END_TURN = 0
    LEAVE = 1  # end the turn and leave by the exit
    MOVE = 2  # zone
    CARRY = 3  # zone, token
    OPEN = 4  # gate; in Black Plague, the item
    ATTACK = 5  # zone, Power to spend; in Black Plague, the weapon
    POWER_UP = 6
    GAIN_TRAIT = 7
    RESCUE = 8  # Bystander
    TAKE = 9  # objective
    CALL_ELEVATOR = 10  # shaft
    RIDE_ELEVATOR = 11  # shaft
    USE = 12  # rule, target (a zone, a seat or NONE)
    PICK = 13
    BYSTANDER = 14  # Bystander
    ACCEPT = 15
    DECLINE = 16
    # Black Plague's own.
    SEARCH = 17
    TRADE = 18  # seat
    REORGANIZE = 19
    RELOAD = 20  # item
    PICK_UP = 21  # cache
    NOISE = 22
    SWARM = 23  # zone, weapon. An attack with as many dice as there are enemies
    GIVE = 24  # item
    RECEIVE = 25  # item
    # Zombie Mode's own.
    DEVOUR = 26
    # Team vs Team's own. There ATTACK and DEVOUR are aimed at minions.
    ATTACK_HEROES = 27  # zone, Power to spend
    DEVOUR_HERO = 28
    ADVANCE = 29  # a kind of the team's minions, as the other team numbers them
