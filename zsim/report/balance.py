"""What `balance` prints."""

import shlex
from collections.abc import Sequence

from zsim.report.figures import Row, percent, points, points_interval, rate_interval, spans
from zsim.report.studies import closing, heading
from zsim.report.terminal import say, table, verbatim
from zsim.report.wording import wording
from zsim.text import counted

MISSES = {
    "nearly reached": "Not reached, though too near to rule out.",
    "not found": "Out of reach of the settings tried.",
    "out of reach": "Out of reach with these values.",
}


def show_balance(study: Row) -> None:
    heading(study, first_count=study["players"][0])
    heroes = wording(study).unit(single=study["players"] == [1])
    counts = f"{spans(study['players']).replace(', ', ' and ')} {heroes}"
    target = "an even share" if study["even"] else percent(study["target"])
    goal = f"{target}, give or take {100 * study['tolerance']:g} points"
    say(f"Target: {goal}, with {counts}. {_tried(study)}")
    say(verdict(study))
    for change in study["changes"]:
        verbatim(f"  {change}")
    say()
    say(f"On {counted(study['games'], 'fresh game')}:")
    _table(study, study["counts"])
    if not study["reached"]:
        more = "Widen the ranges, vary another path or raise --tolerance"
        if study["verdict"] == "nearly reached":
            more = "More --games would tell. Or vary another path, or raise --tolerance"
        say(f"{more}{', or balance each count by itself' * (len(study['players']) > 1)}.")
        say()
    if study["changes"]:
        _keeping(study, counts)
    closing(study)


def _tried(study: Row) -> str:
    tried = counted(study["tried"], "setting")
    return f"Tried {tried}{', thinned from many more' * study['thinned']}."


def verdict(study: Row) -> str:
    if study["reached"]:
        return "Reached, with this change:" if study["changes"] else "Reached: no change is needed."
    closest = "this change:" if study["changes"] else "the mission as it is."
    return f"{MISSES[study['verdict']]} The closest is {closest}"


def _keeping(study: Row, counts: str) -> None:
    if study["adjust"]:
        say(f"To keep it for {counts} alone, add this to the end of the mission file:")
        verbatim(f"\n{study['adjust']}\n")
    say("To try it at any count, add this to a command:")
    options = " ".join(f"--set {shlex.quote(change)}" for change in study["set"])
    verbatim(f"\n{options}\n")
    if study["other_counts"]:
        say("Made for every count, it would do this to the others:")
        _table(study, study["other_counts"])


def _table(study: Row, counts: Sequence[Row]) -> None:
    rows = (
        [
            row["players"],
            percent(row["original"]["win_rate"]),
            percent(row["changed"]["win_rate"]),
            rate_interval(row["changed"]),
            points(row["difference"]),
            points_interval(row),
        ]
        for row in counts
    )
    header = ["Before", "After", "95% interval", "Gain", "95% interval"]
    table([wording(study).column, *header], rows, numbers=True)
    say()
