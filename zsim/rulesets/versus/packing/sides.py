"""Each team's part of a mission, as the tables of a mission of that team's own mode."""

from collections.abc import Iterator
from contextlib import contextmanager

from zsim.content.document import piece_key
from zsim.content.model import as_word
from zsim.content.names import slug
from zsim.content.reading import SPECIAL_RULES, Table
from zsim.content.teams import MODES, deck_key, other_side
from zsim.errors import InputError, Place

DECKS = ("spawn", "traits", "bystanders", "team")
SHARED = ("format", "name", "round_limit", "roster", "tiles", "board", "source")


def mode_of(side: str) -> str:
    return next(mode for mode, team in MODES.items() if team == side)


def side_of(piece: Table) -> str | None:
    return str(as_word(piece["side"])) if "side" in piece else None


def _unsided(piece: Table) -> Table:
    return {key: value for key, value in piece.items() if key != "side"}


def _pieces(section: Table, side: str) -> Table:
    return {key: _unsided(piece) for key, piece in section.items() if side_of(piece) == side}


def _rule_for(side: str, rule: Table) -> Table:
    """The other team's rule keeps its place in the list, and does nothing."""
    if side_of(rule) in (None, side):
        return _unsided(rule)
    return {"blank": True} | {key: rule[key] for key in ("name",) if key in rule}


def side_tables(data: Table, side: str) -> Table:
    """The other team's minions are this one's enemies."""
    rival = other_side(side)
    theirs = _pieces(data["enemy_types"], rival)
    ours = _pieces(data["enemy_types"], side)
    figures = data.get("figures", {})
    return {key: data[key] for key in SHARED if key in data} | {
        "rules": mode_of(side),
        "heroes": _pieces(data["heroes"], side),
        "enemy_types": theirs,
        "figures": {name: figures[name] for name in figures if piece_key(ours, name) is None},
        "decks": {deck: data["decks"][deck_key(side, deck)] for deck in DECKS},
        SPECIAL_RULES: [_rule_for(side, rule) for rule in data.get(SPECIAL_RULES, ())],
    }


def outer_place(side: str, place: Place) -> Place:
    """Where the mission itself has what a team's tables have at `place`."""
    match place:
        case ("decks", str(deck), *rest) if deck in DECKS:
            return ("decks", deck_key(side, deck), *rest)
        case ("enemies", *rest):
            return (other_side(side), "minions", *rest)
        case ("spawn_points", *rest):
            return (other_side(side), "spawn_points", *rest[:1])
        case _:
            return place


@contextmanager
def speaking_for(side: str, data: Table) -> Iterator[None]:
    """Move an error to its place in the mission, and say whose it is where both teams read it."""
    try:
        yield
    except InputError as error:
        place, remedy = outer_place(side, error.place), error.remedy
        rules = data.get(SPECIAL_RULES, [])
        if place[:1] == (SPECIAL_RULES,) and place[1:] and "side" not in rules[place[1]]:
            remedy += (
                f" Both teams play by this rule, and the {side} team could not: "
                f'if it is not for them, add side = "{other_side(side)}".'
            )
        raise InputError(error.cause, remedy, place, error.origin) from None


def rule_sides(data: Table) -> dict[str, str]:
    """The side of each special rule that has one, by the slug of its name."""
    rules = enumerate(data.get(SPECIAL_RULES, ()), start=1)
    named = {slug(rule.get("name") or f"Special rule {n}"): side_of(rule) for n, rule in rules}
    return {name: side for name, side in named.items() if side}
