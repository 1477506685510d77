"""What a box holds: heroes, enemies, cards and objects."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from zsim.content.model import Graded, HeroOnly, Model, Name, OnlyWords, Word, ZombieOnly
from zsim.errors import InputError
from zsim.rulesets.common.schema import box as common
from zsim.rulesets.common.schema.box import Copied, EnemyType, check_spawn_keys
from zsim.rulesets.common.schema.rules import ActiveCard
from zsim.rulesets.common.schema.values import Amount, Face, Hunger, Power, Range

SpawnWord = Word[
    Literal[
        "regular",
        "rush",
        "extra_activation",
        "special",
        "hidden_bystander",
        "zombie_hero",
        "escorted_bystander",
        "super_hero",
    ]
]
BystanderWord = Word[Literal["person", "too_late", "rescued", "secret_mission", "trophy"]]
OWNERS = {
    **dict.fromkeys(("hidden_bystander", "zombie_hero", "too_late"), ("hero",)),
    **dict.fromkeys(("escorted_bystander", "super_hero", "rescued"), ("zombie",)),
}
"""The kinds of card that one mode alone has."""
ELITE_CARDS = ("zombie_hero", "super_hero")
SPAWN_KEYS = {
    "regular": ("enemy", "amount"),
    "rush": ("enemy", "amount"),
    "escorted_bystander": ("enemy", "amount"),
    "extra_activation": ("enemy",),
}
"""The keys that each kind of spawn card must have."""


class Attack(Graded):
    name: Name | None = None
    range: Range = Field(default_factory=lambda: [0, 0])
    dice: Amount
    accuracy: Face


class Hero(common.Hero):
    power: HeroOnly[Power] = 0
    hunger: ZombieOnly[Hunger] = 0
    attack: Attack

    @classmethod
    def advice(cls, key: str) -> str:
        if key in Attack.known_keys():
            return f"It belongs to the hero's attack: write attack.{key}."
        return super().advice(key)


class Elite(EnemyType):
    """A Zombie Hero or a Super Hero as an enemy. By default it is worth its Toughness in XP."""

    actions: Amount = 2
    priority: Amount = 1
    xp: Amount | None = None


class TraitCard(Copied, ActiveCard):
    """A Heroic Trait, or a mishap among them."""


class BystanderCard(Copied):
    kind: Annotated[BystanderWord, AfterValidator(OnlyWords(OWNERS))] = "person"
    combat: bool = False

    @property
    def acts_without_rules(self) -> bool:
        return self.combat


class SpawnCard(common.SpawnCard):
    kind: Annotated[SpawnWord, AfterValidator(OnlyWords(OWNERS))] | None = None

    @property
    def places(self) -> bool:
        """Whether it places an `amount` of its `enemy`."""
        return "amount" in SPAWN_KEYS.get(self.sort, ())

    @model_validator(mode="after")
    def _keys_of_its_kind(self) -> Self:
        if self.blank:
            return self
        needed = SPAWN_KEYS.get(self.sort, ())
        check_spawn_keys(self, self.sort, needed, ("amount",) if self.sort in ELITE_CARDS else ())
        if self.places and len(self.enemy or ()) > 1:
            cause = f"a card of the kind {self.sort} places one kind of enemy"
            raise InputError(cause, "Name one.", ("enemy",))
        return self


class Decks(Model):
    spawn: list[SpawnCard] = Field(default_factory=list)
    traits: list[TraitCard] = Field(default_factory=list)
    bystanders: list[BystanderCard] = Field(default_factory=list)
    zombie_heroes: HeroOnly[list[str]] = Field(default_factory=list)
    super_heroes: ZombieOnly[list[str]] = Field(default_factory=list)
