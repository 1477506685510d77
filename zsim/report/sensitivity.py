"""What `sensitivity` prints."""

from collections.abc import Iterator, Sequence

from zsim.report.figures import Row, percent, points, points_interval, rate_in_words
from zsim.report.studies import closing, heading, they_win
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted

MOST_SHOWN = 10


def show_sensitivity(study: Row) -> None:
    heading(study, study["players"])
    say(f"As it is, {they_win(study)} {rate_in_words(study['original'])}.")
    say()
    numbers = study["numbers"]
    leaders = [number for number in numbers if number["confirmed"]]
    others = [number for number in numbers if not number["confirmed"] and number["matters"]]
    if leaders:
        say(f"Of {counted(len(numbers), 'number')}, these moved it most. On fresh games:")
        _table(leaders)
    else:
        say(f"No nudge of any of {counted(len(numbers), 'number')} moved it.")
    if others:
        say("These clearly matter too, though the screening may overstate them:")
        _table(others[:MOST_SHOWN])
    if families := [family for family in study["families"] if family["confirmed"]]:
        pieces = f"{wording(study).hero}, {wording(study).enemy} or card"
        say(f"The same number on every {pieces}, nudged together. On fresh games:")
        _table(families)
    if guessed := sum(number["reconstructed"] for number in numbers):
        reach = (
            f" Nudging one such {what} puts the win rate at {percent(rates['lowest'])} to "
            f"{percent(rates['highest'])}."
            for what, rates in study["guesses"].items()
            if rates
        )
        say(f"(r) marks our guesses: {guessed:,} of the {len(numbers):,}.{''.join(reach)}")
    if slight := study["only_in_families"]:
        say(
            f"{counted(slight, 'more number')} on single spawn cards moved only together. "
            "--only decks.spawn nudges each alone."
        )
    say("--json has every number.")
    closing(study)


def _table(numbers: Sequence[Row]) -> None:
    table(["Number", "Nudge", "Points", "95% interval"], _lines(numbers), numbers=True)
    say()


def _lines(numbers: Sequence[Row]) -> Iterator[list[str]]:
    for number in numbers:
        name = number["path"] + " (r)" * number["reconstructed"]
        for way in ("down", "up"):
            if nudge := number[way]:
                step = f"{number['value']} to {nudge['value']}" if "value" in number else way
                yield [name, step.lower(), points(nudge["difference"]), points_interval(nudge)]
                name = ""
