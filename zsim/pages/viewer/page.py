"""One game as a page that needs nothing else."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import resources
from typing import Any

from zsim.board.geometry import Geometry, lay_out
from zsim.board.pieces import Piece, Setup
from zsim.pages.templates import render
from zsim.pages.viewer.pooling import Pool
from zsim.report.replays import ending, which_game
from zsim.rulesets.film import Event, Frame, Position

SCRIPTS = (
    "pool",
    "dom",
    "symbols",
    "pieces",
    "ground",
    "board",
    "sheets",
    "story",
    "controls",
    "main",
)
"""They are joined into one, in this order."""


@dataclass(frozen=True)
class _Step:
    """A frame with its pieces grouped by kind, since few kinds change from one to the next."""

    events: tuple[Event, ...]
    position: Position
    pieces: tuple[tuple[Piece, ...], ...]
    open_gates: frozenset[int]


@dataclass(frozen=True)
class _Game:
    geometry: Geometry | None
    goals: tuple[str, ...]
    steps: tuple[_Step, ...]


def viewer_page(game: dict[str, Any], setup: Setup | None, frames: Sequence[Frame]) -> str:
    """`game` is what `zsim.replay` gives."""
    pool, steps = Pool(), tuple(map(_step, frames))
    pool.add(_Game(lay_out(setup.board), setup.goals, steps) if setup else _Game(None, (), steps))
    style, script = _source("viewer.css"), "\n".join(_source(f"{name}.js") for name in SCRIPTS)
    return render(
        "viewer/page.html",
        mission=game["mission"],
        which_game=which_game(game),
        ending=ending(game),
        has_board=setup is not None,
        rows=pool.rows,
        style=style,
        script=script,
        style_hash=_hash(style),
        script_hash=_hash(script),
    )


def _step(frame: Frame) -> _Step:
    scene, kinds = frame.position.scene, defaultdict(list)
    for piece in scene.pieces if scene else ():
        kinds[piece.kind].append(replace(piece, text=""))
    pieces = tuple(map(tuple, kinds.values()))
    gates = scene.open_gates if scene else frozenset()
    return _Step(frame.events, replace(frame.position, scene=None), pieces, gates)


def _source(name: str) -> str:
    return resources.files(__package__).joinpath(name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    """By which the page's policy allows this source and no other."""
    return f"sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}"
