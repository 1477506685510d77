"""Charts of heroes, teams and cards."""

from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl
from matplotlib.axes import Axes

from zsim.analysis.results import Results, manifest_of
from zsim.plots import shapes
from zsim.plots.answers import about, differences, estimate, gains, winner
from zsim.plots.cells import (
    NothingToDrawError,
    Source,
    answer_of,
    is_one_of_every_team,
    name,
    one_cell,
    opened,
)
from zsim.plots.frame import ends, finish, first_of, left_out
from zsim.plots.rates import rate_axis
from zsim.plots.style import styled
from zsim.report.figures import decimal, percent
from zsim.report.wording import wording

MOST_HEROES, MOST_PAIRS, MOST_TEAMS, MOST_CARDS = 40, 16, 20, 16
NOT_PLAYED = ("spawn", "enemy")
"""The kinds of card that belong to the horde."""
Rows = Sequence[Mapping[str, Any]]


@styled
def hero_effects(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """The win rate that each hero gains in place of a random absent one, with 95% intervals."""
    results = opened(results)
    effects, _, subject = heroes_and_pairs(results, cell)
    if not effects:
        remedy = "Play with random teams that leave some heroes out, or use `zsim lineups`."
        raise NothingToDrawError("no hero can be set against the others here", remedy)
    shown, hero = ends(effects, MOST_HEROES), one_cell(results, cell).words.hero
    ax = differences(ax, [(row["hero"], row) for row in shown], "effect")
    title = f"What each {hero} adds to the win rate" + left_out(len(shown), len(effects))
    return gains(ax, title, subject, f"Points, in place of an absent {hero}")


@styled
def synergies(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """What pairs win beyond their two effects, with intervals that hold for all pairs at once."""
    _, pairs, subject = heroes_and_pairs(opened(results), cell)
    if not pairs:
        remedy = "That takes teams of two or more, with two or more left out."
        raise NothingToDrawError("no pair can both play and sit out together here", remedy)
    shown = ends(pairs, MOST_PAIRS)
    ax = differences(ax, [(" + ".join(row["heroes"]), row) for row in shown], "synergy")
    title = "Synergy of pairs" + left_out(len(shown), len(pairs))
    return gains(ax, title, subject, "Points beyond the two effects")


@styled
def teams(results: Source, ax: Axes | None = None) -> Axes:
    """The ranking of `zsim lineups`. The leaders' figures are from fresh seeds."""
    study = answer_of(results, "lineups")
    shown = ends(study["lineups"], MOST_TEAMS)
    found = [
        estimate(
            ", ".join(team["heroes"]),
            team,
            series="on fresh seeds" if team["confirmed"] else "on the seeds of the search",
        )
        for team in shown
    ]
    ax = shapes.dots(ax, found, [percent(dot.value) for dot in found])
    rate_axis(ax)
    which = left_out(len(shown), len(study["lineups"]))
    if study["raced"]:
        which = f": the leaders of {study['teams']:,}"
    noun = "Teams" if wording(study).has_board else wording(study).heroes.title()
    return finish(ax, f"{noun} by win rate{which}", about(study), winner(study), grid="x")


@styled
def card_use(results: Source, ax: Axes | None = None, *, cell: int = 0) -> Axes:
    """The players' cards and skills, and the special rules, that apply most often in a game."""
    results = opened(results)
    chosen, cards = one_cell(results, cell), uses(results, cell).filter(pl.col("used") > 0)
    if cards.is_empty():
        raise NothingToDrawError("no card, skill or rule was used", "See `Results.cards`.")
    values = [(card_name(row), row["used"]) for row in cards.head(MOST_CARDS).to_dicts()]
    ax = shapes.bars(ax, values, [decimal(used, 2) for _, used in values])
    which = first_of(len(values), cards.height)
    return finish(ax, f"Cards and skills most used{which}", name(chosen), "Uses a game", grid="x")


@styled
def card_effects(results: Source, ax: Axes | None = None) -> Axes:
    """The win rate gained by blanking each card, from `zsim cards`, largest change first."""
    study = answer_of(results, "cards")
    measured = [card for card in study["cards"] if card["difference"] is not None]
    if not measured:
        raise NothingToDrawError("every card named is essential", "Name others in --only.")
    names = [card_name(card) for card in measured]
    found = [
        (f"{label}, {card['kind']}" if names.count(label) > 1 else label, card)
        for label, card in zip(names, measured[:MOST_CARDS], strict=False)
    ]
    which = first_of(len(found), len(measured))
    whose = ", for whoever has it" if study["side"] else ""
    title = f"What blanking a card does{whose}{which}"
    return gains(differences(ax, found), title, about(study), "Points of win rate gained")


def heroes_and_pairs(results: Results, cell: int) -> tuple[Rows, Rows, str]:
    """The effects, the synergies and whose they are: a study's own, or else those of a cell."""
    if manifest_of(results).study == "lineups":
        study = answer_of(results, "lineups")
        return study["heroes"], study["synergies"], about(study)
    chosen = one_cell(results, cell)
    keys = [key for key in chosen.facets if key != "team" or not is_one_of_every_team(chosen)]
    subject = name(chosen, keys)
    return results.hero_effects(cell).to_dicts(), results.synergies(cell).to_dicts(), subject


def uses(results: Results, cell: int) -> pl.DataFrame:
    """The rows of `cards` that the players have, per game and most used first."""
    cards = results.cards.filter(~pl.col("kind").is_in(NOT_PLAYED), cell=cell)
    counts = pl.col("drawn", "used", "offered") / results.summary["games"][cell]
    return cards.with_columns(counts).sort("used", "card", descending=(True, False))


def card_name(card: Mapping[str, Any]) -> str:
    return f"{card['card']} ({card['owner']})" if card["owner"] else str(card["card"])
