"""Drawing a mission without playing it."""

from pathlib import Path
from typing import Any

from zsim.api import options
from zsim.api.options import MissionRef, Overrides
from zsim.board import Board, Gate
from zsim.board.geometry import lay_out
from zsim.board.render import draw_view
from zsim.board.views import View, view_from
from zsim.errors import InputError
from zsim.files import destination
from zsim.rulesets import ruleset

PICTURES = (".svg", ".png")


def draw_map(
    mission: MissionRef,
    *,
    players: int | str | None = None,
    set: Overrides = (),
    sight: str | None = None,
    out: str | Path | None = None,
) -> dict[str, Any]:
    """The board before play: `mission`, `players`, `reconstructed`, and the drawing as `map`.

    With `sight`, a zone, it shows what that zone can see, and lists it under `sight`. With `out`,
    it is also written to that SVG or PNG file.
    """
    count = options.one_count(players)
    path = None if out is None else destination(out, PICTURES)
    (source,) = options.open_missions([mission], set)
    rules = ruleset(source.rules)
    prepared = rules.prepare(source, count, None)
    drawn: dict[str, Any] = {
        "mission": prepared.name,
        "rules": source.rules,
        "players": prepared.players,
        "reconstructed": list(prepared.reconstructed),
        "map": rules.draw_setup(prepared),
    }
    if sight is None and path is None:
        return drawn
    setup, view = rules.setup(prepared), None
    if setup is None:
        remedy = "Leave the option out, to print what lies on its table."
        option = "--sight" if path is None else "--out"
        raise InputError(f"{prepared.name} has no board to draw", remedy, origin=option)
    if sight is not None:
        view = view_from(setup.board, sight, setup.scene.open_gates)
        drawn["map"] = draw_view(setup.board, view, setup.scene.open_gates)
        drawn["sight"] = _sight(setup.board, view)
    if path is not None:
        from zsim.plots.maps.pictures import save_map

        notices = save_map(path, source.rules, prepared, setup, view)
        drawn |= {"out": str(path), "notices": notices}
    return drawn


def _sight(board: Board, view: View) -> dict[str, Any]:
    zones = lay_out(board).zones

    def named(zone: int) -> dict[str, Any]:
        return {"zone": zones[zone].name, "reference": zones[zone].reference}

    def shut(gate: Gate) -> dict[str, Any]:
        between = [zones[gate.a].name, zones[gate.b].name]
        return {"kind": gate.kind, "colour": gate.colour, "between": between}

    sees = [
        named(line.b)
        | {"range": line.range, "now": not line.gates}
        | {"once_open": [shut(board.gates[number]) for number in sorted(line.gates)]}
        for line in view.lines
    ]
    return named(view.zone) | {"sees": sees}
