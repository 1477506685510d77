"""From the heroes that options name to the pool of teams to rank."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from zsim.content.missions import MissionSource
from zsim.content.overrides import read_overrides
from zsim.errors import InputError
from zsim.runner.cells import Variant
from zsim.runner.seating import are_seats, named_side
from zsim.studies.teams import Pool, Team, hero_key, team_size
from zsim.text import counted, side_in_words

AGAINST = "--against"
Named = Mapping[str, Sequence[str]]
"""Heroes, by the option that named them."""


@dataclass(frozen=True)
class Selection:
    """Whoever is named joins the roster if they are not in it, unless they are excluded."""

    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    against: Sequence[str] = ()
    guests: Named = field(default_factory=dict)
    side: str | None = None


def open_pool(
    source: MissionSource, players: int | None, selection: Selection | None = None
) -> Pool:
    selection = selection or Selection()
    usual = Variant(source, players)
    if selection.against and not usual.sides:
        raise InputError("this game is co-operative", "Leave the option out.", origin=AGAINST)
    data = source.resolve(usual.players).data
    named = {"--include": selection.include, **selection.guests, AGAINST: selection.against}
    wanted = {
        option: [hero_key(data["heroes"], name, option, source.rules) for name in names]
        for option, names in named.items()
    }
    out = {hero_key(data["heroes"], name, "--exclude", source.rules) for name in selection.exclude}
    _refuse_clashes({**wanted, "--exclude": list(out)})
    variant = _with_roster(usual, wanted, out)
    names = dict(zip(variant.prepared.content["roster"], variant.prepared.roster, strict=True))
    heroes = {option: [names.get(key, key) for key in keys] for option, keys in wanted.items()}
    side = _ranked_side(variant, heroes, selection.side)
    if variant.side_of:
        _check_teams(
            variant, heroes, str(side), fixed=[s for s in usual.sides if data[s].get("lineup")]
        )
    opponents = tuple(dict.fromkeys(heroes[AGAINST]))
    roster = _candidates(variant, side, opponents)
    regulars = tuple(hero for hero in roster if hero in heroes["--include"])
    _check_room(variant, regulars, opponents)
    return Pool(variant, roster, regulars, side, opponents)


def _refuse_clashes(wanted: Named) -> None:
    for origin in ("--exclude", AGAINST):
        for option, keys in wanted.items():
            if option != origin and (clash := set(wanted[origin]).intersection(keys)):
                cause = f"'{min(clash)}' is also named by {option}"
                raise InputError(cause, "Take the hero out of one of them.", origin=origin)


def _with_roster(usual: Variant, wanted: Named, out: set[str]) -> Variant:
    everyone = itertools.chain(usual.prepared.content["roster"], *wanted.values())
    keys = [key for key in dict.fromkeys(everyone) if key not in out]
    sides = dict(zip(usual.prepared.content["roster"], usual.prepared.hero_sides, strict=False))
    for side in dict.fromkeys(sides.values()) or [None]:
        # A guest's side is not known yet, and the game itself refuses a team that is still short.
        left = sum(sides.get(key, side) == side for key in keys)
        if left < usual.players:
            cause = (
                f"{left} {f'{side} ' if side else ''}heroes are left, for {usual.players} places"
            )
            raise InputError(cause, "Exclude fewer, or lower --players.", origin="--exclude")
    variant = usual.changed(read_overrides({"roster": keys, "shuffle_roster": True}))
    variant.notices = tuple(notice for notice in usual.notices if notice in variant.notices)
    return variant


def _each(heroes: Named) -> list[tuple[str, str]]:
    return [(option, hero) for option, names in heroes.items() for hero in names]


def _ranked_side(variant: Variant, heroes: Named, asked: str | None) -> str | None:
    """The one asked for, or else the one that the named heroes point to, or else the first."""
    sides = variant.sides
    if asked is not None:
        side = named_side(asked, sides)
        if are_seats(sides) and side != sides[0]:
            cause = f"characters are ranked in {sides[0]}, since a roll decides who goes first"
            remedy = "Leave the option out, and name the ranked seat's policy first in --policy."
            raise InputError(cause, remedy, origin="--side")
        return side
    for option, hero in _each(heroes):
        if own := variant.side_of.get(hero):
            return own if option != AGAINST else next(side for side in sides if side != own)
    return next(iter(sides), None)


def _check_teams(variant: Variant, heroes: Named, side: str, fixed: Sequence[str]) -> None:
    """`fixed` are the sides whose lineup the mission gives."""
    if side in fixed or (fixed and heroes[AGAINST]):
        key = side if side in fixed else fixed[0]
        cause = f"the mission says who plays for {side_in_words(key)}"
        raise InputError(cause, "Take that line out.", (key, "lineup"), variant.source.origin)
    for option, hero in _each(heroes):
        if (variant.side_of.get(hero) == side) == (option == AGAINST):
            where = "plays" if option == AGAINST else "does not play"
            cause = f"{hero} {where} for {side_in_words(side)}, which is being ranked"
            remedy = f"--side chooses the team to rank, and {AGAINST} names its opponents."
            raise InputError(cause, remedy, origin=option)


def _candidates(variant: Variant, side: str | None, opponents: Team) -> Team:
    own = (hero for hero in variant.prepared.roster if variant.side_of.get(hero, side) == side)
    return tuple(hero for hero in own if hero not in opponents)


def _check_room(variant: Variant, regulars: Team, opponents: Team) -> None:
    size = team_size(variant)
    if len(regulars) > size:
        cause = f"teams of {size} cannot hold all of these heroes"
        remedy = "Name one." if are_seats(variant.sides) else "Name fewer, or raise --players."
        raise InputError(cause, remedy, origin="--include")
    if len(opponents) > (places := size * max(len(variant.sides) - 1, 0)):
        cause = f"there is room for {counted(places, 'opponent')}"
        raise InputError(cause, "Name fewer, or raise --players.", origin=AGAINST)
