"""What `new` and `schema` print."""

import shlex
from pathlib import Path
from typing import Any

from zsim.report.terminal import say, verbatim
from zsim.report.wording import wording

NEXT_COMMANDS = ("check", "map", "run")


def show_new(made: dict[str, Any]) -> None:
    game = wording(made).game
    start = f"a copy of {made['copied_from']}" if made["copied_from"] else "the template"
    say(f"Saved {made['name']} ({game}) as {made['out']}, from {start}.")
    say(f"Editors complete and check it by {made['schema']}.")
    for notice in made["notices"]:
        say(f"Note: {notice}", indent=2)
    say()
    say("Change it in any text editor, and try:")
    # A leading hyphen would be read as an option.
    path = shlex.quote(f"./{made['out']}" if made["out"].startswith("-") else made["out"])
    for command in NEXT_COMMANDS:
        verbatim(f"  zsim {command} {path}")


def show_schema_saved(out: str) -> None:
    say(f"Saved the schema as {out}. To use it, start a mission in its folder with:")
    verbatim(f"  #:schema ./{Path(out).name}")
