"""The report's charts, each with a word on how to read it, gathered into sections."""

import base64
import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from zsim import plots
from zsim.analysis.results import Results, manifest_of
from zsim.pages.findings import course, heroes, overview
from zsim.pages.findings.headline import chief_findings
from zsim.plots.cells import Cell, NothingToDrawError, grouped, is_one_of_every_team, name, varied
from zsim.plots.rates import varied_paths
from zsim.plots.style import Sheet
from zsim.report.wording import capital

FEWEST_GAMES = 100
"""Averages that have no interval are not put into words on fewer."""
MOST_SWEEPS = 6
MOST_LOSERS = 18
"""With more cells than this, the chart of losses shows a choice of them."""
INTERVALS = "A bar through a dot is its 95% interval, which covers luck alone."
PRESSURE = (
    "The Toughness that one Enemy Phase brings on, over the Toughness removed in the next round. "
    "Above 1, the horde is outgrowing the team."
)
CAPTIONS: dict[Callable[..., Any], str] = {
    plots.win_rate_by_players: INTERVALS,
    plots.win_rates: INTERVALS,
    plots.mission_ranking: "The lines part the ratings. At the right is each mission's own label.",
    plots.sweep: "Every value meets the same seeds.",
    plots.loss_causes: "At the right is the share lost in any way.",
    plots.pressure_by_players: PRESSURE,
    plots.survival: "How the games stand as each round ends.",
    plots.danger_timeline: "The columns shrink as games end, so late ones are of long games alone.",
    plots.pressure_by_round: f"{PRESSURE} It runs high while little is in reach to fight.",
    plots.pressure_by_spawn_point: "In spawning order, with each one's share at the right.",
    plots.hero_effects: INTERVALS,
    plots.synergies: "These intervals allow for the number of pairs. Only one clear of 0 counts.",
    plots.card_use: "A skill that always holds counts each time it applies. Use is not strength.",
    plots.side_balance: INTERVALS,
    plots.turn_order: "Whichever side or seat had that place.",
    plots.score_by_round: "Late rounds are of the long games alone.",
    plots.comparison: "Both met the same seeds. An interval clear of 0 is a real difference.",
    plots.teams: INTERVALS,
    plots.card_effects: "A card to the left helps whoever has it; one to the right hurts.",
    plots.sensitivity: "Each number was nudged by 1, or by a tenth if that is more.",
    plots.balance: "On fresh seeds. Other player counts show what the change would do to them.",
    plots.skill: INTERVALS,
    plots.tournament: "A win counts 1, a loss 0, and a game that nobody wins a half.",
    plots.playtests: "The dashed line is your table's own win rate.",
}
OF_STUDIES: dict[str, Sequence[Callable[..., Any]]] = {
    "compare": [plots.comparison],
    "lineups": [plots.teams, plots.hero_effects, plots.synergies],
    "cards": [plots.card_effects],
    "sensitivity": [plots.sensitivity],
    "balance": [plots.balance],
    "skill": [plots.skill],
    "tournament": [plots.tournament],
    "playtests": [plots.playtests],
}


@dataclass(frozen=True)
class Chart:
    kind: str
    """The function of `zsim.plots` that drew it."""
    title: str
    caption: str
    address: str
    """The picture itself, as a data URL. Inside an image, an SVG can run nothing."""


@dataclass(frozen=True)
class Section:
    title: str
    findings: Sequence[str]
    charts: Sequence[Chart]


def _chart(draw: Callable[..., Any], results: Results, **options: Any) -> Iterator[Chart]:
    """One chart, or none if the run does not hold what it needs."""
    sheet = Sheet()
    with contextlib.suppress(NothingToDrawError):
        ax = draw(results, ax=sheet.ax, **options)
        title = str(ax.get_label() or ax.get_title()).replace("\n", ". ")
        picture = base64.b64encode(sheet.picture("svg")).decode()
        address = f"data:image/svg+xml;base64,{picture}"
        yield Chart(draw.__name__, title, CAPTIONS.get(draw, ""), address)


def of_study(results: Results) -> Section:
    draws = OF_STUDIES.get(manifest_of(results).study, ())
    return Section("The answer", (), [chart for draw in draws for chart in _chart(draw, results)])


def of_run(results: Results, cells: Sequence[Cell], chosen: Sequence[Cell]) -> Section:
    """`chosen` are those that get a close look, the lead first."""
    charts: list[Chart] = []

    def add(draw: Callable[..., Any], among: Sequence[Cell], **more: Any) -> None:
        numbers = sorted(cell.number for cell in among)
        charts.extend(_chart(draw, results, cells=numbers, **more) if among else ())

    lead, facets = chosen[0], varied(cells)
    teams = [cell for cell in cells if not cell.record.sides]
    by_count = grouped(teams, "players").values() if teams else ()
    counts = [cell for group in by_count if group[1:] for cell in group]
    paths = [path for path in varied_paths(lead.record.labels) if path in facets]
    missions = overview.like_missions(cells, lead)
    if missions[1:]:
        add(plots.mission_ranking, overview.like_missions(cells, lead, but="policy"))
    elif "team" in facets:
        add(plots.win_rates, overview.alongside(cells, lead, "team"))
    elif not counts and not paths:
        add(plots.win_rates, teams)
    add(plots.win_rate_by_players, counts)
    for path in paths[:MOST_SWEEPS]:
        add(plots.sweep, cells, path=path)
    charts += _hero_charts(results, lead) if is_one_of_every_team(lead) else ()
    add(plots.loss_causes, teams if len(teams) <= MOST_LOSERS else max(missions, chosen, key=len))
    add(plots.pressure_by_players, counts)
    add(plots.side_balance, cells)
    add(plots.turn_order, cells)
    return Section("Side by side" if cells[1:] else "The result", (), charts)


def _hero_charts(results: Results, cell: Cell) -> Iterator[Chart]:
    for draw in (plots.hero_effects, plots.synergies):
        yield from _chart(draw, results, cell=cell.number)


def close_up(results: Results, cell: Cell) -> Section:
    def drawn(*draws: Callable[..., Any], **options: Any) -> Iterator[Chart]:
        return (c for draw in draws for c in _chart(draw, results, cell=cell.number, **options))

    charts = [*drawn(plots.survival, plots.danger_timeline, plots.score_by_round)]
    charts += drawn(plots.pressure_by_round, plots.pressure_by_spawn_point)
    zones = results.zones.filter(cell=cell.number)
    for measure in ("wounds", "eliminations"):
        charts += drawn(plots.heat_map, measure=measure) if zones[measure].sum() else ()
    has_heroes = manifest_of(results).study != "lineups" and not is_one_of_every_team(cell)
    charts += _hero_charts(results, cell) if has_heroes else ()
    charts += drawn(plots.card_use)
    findings = [*chief_findings(results, cell)]
    if cell.record.games >= FEWEST_GAMES:
        findings += [*course.of_length(cell), *course.of_danger(results, cell)]
        findings += () if cell.record.sides else course.of_pressure(results, cell)
        findings += heroes.of_heroes(results, cell) if has_heroes else ()
        findings += heroes.of_cards(results, cell)
    return Section(name(cell), list(map(capital, findings)), charts)
