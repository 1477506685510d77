"""The board that a picture is of, from a mission or from a cell of a run."""

import functools
import json
from dataclasses import dataclass
from functools import cached_property

from zsim.board.geometry import Geometry, lay_out
from zsim.board.pieces import Piece, Setup
from zsim.content.missions import MissionSource, stored_mission
from zsim.report.wording import WORDINGS, Wording
from zsim.rulesets import ruleset
from zsim.rulesets.protocol import Prepared

KEPT_BOARDS = 32
OF_THE_BOARD = ("mission", "board layout", "tile ")


@dataclass(frozen=True)
class MissionBoard:
    """A mission's board at one player count."""

    mission: str
    rules: str
    players: int
    reconstructed: tuple[str, ...]
    setup: Setup

    @cached_property
    def geometry(self) -> Geometry:
        return lay_out(self.setup.board)

    @property
    def words(self) -> Wording:
        return WORDINGS[self.rules]

    @property
    def guesses(self) -> list[str]:
        """What is reconstructed of the board itself."""
        return [each for each in self.reconstructed if each.startswith(OF_THE_BOARD)]

    @property
    def references(self) -> dict[str, str]:
        """The grid reference of each zone, under the name that results give it."""
        return {zone.name: zone.reference for zone in self.geometry.zones}

    @property
    def spawn_points(self) -> list[tuple[str, Piece]]:
        """In spawning order, each with the name of its zone."""
        zones, pieces = self.setup.board.zones, self.setup.scene.pieces
        return [(zones[piece.zone].name, piece) for piece in pieces if piece.kind == "spawn"]


def of_prepared(rules: str, prepared: Prepared, setup: Setup) -> MissionBoard:
    return MissionBoard(prepared.name, rules, prepared.players, prepared.reconstructed, setup)


def of_mission(
    source: MissionSource, players: int | None, lineup: tuple[str, ...] | None = None
) -> MissionBoard | None:
    rules = ruleset(source.rules)
    prepared = rules.prepare(source, players, lineup)
    setup = rules.setup(prepared)
    return None if setup is None else of_prepared(source.rules, prepared, setup)


@functools.lru_cache(KEPT_BOARDS)
def of_content(content: str, players: int, lineup: tuple[str, ...] | None) -> MissionBoard | None:
    """From stored content, as JSON. A report asks for each of its boards several times."""
    return of_mission(stored_mission(json.loads(content)), players, lineup)
