"""What `check` and `map` print."""

from typing import Any

from zsim.report.terminal import say, spans, verbatim
from zsim.text import counted


def show_check(checked: dict[str, list[dict[str, Any]]]) -> None:
    for mission in checked["missions"]:
        heroes = "hero" if mission["players"] == [1] else "heroes"
        say(f"{mission['name']}: valid for {spans(mission['players'])} {heroes}.")
        _show_reconstructed(mission, indent=2)
        for notice in mission["notices"]:
            say(f"Note: {notice}", indent=2)


def show_map(drawn: dict[str, Any]) -> None:
    say(f"{drawn['mission']}, set up for {counted(drawn['players'], 'hero', 'heroes')}")
    say()
    verbatim(drawn["map"])
    _show_reconstructed(drawn, indent=0)


def _show_reconstructed(mission: dict[str, Any], indent: int) -> None:
    if mission["reconstructed"]:
        pieces = ", ".join(mission["reconstructed"])
        say(f"Reconstructed, not copied from a box: {pieces}.", indent)
