"""Choosing the cells that a chart shows, and naming each by what sets it apart."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

from zsim.analysis.results import Results, manifest_of
from zsim.errors import InputError
from zsim.report.studies import label_titles
from zsim.report.wording import WORDINGS, Wording
from zsim.runner.manifest import CellRecord, Label

Source: TypeAlias = Results | Mapping[str, Any] | str | Path
"""Results, the answer that a study returned, or the folder of either."""
Numbers: TypeAlias = Iterable[int] | None


class NothingToDrawError(InputError):
    """The run does not hold what a chart needs. A report passes over such a chart."""


@dataclass(frozen=True, eq=False)
class Cell:
    record: CellRecord
    figures: Mapping[str, Any]
    """Its row of the summary."""
    facets: Mapping[str, str]
    """Its mission, player count, policy and varied values, in words."""

    @property
    def number(self) -> int:
        return self.record.cell

    @property
    def words(self) -> Wording:
        return WORDINGS[self.record.rules]


_CELLS = WeakKeyDictionary[Results, list[Cell]]()
"""A run may have thousands, and a report asks for them at every chart."""


def opened(source: Source) -> Results:
    if isinstance(source, Results):
        return source
    return Results(Path(source["out"] if isinstance(source, Mapping) else source).expanduser())


def answer_of(source: Source, study: str) -> Mapping[str, Any]:
    results = opened(source)
    if manifest_of(results).study != study or results.answer is None:
        remedy = f"Give the results of `zsim {study}`."
        raise NothingToDrawError("this run is of another kind", remedy)
    return results.answer


def cells_of(results: Results, numbers: Numbers = None) -> list[Cell]:
    if results not in _CELLS:
        _CELLS[results] = _described(results)
    if numbers is None:
        return list(_CELLS[results])
    records = map(manifest_of(results).cell, dict.fromkeys(numbers))
    if chosen := [_CELLS[results][record.cell] for record in records]:
        return chosen
    raise InputError("no cell was chosen", "Give some, or leave it out for all.", (), "cells")


def _described(results: Results) -> list[Cell]:
    records, files = manifest_of(results).cells, dict[str, set[str]]()
    for record in records:
        files.setdefault(record.mission, set()).add(record.origin)
    facets = [_facets(record, files[record.mission]) for record in records]
    uses = Counter(tuple(each.values()) for each in facets)
    for number, own in enumerate(facets):
        if uses[tuple(own.values())] > 1:  # such as one hero, both as a lineup and as a team
            own[next(reversed(own))] += f" (cell {number})"
    return list(map(Cell, records, results.summary.to_dicts(), facets))


def one_cell(results: Results, number: int) -> Cell:
    return cells_of(results, [number])[0]


def cooperative(cells: Iterable[Cell]) -> list[Cell]:
    if found := [cell for cell in cells if not cell.record.sides]:
        return found
    raise NothingToDrawError("this chart is for co-operative games", "See `side_balance`.")


def competitive(cells: Iterable[Cell]) -> list[Cell]:
    if found := [cell for cell in cells if cell.record.sides]:
        return found
    raise NothingToDrawError("this chart is for competitive games", "See `win_rates`.")


def is_one_of_every_team(cell: Cell) -> bool:
    """Its heroes are given, and only their seats are drawn."""
    return len(cell.record.regulars) == cell.record.players


def varied(cells: Sequence[Cell], but: Collection[str] = ()) -> list[str]:
    """The facets that tell the cells apart. A mission's only player count tells nothing more."""
    keys = [key for key in cells[0].facets if key not in but and _values(cells, key) > 1]
    if "mission" in keys and _values(cells, "mission", "players") == _values(cells, "mission"):
        return [key for key in keys if key != "players"]
    return keys


def _values(cells: Sequence[Cell], *keys: str) -> int:
    return len({tuple(cell.facets[key] for key in keys) for cell in cells})


def name(cell: Cell, keys: Iterable[str] | None = None) -> str:
    words = dict.fromkeys(cell.facets[key] for key in keys or cell.facets)
    return ", ".join(filter(None, words))


def grouped(cells: Sequence[Cell], over: str) -> dict[str, list[Cell]]:
    """The sets of cells that differ in one facet alone, each named by what tells it apart."""
    keys, groups = varied(cells, but=[over]), dict[str, list[Cell]]()
    for cell in cells:
        groups.setdefault(name(cell, keys) if keys else "", []).append(cell)
    return groups


def in_common(cells: Sequence[Cell], but: Collection[str] = ()) -> str:
    keys = [key for key in cells[0].facets if key not in but and _values(cells, key) == 1]
    sizes = {cell.record.players for cell in cells}
    is_unsaid = len(sizes) > 1 and "players" not in (*but, *varied(cells))
    shared = [name(cells[0], keys)] if keys else []
    return ", ".join(shared + ["each at its own team size"] * is_unsaid)


def _facets(record: CellRecord, files: Collection[str]) -> dict[str, str]:
    names = {PurePath(file).name for file in files}
    file = PurePath(record.origin).name if len(names) == len(files) else record.origin
    titles = label_titles({"labels": record.labels})
    return {
        "mission": record.mission if len(files) == 1 else f"{record.mission} ({file})",
        "players": WORDINGS[record.rules].team(record.players),
        "policy": record.policy,
        **{
            label: _label_in_words(title, value)
            for title, (label, value) in zip(titles, record.labels.items(), strict=True)
        },
    }


def _label_in_words(title: str, value: Label) -> str:
    if title == "fresh":
        return "fresh seeds" if value else ""
    if title == "team":
        return "random teams" if value == "random" else str(value).replace(",", ", ")
    return str(value) if title == "variant" else f"{title} = {value_in_words(value)}"


def value_in_words(value: Label) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
