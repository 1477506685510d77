"""Blanking each card in turn, to see what it is worth."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from zsim.analysis.contests import Owned
from zsim.analysis.intervals import Z, z_for
from zsim.analysis.tallies import Wins
from zsim.content.names import slug, suggest
from zsim.content.overrides import read_overrides
from zsim.errors import InputError
from zsim.rulesets.protocol import Blankable, Labels
from zsim.runner.cells import Cell, Variant
from zsim.runner.terms import Study, Terms
from zsim.studies.lab import Lab, Trial, labelled, trial

DOMINANT = 0.10
"""A card that moves the win rate by this much for each copy decides more than a card should."""
RARE = 0.10
"""A card that turns up in fewer games than this may be strong, and yet hardly move the rate."""
COUNTS = ("drawn", "offered", "used")


def rank_cards(
    cell: Cell, only: Sequence[str], margin: float, overrides: Sequence[str], terms: Terms
) -> dict[str, Any]:
    original = labelled(cell, "original")
    cards = _chosen(cell.variant.ruleset.cards(cell.variant.prepared), only)
    trials: dict[Blankable, Trial[Wins]] = {}
    sides = {card: _side_served(card, cell.variant) for card in cards}
    refusals: dict[Blankable, str] = {}
    for card in cards:
        try:
            blanked = cell.variant.changed(read_overrides(dict.fromkeys(card.paths, True)))
        except InputError as error:
            refusals[card] = error.cause
        else:
            name = f"{card.owner}: {card.name}" if card.owner else card.name
            pair = original, labelled(replace(cell, variant=blanked), name)
            trials[card] = Trial(pair, _tally(sides[card], cell.variant.sides))

    question = {"only": sorted({slug(word) for word in only})}
    with Lab(Study("cards", question, overrides), [original], terms) as lab:
        lab.settle(trials.values(), lambda wins: wins.difference().reach)
        whole = trial(original)
        lab.measure([whole], max(lab.reached(original), lab.effort.games))
        counts = _counts(lab, original)
        rows = []
        for card in cards:
            row = {**_named(card), **counts[card.name, card.kind, card.owner]}
            row["side"] = sides[card]
            if card in trials:
                idleness = _idleness(card, row, whole.tally.games)
                row |= _measured(trials[card].tally, card, idleness, len(trials), margin)
                row |= _between_sides(trials[card].tally, row, len(trials))
                row["cell"] = lab.number(trials[card].cells[1])
            else:
                row |= dict.fromkeys(("difference", "ci_low", "ci_high", "games", "cell"))
                row |= {"matters": True, "verdict": "essential", "reason": refusals[card]}
            rows.append(row)
        rows.sort(key=lambda row: -abs(1 if row["difference"] is None else row["difference"]))
        lab.warn_if_saturated(whole.tally.rate(), "most cards look useless")
        lab.warn_if_cut_off([whole.tally.described()])
        if not all(sides.values()):
            lab.warn_if_seats_are_alike([original])
        return lab.conclude(
            {
                "players": cell.variant.players,
                "lineup": cell.variant.lineup,
                "original": whole.tally.described(),
                "margin": margin,
                "cards": rows,
            }
        )


def _chosen(cards: Sequence[Blankable], only: Sequence[str]) -> list[Blankable]:
    """The cards whose name, kind or owner is among `only`."""
    if not cards:
        raise InputError("this mission has no card, skill or rule to blank", "Try `sensitivity`.")
    words = {
        card: {slug(card.name), slug(card.owner), card.kind, f"{card.kind}s"} for card in cards
    }
    for word in only:
        if not slug(word) or not any(slug(word) in each for each in words.values()):
            known = [name for card in cards for name in (card.name, card.kind, card.owner) if name]
            cause = f"no card, kind of card or hero in play is called '{word}'"
            kinds = ", ".join(dict.fromkeys(card.kind for card in cards))
            remedy = f"The kinds in play are {kinds}. {suggest(word, known)}"
            raise InputError(cause, remedy, origin="--only")
    return [card for card in cards if not only or words[card] & set(map(slug, only))]


def _named(card: Blankable) -> dict[str, Any]:
    return {
        "card": card.name,
        "kind": card.kind,
        "owner": card.owner,
        "copies": card.copies,
        "reconstructed": card.reconstructed,
        "blank": [f"{path}=true" for path in card.paths],
    }


def _side_served(card: Blankable, variant: Variant) -> str | None:
    """The team that has a competitive game's card, or the character if each plays alone."""
    return variant.side_of.get(card.owner, card.owner) if variant.sides and card.owner else None


def _tally(owner: str | None, sides: Sequence[str]) -> Wins:
    return Owned(owner or sides[0], sides) if sides else Wins(2)


def _between_sides(tally: Wins, row: dict[str, Any], tests: int) -> dict[str, Any]:
    """A card that serves all sides alike moves no share, and may yet be the heart of the game."""
    if not isinstance(tally, Owned):
        return {}
    plain, strict = (tally.rounds.described(z) or {} for z in (Z, z_for(tests)))
    rounds = plain | {"matters": not strict["ci_low"] <= 0 <= strict["ci_high"]}
    is_fair = row["side"] is None and row["verdict"] == "useless"
    return {"rounds": rounds, "verdict": "even-handed" if is_fair else row["verdict"]}


def _counts(lab: Lab, cell: Cell) -> dict[tuple[str, ...], dict[str, int]]:
    """What became of each card in the original's games, by name, kind and owner."""
    columns = [cell.variant.total_labels["cards"][name] for name in ("card", "kind", "owner")]
    names = [np.array(each.names)[each.codes] for each in columns if isinstance(each, Labels)]
    totals = lab.totals(cell)["cards"]
    return {
        key: {count: int(totals[count][row]) for count in COUNTS}
        for row, key in enumerate(zip(*names, strict=True))
    }


def _idleness(card: Blankable, counts: dict[str, Any], games: int) -> str | None:
    """Why the card had little or no part in so many games, if that is so."""
    drawn, offered, used = (counts[count] for count in COUNTS)
    chances = max(offered, drawn * card.optional)
    if not used:
        return "never used" if chances else "never reached"
    if chances >= RARE * games > min(drawn, used):
        return "rarely used"
    return "rarely reached" if drawn < RARE * games else None


def _measured(
    wins: Wins, card: Blankable, idleness: str | None, tests: int, margin: float
) -> dict[str, Any]:
    change = wins.difference()
    # Among dozens of cards, a few would clear the plain interval by luck.
    sign = wins.difference(z=z_for(tests)).sign
    # A card can matter unused: by what it prevents, lends to another, or lets the players plan.
    if sign and abs(change.value) >= DOMINANT * card.copies:
        verdict = "dominant"
    elif sign:
        verdict = "hurts" if sign > 0 else "helps"
    elif card.wanted:
        verdict = "wanted"
    elif idleness:
        verdict = idleness
    else:
        verdict = "useless" if -margin <= change.low and change.high <= margin else "unclear"
    return {
        **change.named("difference"),
        "games": wins.games,
        "matters": bool(sign),
        "verdict": verdict,
    }
