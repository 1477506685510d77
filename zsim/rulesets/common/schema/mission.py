"""A whole mission, with the box content that it is played with."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from zsim.content.board_schema import BoardSpec, Colour, TileSpec, ZoneRef
from zsim.content.model import (
    Graded,
    HeroOnly,
    MarvelOnly,
    Model,
    Name,
    PlagueOnly,
    Some,
    Word,
    ZombieOnly,
    as_word,
)
from zsim.content.names import suggest
from zsim.errors import InputError
from zsim.kernel.layout import MAX_FIGURES
from zsim.rulesets.common.layout.limits import MAX_SEATS
from zsim.rulesets.common.schema.box import EnemyType, Hero
from zsim.rulesets.common.schema.rules import ActiveCard, Card, Limited
from zsim.rulesets.common.schema.values import (
    Amount,
    Colours,
    Kinds,
    KindsOrNone,
    Level,
    Meals,
    Objectives,
    Positive,
    Quota,
    Rescues,
    Round,
    Total,
    word,
)

Figures = Annotated[int, Field(ge=0, le=MAX_FIGURES)]
Difficulty = Annotated[
    Literal["easy", "medium", "hard", "very hard"],
    BeforeValidator(lambda value: str(as_word(value)).replace("_", " ")),
]


class SpawnPoint(Limited):
    zone: ZoneRef
    colour: Colour = "red"
    active: bool | None = None
    fixed: PlagueOnly[bool] = False


class EnemyGroup(Limited):
    """Its further keys are kinds of enemy, with their numbers."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Figures] = Field(init=False)

    zone: ZoneRef

    @property
    def figures(self) -> dict[str, int]:
        return self.__pydantic_extra__


class Objective(Limited):
    zone: ZoneRef
    colour: Colour = "red"
    xp: Amount = 0
    hidden: bool = False


class Token(Limited):
    object: str
    zone: ZoneRef
    carry: bool = False
    uses: Amount | None = None


class Delivery(Model):
    object: str
    to: ZoneRef


class Goal(Graded):
    name: Name | None = None
    take: Objectives | None = word("Take every objective of these colours, all, or so many")
    rescue: HeroOnly[Rescues | None] = word("Rescue every Objective Bystander, or so many of any")
    open: Colours | None = word("Open a door of one of these colours")
    eliminate: Quota | None = word("Eliminate an enemy of this kind, or { kind = so many }")
    clear: KindsOrNone | None = word("Leave no enemy, or none of these kinds, on the board")
    bring: Delivery | None = word("Bring an object to a zone or to the exit")
    reach: Some[ZoneRef] | None = word("Stand in this zone with every hero")
    danger: Level | None = word("Reach this danger level with any hero")
    all_danger: Level | None = word("Reach this danger level with every hero")
    survive: Round | None = word("Pass so many End Phases after the earlier goals")
    reveal: MarvelOnly[Some[str] | None] = word("Turn up each of these Bystander cards")
    defeat: MarvelOnly[Kinds | None] = word("Eliminate one of these kinds so that it stays down")
    each_take: MarvelOnly[Positive | None] = word("Take so many objectives with every hero")
    devour: ZombieOnly[Meals | None] = word(
        "Devour Bystanders: all, objective, so many, or by name"
    )
    each_devour: ZombieOnly[Positive | None] = word("Devour so many Bystanders with every hero")
    collect: PlagueOnly[Word[Literal["all"]] | None] = word("Pick up every card on the board: all")
    carry: PlagueOnly[Quota | None] = word("Have these cards among the living: { card = so many }")
    shelter: PlagueOnly[ZoneRef | None] = word("End a round here with every hero and no enemy")
    remove_spawns: PlagueOnly[Some[ZoneRef] | None] = word("Leave no spawn token in these zones")
    burn: PlagueOnly[Some[ZoneRef] | None] = word("Burn one of these zones after the earlier goals")
    escape: bool = word("Leave by the exit with every hero; the last goal only", False)

    def demands(self) -> list[str]:
        """The keys that ask for something."""
        keys = [key for key in self.given() if key not in ("name", "source", "note")]
        return [key for key in keys if getattr(self, key)]

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not self.demands():
            raise InputError("the goal asks for nothing", "Give it a key such as take or escape.")
        return self


class Mission(Graded):
    format: int
    name: Name
    rules: str
    difficulty: Difficulty | None = None
    minutes: Total | None = None
    players: Annotated[int, Field(ge=1, le=MAX_SEATS)] | None = None
    round_limit: Round
    roster: Some[str]
    shuffle_roster: bool = False

    heroes: Mapping[Name, Hero]
    enemy_types: dict[Name, EnemyType] = Field(default_factory=dict)
    figures: dict[str, Figures] = Field(default_factory=dict)
    decks: Model
    objects: dict[Name, Card] = Field(default_factory=dict)
    tiles: dict[Name, TileSpec] = Field(default_factory=dict)

    board: BoardSpec
    spawn_points: list[SpawnPoint] = Field(default_factory=list)
    enemies: list[EnemyGroup] = Field(default_factory=list)
    objectives: list[Objective] = Field(default_factory=list)
    tokens: list[Token] = Field(default_factory=list)
    goals: Annotated[list[Goal], Field(min_length=1)]
    special_rules: list[ActiveCard] = Field(default_factory=list)

    @classmethod
    def advice(cls, key: str) -> str:
        if key == "settings":
            return 'Only a mission with rules = "zombie", "versus" or "zwars" has them.'
        if key in ("living", "zombie"):
            return 'For Team vs Team, write rules = "versus" at the top of the file.'
        # The loader has used these up by now, but they are keys of the file.
        return suggest(key, [*cls.known_keys(), "include", "adjust", "add_to_decks"])
