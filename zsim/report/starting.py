"""What `new` and `schema` print."""

from typing import Any

from zsim.report.terminal import say


def show_new(made: dict[str, Any]) -> None:
    say(f"Saved {made['out']}")


def show_schema_saved(out: str) -> None:
    say(f"Saved {out}")
