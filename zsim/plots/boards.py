"""A mission's board, as it is set up and as its games went."""

import json
from pathlib import Path

from matplotlib.axes import Axes

from zsim.analysis.results import Results, manifest_of
from zsim.board.views import view_from
from zsim.content.missions import MissionSource, open_mission
from zsim.content.names import find
from zsim.content.overrides import Given
from zsim.errors import InputError
from zsim.plots.cells import NothingToDrawError, Source, name, one_cell, opened
from zsim.plots.maps import subject
from zsim.plots.maps.heat import draw_heat
from zsim.plots.maps.layout import draw_layout
from zsim.plots.maps.subject import MissionBoard
from zsim.plots.style import styled
from zsim.report.wording import Wording, capital
from zsim.runner.manifest import FILE_NAME
from zsim.text import counted

MEASURES = {
    "wounds": "Wounds taken by {words.heroes}",
    "eliminations": "{words.heroes} eliminated",
    "kills": "{enemies} killed",
    "spawns": "{enemies} placed after setup",
    "toughness_in": "Toughness spawned",
    "turns": "{words.hero} turns ended",
}
"""The counts of the table `zones`."""


@styled
def board(
    source: Source,
    ax: Axes | None = None,
    *,
    cell: int = 0,
    players: int | str | None = None,
    set: Given = (),
    sight: str | None = None,
) -> Axes:
    """The board before play, with its legend: that of a mission, or of one `cell` of results.

    `players` and `set` are for a mission. `sight` names a zone, to show what it can see.
    """
    if isinstance(source, str | Path) and not (Path(source).expanduser() / FILE_NAME).is_file():
        shown = _mission_to_draw(open_mission(source, set), players)
    elif players is not None or set:
        cause = "results have their own player count and content"
        raise InputError(cause, "Choose a `cell`, or give the mission in place of results.")
    else:
        shown = _cell_to_draw(opened(source), cell)
    setup = shown.setup
    view = None if sight is None else view_from(setup.board, sight, setup.scene.open_gates)
    return draw_layout(ax, shown, view)


@styled
def heat_map(
    results: Source, ax: Axes | None = None, *, measure: str = "wounds", cell: int = 0
) -> Axes:
    """A count of `results.zones` on the board, per game of one cell.

    The measures are wounds, eliminations, kills, spawns, toughness_in and turns.
    """
    results = opened(results)
    measure = list(MEASURES)[find(str(measure), MEASURES, "measure")]
    shown, record = _cell_to_draw(results, cell), manifest_of(results).cell(cell)
    totals = dict(results.zones.filter(cell=cell).select("zone", measure).iter_rows())
    if not record.games or totals.keys() != shown.references.keys():
        cause = f"the table 'zones' does not hold the board of cell {cell}"
        raise InputError(cause, "Play the run again in a new folder.", origin=str(results.out))
    figures = [totals[zone.name] / record.games for zone in shown.geometry.zones]
    return draw_heat(ax, shown, figures, _unit(measure, shown.words), _played(results, cell))


def board_of(results: Results, cell: int = 0) -> MissionBoard | None:
    """The board of a cell, from its stored content alone. None for a game that has no board."""
    manifest = manifest_of(results)
    record = manifest.cell(cell).in_full(manifest.cells[0])
    return subject.of_content(json.dumps(record.content), record.players, record.lineup)


def _unit(measure: str, words: Wording) -> str:
    enemies = "enemies" if words.enemy == "enemy" else f"{words.enemy}s"
    unit = MEASURES[measure].format(words=words, enemies=enemies)
    return f"{capital(unit)} in the zone, per game"


def _played(results: Results, number: int) -> str:
    cell = one_cell(results, number)
    facets = [key for key in cell.facets if key != "mission"]
    return f"{name(cell, facets)}, {counted(cell.record.games, 'game')}"


def _mission_to_draw(mission: MissionSource, players: int | str | None) -> MissionBoard:
    if isinstance(players, str):
        if not players.isdecimal():
            raise InputError(f"'{players}' is not one player count", "Give one.", (), "players")
        players = int(players)
    found = subject.of_mission(mission, players)
    if found is None:
        remedy = "`zsim map` prints what lies on its table."
        raise InputError("this game has no board", remedy, origin=mission.name)
    return found


def _cell_to_draw(results: Results, cell: int) -> MissionBoard:
    found = board_of(results, cell)
    if found is None:
        cause = f"the game of cell {cell} has no board"
        raise NothingToDrawError(cause, "Choose another cell or chart.", origin=str(results.out))
    return found
