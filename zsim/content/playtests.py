"""Reading a designer's log of real games."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zsim.content import logged
from zsim.content.missions import MissionSource
from zsim.content.names import slug
from zsim.content.spreadsheets import TOTAL, Row, at_row, read_sheet, rows_in_words
from zsim.errors import InputError, blaming
from zsim.text import counted

_HERO = "hero|survivor|character|player|seat"
TITLES = {
    "lineup": rf"line-?up|team|party|(hero|survivor|character)e?s?(-played|-used)?|({_HERO})-?\d+",
    "players": r"(no-of-|number-of-)?players|player-count",
    "result": r"result|outcome|winner|victory|w-l|(did-we-)?(won|win)(-(or-)?(los[set]+|y-n))?",
    "rounds": r"(no-of-|number-of-|last-|final-)?rounds?(-played)?",
    "danger": r"(max-|highest-|final-)?danger(-level)?(-reached)?",
    "mission": r"(mission|quest|scenario)(-name)?",
}
"""What each column may be called, as a slug and less any remark in brackets."""
MOST_ROWS = 1000
EXAMPLE = "such as: lineup,result,rounds,danger"

Cells = Mapping[str, list[str]]
"""Those of a row that are not empty, by the meaning of their columns."""


@dataclass(frozen=True)
class Playtest:
    row: int
    lineup: tuple[str, ...] | None
    players: int | None
    won: bool
    rounds: int | None
    danger: int | None


@dataclass(frozen=True)
class Log:
    origin: str
    games: Sequence[Playtest]
    warnings: Sequence[str]
    """What was left out."""


def read_log(path: Path, origin: str, mission: MissionSource) -> Log:
    with blaming(origin):
        sheet = read_sheet(path, origin, _is_header)
        if sheet is None:
            cause = "no row has a title for the lineup and one for the result"
            raise InputError(cause, f"Start with a row that names the columns, {EXAMPLE}.")
        header = sheet.header.cells
        with at_row(origin, sheet.header.number):
            columns = _columns(header)
        games: list[Playtest] = []
        left_out: dict[str, list[int]] = {}
        for row in (*sheet.above, *sheet.rows):
            with at_row(origin, row.number):
                cells = _cells(row, columns)
                if row.number < sheet.header.number:
                    _refuse_a_game(row, cells)
                elif reason := _reason_to_skip(row, cells, mission):
                    left_out.setdefault(reason, []).append(row.number)
                else:
                    games.append(_playtest(row.number, cells, mission, "max_danger" in header))
        warnings = [f"Left out as {why}: {rows_in_words(rows)}." for why, rows in left_out.items()]
        if not 0 < len(games) <= MOST_ROWS:
            cause = f"the log has {counted(len(games), 'game')} of {mission.name}"
            raise InputError(cause, " ".join([*warnings, f"Give it 1 to {MOST_ROWS:,}."]))
    unread = [title for title in header if title and _meaning(title) is None]
    warnings += [f"These columns were not read: {', '.join(unread)}."] if unread else []
    return Log(origin, games, warnings)


def _meaning(title: str) -> str | None:
    bare = slug(re.sub(r"\(.*\)", "", title))
    return next((name for name, titles in TITLES.items() if re.fullmatch(titles, bare)), None)


def _is_header(cells: Sequence[str]) -> bool:
    meanings = set(map(_meaning, cells))
    return "result" in meanings and bool(meanings & {"lineup", "players"})


def _columns(header: Sequence[str]) -> dict[str, list[int]]:
    columns = {name: [n for n, t in enumerate(header) if _meaning(t) == name] for name in TITLES}
    for name in ("players", "rounds", "danger", "mission"):
        if len(columns[name]) > 1:
            titles = " and ".join(f"'{header[place]}'" for place in columns[name])
            raise InputError(f"{titles} both give the {name}", "Rename or remove one.")
    return columns


def _cells(row: Row, columns: Mapping[str, list[int]]) -> Cells:
    return {
        name: [cell for place, cell in enumerate(row.cells) if cell and place in places]
        for name, places in columns.items()
    }


def _has_a_result(cells: Cells) -> bool:
    return any(map(logged.is_a_result, cells["result"])) and any(cells["lineup"])


def _refuse_a_game(row: Row, cells: Cells) -> None:
    """Sorting a sheet can move its header down. A number may be a title's, as in "Season, 1"."""
    is_said = any(logged.is_a_result(text) and not text.isdigit() for text in cells["result"])
    if is_said and (cells["lineup"] or cells["players"]) and not row.is_comment:
        raise InputError("this game is above the titles", "Move the row of titles to the top.")


def _reason_to_skip(row: Row, cells: Cells, mission: MissionSource) -> str | None:
    if _is_header(row.cells):
        raise InputError("these titles differ from the first ones", "Keep one table in the file.")
    is_total = TOTAL.fullmatch(slug(row.first)) and (
        row.first in cells["lineup"] or not _has_a_result(cells)
    )
    if is_total or row.is_comment or not (cells["lineup"] or cells["players"] or cells["result"]):
        return "a note or a total"
    if any(not logged.names_the_mission(text, mission) for text in cells["mission"]):
        return f"another mission ({cells['mission'][0]})"
    return "an unfinished game" if any(map(logged.is_unfinished, cells["result"])) else None


def _playtest(number: int, cells: Cells, mission: MissionSource, counts_danger: bool) -> Playtest:
    def cell(name: str) -> str:
        return next(iter(cells[name]), "")

    lineup = logged.lineup(cells["lineup"], mission)
    # Beside a lineup, "players" may well count the people, who can each play several heroes.
    players = None if lineup else logged.count(cell("lineup") or cell("players"), "players")
    if not lineup and players is None:
        raise InputError("this game has no lineup", "Name its heroes, or give their number.")
    won, rounds = logged.result(cells["result"]), logged.count(cell("rounds"), "rounds")
    return Playtest(
        number, lineup, players, won, rounds, logged.danger(cell("danger"), counts_danger)
    )
