"""Starting a mission file, and the schema by which editors check one."""

import contextlib
import json
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zsim.api.checking import check
from zsim.api.options import MissionRef
from zsim.content.drafts import SCHEMA, copy_text, included_files, template_text
from zsim.content.missions import bundled_names, find_mission
from zsim.content.names import find, slug
from zsim.content.reading import read_file
from zsim.content.titles import ENDING, names_a_file, title_and_path
from zsim.errors import InputError, blaming
from zsim.files import destination, save
from zsim.rulesets import NAMES
from zsim.rulesets.schemas import generate_schema


def new_mission(
    name: str | Path,
    *,
    rules: str | None = None,
    from_: MissionRef | None = None,
    out: str | Path | None = None,
    force: bool = False,
) -> dict[str, Any]:
    """Save the template of `rules`, or a copy of the mission `from_`, and the schema beside it.

    `name` is a title, or the path of a `.toml` file. Gives the `name`, the `rules`, the files `out`
    and `schema`, what it was `copied_from`, and any `notices`.
    """
    typed = str(name).strip()
    title, path = _title_and_destination(typed, out, force)
    with blaming("--rules"):
        asked = None if rules is None else NAMES[find(rules, NAMES, "ruleset")]
    if from_ is None:
        game, origin = asked or NAMES[0], None
        text = template_text(game, title)
    else:
        game, origin, text = _copy(from_, asked, title, path)
    save(path, text)
    schema = path.with_name(SCHEMA.name)
    notices = [*_save_schema(schema), *_name_notices(title, path)]
    if "/" in title and out is None:
        notices.append(f"The slash is part of the title. For a folder, end NAME in {ENDING}.")
    if slug(title) in NAMES and slug(title) != game and (rules, from_) == (None, None):
        notices.append(f"'{title}' is only the title. For that game, add --rules {slug(title)}.")
    files = {"out": str(path), "schema": str(schema)}
    return {"name": title, "rules": game, **files, "copied_from": origin, "notices": notices}


def mission_schema(*, out: str | Path | None = None, force: bool = False) -> dict[str, Any]:
    """The JSON Schema (draft 7) of mission and box files. It is saved if `out` is given."""
    path = None if out is None else destination(out, [".json"], force)
    schema = generate_schema()
    if path:
        save(path, json.dumps(schema, indent=1) + "\n")
    return schema


def _title_and_destination(typed: str, out: str | Path | None, force: bool) -> tuple[str, Path]:
    if names_a_file(typed) and out is not None:
        remedy = "Give a title as NAME, or leave out --out."
        raise InputError("NAME and --out both name a file", remedy, origin="--out")
    with blaming("NAME"):
        title, named = title_and_path(typed)
    return title, destination(named if out is None else out, [ENDING], force)


def _copy(ref: MissionRef, rules: str | None, title: str, path: Path) -> tuple[str, str, str]:
    """The original's ruleset, what messages call it, and the text of its copy."""
    original, origin = find_mission(ref)
    (checked,) = check(ref)
    if rules not in (None, checked["rules"]):
        cause = f'{origin} has rules = "{checked["rules"]}", and so will its copy'
        raise InputError(cause, "Leave out --rules or --from.", origin="--rules")
    boxes = included_files(read_file(original, origin), original.parent).values()
    if path.exists() and any(map(path.samefile, (original, *boxes))):
        cause = "the copy would replace a file that it is made from"
        raise InputError(cause, "Give it another name.", origin=str(path))
    return checked["rules"], origin, copy_text(original, origin, title, path.parent)


def _save_schema(path: Path) -> list[str]:
    """One that is there stays, even under `force`, which was given for the mission."""
    ours = SCHEMA.read_text(encoding="utf-8")
    with contextlib.suppress(OSError, ValueError):  # the mission is saved, and plays without it
        if not path.exists():
            save(path, ours)
        if path.read_text(encoding="utf-8") == ours:
            return []
    return [
        f"{path} is not this zsim's schema, so an editor may mark good lines. "
        f"To replace it, run: zsim schema --out {shlex.quote(str(path))} --force"
    ]


def _name_notices(title: str, path: Path) -> Iterator[str]:
    bundled = bundled_names()
    if slug(path.stem) in bundled:
        yield (
            f"A bundled mission is also called {slug(path.stem)}, and that name alone means the "
            f"bundled one. Always give yours with its ending, as {path.name}."
        )
    if slug(title) in bundled:
        yield f"A bundled mission also has the title {title}, so their results will look alike."
