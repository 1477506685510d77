"""Putting the report together."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zsim.analysis import picks
from zsim.analysis.results import Results, manifest_of
from zsim.pages.answers import printed
from zsim.pages.findings.cautions import cautions
from zsim.pages.findings.headline import headline
from zsim.pages.findings.phrases import listed
from zsim.pages.report import focus, sections
from zsim.pages.templates import render
from zsim.plots.cells import Cell, cells_of
from zsim.report.wording import capital, outcome_in_words
from zsim.runner.manifest import Manifest
from zsim.text import counted, side_in_words

MOST_IN_TITLE = 2


@dataclass(frozen=True)
class Report:
    html: str
    facts: dict[str, Any]
    """What it says, as plain data."""


def build(results: Results, numbers: Sequence[int] | None) -> Report:
    """`numbers` are the cells to look at closely, if the user chose them."""
    manifest, cells = manifest_of(results), cells_of(results)
    is_study = results.answer is not None
    chosen = cells_of(results, numbers) if numbers else focus.close_ups(results, cells)
    leads = chosen[:1] + focus.other_leads(cells, chosen[0])
    first = sections.of_study(results) if is_study else sections.of_run(results, cells, chosen)
    close_ups = [sections.close_up(results, cell) for cell in chosen]
    folder = _from_here(results.out)
    facts = {
        "title": _title(manifest, cells),
        "findings": list(map(capital, headline(results, cells, leads))),
        "warnings": cautions(results, focus.quoted(results, cells) if is_study else cells),
        "cells": [cell.number for cell in chosen],
        "commands": manifest.commands(folder),
        "games": [game for cell in chosen for game in _games(results, cell, folder)],
    }
    html = render(
        "report/report.html",
        **facts,
        about=_about(manifest),
        overrides=manifest.overrides,
        version=manifest.zsim_version,
        first=first,
        side_in_words=side_in_words,
        close_ups=list(zip(chosen, close_ups, strict=True)),
        cell_count=len(cells),
        lean=manifest.lean and not all(cell.record.sides for cell in chosen),
        blocks=printed(manifest.study, results.answer or results.to_dict()),
    )
    charts = [chart.kind for section in (first, *close_ups) for chart in section.charts]
    return Report(html, facts | {"charts": charts})


def _title(manifest: Manifest, cells: Sequence[Cell]) -> str:
    missions = list(dict.fromkeys(cell.record.mission for cell in cells))
    if len(missions) > MOST_IN_TITLE:
        missions = [counted(len(missions), "mission")]
    return manifest.title or listed(missions)


def _about(manifest: Manifest) -> str:
    games = counted(sum(cell.games for cell in manifest.cells), "simulated game")
    policies = dict.fromkeys(policy for cell in manifest.cells for policy in cell.policy_names)
    return f"{games}, played by {listed(policies)}, at seed {manifest.seed}."


def _from_here(folder: Path) -> str:
    """The page will be passed round, and needs no more of its author's path than this."""
    here, whole = Path.cwd().resolve(), folder.resolve()
    return (whole.relative_to(here) if whole.is_relative_to(here) else folder).as_posix()


def _games(results: Results, cell: Cell, folder: str) -> Iterator[dict[str, Any]]:
    for game in picks.notable(results.scan("games").filter(cell=cell.number)).to_dicts():
        result = outcome_in_words(game["outcome"], cell.words)
        if game.get("winner"):
            result = f"won by {side_in_words(game['winner'])}"
        where = ["--cell", str(cell.number), "--game", str(game["game"])]
        yield {
            "cell": cell.number,
            "pick": game["pick"],
            "side": cell.record.sides[0].side if cell.record.sides else None,
            "game": game["game"],
            "result": f"{capital(result)} in round {game['rounds']}",
            "command": shlex.join(["zsim", "replay", folder, *where, "--out", "game.html"]),
        }
