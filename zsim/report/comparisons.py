"""What `compare` prints."""

from collections.abc import Iterator, Sequence

from zsim.report.figures import Row, decimal, percent, points, points_interval, shift
from zsim.report.studies import closing, heading, lineup_in_words
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted

KEY = "Differences are changed minus original, on the same seeds."
DANGER_KEY = " Danger is the highest level of a game, from 0 for Blue to 3 for Red."


def show_comparison(study: Row) -> None:
    original = study["original"]
    count = study["comparisons"][0]["players"]
    heading({**study, "lineup": original["lineup"]}, first_count=count)
    say(f"Changed: {'; '.join(changes(study, count)) or 'nothing'}")
    if study["rotated"]:
        say(rotation(*study["rotated"]))
    say()
    for row in study["comparisons"]:
        say(f"{wording(study).team(row['players'])}: {_verdict(row)}")
        header = ["", "Original", "Changed", "Difference", "95% interval"]
        table(header, _lines(row, bool(study["rotated"])), numbers=True)
        say()
    if overall := study["overall"]:
        say(
            f"Averaged over these counts: {_verdict(overall)} The difference is "
            f"{points(overall['difference'])} points ({points_interval(overall)})."
        )
        say()
    say(KEY + DANGER_KEY * any(row["danger"] for row in study["comparisons"]))
    closing(study)


def rotation(before: str, after: str) -> str:
    whose = before if before == after else f"{before} in the original and {after} in the variant"
    return f"A win rate is the share of all games won by {whose}, on each side or seat in turn."


def changes(study: Row, players: int) -> Iterator[str]:
    original, changed = study["original"], study["changed"]
    if changed["origin"] != original["origin"]:
        yield changed["origin"]
    yield from changed["changes"]
    if changed["lineup"] != original["lineup"]:
        names = changed["lineup"] and lineup_in_words(changed["lineup"], players, study["rules"])
        yield f"the lineup is {names or 'random'}"
    if changed["policy"] != original["policy"]:
        yield f"played by {changed['policy']}"


def _verdict(row: Row) -> str:
    games = counted(row["games"], "game")
    if row["ci_low"] <= 0 <= row["ci_high"]:
        return f"{row['verdict']} at {games}."
    return f"{row['verdict']}, on {games}."


def _side_line(label: str, row: Row) -> list[str]:
    rates = percent(row["original"]), percent(row["changed"])
    return [f"{label} {row['side']}", *rates, points(row["difference"]), points_interval(row)]


def _side_lines(sides: Sequence[Row]) -> Iterator[list[str]]:
    yield from (_side_line("Won by", row) for row in sides)
    left = (round(1 - sum(row[key] for row in sides), 12) for key in ("original", "changed"))
    yield ["Won by nobody", *map(percent, left), "", ""]


def _lines(row: Row, rotated: bool) -> Iterator[list[str]]:
    sides = row["original"], row["changed"]
    rates = (percent(side["win_rate"]) for side in sides)
    if row["by_side"] and not rotated:
        yield from _side_lines(row["by_side"])
    else:
        yield ["Win rate", *rates, points(row["difference"]), points_interval(row)]
        yield from (_side_line("  as", side) for side in row["by_side"])
    yield ["Cut off at limit", *(percent(side["cut_off"]) for side in sides), "", ""]
    for key in filter(row.get, ("rounds", "danger")):
        means = (decimal(row[key][side], 2) for side in ("original", "changed"))
        yield [key.title(), *means, *shift(row[key])]
