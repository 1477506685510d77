"""What `check` and `map` print."""

from typing import Any

from zsim.report.boards import show_board
from zsim.report.terminal import say, spans
from zsim.report.wording import wording


def show_check(checked: dict[str, list[dict[str, Any]]]) -> None:
    for mission in checked["missions"]:
        heroes = wording(mission).unit(single=mission["players"] == [1])
        say(f"{mission['name']}: valid for {spans(mission['players'])} {heroes}.")
        _show_reconstructed(mission, indent=2)
        for notice in mission["notices"]:
            say(f"Note: {notice}", indent=2)


def show_map(drawn: dict[str, Any]) -> None:
    say(f"{drawn['mission']}, set up for {wording(drawn).team(drawn['players'])}")
    say()
    show_board(drawn["map"])
    _show_reconstructed(drawn, indent=0)


def _show_reconstructed(mission: dict[str, Any], indent: int) -> None:
    if mission["reconstructed"]:
        pieces = ", ".join(mission["reconstructed"])
        say(f"Reconstructed, not copied from a box: {pieces}.", indent)
