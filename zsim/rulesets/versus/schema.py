"""The shape of a Team vs Team mission, and of the game that each team plays in it."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from zsim.content.board_schema import BoardSpec, TileSpec, ZoneRef, ZoneRefs
from zsim.content.model import Graded, Model, Name, Some, Word, as_list, shorthand
from zsim.content.names import suggest
from zsim.errors import InputError
from zsim.rulesets.common.schema.box import Copied
from zsim.rulesets.common.schema.mission import Difficulty, EnemyGroup, Figures, Goal
from zsim.rulesets.common.schema.rules import ActiveCard, Limited
from zsim.rulesets.common.schema.values import Amount, Positive, Round, Total
from zsim.rulesets.hero.layout.limits import MAX_HEROES
from zsim.rulesets.hero.schema import box as marvel_box
from zsim.rulesets.hero.schema import mission as marvel
from zsim.rulesets.zombie import schema as zombie

SideName = Word[Literal["living", "zombie"]]
UNDER_EACH_TEAM = {
    "spawn_points": "spawn_points",
    "enemies": "minions",
    "start": "start",
}
"""The keys of a co-operative mission that each team has for itself, and their names there."""


def _instead(key: str) -> str | None:
    if key in UNDER_EACH_TEAM:
        return f"Each team has its own: `{UNDER_EACH_TEAM[key]}` under [living] and [zombie]."
    if key in ("goals", "exit"):
        return "A team wins on victory points: see settings.victory.points."
    return None


class Victory(Graded):
    points: Total


class Scoring(Graded):
    objective: Amount
    minion: Amount
    hero: Amount


class Duels(Graded):
    toughness: Positive
    xp: Amount
    health: Positive


class TeamCards(Graded):
    start: Amount
    per_round: Amount
    xp: Amount


class Bases(Graded):
    minions: Amount
    living: str
    zombie: str


class Sign(Graded):
    first: Word[Literal["living", "zombie", "random"]]


class Skills(Graded):
    always_on: bool


class Death(Graded):
    eternal: bool


class Settings(zombie.Settings):
    victory: Victory
    scoring: Scoring
    duels: Duels
    team_cards: TeamCards
    bases: Bases
    sign: Sign
    skills: Skills
    death: Death


class Spot(Limited):
    zone: ZoneRef


def _zones_alone(value: object) -> object:
    return [item if isinstance(item, dict) else {"zone": item} for item in as_list(value)]


Spots = Annotated[list[Spot], shorthand(_zones_alone, ZoneRef | Spot | list[ZoneRef | Spot])]
"""Zones, each of which may be a table that limits it to some player counts."""


class Camp(Graded):
    """One team's end of the board."""

    base_line: Some[ZoneRef]
    bases: Some[ZoneRef]
    base_objectives: ZoneRefs = Field(default_factory=list)
    spawn_points: Spots = Field(default_factory=list)
    start: Some[ZoneRef] | None = None
    minions: list[EnemyGroup] = Field(default_factory=list)
    lineup: Some[str] | None = None


class Board(BoardSpec):
    start: ZoneRefs = Field(default_factory=list)

    @model_validator(mode="after")
    def _belongs_to_no_team(self) -> Self:
        for key in ("start", "exit"):
            if key in self.model_fields_set:
                raise InputError(f"the board has no `{key}` here", _instead(key) or "", (key,))
        if self.elevator:
            cause = "minions cannot ride an elevator"
            raise InputError(cause, "Join the levels with stairs.", ("elevator",))
        return self


class Sided(Model):
    """A piece that is checked in full by the mode of its `side`."""

    model_config = ConfigDict(extra="allow")

    side: SideName


class SpecialRule(Model):
    """Each team plays by it, unless it names a `side`."""

    model_config = ConfigDict(extra="allow")

    side: SideName | None = None


class Decks(Model):
    living_spawn: list[Any]
    living_traits: list[Any]
    living_bystanders: list[Any]
    living_team: list[Any]
    zombie_spawn: list[Any]
    zombie_traits: list[Any]
    zombie_bystanders: list[Any]
    zombie_team: list[Any]


class Mission(Graded):
    format: int
    name: Name
    rules: str
    difficulty: Difficulty | None = None
    minutes: Total | None = None
    players: Annotated[int, Field(ge=1, le=MAX_HEROES)] | None = None
    round_limit: Round
    roster: Some[str]
    shuffle_roster: bool = False
    settings: Settings

    heroes: dict[Name, Sided]
    enemy_types: dict[Name, Sided]
    figures: dict[str, Figures] = Field(default_factory=dict)
    decks: Decks
    tiles: dict[Name, TileSpec] = Field(default_factory=dict)

    board: Board
    living: Camp
    zombie: Camp
    objectives: Spots = Field(default_factory=list)
    bystanders: Spots = Field(default_factory=list)
    special_rules: list[SpecialRule] = Field(default_factory=list)

    @classmethod
    def advice(cls, key: str) -> str:
        # The loader has used these up by now, but they are keys of the file.
        return _instead(key) or suggest(
            key, [*cls.known_keys(), "include", "adjust", "add_to_decks"]
        )

    def camp(self, side: str) -> Camp:
        return self.zombie if side == "zombie" else self.living


class TeamCard(Copied, ActiveCard):
    """A card of a team's own deck."""


class SideDecks(marvel_box.Decks):
    team: list[TeamCard]


class SideMission(marvel.Mission):
    """One team's game: a mission of its mode, with no goals."""

    decks: SideDecks
    board: Board
    goals: list[Goal] = Field(default_factory=list)
