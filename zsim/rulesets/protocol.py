"""What the runner and the commands ask of a ruleset."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from zsim.content.missions import MissionSource
    from zsim.rulesets.policy import Policy


@dataclass(frozen=True)
class Labels:
    """A column of strings: row `i` reads `names[codes[i]]`."""

    codes: NDArray[Any]
    names: Sequence[str]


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
class Event:
    """One thing that happened in a game. Round 0 is setup."""

    round: int
    kind: str
    text: str
    depth: int
    """0 for the start of a round, 1 for that of a turn or phase, 2 for what happens in it."""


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


class Prepared(Protocol):
    """A checked mission at one player count."""

    @property
    def name(self) -> str: ...
    @property
    def slug(self) -> str: ...
    @property
    def difficulty(self) -> str | None: ...
    @property
    def source(self) -> str | None: ...
    @property
    def players(self) -> int: ...
    @property
    def lineup(self) -> tuple[str, ...] | None: ...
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

    def prepare(
        self, source: MissionSource, players: int | None, lineup: Sequence[str] | None
    ) -> Prepared: ...
    def player_counts(self, source: MissionSource) -> range: ...
    def heroes(self) -> list[dict[str, Any]]: ...
    def words(self) -> list[dict[str, Any]]: ...

    def draw_setup(self, prepared: Any) -> str:
        """The board before play, with its legend."""

    def fingerprint(self, prepared: Any) -> str:
        """A hash of the packed mission and of the code that plays it."""

    def total_labels(self, prepared: Any) -> Mapping[str, Columns]:
        """The columns that name the rows of each table of totals."""

    def is_compiled(self, policy: Policy) -> bool: ...
    def compile_all(self, policy: Policy) -> None: ...
    def recorder(self, prepared: Any, policy: Policy, seed: int) -> Recorder: ...
    def narrate(self, prepared: Any, policy: Policy, seed: int, game: int) -> Story: ...
