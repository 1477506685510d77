"""The text of a new mission file: a template, or a copy of another with its comments and layout."""

import re
import textwrap
import tomllib
from pathlib import Path
from typing import Any

from zsim.content.boxes import BUNDLED, MORE_CARDS
from zsim.content.decks import shapes
from zsim.content.decks.opening import rename_sheets
from zsim.content.document import ungrade
from zsim.content.finding import is_file, named_file, path_from
from zsim.content.model import as_list
from zsim.content.reading import Table, read_text, strict_toml
from zsim.content.rewriting import edited
from zsim.errors import blaming
from zsim.text import printable

TEMPLATES = BUNDLED / "templates"
SCHEMA = BUNDLED / shapes.FILE_NAME
DIRECTIVE = f"#:schema ./{SCHEMA.name}"
"""The first line, which tells an editor where the schema is."""
LABELS = ("difficulty", "minutes")
"""These describe the original, and results would show them as the copy's."""
WIDTH = 100

_OLD_DIRECTIVE = re.compile(r"\A((?:[ \t]*(?:#.*)?\n)*?)[ \t]*#:schema\b.*\n+")


def template_text(rules: str, title: str) -> str:
    path = TEMPLATES / f"{rules}.toml"
    text = edited(read_text(path, str(path)), lambda top: top.update(name=title))
    return f"{DIRECTIVE}\n\n{text}"


def copy_text(original: Path, origin: str, title: str, folder: Path) -> str:
    """The mission at `original` as a designer's own, to be saved in `folder`."""

    def adopt(top: Table) -> None:
        top["name"] = title
        for label in LABELS:
            top.pop(label, None)
        _move_includes(top, original.parent, folder)

    def moved(name: str) -> str:
        sheet = named_file(original.parent, name)
        stays = original.parent.resolve() == folder.resolve() or Path(name).is_absolute()
        return name if stays else path_from(folder, sheet)

    def adopt_tables(tables: Table) -> None:
        _ungrade_all(tables)
        for key in tables.keys() & {"decks", MORE_CARDS, "adjust"}:
            rename_sheets(tables[key], moved)

    text = _OLD_DIRECTIVE.sub(r"\1", strict_toml(read_text(original, origin)))
    before = tomllib.loads(text)
    if "name" not in before:
        text = f'name = ""\n{text}'
    credit = _credit(before, before.get("name", original.stem))
    with blaming(origin):
        return f"{DIRECTIVE}\n\n{credit}\n\n{edited(text, adopt, adopt_tables)}"


def _ungrade_all(value: Any) -> None:
    """A copy is made to be changed, and nothing would take a grade off what its designer edits."""
    if isinstance(value, dict | list):
        ungrade(value)
        for inner in value.values() if isinstance(value, dict) else value:
            _ungrade_all(inner)


def included_files(data: Table, folder: Path) -> dict[int, Path]:
    """The boxes that are files in reach of `folder` and not bundled, by their place in the list."""
    paths = (named_file(folder, name) for name in as_list(data.get("include", [])))
    return {position: path for position, path in enumerate(paths) if is_file(path)}


def _move_includes(data: Table, old: Path, new: Path) -> None:
    if old.resolve() == new.resolve():
        return
    for position, box in included_files(data, old).items():
        if Path(as_list(data["include"])[position]).is_absolute():
            continue
        if isinstance(data["include"], list):
            data["include"][position] = path_from(new, box)
        else:
            data["include"] = path_from(new, box)


def _credit(original: Table, name: str) -> str:
    """A comment that keeps what the copy no longer claims."""
    facts = [f"{key} {original[key]}" for key in ("source", *LABELS) if key in original]
    told = f" ({', '.join(facts)})" if facts else ""
    text = (
        f"Copied from {' '.join(name.split())}{told}, which the comments and notes below describe. "
        "The copy has no labels, and no part of it is graded printed or community. A part graded "
        "reconstructed is still a guess: delete that grade once you have made the part your own."
    )
    return textwrap.fill(printable(text), WIDTH, initial_indent="# ", subsequent_indent="# ")
