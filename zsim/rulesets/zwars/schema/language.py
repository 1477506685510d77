"""The rule language of Z Wars: what a Power Card, a Super, a skill or a special rule may say."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from zsim.content.model import Graded, Model, Name, Word, as_list, shorthand
from zsim.errors import InputError
from zsim.rulesets.common.schema.values import word
from zsim.rulesets.zwars.layout.limits import MAX_AMOUNT, MAX_ROUNDS

Amount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
Signed = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Round = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]

EVENTS = {
    "turn_start": "The owner's turn begins, before the waves",
    "upgraded": "The owner buys an upgrade",
    "bought_card": "The owner buys a Power Card",
    "traded": "The owner makes a trade; the rival is the partner",
    "won_hunt": "The owner beats a Super Zombie",
    "lost_hunt": "The owner loses to a Super Zombie",
    "won_raid": "The owner attacks a player and wins; the rival is that player",
    "lost_raid": "The owner attacks a player and loses",
    "defended": "The owner is attacked and wins; the rival is the attacker",
    "beaten": "The owner is attacked and loses",
}
Event = Word[
    Literal[
        "turn_start",
        "upgraded",
        "bought_card",
        "traded",
        "won_hunt",
        "lost_hunt",
        "won_raid",
        "lost_raid",
        "defended",
        "beaten",
    ]
]
THEFTS = ("steal", "steal_cards")
FIGHTS = ("hunts", "raids")


class Goods(Model):
    awesomantium: Amount = 0
    food: Amount = 0
    gear: Amount = 0
    hardware: Amount = 0
    tools: Amount = 0


class Gain(Goods):
    any: Amount = 0


class Stats(Model):
    attack_dice: Signed = word("Dice in every fight", 0)
    move_dice: Signed = word("Dice in the move roll", 0)
    armor: Signed = word("Points off the opposing total in every fight", 0)
    hunt_bonus: Signed = word("Points on the owner's total against a Super Zombie", 0)
    raid_bonus: Signed = word("Points on the owner's total when attacking a player", 0)
    guard_bonus: Signed = word("Points on the owner's total when attacked", 0)
    tokens: Signed = word("Z Tokens beyond the move roll", 0)
    own_rolls: Signed = word("Rolls of the resource dice for the owner alone, after each wave", 0)
    hunt_faces: Signed = word("Faces below 6 that also allow a fight with a Super Zombie", 0)
    indestructible: bool = word(
        "A defeat by a Super Zombie costs nothing, and stops nothing", False
    )
    sheltered: bool = word("No player may attack the owner", False)


class Conditions(Model):
    weapon: Amount = word("The owner has at least so many Weapon upgrades", 0)
    armor: Amount = word("The owner has at least so many Armor upgrades", 0)
    speed: Amount = word("The owner has at least so many Speed upgrades", 0)
    trophies: Amount = word("The owner has beaten at least so many Super Zombies", 0)
    raids_won: Amount = word("The owner has won at least so many attacks on players", 0)
    cards_played: Amount = word("The owner has played at least so many Power Cards", 0)
    round: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] = word("It is this round or a later one", 0)


def _of_any_kind(value: object) -> object:
    return {"any": value} if type(value) is int else value


class Effect(Model):
    gain: Annotated[Gain | None, shorthand(_of_any_kind, Amount | Gain)] = word(
        "Take resources from the supply: so many of any kind, or { food = 2, any = 1 }"
    )
    lose: Amount | None = word("Discard so many resources, of the loser's choice")
    steal: Amount | None = word("The owner takes so many resources, of the owner's choice")
    roll: Amount | None = word("Roll the resource dice so many times, and collect alone")
    draw: Amount | None = word("Draw so many Power Cards")
    steal_cards: Amount | None = word("The owner takes so many Power Cards from a hand, at random")
    upgrade: Word[Literal["weapon", "armor", "speed"]] | None = word(
        "Gain a weapon, armor or speed upgrade, within its limit"
    )
    downgrade: Amount | None = word("Lose so many of: Armor, else Speed, else Weapon, else a token")
    lose_tokens: Amount | None = word(
        "Take so many Z Tokens off the tracker, of the loser's choice"
    )
    hunts: Amount | None = word("So many more fights with Super Zombies in the owner's own turn")
    raids: Amount | None = word("So many more attacks on players in the owner's own turn")
    who: Word[Literal["self", "rival", "rivals", "everyone"]] | None = word(
        "To whom, or from whom for a theft: self, rival, rivals or everyone"
    )

    @property
    def verb(self) -> str:
        return next(key for key in self.given() if key != "who")

    @property
    def whom(self) -> str:
        return self.who or ("rival" if self.verb in THEFTS else "self")

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verbs = [key for key in self.given() if key != "who"]
        if len(verbs) != 1:
            cause = f"this effect does {' and '.join(verbs) or 'nothing'}"
            raise InputError(cause, "Give each thing that is done a { table } of its own.")
        if self.verb in THEFTS and self.whom in ("self", "everyone"):
            raise InputError("nobody steals from themselves", "Write rival or rivals.", ("who",))
        if self.verb in FIGHTS and self.whom != "self":
            cause = f"`{self.verb}` is for the owner's own turn"
            raise InputError(cause, "Leave `who` out.", ("who",))
        return self


class Standing(Graded):
    """What changes its owner's stats."""

    blank: bool = word("It stays in the game, and does nothing", False)
    modify: Stats = word("Stats that it adds to while it is in force", Stats())


class Card(Standing):
    name: Name | None = None
    when: Event | None = word("The event that sets off `do`; without one, that happens at once")
    conditions: Conditions = Field(
        Conditions(), alias="if", description="What must hold at that event"
    )
    do: Annotated[list[Effect], BeforeValidator(as_list)] = word("Its effects, in order", [])

    @model_validator(mode="before")
    @classmethod
    def _refuse_field_name(cls, table: Any) -> Any:
        if isinstance(table, dict) and "conditions" in table:
            raise InputError("unknown key 'conditions'", "Did you mean 'if'?", ("conditions",))
        return table

    @model_validator(mode="after")
    def _waits_for_a_reason(self) -> Self:
        if self.when and "do" not in self.given():
            raise InputError("`when` sets nothing off", "Add `do`, or leave it out.", ("when",))
        if "conditions" in self.given() and not self.when:
            remedy = "Add `when`. What a Power Card or a Super requires goes under `needs`."
            raise InputError("`if` is tested at an event, and there is none", remedy, ("if",))
        return self


class NamedCard(Card):
    name: Name


class Copied(Card):
    count: Amount = word("Copies of a Power Card or a Super", 1)
    needs: Conditions = word("What must hold to play a Power Card or earn a Super", Conditions())


class PowerCard(Copied):
    name: Name
    lasts: Word[Literal["turn", "round", "game"]] | None = word(
        "How long a played Power Card is in force: turn, round (until the owner's next) or game"
    )

    @model_validator(mode="after")
    def _lasts_long_enough(self) -> Self:
        if self.lasts is None and (self.when or "modify" in self.given()):
            remedy = 'Add lasts = "turn", "round" or "game".'
            raise InputError("the card does not say how long it is in force", remedy)
        is_off_turn = self.when in ("defended", "beaten") and self.lasts == "turn"
        if is_off_turn or (self.when == "turn_start" and self.lasts != "game"):
            cause = f"the card is gone before `{self.when}` can happen"
            raise InputError(cause, "Let it last longer.", ("lasts",))
        return self


class Super(Copied):
    kind: Word[Literal["trait", "event", "item"]] = Field(
        description="Of a Super: a trait or an event counts towards the win, and an item does not"
    )
    cost: Goods = word("What a Super costs; with none, it comes as soon as `needs` holds", Goods())
