"""The `[[adjust]]` tables, which vary any value with the player count."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from zsim.content.counts import Counts
from zsim.content.decks.opening import find_sheet, rename_sheets
from zsim.content.document import Document, copied
from zsim.content.editing import apply_overrides
from zsim.content.explain import checked
from zsim.content.finding import path_from
from zsim.content.model import Graded, Model, Name
from zsim.content.overrides import Override, path_text, split_path, toml_text
from zsim.errors import InputError, Place

FIXED_KEYS = ("format", "name", "players", "include", "adjust")


class Adjustment(Graded):
    name: Name | None = None
    players: Counts
    set: dict[str, Any]


class _Adjustments(Model):
    adjust: list[Adjustment] = Field(default_factory=list)


def read_adjustments(document: Document) -> list[Adjustment]:
    with document.locating():
        return checked(_Adjustments, {"adjust": document.data.get("adjust", [])}).adjust


def adjust(document: Document, players: int) -> None:
    """Apply the adjustments for `players`, in order."""
    for position, adjustment in enumerate(read_adjustments(document)):
        if players in adjustment.players:
            apply_overrides(document, list(_overrides(document, position, adjustment)))


def check_adjustments(document: Document, players: int) -> set[Place]:
    """Refuse a mistyped path in an adjustment for other counts, and return those tables' places."""
    adjustments = read_adjustments(document)
    for other in {min(each.players) for each in adjustments if players not in each.players}:
        adjust(document.copy(), other)
    return {("adjust", n) for n, each in enumerate(adjustments) if players not in each.players}


def adjust_block(counts: Sequence[int], changes: Sequence[Override], folder: Path) -> str | None:
    """The table that makes these changes at these player counts, if there can be one.

    It is for a mission in `folder`.
    """
    if any(change.path[0] in FIXED_KEYS for change in changes):
        return None
    # A path that is set twice belongs where it was set last.
    last = {path_text(change.path): n for n, change in enumerate(changes)}
    paths = sorted(last, key=last.__getitem__)
    values = toml_text({path: _value_in(folder, changes[last[path]]) for path in paths})
    return f'[[adjust]]\nplayers = "{",".join(map(str, counts))}"\nset = {values}'


def _value_in(folder: Path, change: Override) -> Any:
    """The value, with each deck's file named from `folder`."""
    holder = {change.path[-1]: copied(change.value)}
    if change.path[0] == "decks":
        folders = change.folder, folder
        rename_sheets(holder, lambda name: path_from(folder, find_sheet(name, folders)))
    return holder[change.path[-1]]


def _overrides(document: Document, position: int, adjustment: Adjustment) -> Iterator[Override]:
    for path, value in leaves(adjustment.set):
        place = ("adjust", position, "set")
        origin = f"{document.origin((*place, path))} (adjust.{position + 1})"
        steps = split_path(path, origin)
        if steps[0] in FIXED_KEYS:
            cause = f"`{steps[0]}` cannot vary with the player count"
            raise InputError(cause, "Set it at the top of the file.", (), origin)
        yield Override(steps, value, origin, adjustment.source is None, document.folder)


def leaves(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each path and its value. TOML turns a path without quotes into nested tables."""
    for key, value in table.items():
        if isinstance(value, dict) and value and (prefix or "." not in key):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
