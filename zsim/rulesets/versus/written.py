"""A Team vs Team file in full, for editors. In play, each team's mode checks its own pieces."""

from typing import Any

from pydantic import Field, create_model
from pydantic.json_schema import SkipJsonSchema

from zsim.content.board_schema import ElevatorSpec, ZoneRef, ZoneRefs
from zsim.content.model import Model, Name
from zsim.content.teams import SIDES, deck_key
from zsim.rulesets.common.schema import box
from zsim.rulesets.common.schema.rules import ActiveCard
from zsim.rulesets.hero.schema import box as marvel_box
from zsim.rulesets.versus import schema
from zsim.rulesets.versus.packing.sides import DECKS
from zsim.rulesets.versus.schema import SideDecks, SideName


class Hero(marvel_box.Hero):
    side: SideName


class Minion(box.EnemyType):
    side: SideName


class SpecialRule(ActiveCard):
    side: SideName | None = None


class Board(schema.Board):
    start: SkipJsonSchema[ZoneRefs] = Field(default_factory=list)
    exit: SkipJsonSchema[ZoneRef | None] = None
    elevator: SkipJsonSchema[ElevatorSpec | None] = None


_DECKS: dict[str, Any] = {
    deck_key(side, deck): (SideDecks.model_fields[deck].annotation, ...)
    for deck in DECKS
    for side in SIDES
}
Mission = create_model(
    "Mission",
    __base__=schema.Mission,
    heroes=(dict[Name, Hero], ...),
    enemy_types=(dict[Name, Minion], ...),
    decks=(create_model("Decks", __base__=Model, **_DECKS), ...),
    board=(Board, ...),
    special_rules=(list[SpecialRule], ...),
)
