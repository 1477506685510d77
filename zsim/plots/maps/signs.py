"""Which badge stands for each thing on a board before play, and what the legend says of it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from zsim.board.geometry import Geometry
from zsim.board.pieces import Piece, Setup
from zsim.plots.maps.badges import Badge
from zsim.plots.maps.canvas import WHITE
from zsim.plots.maps.colours import PAINT, initial
from zsim.plots.maps.floor import STEEL
from zsim.plots.style import INK

FACE_DOWN, HORDE, PERSON, THING, WAY_OUT = "#aab1bb", "#39404a", "#ffd9b3", "#c9ecec", "#0b6b4f"
TEAMS = {"living": "#cfe4fa", "zombie": "#3f5d23"}
SPAWN_ICON = Badge("burst", fill=INK, meaning="Spawn icon")
BYSTANDER_ICON = Badge("person", fill=INK, meaning="Bystander icon")
LEGEND_ORDER = ("stairs", "arrow", "pointed", "diamond", "square", "round")
RESERVED = ("B", "E", "X", "L", "Z", *map(initial, PAINT))


def icons(setup: Setup, zone: int) -> list[Badge]:
    """What is printed on the tile, and so goes beside the zone's label."""
    has_bystander = setup.board.zones[zone].bystander_icon
    return [SPAWN_ICON] * (zone in setup.spawn_icons) + [BYSTANDER_ICON] * has_bystander


def badges_by_zone(setup: Setup, geometry: Geometry) -> dict[int, list[Badge]]:
    signs = _Signs(setup)
    zones = defaultdict(list)
    for zone, badge in _ways(setup, geometry):
        zones[zone].append(badge)
    # Figures come last, and so are the first to be listed under a board that has no room for them.
    for piece in sorted(setup.scene.pieces, key=lambda piece: piece.kind == "enemy"):
        zones[piece.zone].append(signs.badge(piece))
    return dict(zones)


def in_legend(setup: Setup, badges: Mapping[int, Sequence[Badge]]) -> list[Badge]:
    printed = (icon for zone in range(len(setup.board.zones)) for icon in icons(setup, zone))
    return [*printed, *sorted(chain.from_iterable(badges.values()), key=_legend_order)]


def _legend_order(badge: Badge) -> tuple[int, int, str]:
    """Like goes with like, and S1 stands for the spawn points of its kind."""
    crowds = (HORDE, *TEAMS.values())
    crowd = 1 + crowds.index(badge.fill) if badge.fill in crowds else 0
    return crowd, LEGEND_ORDER.index(badge.form), badge.text


def _ways(setup: Setup, geometry: Geometry) -> Iterator[tuple[int, Badge]]:
    """Stairs, the elevator and the doors of vaults."""
    zones = geometry.zones
    for number, pair in enumerate(geometry.stairs, start=1):
        meaning = f"Stairs between {' and '.join(zones[zone].name for zone in pair)}"
        yield from ((zone, Badge("stairs", str(number), meaning=meaning)) for zone in pair)
    for zone in setup.board.shafts:
        if zone == setup.board.elevator:
            yield zone, Badge("square", "CABIN", STEEL, meaning="The elevator starts here")
        else:
            yield zone, Badge("square", "SHAFT", dashed=True, meaning="Elevator shaft")
    for gate in geometry.gates:
        if gate.kind == "vault" and gate.colour:
            meaning = f"Closed door of the {gate.colour} vault"
            text = f"VAULT {initial(gate.colour)}"
            yield gate.zones[0], Badge("square", text, PAINT[gate.colour], meaning=meaning)


class _Signs:
    def __init__(self, setup: Setup) -> None:
        self._codes: dict[tuple[str, str | None], str] = {}
        starts = [piece.side for piece in setup.scene.pieces if piece.kind == "start"]
        self._has_one_start = len(starts) == len(set(starts))

    def badge(self, piece: Piece) -> Badge:
        badge = self._plain(piece)
        if piece.side:
            # A minion has letters of its own.
            text = badge.text if piece.kind == "enemy" else f"{initial(piece.side)} {badge.text}"
            meaning = f"{badge.meaning}, {piece.side} team"
            badge = replace(
                badge, text=text.removesuffix(" X"), fill=TEAMS[piece.side], meaning=meaning
            )
        if piece.kind in ("enemy", "start"):
            return replace(badge, words=f"{badge.meaning} ({piece.count})")
        if piece.kind == "spawn":
            return replace(badge, words=f"{badge.meaning} ({badge.text})")
        return badge

    def _plain(self, piece: Piece) -> Badge:
        match piece.kind:
            case "start":
                text = (
                    "START"
                    if self._has_one_start
                    else f"START \N{MULTIPLICATION SIGN}{piece.count}"
                )
                return Badge("round", text, meaning="Start")
            case "exit":
                return Badge("arrow", "EXIT", WAY_OUT, meaning="Exit")
            case "base":
                return Badge("square", "BASE", meaning="Base")
            case "base_line":
                return Badge("square", "LINE", dashed=True, meaning="Base line")
            case "spawn":
                return _spawn_point(piece)
            case "objective":
                return _objective(piece)
            case "bystander":
                return self._bystander(piece)
            case "enemy":
                return Badge(
                    "round", f"{piece.count} {self._code(piece)}", HORDE, meaning=piece.name
                )
            case _ if piece.face_down:
                meaning = f"Random {piece.name}, face down"
                return Badge("square", f"{self._code(piece)}?", FACE_DOWN, meaning=meaning)
            case _:
                return Badge("square", self._code(piece), THING, meaning=piece.name)

    def _bystander(self, piece: Piece) -> Badge:
        text = "B" + "?" * piece.face_down + "!" * piece.special
        meaning = f"{'Objective ' * piece.special}Bystander{' card, face down' * piece.face_down}"
        if piece.name:
            text, meaning = f"{text} {self._code(piece)}", f"{meaning}: {piece.name}"
        if piece.face_down:
            return Badge("square", text, FACE_DOWN, meaning=meaning)
        return Badge("round", text, PERSON, meaning=meaning)

    def _code(self, piece: Piece) -> str:
        """Two letters for a name, and a number as well if another name has those."""
        key = piece.name, piece.side
        if key not in self._codes:
            words = re.findall(r"[^\W\d_]+", piece.name) or ["No"]
            letters = (words[0][0] + words[1][0]).upper() if words[1:] else words[0][:2].title()
            taken = {*self._codes.values(), *RESERVED}
            codes = chain([letters], (f"{letters}·{number}" for number in count(2)))
            self._codes[key] = next(code for code in codes if code not in taken)
        return self._codes[key]


def _spawn_point(piece: Piece) -> Badge:
    if piece.colour is None:
        return Badge("pointed", f"S{piece.number}", meaning="Spawn point")
    text, meaning = (
        f"S{piece.number} {initial(piece.colour)}",
        f"{piece.colour.title()} spawn point",
    )
    if piece.active:
        return Badge("pointed", text, PAINT[piece.colour], meaning=meaning)
    return Badge("pointed", f"({text})", WHITE, dashed=True, meaning=f"{meaning}, not yet active")


def _objective(piece: Piece) -> Badge:
    if piece.face_down:
        return Badge("diamond", "?", FACE_DOWN, meaning="Objective, face down")
    if piece.colour is None:
        return Badge("diamond", "X", meaning="Base objective" if piece.side else "Objective")
    meaning = f"{piece.colour.title()} objective"
    return Badge("diamond", initial(piece.colour), PAINT[piece.colour], meaning=meaning)
