"""Reading a designer's log of real games."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zsim.content import logged
from zsim.content.missions import MissionSource
from zsim.content.names import slug
from zsim.content.spreadsheets import Line, read_sheet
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
SUMMARY = re.compile(r"(grand-|sub-?)?(totals?|sum|average|mean|win-rate)(-\d+)*")
MOST_ROWS = 1000
EXAMPLE = "such as: lineup,result,rounds,danger"


@dataclass(frozen=True)
class Playtest:
    line: int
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
        lines = read_sheet(path, _is_header)
        if not lines:
            remedy = f"Start with a line that names the columns, {EXAMPLE}"
            raise InputError(
                "no line has a title for the lineup and one for the result", f"{remedy}."
            )
        header, columns = lines[0].cells, _columns(lines[0].cells)
        games: list[Playtest] = []
        left_out: dict[str, list[int]] = {}
        for line in lines[1:]:
            with at_line(origin, line.number):
                row = _row(line, header, columns)
                if reason := _reason_to_skip(line, row, mission):
                    left_out.setdefault(reason, []).append(line.number)
                elif not _is_header(line.cells):
                    games.append(_playtest(line.number, row, mission, "max_danger" in header))
        warnings = [_left_out(reason, numbers) for reason, numbers in left_out.items()]
        if not 0 < len(games) <= MOST_ROWS:
            cause = f"the log has {counted(len(games), 'game')} of {mission.name}"
            raise InputError(cause, " ".join([*warnings, f"Give it 1 to {MOST_ROWS:,}."]))
    unread = [title for title in header if title and _meaning(title) is None]
    warnings += [f"These columns were not read: {', '.join(unread)}."] if unread else []
    return Log(origin, games, warnings)


@contextlib.contextmanager
def at_line(origin: str, number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(error.cause, error.remedy, origin=f"{origin}, line {number}") from None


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


def _row(
    line: Line, header: Sequence[str], columns: Mapping[str, list[int]]
) -> dict[str, list[str]]:
    """The cells of each column that are not empty."""
    if any(line.cells[len(header) :]):
        remedy = 'Put a cell that holds commas in "quotes", or join the heroes with +.'
        raise InputError("this line has more cells than the titles", remedy)
    cells = line.cells + [""] * len(header)
    return {name: [cells[n] for n in places if cells[n]] for name, places in columns.items()}


def _reason_to_skip(line: Line, row: Mapping[str, list[str]], mission: MissionSource) -> str | None:
    if _is_header(line.cells):
        return None
    first = next(cell for cell in line.cells if cell)
    has_result = any(map(logged.is_a_result, row["result"])) and any(row["lineup"])
    is_summary = SUMMARY.fullmatch(slug(first)) and (first in row["lineup"] or not has_result)
    if (
        is_summary
        or first.startswith("#")
        or not (row["lineup"] or row["players"] or row["result"])
    ):
        return "a note or a total"
    if any(not logged.names_the_mission(text, mission) for text in row["mission"]):
        return f"another mission ({row['mission'][0]})"
    return "an unfinished game" if any(map(logged.is_unfinished, row["result"])) else None


def _playtest(
    number: int, row: Mapping[str, list[str]], mission: MissionSource, counts_danger: bool
) -> Playtest:
    def cell(name: str) -> str:
        return next(iter(row[name]), "")

    lineup = logged.lineup(row["lineup"], mission)
    # Beside a lineup, "players" may well count the people, who can each play several heroes.
    players = None if lineup else logged.count(cell("lineup") or cell("players"), "players")
    if not lineup and players is None:
        raise InputError("this game has no lineup", "Name its heroes, or give their number.")
    won, rounds = logged.result(row["result"]), logged.count(cell("rounds"), "rounds")
    return Playtest(
        number, lineup, players, won, rounds, logged.danger(cell("danger"), counts_danger)
    )


def _left_out(reason: str, numbers: Sequence[int]) -> str:
    lines = f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers))}"
    return f"Left out as {reason}: {lines}."
