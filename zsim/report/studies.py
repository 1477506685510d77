"""What the answers of all studies have in common."""

from collections.abc import Iterator, Sequence

from zsim.report.figures import Row
from zsim.report.terminal import aside, say, wrapped
from zsim.report.wording import WORDINGS, wording
from zsim.text import side_in_words

RECONSTRUCTED = "Note: these results rest on reconstructed content; `zsim check` names it."


def heading(study: Row, players: int | None = None, first_count: int = 0) -> None:
    """A study of several player counts gives the first, which is that of its lineup."""
    team = "" if players is None else f", {wording(study).team(players)}"
    say(f"{study['mission']}{team}: {study['policy']}, seed {study['seed']}")
    show_overrides(study)
    if study.get("lineup"):
        say(f"Lineup: {lineup_in_words(study['lineup'], players or first_count, study['rules'])}")
    if study["side"]:
        games = "the games that somebody wins" if study.get("even") else "all games"
        say(f"A win rate is {side_in_words(study['side'])}'s share of {games}.")
    say()


def show_overrides(study: Row) -> None:
    if study["overrides"]:
        say(f"With {', '.join(study['overrides'])}")


def lineup_in_words(heroes: Sequence[str], players: int, rules: str) -> str:
    if not WORDINGS[rules].has_teams:
        return ", ".join(heroes)
    return f"{', '.join(heroes[:players])} against {', '.join(heroes[players:]) or 'a random team'}"


def they_win(study: Row) -> str:
    """Such as "the heroes win" or "seat 1 wins"."""
    side = study["side"]
    return f"{side_in_words(side)} wins" if side else f"the {wording(study).heroes} win"


def closing(study: Row) -> None:
    aside(f"Results: {study['out']}")


def study_warnings(study: Row) -> Iterator[str]:
    yield from (wrapped(f"Warning: {warning}") for warning in study["warnings"])
    if study["reconstructed"]:
        yield RECONSTRUCTED


def label_titles(cell: Row) -> list[str]:
    """The ends of the varied paths, as short as will tell them apart."""
    paths = [label.split(".") for label in cell["labels"]]
    titles = []
    for path in paths:
        ends = (path[-length:] for length in range(1, len(path)))
        own = (
            e for e in ends if e[0][:1].isalpha() and [p[-len(e) :] for p in paths].count(e) == 1
        )
        titles.append(".".join(next(own, path)))
    return titles


def explain_titles(cells: Sequence[Row]) -> None:
    cell = cells[0]
    if any("+" in each["labels"].get("team", "") for each in cells):
        say("A team joined by + is seated at random in each game; one with commas, in that order.")
    for title, path in zip(label_titles(cell), cell["labels"], strict=True):
        if title != path:
            say(f"The column '{title}' is {path}.")
