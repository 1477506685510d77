"""What stands on a board, in a form that any drawing of it can use."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from zsim.board.model import Board

PieceKind = Literal[
    "hero",
    "enemy",
    "objective",
    "spawn",
    "start",
    "exit",
    "bystander",
    "token",
    "item",
    "noise",
    "base",
    "base_line",
]


@dataclass(frozen=True)
class Piece:
    """A token, a card, or the figures of one kind, in one zone."""

    zone: int
    kind: PieceKind
    text: str
    """What the terminal prints. It may be empty."""
    name: str = ""
    """Of a hero, an enemy, a token or a card. It may be a user's own text."""
    count: int = 1
    """Of figures or noise tokens; for a start, of the heroes who begin there."""
    number: int | None = None
    """A hero's seat, or a spawn point's place in the order of spawning, from 1."""
    colour: str | None = None
    side: str | None = None
    """The team that it belongs to, in a game of two."""
    active: bool = True
    """False for a spawn point that is not active, and for a Bystander who hides or is escorted."""
    face_down: bool = False
    special: bool = False
    """An Objective Bystander, an enemy hero, or a spawn token that is still a Necromancer's."""


@dataclass(frozen=True)
class Scene:
    """One moment on a board."""

    pieces: tuple[Piece, ...]
    open_gates: frozenset[int]


@dataclass(frozen=True)
class Setup:
    """A board as its mission lays it out, before any card is drawn or rule applied."""

    board: Board
    scene: Scene
    goals: tuple[str, ...]
    spawn_icons: frozenset[int]
    """The rooms whose icon has a use in this game."""
    notes: tuple[str, ...] = ()
    """What else is needed to set the game up, and no drawing shows."""


def at_setup(board: Board, pieces: Iterable[Piece]) -> Scene:
    """These pieces, with each gate as the game begins."""
    return Scene(tuple(pieces), frozenset(n for n, gate in enumerate(board.gates) if gate.open))


def by_zone(pieces: Iterable[Piece]) -> dict[int, list[Piece]]:
    zones = defaultdict(list)
    for piece in pieces:
        zones[piece.zone].append(piece)
    return dict(zones)
