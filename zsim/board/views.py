"""What one zone can see, for a reader."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from zsim.board.model import Board, SightLine
from zsim.board.sight import dominated
from zsim.errors import InputError, blaming

OPTION = "--sight"


@dataclass(frozen=True)
class View:
    zone: int
    lines: tuple[SightLine, ...]
    """Nearest first. Their `gates` are those that have yet to open."""

    @property
    def now(self) -> dict[int, int]:
        """The range to each zone in sight."""
        return _shortest(line for line in self.lines if not line.gates)

    @property
    def later(self) -> dict[int, int]:
        """The range to each zone that an opened gate would bring into sight, or nearer."""
        return _shortest(line for line in self.lines if line.gates)


def view_from(board: Board, ref: str, open_gates: Collection[int]) -> View:
    """The view from the zone that a label or a grid reference names."""
    with blaming(OPTION):
        if not isinstance(ref, str):
            raise InputError(
                f"{ref!r} names no zone", "Give a label or a grid reference, as in B4."
            )
        zone = board.zone(ref)
        if board.zones[zone].blocked:
            cause = f"zone '{board.zones[zone].name}' is blocked, so nobody looks from it"
            raise InputError(cause, "Choose a zone that can be entered.")
    lines = {
        replace(line, gates=line.gates.difference(open_gates))
        for line in board.sight
        if line.a == zone
    }
    kept = [
        line for line in lines if not dominated(line, {each for each in lines if each.b == line.b})
    ]
    kept.sort(key=lambda line: (line.range, line.b, sorted(line.gates)))
    return View(zone, tuple(kept))


def _shortest(lines: Iterable[SightLine]) -> dict[int, int]:
    ranges: dict[int, int] = {}
    for line in lines:
        ranges.setdefault(line.b, line.range)
    return ranges
