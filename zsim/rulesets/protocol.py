"""What the runner and the commands ask of a ruleset."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from zsim.board.pieces import Setup
    from zsim.content.missions import MissionSource
    from zsim.content.paths import Number
    from zsim.rulesets.engines import Engine
    from zsim.rulesets.film import Event, Frame


class Rivalry(Enum):
    """Who plays against whom."""

    NONE = auto()
    TEAMS = auto()
    SEATS = auto()
    """Each player is a side, so that the player count is the number of sides."""


@dataclass(frozen=True)
class Labels:
    """A column of strings: row `i` reads `names[codes[i]]`, or is null where `known` is false."""

    codes: NDArray[Any]
    names: Sequence[str]
    known: NDArray[Any] | None = None


@dataclass(frozen=True)
class Nullable:
    """A column of numbers that is null wherever `known` is false."""

    values: NDArray[Any]
    known: NDArray[Any]


Column: TypeAlias = "NDArray[Any] | Labels | Nullable"
Columns: TypeAlias = Mapping[str, Column]
"""Some rows of a table. A column has the same kind and type whatever rows it holds."""

Totals: TypeAlias = dict[str, dict[str, list[int]]]
"""Counts that add up over games, by table and column."""


@dataclass(frozen=True)
class Story:
    """One game as it was watched."""

    events: tuple[Event, ...]
    boards: Mapping[int, str]
    """The position at each round's first decision."""
    last_board: str
    legend: str
    row: Mapping[str, object]
    """The columns of `games` that watching shows."""
    frames: tuple[Frame, ...]
    """Empty unless it was filmed."""


@dataclass(frozen=True)
class Blankable:
    """A row of the `cards` table, and the `--set` paths that make it do nothing when true."""

    name: str
    kind: str
    owner: str
    paths: tuple[str, ...]
    copies: int
    reconstructed: bool
    optional: bool = False
    """Whoever has it may leave it unused, though no rule of its own is ever on offer."""
    wanted: bool = False
    """A goal asks for the card itself, which a blank one would still be."""


@dataclass(frozen=True)
class Attack:
    """An attack to work out: a hero's at a danger level, with any of its numbers replaced."""

    hero: str | None
    level: str
    dice: int | None
    accuracy: int | None
    damage: int | None
    cards: Mapping[str, object]
    skills: Sequence[str]
    modify: Mapping[str, object]
    enemies: Mapping[str, object]
    armor: int | None = None
    """Z Wars: the attacker's Armor upgrades, and then the dice and Armor of a defending player."""
    rival_dice: int | None = None
    rival_armor: int | None = None


class Prepared(Protocol):
    """A checked mission at one player count."""

    @property
    def name(self) -> str: ...
    @property
    def slug(self) -> str: ...
    @property
    def difficulty(self) -> str | None: ...
    @property
    def minutes(self) -> int | None: ...
    @property
    def source(self) -> str | None: ...
    @property
    def players(self) -> int: ...
    @property
    def sides(self) -> tuple[str, ...]:
        """Those who compete, as the column `winner` names them. Empty in a co-operative game."""

    @property
    def lineup(self) -> tuple[str, ...] | None: ...
    @property
    def roster(self) -> tuple[str, ...]:
        """The heroes' names, in the order of `content["roster"]`."""

    @property
    def hero_sides(self) -> tuple[str, ...]:
        """The side of each member of the roster. Empty unless the sides have their own heroes."""

    @property
    def content(self) -> dict[str, Any]: ...
    @property
    def reconstructed(self) -> tuple[str, ...]: ...
    @property
    def notices(self) -> tuple[str, ...]: ...


class Recorder(Protocol):
    """Plays the games of one cell, on one thread."""

    def play(self, first: int, count: int) -> tuple[int, Mapping[str, Columns]]:
        """Play up to `count` games. Gives their number, and rows that last until the next call."""

    def take_totals(self) -> Totals:
        """The counts since the last call."""


class Ruleset(Protocol):
    """The module `zsim.rulesets.NAME.ruleset`.

    An argument typed `Any` is what the same ruleset's `prepare` returned.
    """

    RIVALRY: Rivalry
    ENGINE: Engine

    def prepare(
        self, source: MissionSource, players: int | None, lineup: Sequence[str] | None
    ) -> Prepared: ...
    def player_counts(self, source: MissionSource) -> range: ...
    def heroes(self) -> list[dict[str, Any]]: ...
    def words(self) -> list[dict[str, Any]]: ...

    def with_regulars(self, prepared: Any, regulars: Sequence[str]) -> Prepared:
        """The same mission, with these members of its roster in every drawn lineup."""

    def cards(self, prepared: Any) -> list[Blankable]:
        """The cards, skills, items and rules in play that do something."""

    def numbers(self, prepared: Any) -> list[Number]:
        """The numbers of the content that a game can meet."""

    def odds(self, source: MissionSource, attack: Attack) -> dict[str, Any]:
        """The exact chances of an attack: what `zsim odds --json` prints."""

    def attack_words(self, source: MissionSource) -> Collection[str]:
        """The options that its `odds` takes, and the enemies, cards and stats that they name."""

    def setup(self, prepared: Any) -> Setup | None:
        """The board before play, with its pieces. None for a game that has no board."""

    def draw_setup(self, prepared: Any) -> str:
        """The board before play, with its legend."""

    def fingerprint(self, prepared: Any) -> str:
        """A hash of the packed mission and of the code that plays it."""

    def own_columns(self) -> Mapping[str, Columns]:
        """The columns of each table that other rulesets may lack, without any rows."""

    def total_labels(self, prepared: Any) -> Mapping[str, Columns]:
        """The columns that name the rows of each table of totals."""
