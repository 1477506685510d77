"""What `solve` prints."""

from zsim.report.boards import show_board
from zsim.report.figures import Row, decimal, percent, span
from zsim.report.studies import show_overrides
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted

KINDS_SHOWN = 3
INDENT = 2
KEY = (
    "A shortfall is in points of win rate. It adds up what each choice gave away, which leaves "
    "out most of the luck. The games won are a rougher check on it. Intervals are 95%."
)


def show_solution(study: Row) -> None:
    say(f"{study['mission']}, {wording(study).team(study['players'])}")
    show_overrides(study)
    say(f"Lineup: {', '.join(study['lineup'] or ['drawn at random'])}")
    say()
    states = counted(study["states"], "state")
    say(f"Perfect play wins {_exactly(study['win_rate'])} of games. That is exact, from {states}.")
    if not study["policies"]:
        return
    say()
    header = ["Policy", "Win rate", "Shortfall", "Interval", "Games", "Won", "Interval"]
    table(header, map(_policy_line, study["policies"]), numbers=True, long_names=True)
    say()
    say(KEY)
    for row in study["policies"]:
        _show_mistakes(row)
    if any(row["mistakes"] for row in study["policies"]):
        say()
        show_board(study["legend"])


def _exactly(share: float) -> str:
    return f"{decimal(100 * share, 4)}%"


def _points(share: float) -> str:
    return decimal(100 * share, 1)


def _policy_line(row: Row) -> list[str]:
    won = row["counted"]
    return [
        row["policy"],
        percent(row["win_rate"]),
        _points(row["shortfall"]),
        f"{100 * row['ci_low']:.1f}-{100 * row['ci_high']:.1f}",
        f"{row['games']:,}",
        percent(won["win_rate"]),
        span(won["ci_low"], won["ci_high"]),
    ]


def _show_mistakes(row: Row) -> None:
    """The costliest kinds, each in the position where it has cost most."""
    say()
    if not row["mistakes"]:
        say(f"{row['policy']} made no mistake in {counted(row['games'], 'game')}.")
        return
    say(f"The costliest mistakes of {row['policy']}:")
    for rank, mistake in enumerate(row["mistakes"][:KINDS_SHOWN], start=1):
        example, often = mistake["examples"][0], decimal(mistake["per_game"], 2)
        say()
        say(f"{rank}. {mistake['kind']}: {_points(mistake['cost'])} points, {often} times a game.")
        say(f"{example['situation']}.", INDENT)
        say(f"Chosen: {example['chose']}, which wins {percent(example['chosen_value'])}.", INDENT)
        say(f"Best: {example['best']}, which wins {percent(example['best_value'])}.", INDENT)
        show_board(example["board"])
