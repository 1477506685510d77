"""Findings about how the games of one cell go."""

from collections.abc import Iterator

import polars as pl

from zsim.analysis.course import CUT_OFF, shortest_span
from zsim.analysis.picks import counts
from zsim.analysis.results import Results
from zsim.pages.findings.phrases import listed
from zsim.plots.cells import Cell
from zsim.plots.places import zone_names
from zsim.plots.pressure import ELSEWHERE, brought_on, telling_rounds
from zsim.report.figures import decimal, percent, rate_interval, rough
from zsim.report.wording import outcome_in_words
from zsim.text import counted

FEWEST_LOSSES = 30
WIDEST_RATED = 0.3
"""An interval wider than this may hold a whole rating and parts of two more."""
MOST_NAMED = 3
NOT_BY_A_FALL = (CUT_OFF, "necromancer_escaped", "bystander_escaped", "runaway")
BUSY_ROUND = 0.1
"""A round that a smaller share of games went on from is not named as the peak."""
NEARLY_EVEN = 0.05
MANY_SHORTAGES = 0.5
UNEVEN = 1.2
"""A spawn point stands out if it brings on this many times as much as another."""


def of_rating(cell: Cell) -> Iterator[str]:
    figures, label = cell.figures, cell.record.difficulty
    verdict = f"{'probably ' * (not figures['rating_is_sure'])}rates as {figures['rating'].title()}"
    if label:
        agrees = label == figures["rating"]
        verdict += ", as it is labelled" if agrees else f", though it is labelled {label.title()}"
    if figures["ci_high"] - figures["ci_low"] > WIDEST_RATED:
        verdict = "cannot be rated on so few games"
    yield (
        f"the mission {verdict}: {percent(figures['win_rate'])} of games are won, with a 95% "
        f"interval of {rate_interval(figures)}."
    )


def of_losses(results: Results, cell: Cell) -> Iterator[str]:
    losses = results.losses.filter(cell=cell.number)
    if (lost := int(losses["games"].sum())) < FEWEST_LOSSES:
        few = f"only {counted(lost, 'game was', 'games were')} lost, too few to show a pattern."
        yield few if lost else "no game was lost."
        return
    causes = list(counts(losses, "outcome").items())
    if causes[0][0] != CUT_OFF:
        yield _when_and_where(results, cell, losses, lost)
    named = [f"{outcome_in_words(c, cell.words)} ({rough(games / lost)})" for c, games in causes]
    if named[1:]:
        chief = "chief " * (len(named) > MOST_NAMED)
        yield f"the {chief}causes of losses are: {listed(named[:MOST_NAMED])}."
    else:
        yield f"every loss has one cause: {outcome_in_words(causes[0][0], cell.words)}."


def _when_and_where(results: Results, cell: Cell, losses: pl.DataFrame, lost: int) -> str:
    """The fewest rounds that hold half of the losses, and the fewest zones."""
    # Where a game can be lost with nobody down, a fall may have come long before the end.
    falls = losses.filter(pl.col("fell_in").is_not_null().all().over("outcome"))
    falls = falls.filter(~pl.col("outcome").is_in(NOT_BY_A_FALL))
    names, places, held = zone_names(results, cell.number), list[str](), 0
    for zone, games in list(counts(falls, "fell_in").items())[:MOST_NAMED]:
        if span := shortest_span(falls.filter(fell_in=zone), lost / 2):
            share = rough(span[2] / lost)
            return f"{share} of the losses happen in {names[zone]} {_between(span)}."
        if held < lost / 2:
            places, held = [*places, names[zone]], held + games
    span = shortest_span(losses, lost / 2)
    assert span is not None
    where = f", and {rough(held / lost)} happen in {listed(places, 'or')}" if places else ""
    return f"{rough(span[2] / lost)} of the losses come {_between(span)}{where}."


def _between(span: tuple[int, int, int]) -> str:
    first, last, _ = span
    return f"in round {first}" if first == last else f"between rounds {first} and {last}"


def of_length(cell: Cell) -> Iterator[str]:
    figures = cell.figures
    low, high = figures["rounds_p10"], figures["rounds_p90"]
    rounds = counted(low, "round") if low == high else f"{low} to {high} rounds"
    minutes = figures["mean_minutes_won"]
    length = (
        f", and a win takes roughly {counted(max(round(minutes), 1), 'minute')}" if minutes else ""
    )
    yield f"At least four games in five last {rounds}{length}."


def of_danger(results: Results, cell: Cell) -> Iterator[str]:
    levels = results.danger.filter(cell=cell.number).drop_nulls("share").to_dicts()
    reached: list[str] = []
    for row in filter(lambda row: row["games"], levels):
        share = rough(row["share"]) + " of games" * (not reached)
        when = f"around round {usual}" if (usual := round(row["mean_round"])) else "at setup"
        reached.append(f"{row['level'].title()} in {share} ({when})")
    if levels:
        yield f"The danger reaches {listed(reached)}." if reached else "The danger stays at Blue."


def of_pressure(results: Results, cell: Cell) -> Iterator[str]:
    pressure, growth = cell.figures["spawn_pressure"], cell.figures["net_growth"]
    if pressure is not None:
        balance = "about as much Toughness as"
        if abs(pressure - 1) > NEARLY_EVEN:
            balance = f"{'more' if pressure > 1 else 'less'} Toughness than"
        yield (
            f"spawn pressure is {decimal(pressure, 2)}: the Enemy Phases bring on {balance} the "
            f"{cell.words.heroes} remove{_peak(results, cell)}. Counting every figure, however "
            f"it came, the horde changes by {decimal(growth, 1, signed=True)} a round."
        )
        if (shortages := cell.figures["shortages_per_game"]) >= MANY_SHORTAGES:
            yield f"Figures run out {shortages:.1f} times a game, so both understate the threat."
    brought = brought_on(results, cell)
    points = {point: toughness for point, toughness in brought.items() if point != ELSEWHERE}
    if len(points) > 1 and max(points.values()) > UNEVEN * min(points.values()):
        most, least = (pick(points, key=points.__getitem__) for pick in (max, min))
        shares = [rough(points[point] / sum(brought.values())) for point in (most, least)]
        yield f"{most} brings on {shares[0]} of the horde, and {least} only {shares[1]}."


def _peak(results: Results, cell: Cell) -> str:
    rounds = telling_rounds(results, cell).drop_nulls("spawn_pressure")
    rounds = rounds.filter(pl.col("games_going_on") >= BUSY_ROUND * cell.record.games)
    if rounds.height < 2:
        return ""
    return f", with a peak in round {rounds.sort('spawn_pressure')['round'][-1]}"
