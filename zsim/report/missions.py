"""What `check` and `map` print."""

from typing import Any

from zsim.report.boards import show_board
from zsim.report.figures import spans
from zsim.report.terminal import say, table, verbatim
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
    if "out" in drawn:
        verbatim(f"The map is in {drawn['out']}")
        for notice in drawn["notices"]:
            say(f"Note: {notice}")
    else:
        say()
        show_board(drawn["map"])
    if "sight" in drawn:
        _show_sight(drawn["sight"])
    if "out" not in drawn:
        _show_reconstructed(drawn, indent=0)


def _show_sight(sight: dict[str, Any]) -> None:
    say()
    if not sight["sees"]:
        say(f"{sight['zone']} sees no other zone.")
        return
    say(f"Besides itself, at range 0, {sight['zone']} sees:")
    rows = [(line["zone"], line["range"], _when(line["once_open"])) for line in sight["sees"]]
    table(("Zone", "Range", "When"), rows)
    say()


def _when(gates: list[dict[str, Any]]) -> str:
    if not gates:
        return "now"
    return f"once {' and '.join(map(_gate, gates))} {'is' if len(gates) == 1 else 'are'} open"


def _gate(gate: dict[str, Any]) -> str:
    kind = "elevator door" if gate["kind"] == "elevator" else gate["kind"]
    name = f"{gate['colour']} {kind}" if gate["colour"] else kind
    return f"the {name} between {' and '.join(gate['between'])}"


def _show_reconstructed(mission: dict[str, Any], indent: int) -> None:
    if mission["reconstructed"]:
        pieces = ", ".join(mission["reconstructed"])
        say(f"Reconstructed, not copied from a box: {pieces}.", indent)
