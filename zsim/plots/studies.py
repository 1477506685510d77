"""Charts of what the studies found."""

from matplotlib.axes import Axes

from zsim.plots import shapes
from zsim.plots.answers import about, estimate, gains, setting, winner
from zsim.plots.cells import NothingToDrawError, Source, answer_of
from zsim.plots.frame import finish
from zsim.plots.rates import rate_axis
from zsim.plots.style import SERIES, styled
from zsim.report.figures import Row, percent
from zsim.report.wording import wording
from zsim.text import counted

MOST_NUMBERS = 16


@styled
def comparison(results: Source, ax: Axes | None = None) -> Axes:
    """The difference that `zsim compare` found at each player count, with its interval."""
    study = answer_of(results, "compare")
    found, notes = [], []
    for row in study["comparisons"]:
        found.append(estimate(wording(study).team(row["players"]), row, "difference"))
        notes.append(
            " \u2192 ".join(percent(row[key]["win_rate"]) for key in ("original", "changed"))
        )
    if study["overall"]:
        found.append(estimate("Average", study["overall"], "difference"))
        notes.append("")
    title = "Win rate of the variant, less the original's"
    if study["side"]:
        title = f"{winner(study)}: the variant less the original"
    return gains(shapes.dots(ax, found, notes), title, about(study), "Points gained")


@styled
def balance(results: Source, ax: Axes | None = None) -> Axes:
    """The win rates before and after the change that `zsim balance` chose, around its target."""
    study = answer_of(results, "balance")
    counts = sorted([*study["counts"], *study["other_counts"]], key=lambda row: row["players"])
    found = [
        estimate(wording(study).team(row["players"]), row[key], series=series)
        for row in counts
        for key, series in (("original", "before"), ("changed", "after"))
        if row[key]["win_rate"] is not None
    ]
    ax = shapes.dots(ax, found)
    places = list(dict.fromkeys(dot.at for dot in found))
    for players in study["players"]:
        row = places.index(wording(study).team(players))
        target = study["target"]
        if study["even"] and not wording(study).has_teams:
            target = 1 / players
        band = [(target - study["tolerance"], 2 * study["tolerance"])]
        ax.broken_barh(band, (row - 0.5, 1), color=SERIES[2], alpha=0.25, linewidth=0)
    rate_axis(ax)
    x = winner(study) + ", of games won" * study["even"]
    return finish(
        ax, "Before and after the change; the target is shaded", about(study), x, grid="x"
    )


@styled
def sensitivity(results: Source, ax: Axes | None = None) -> Axes:
    """What nudging each leading number does, on the fresh seeds of `zsim sensitivity`."""
    study = answer_of(results, "sensitivity")
    leaders = [each for each in (*study["numbers"], *study["families"]) if each["confirmed"]]
    if not leaders:
        raise NothingToDrawError("no nudge moved the win rate", "Try another player count.")
    shown = sorted(leaders, key=lambda each: -each["effect"])[:MOST_NUMBERS]
    found = [
        estimate(_number(each), each[way], "difference", f"nudged {way}")
        for each in shown
        for way in ("down", "up")
        if each[way]
    ]
    title = "The numbers that matter most" + "; (r) is a guess" * any(
        each["reconstructed"] for each in shown
    )
    return gains(shapes.dots(ax, found), title, about(study), "Points of win rate gained")


def _number(row: Row) -> str:
    return f"{row['path']}{' (r)' * row['reconstructed']}"


@styled
def skill(results: Source, ax: Axes | None = None) -> Axes:
    """The win rates of `zsim skill`: up the ladder, and then in each style."""
    study = answer_of(results, "skill")
    found = [
        estimate(row["policy"], row, series=series)
        for key, series in (("ladder", "skill"), ("styles", "style"))
        for row in study[key]
    ]
    ax = shapes.dots(ax, found, [percent(dot.value) for dot in found])
    rate_axis(ax)
    x = "Win rate" + " against veteran" * bool(study["sides"])
    return finish(ax, "Skill and style", setting(study), x, grid="x")


@styled
def tournament(results: Source, ax: Axes | None = None) -> Axes:
    """Each policy's score against all the others, from `zsim tournament`."""
    study = answer_of(results, "tournament")
    found = [estimate(row["policy"], row, "score") for row in study["ranking"]]
    ax = shapes.dots(ax, found, [percent(dot.value) for dot in found])
    rate_axis(ax)
    shapes.mark(ax, 0.5)
    return finish(ax, "Each policy against all the others", setting(study), "Score", grid="x")


@styled
def playtests(results: Source, ax: Axes | None = None) -> Axes:
    """What each policy would win of the games in a log, beside the log's own win rate."""
    study = answer_of(results, "playtests")
    found = [
        shapes.bare(row["policy"], row["expected_wins"] / study["games"])
        for row in study["policies"]
    ]
    ax = shapes.dots(
        ax, found, ["fits" if row["fits"] else "does not" for row in study["policies"]]
    )
    shapes.mark(ax, study["win_rate"])
    rate_axis(ax)
    title = f"Each policy beside your {counted(study['wins'], 'win')} in {study['games']:,}"
    return finish(ax, title, study["mission"], "Expected win rate", grid="x")
