"""Whose a rule is and what sets it off, which together decide what it can speak of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import Set64
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.schema.rules import Target

Row = dict[str, Any]
"""The fields of a record, on their way into it."""
CardKind = Literal[
    "rule", "skill", "trait", "bystander", "spawn", "enemy", "object", "item", "team"
]

DRAWN_KINDS = ("trait", "bystander", "spawn", "item", "team")
HELD = ("skill", "trait", "bystander", "item")
WITH_A_HERO = frozenset(
    Trigger[name]
    for name in (
        *("TURN_START", "TURN_END", "TAKEN", "OPENED", "RESCUED", "DISCARDED", "ENTERED"),
        *("ATTACKED", "ELIMINATED", "WOUND", "DANGER", "USED", "STANDING", "KILLED"),
        *("MISSED", "DROPPED", "RAVENOUS"),
    )
)
WITH_A_ZONE = WITH_A_HERO | {
    Trigger[name]
    for name in (
        *("DEVOURED", "REVEALED", "ACTIVATED", "DRAWN", "FALLEN", "FLED", "STRIKES", "STRUCK"),
        *("ARRIVED", "SPAWNED", "DISCOVERED", "BORROWED", "ESCAPED"),
    )
}


@dataclass(frozen=True)
class Owner:
    kind: CardKind
    enemy: int = NONE
    token: int = NONE
    trait: int = NONE
    item: int = NONE
    guise: int = NONE
    """The kind from which `enemy` has borrowed this ability."""
    borrows_as_it_activates: bool = False


@dataclass(frozen=True)
class Setting:
    owner: Owner
    trigger: Trigger
    target: Target | None = None
    rule_numbers: Mapping[str, list[int]] = field(default_factory=dict)
    """The rules that `fired` can name: those in play under each name."""
    with_a_hero: frozenset[Trigger] = WITH_A_HERO

    @property
    def has_hero(self) -> bool:
        if self.trigger is Trigger.DRAWN:
            return self.owner.kind in ("trait", "item")
        return self.trigger in self.with_a_hero or self.owner.kind in HELD

    @property
    def has_zone(self) -> bool:
        return self.trigger in WITH_A_ZONE or self.owner.kind != "rule"

    @property
    def picks_a_hero(self) -> bool:
        return self.target is not None and self.target.pick in ("hero", "ally")

    def need_hero(self, what: str, place: Place, remedy: str = "") -> None:
        if not self.has_hero:
            remedy = remedy or 'Use an event that has one, such as "turn_start".'
            raise InputError(f"{what} needs a hero, and {self._subject} has none", remedy, place)

    def need_zone(self, what: str, place: Place, remedy: str = "") -> None:
        if not self.has_zone:
            remedy = remedy or 'Use an event that has one, such as "turn_end".'
            raise InputError(f"{what} needs a zone, and {self._subject} has none", remedy, place)

    @property
    def _subject(self) -> str:
        return {Trigger.LOCK: "a lock", Trigger.STANDING: "this rule"}.get(
            self.trigger, "this event"
        )


ANY_DETAIL = frozenset(range(Set64.width))
"""The filter of a rule that hears every detail of its event."""
