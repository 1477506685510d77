"""The tables of a Z Wars mission."""

from typing import Annotated

from pydantic import Field, PlainValidator

from zsim.content.explain import shown
from zsim.content.model import Graded, Model, Name, Some, as_list
from zsim.content.names import suggest
from zsim.content.reading import FORMAT
from zsim.errors import InputError
from zsim.rulesets.common.schema.mission import Difficulty
from zsim.rulesets.common.schema.values import Total
from zsim.rulesets.zwars.layout.limits import (
    FEWEST_SEATS,
    MAX_AMOUNT,
    MAX_DICE,
    MAX_LEVEL,
    MAX_LOT,
    MAX_SEATS,
)
from zsim.rulesets.zwars.schema.language import (
    Amount,
    Card,
    Goods,
    NamedCard,
    PowerCard,
    Round,
    Standing,
    Super,
)

MOST_ROLLS = 20
"""Waves in a turn, and a seat's own rolls after each. With the stack, they multiply its takings."""
MOST_STACKED = 20
BOARD_KEYS = ("board", "goals", "spawn_points", "enemies", "objectives", "tokens", "figures")


def _by_level(value: object) -> list[int]:
    amounts = as_list(value)
    if not amounts or any(type(n) is not int or not 0 <= n <= MAX_AMOUNT for n in amounts):
        remedy = f"Give a whole number from 0 to {MAX_AMOUNT}, or one for each level: [1, 2, 3]."
        raise InputError(f"{shown(value)} is not a cost", remedy)
    return amounts


ByLevel = Annotated[list[int], PlainValidator(_by_level, json_schema_input_type=Some[Amount])]
Positive = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
Dice = Annotated[int, Field(ge=1, le=MAX_DICE)]
Rolls = Annotated[int, Field(ge=0, le=MOST_ROLLS)]
Level = Annotated[int, Field(ge=0, le=MAX_LEVEL)]


class Start(Graded):
    attack_dice: Dice
    move_dice: Dice


class Waves(Graded):
    rolls: Rolls
    rolls_with_few: Rolls
    few_seats: Amount


class Tracker(Graded):
    stack: Annotated[int, Field(ge=1, le=MOST_STACKED)]
    lasting_loss: bool


class SuperZombies(Graded):
    dice: Dice
    beyond_seats: Annotated[int, Field(ge=-MAX_SEATS, le=MAX_AMOUNT)]


class Victory(Graded):
    trophies: Positive
    supers: Amount


class Limits(Graded):
    weapon: Level
    armor: Level
    speed: Level


class Trades(Graded):
    offers: Amount
    largest_lot: Annotated[int, Field(ge=1, le=MAX_LOT)]


class Settings(Model):
    start: Start
    waves: Waves
    tracker: Tracker
    super_zombies: SuperZombies
    victory: Victory
    limits: Limits
    trades: Trades


class Upgrades(Model):
    weapon: Standing
    armor: Standing
    speed: Standing


class UpgradeCost(Graded):
    """Each amount may be a list, by level. Its last entry serves for all higher levels."""

    awesomantium: ByLevel = Field(default=[0])
    food: ByLevel = Field(default=[0])
    gear: ByLevel = Field(default=[0])
    hardware: ByLevel = Field(default=[0])
    tools: ByLevel = Field(default=[0])


class CardCost(Goods, Graded):
    pass


class Costs(Model):
    weapon: UpgradeCost
    armor: UpgradeCost
    speed: UpgradeCost
    power_card: CardCost


class Decks(Model):
    power: list[PowerCard]


class Character(Graded):
    name: Name | None = None
    skills: list[NamedCard] = Field(default_factory=list)


class Mission(Graded):
    format: int = FORMAT  # `odds` may play the box without any mission file
    name: Name
    rules: str
    difficulty: Difficulty | None = None
    minutes: Total | None = None
    players: Annotated[int, Field(ge=FEWEST_SEATS, le=MAX_SEATS)] | None = None
    round_limit: Round
    roster: Some[str]
    shuffle_roster: bool = False

    settings: Settings
    upgrades: Upgrades
    costs: Costs
    supers: dict[Name, Super]
    spoils: dict[Name, Card]
    decks: Decks
    heroes: dict[Name, Character]
    special_rules: list[NamedCard] = Field(default_factory=list)

    @classmethod
    def advice(cls, key: str) -> str:
        if key in BOARD_KEYS:
            return "Z Wars has no board, and its goal is under settings.victory. Remove it."
        # The loader has used these up by now, but they are keys of the file.
        return suggest(key, [*cls.known_keys(), "include", "adjust", "add_to_decks"])
