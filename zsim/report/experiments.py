"""What `experiment` prints: a row for each cell, since there may be many."""

import itertools
from collections.abc import Callable, Sequence

from zsim.report import difficulty, rivals
from zsim.report.figures import Row, decimal, percent, span
from zsim.report.lines import entry
from zsim.report.runs import HUNGER_KEY, has_hunger, policy_title, table_of
from zsim.report.studies import closing, explain_titles, label_titles, show_overrides
from zsim.report.terminal import say, table
from zsim.report.wording import wording
from zsim.text import counted

Columns = dict[str, Callable[[Row], object]]

MINUTE, HOUR = 60, 3600
COUNTS_KEY = (
    "Deaths, noise tokens, searches and escapes of Necromancers are those of an average game. "
    "'Lost to one' is the share of games that an escape ended."
)
RIVALS_KEY = (
    "Shares of wins are of all games, and the interval is the first side's or seat's. 'Moves 1st' "
    "is the share won by whoever moved first. 'Nobody' includes the games cut off at the limit."
)
MEALS_KEY = "Wounds from Hunger, and Bystanders devoured and escaped, are those of an average game."


def show_experiment(run: Row) -> None:
    say(f"{run['title']}: {counted(len(run['cells']), 'cell')}, seed {run['seed']}")
    show_overrides(run)
    explain_titles(run["cells"])
    say()
    if 2 * len(run["difficulty"]) == len(run["cells"]):
        difficulty.show_ranges(run)
    else:
        for _, cells in itertools.groupby(run["cells"], table_of):
            _show_cells(list(cells), run["lean"])
        if any(map(_has_counts, run["cells"])):
            say(COUNTS_KEY)
        if any(map(has_hunger, run["cells"])):
            say(f"{HUNGER_KEY} {MEALS_KEY}")
    rivals.show_pooled(run)
    if any(cell["by_side"] for cell in run["cells"]):
        say(RIVALS_KEY)
    if not all(cell["by_side"] for cell in run["cells"]):
        say(difficulty.KEY)
    closing(run)


def _show_cells(cells: Sequence[Row], lean: bool) -> None:
    first, sizes = cells[0], sorted({cell["games"] for cell in cells})
    games = " to ".join(f"{size:,}" for size in dict.fromkeys((sizes[0], sizes[-1])))
    label = "" if first["by_side"] else f" ({difficulty.printed(first)})"
    say(f"{first['mission']}{label}: {policy_title(cells)}, {games} games a cell")
    heroes: Columns = {wording(first).column: lambda cell: cell["players"]}
    tables = [RESULTS] if lean else [RESULTS, COURSE]
    tables += [COUNTS] * _has_counts(first) + [HUNGER] * has_hunger(first)
    for columns in _rival_tables(cells) if first["by_side"] else tables:
        _table(cells, heroes, columns)
        say()


def _rival_tables(cells: Sequence[Row]) -> list[Columns]:
    def share(side: str) -> Callable[[Row], str]:
        return lambda cell: percent(entry(cell["by_side"], "side", side).get("win_rate"))

    first, *others = dict.fromkeys(row["side"] for cell in cells for row in cell["by_side"])
    is_rotated = len({cell["policy"] for cell in cells}) > 1
    policy: Columns = {"Policy": lambda cell: cell["policy"]}
    shares: Columns = {
        first.title(): share(first),
        "95% interval": RESULTS["95% interval"],
        **{side.title(): share(side) for side in others},
    }
    contest = CONTEST | SCORE if cells[0]["vp"] else CONTEST
    if not is_rotated:
        return [shares, contest]
    # The names of three seats' policies leave no room beside them.
    return [policy, shares, contest] if others[1:] else [policy | shares, contest]


def _has_counts(cell: Row) -> bool:
    return cell.get("mean_noise") is not None


def _share(cell: Row, outcome: str) -> str:
    return percent(sum(row["share"] for row in cell["outcomes"] if row["outcome"] == outcome))


RESULTS: Columns = {
    "Win rate": lambda cell: percent(cell["win_rate"]),
    "95% interval": lambda cell: span(cell["ci_low"], cell["ci_high"]),
    "Rating": difficulty.rating,
    "Cut off": lambda cell: _share(cell, "round_limit"),
}
COURSE: Columns = {
    "Rounds": lambda cell: decimal(cell["mean_rounds"], 1),
    "Pressure": lambda cell: decimal(cell["spawn_pressure"], 2),
    "Net growth": lambda cell: decimal(cell["net_growth"], 2, signed=True),
    "Shortages": lambda cell: decimal(cell["shortages_per_game"], 2),
}
COUNTS: Columns = {
    "Deaths": lambda cell: decimal(cell["mean_deaths"], 2),
    "Noise": lambda cell: decimal(cell["mean_noise"], 1),
    "Searches": lambda cell: decimal(cell["mean_searches"], 1),
    "Escapes": lambda cell: decimal(cell["mean_escapes"], 2),
    "Lost to one": lambda cell: _share(cell, "necromancer_escaped"),
}
CONTEST: Columns = {
    "Moves 1st": lambda cell: percent(cell["by_order"][0]["win_rate"]),
    "Nobody": lambda cell: percent(cell["undecided_share"]),
    "Cut off": RESULTS["Cut off"],
    "Rounds": COURSE["Rounds"],
}
SCORE: Columns = {
    "VP": lambda cell: ":".join(decimal(row["mean_vp"], 1) for row in cell["vp"]),
    "Comebacks": lambda cell: percent(cell["comeback_share"]),
}
HUNGER: Columns = {
    "Hunger": lambda cell: decimal(cell["mean_hunger"], 2),
    "Ravenous": lambda cell: percent(cell["ravenous_share"]),
    "Wounds": lambda cell: decimal(cell["mean_hunger_wounds"], 2),
    "Devoured": lambda cell: decimal(cell["mean_devoured"], 2),
    "Escaped": lambda cell: decimal(cell["mean_bystanders_lost"], 2),
}


def _table(cells: Sequence[Row], before: Columns, after: Columns) -> None:
    """The cell's number and varied values, among other columns."""
    rows = (
        [
            cell["cell"],
            *(fill(cell) for fill in before.values()),
            *cell["labels"].values(),
            *(fill(cell) for fill in after.values()),
        ]
        for cell in cells
    )
    table(["Cell", *before, *label_titles(cells[0]), *after], rows, numbers=True)


def show_plan(plan: Row) -> None:
    before: Columns = {
        "Mission": lambda cell: cell["mission"],
        "Policy": lambda cell: cell["policy"],
        "Players": lambda cell: cell["players"],
    }
    explain_titles(plan["cells"])
    _table(plan["cells"], before, {"Games": lambda cell: f"{cell['games']:,}"})
    say()
    games = f"{'about ' * bool(plan['precision'])}{counted(plan['games'], 'game')}"
    say(
        f"{plan['title']}: {counted(len(plan['cells']), 'cell')} and {games}, which would take "
        f"about {_duration(plan['estimated_seconds'])} on {counted(plan['jobs'], 'core')} here. "
        "Nothing was written."
    )


def _duration(seconds: float) -> str:
    for unit, name in ((HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= 2 * unit:
            return counted(round(seconds / unit), name)
    return counted(max(round(seconds), 1), "second")
