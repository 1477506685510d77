"""A rule, and a card that holds one or several."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from zsim.content.board_schema import ZoneRef
from zsim.content.model import (
    MARVEL,
    Graded,
    HeroOnly,
    MarvelOnly,
    Model,
    Name,
    OnlyWords,
    PlagueOnly,
    Some,
    Word,
    ZombieOnly,
)
from zsim.errors import InputError, Place
from zsim.rulesets.common.schema.effects import Effect
from zsim.rulesets.common.schema.events import Conditions, When
from zsim.rulesets.common.schema.stats import BystanderStats, EnemyStats, Stats
from zsim.rulesets.common.schema.values import (
    Amount,
    Colours,
    Hunger,
    Kinds,
    Players,
    Power,
    Range,
    Roll,
    Yes,
    word,
)

Pick = Annotated[
    Word[Literal["enemies", "zone", "path", "hero", "ally", "charge", "bile", "bystanders"]],
    AfterValidator(OnlyWords({"charge": ("plague",), "bile": ("plague",), "bystanders": MARVEL})),
]
Limit = Annotated[
    Word[Literal["attack", "turn", "round", "game"]], AfterValidator(OnlyWords({"attack": MARVEL}))
]


class Cost(Model):
    actions: Amount = 0
    power: HeroOnly[Power] = 0
    hunger: ZombieOnly[Hunger] = 0
    wounds: Amount = 0
    leaving: MarvelOnly[bool] = False
    discard: PlagueOnly[bool] = False

    @property
    def free(self) -> bool:
        return not (self.actions or self.power or self.hunger or self.wounds or self.discard)


class Target(Model):
    pick: Pick = "enemies"
    range: Range = Field(default_factory=lambda: [0, 0])
    enemy: Kinds | None = None
    clear: bool = False

    @model_validator(mode="after")
    def _options_fit_the_pick(self) -> Self:
        if self.enemy and self.pick != "enemies":
            raise InputError('`enemy` is for pick = "enemies"', "Remove it.", ("enemy",))
        if self.clear and self.pick in ("enemies", "charge"):
            raise InputError("a zone with enemies is never clear", "Remove it.", ("clear",))
        return self


class Locks(Model):
    doors: Colours | None = None
    objectives: Colours | None = None
    objects: Some[str] | None = None
    zones: MarvelOnly[Some[ZoneRef] | None] = None
    bystanders: MarvelOnly[Yes | None] = None

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.model_fields_set:
            raise InputError("nothing is locked", "Name some, such as doors or objectives.")
        return self


class Limited(Graded):
    """Content that may be in play at some player counts only."""

    players: Players | None = None

    def plays_with(self, players: int) -> bool:
        return self.players is None or players in self.players


FORMS = {
    "do": ("when", "if_", "unless", "roll", "may", "cost", "limit", "target", "while_ravenous"),
    **dict.fromkeys(("modify", "modify_enemies", "modify_bystanders"), ("if_", "unless")),
    "locks": ("until",),
}
"""The key that makes each form of rule, and the keys that may stand beside it."""
RULE_KEYS = frozenset(FORMS).union(*FORMS.values())


class Rule(Limited):
    name: Name | None = None
    when: When | None = word("The event that sets the rule off")
    if_: Conditions | None = Field(None, alias="if", description="Conditions that must all hold")
    unless: Conditions | None = word("Conditions of which none may hold")
    roll: Roll | None = word("It takes effect only on this or more on a die, or on these faces")
    may: bool | None = word("The players may decline it")
    cost: Cost | None = word("What the hero pays: actions, power, hunger, wounds, leaving, discard")
    limit: Limit | None = word(
        "Once in each turn, round or game; in Marvel Zombies, or for each attack"
    )
    while_ravenous: ZombieOnly[bool | None] = word("A Ravenous hero may use it")
    target: Target | None = word(
        "What the hero picks: enemies, zone, path, hero, ally, bystanders, charge or bile"
    )
    do: Some[Effect] | None = word("The effects, in order")
    modify: Stats | None = word("A standing change to heroes' stats")
    modify_enemies: MarvelOnly[EnemyStats | None] = word("A standing change to enemies")
    modify_bystanders: MarvelOnly[BystanderStats | None] = word("A standing change to Bystanders")
    locks: Locks | None = word(
        "The doors, objectives, objects, zones or Bystanders that heroes cannot use"
    )
    until: Conditions | None = word("The conditions that lift a lock")

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        keys = [key for key in self.given() if key in RULE_KEYS]
        forms = [key for key in keys if key in FORMS]
        if keys and not forms:
            raise InputError("the rule does nothing", "Give it `do`, `modify` or `locks`.")
        for key in keys:
            if key != forms[0] and key not in FORMS[forms[0]]:
                typed = key.rstrip("_")
                remedy = "Remove it, or write two rules under `rules`."
                raise InputError(f"`{typed}` does not go with `{forms[0]}`", remedy, (typed,))
        return self

    @property
    def is_standing(self) -> bool:
        return bool(self.modify or self.modify_enemies or self.modify_bystanders)

    @property
    def empty(self) -> bool:
        return not RULE_KEYS & self.model_fields_set


class Card(Rule):
    """Something with a name and rules. A single rule may be written flat, among its own keys."""

    rules: list[Rule] = Field(default_factory=list)
    blank: bool = False
    """It stays in the game, and does nothing."""

    @model_validator(mode="after")
    def _flat_or_listed(self) -> Self:
        if self.rules and not self.empty:
            cause = "one rule is written flat beside a list of `rules`"
            raise InputError(cause, "Move its keys into the list, as rules.1 and so on.")
        for position, rule in enumerate(self.rules):
            if rule.empty:
                remedy = "Give it `do`, `modify` or `locks`."
                raise InputError("the rule does nothing", remedy, ("rules", position))
        return self

    def placed_rules(self, place: Place) -> list[tuple[Rule, Place]]:
        """Its rules with their places, given its own."""
        if not self.empty:
            return [(self, place)]
        return [(rule, (*place, "rules", position)) for position, rule in enumerate(self.rules)]

    @property
    def acts_without_rules(self) -> bool:
        return False

    def all_rules(self) -> list[Rule]:
        return self.rules if self.empty else [self]


class ActiveCard(Card):
    """A card that is nothing but its rules."""

    @model_validator(mode="after")
    def _has_a_rule(self) -> Self:
        if not self.all_rules() and not self.blank:
            raise InputError("it does nothing", "Give it `do`, `modify`, `locks` or `rules`.")
        return self
