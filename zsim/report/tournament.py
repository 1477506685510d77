"""What `tournament` prints."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from zsim.report.figures import NOTHING, Row, percent, rate_interval, span
from zsim.report.studies import closing, heading
from zsim.report.terminal import say, table
from zsim.text import counted, is_seat

OPPONENTS_ACROSS = 4
KEY = (
    "A score counts a win as 1, a loss as 0, and a game that nobody wins as a half, be it a draw, "
    "a stalemate or cut off at the round limit. 50% is even."
)


def show_tournament(study: Row) -> None:
    names = [row["policy"] for row in study["ranking"]]
    heading({**study, "policy": counted(len(names), "policy", "policies")}, study["players"])
    say(_seating(study))
    say()
    say("The score of each row against each column, over its 95% interval:")
    tables = -(-len(names) // OPPONENTS_ACROSS)
    across = -(-len(names) // tables)
    for start in range(0, len(names), across):
        opponents = names[start : start + across]
        table(["", *opponents], _matchup_lines(study, names, opponents), numbers=True)
        say()
    say("Against all the others:")
    table(*_ranking(study), numbers=True)
    if any(row["behind"] is False for row in study["ranking"]):
        say("= marks a policy that cannot be told apart from the one above it.")
    say()
    say(KEY)
    closing(study)


def _seating(study: Row) -> str:
    games, sides = counted(study["games"], "game"), len(study["sides"])
    if sides == 2:
        return f"Each pair plays {games}, and then the same seeds with the sides swapped."
    return (
        f"Each pair takes alternate seats for {games}, and then each other's seats for the same "
        "seeds. A policy wins if any of its seats does."
    )


def _matchup_lines(
    study: Row, names: Sequence[str], opponents: Sequence[str]
) -> Iterator[list[str]]:
    found = {(row["policy"], row["opponent"]): row for row in study["matchups"]}
    for name in names:
        rows = [found.get((name, opponent)) for opponent in opponents]
        yield [name, *(percent(row["score"]) if row else NOTHING for row in rows)]
        yield ["", *(span(row["ci_low"], row["ci_high"]) if row else "" for row in rows)]


def _ranking(study: Row) -> tuple[list[str], list[list[str]]]:
    # Seats differ little, whereas a policy may well suit one team better than the other.
    teams = [side for side in study["sides"] if not is_seat(side)]
    header = ["Policy", "Score", "95% interval", "Won", "Nobody won"]
    rows = [
        [
            f"{row['rank']}{'=' if row['behind'] is False else '.'} {row['policy']}",
            percent(row["score"]),
            rate_interval(row),
            percent(row["win_rate"]),
            percent(row["undecided"]),
            *(percent(_score_as(study, row["policy"], side)) for side in teams),
        ]
        for row in study["ranking"]
    ]
    return [*header, *(f"As {side}" for side in teams)], rows


def _score_as(study: Row, policy: str, side: str) -> float:
    return fmean(
        seating["win_rate"] + seating["undecided"] / 2
        for matchup in study["matchups"]
        for seating in matchup["seatings"]
        if matchup["policy"] == policy and side in seating["sides"]
    )
