"""A game as a run of frames: what happened in each, and how everything then stood."""

from dataclasses import dataclass

from zsim.board.pieces import Scene


@dataclass(frozen=True)
class Die:
    face: int
    success: bool | None = None
    """None where a die neither succeeds nor fails."""
    label: str = ""


@dataclass(frozen=True)
class Card:
    deck: str
    name: str


@dataclass(frozen=True)
class Detail:
    """What a picture can show of an event, beside its sentence."""

    zones: tuple[int, ...] = ()
    route: tuple[int, int] | None = None
    """The zones from and to which enemies move."""
    actor: int | None = None
    """An index of `Position.players`."""
    dice: tuple[Die, ...] = ()
    card: Card | None = None
    is_sequel: bool = False
    """It is the result of what came before, as a kill is of an attack, and shares its frame."""


@dataclass(frozen=True)
class Event:
    """One thing that happened in a game. Round 0 is setup."""

    round: int
    kind: str
    text: str
    depth: int
    """0 for the start of a round, 1 for that of a turn or phase, 2 for what happens in it."""
    detail: Detail = Detail()


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    most: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Holding:
    """The cards or skills of one sort."""

    label: str
    names: tuple[str, ...]


@dataclass(frozen=True)
class Sheet:
    """How a hero, a seat, a team or the market stands."""

    name: str
    gauges: tuple[Gauge, ...]
    holdings: tuple[Holding, ...]
    number: int | None = None
    """The seat, from 1."""
    side: str | None = None
    zone: int | None = None
    fate: str = ""
    """Why a hero is not on the board."""
    level: int | None = None
    actions: int | None = None
    resources: tuple[tuple[str, int, tuple[int, ...]], ...] = ()
    """In Z Wars, each one's name, how many are held, and the Z Tokens on each face of its die."""


@dataclass(frozen=True)
class Position:
    scene: Scene | None
    players: tuple[Sheet, ...]
    tables: tuple[Sheet, ...] = ()
    """The teams, or the market."""
    goals_met: int | None = None
    danger: int | None = None
    elevator: int | None = None
    """The shaft where it is."""


@dataclass(frozen=True)
class Frame:
    events: tuple[Event, ...]
    position: Position
    """After the last of them."""
