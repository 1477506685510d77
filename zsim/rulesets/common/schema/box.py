"""What every game's box holds: heroes, enemies and spawn cards."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from zsim.content.model import Graded, Name, PlagueOnly
from zsim.errors import InputError
from zsim.kernel.layout import MAX_DECK_SIZE
from zsim.rulesets.common.layout.limits import MAX_XP
from zsim.rulesets.common.schema.rules import ActiveCard, Card
from zsim.rulesets.common.schema.values import Amount, ByDanger, Kinds, Level, Positive

MAX_HEALTH = 5000  # enough for a test hero who never falls, and six times it fits in 16 bits
Copies = Annotated[int, Field(ge=0, le=MAX_DECK_SIZE)]


class Skill(ActiveCard):
    level: Level = "blue"


class Hero(Graded):
    name: Name | None = None
    health: Annotated[int, Field(ge=1, le=MAX_HEALTH)]
    xp: Annotated[int, Field(ge=0, le=MAX_XP)] = 0
    skills: list[Skill] = Field(default_factory=list)


class EnemyType(Graded):
    name: Name | None = None
    toughness: Positive
    actions: Amount = 1
    priority: Amount = 3
    wounds: Amount = 1
    range: Amount = 0
    xp: Amount | None = 1
    ignores_armor: PlagueOnly[bool] = False
    splits: PlagueOnly[bool] = True
    necromancer: PlagueOnly[bool] = False
    abilities: list[ActiveCard] = Field(default_factory=list)


class Copied(Card):
    """A card of a deck."""

    count: Copies = 1


class SpawnCard(Copied):
    kind: str | None = None  # each ruleset has its own words
    enemy: Kinds | None = None
    amount: ByDanger | None = None

    @property
    def acts_without_rules(self) -> bool:
        return True

    @property
    def sort(self) -> str:
        """Its kind, whether given or implied."""
        if self.blank:
            return "special"
        return self.kind or ("special" if self.all_rules() else "regular")


def check_spawn_keys(card: Card, sort: str, needed: Sequence[str], optional: Sequence[str]) -> None:
    """Refuse a spawn card that lacks a key of its kind, or has one of another."""
    phrase = f"a card of the kind {sort}"
    for key in ("enemy", "amount"):
        if key in needed and key not in card.model_fields_set:
            raise InputError(f"{phrase} needs `{key}`", "Add it, or give another `kind`.")
        if key in card.model_fields_set and key not in (*needed, *optional):
            raise InputError(f"{phrase} has no `{key}`", "Remove it.", (key,))
    if (sort == "special") != bool(card.all_rules()):
        remedy = 'Give it both kind = "special" and `do`, or neither.'
        raise InputError("special cards have rules, and no others do", remedy)
