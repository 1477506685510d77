"""Checking a mission in every way that a run could play it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from zsim.api import options
from zsim.api.options import MissionRef, Overrides, Players
from zsim.content.counts import MOST_PLAYERS
from zsim.content.document import child
from zsim.content.missions import MissionSource, naming
from zsim.content.model import as_word
from zsim.content.rosters import read_roster
from zsim.errors import InputError
from zsim.rulesets import ruleset
from zsim.rulesets.protocol import Prepared

EVERY_COUNT = range(1, MOST_PLAYERS + 1)


def check(
    *missions: MissionRef | Iterable[MissionRef], players: Players = None, set: Overrides = ()
) -> list[dict[str, Any]]:
    """Check each mission at `players`, or else at every count that its roster allows.

    Raises `InputError` at the first fault. Otherwise gives, for each mission, the `players`
    checked, the `reconstructed` content in use and any `notices`, which also name the lineups that
    a run would refuse.
    """
    sources, checked = options.open_missions(missions, set), []
    for source in sources:
        with naming(source, among=len(sources)):
            checked.append(_check(source, players))
    return checked


def _check(source: MissionSource, players: Players) -> dict[str, Any]:
    prepare = ruleset(source.rules).prepare
    if players is None:
        variants = _at_every_count(source)
    else:
        variants = [prepare(source, count, None) for count in options.player_counts(players)]
    counts = [prepared.players for prepared in variants]
    refusals = _refused_lineups(source, variants[0], EVERY_COUNT if players is None else counts)
    return {
        "name": source.name,
        "origin": source.origin,
        "rules": source.rules,
        "players": counts,
        "reconstructed": _union(prepared.reconstructed for prepared in variants),
        "notices": _union(prepared.notices for prepared in variants) + refusals,
    }


def _union(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(item for group in groups for item in group))


def _at_every_count(source: MissionSource) -> list[Prepared]:
    """Those that the roster allows, also once it is adjusted, and the mission's own."""
    rules = ruleset(source.rules)
    counts = rules.player_counts(source)
    variants = [rules.prepare(source, count, None) for count in counts]
    for count in EVERY_COUNT[counts[-1] :] if "adjust" in source.document.data else ():
        try:
            if _roster_grows(source, count):
                variants.append(rules.prepare(source, count, None))
        except InputError as error:
            if error.origin != "--players" and error.place != ("roster",):
                raise
    if source.document.data.get("players", counts[0]) not in counts:
        rules.prepare(source, None, None)
    return variants


def _roster_grows(source: MissionSource, count: int) -> bool:
    document = source.resolve(count)
    with document.locating():
        return len(read_roster(document.data, source.boxes).heroes) > len(source.roster().heroes)


def _refused_lineups(source: MissionSource, smallest: Prepared, counts: Iterable[int]) -> list[str]:
    """A notice for each. The mission is sound without them, since no default run has them."""
    refusals: dict[str, Sequence[str]] = {}
    for lineup in _lineups(source, smallest, counts):
        try:
            ruleset(source.rules).prepare(source, None, lineup)
        except InputError as error:
            if error.origin != "--heroes":  # as for a size that the game never has
                refusals.setdefault(str(error), lineup)
    return [
        f"A run refuses lineups such as --heroes {','.join(team)}: {why}"
        for why, team in refusals.items()
    ]


def _lineups(
    source: MissionSource, smallest: Prepared, counts: Iterable[int]
) -> Iterator[Sequence[str]]:
    """Those that the whole roster does not speak for: it lacks some heroes whom `--heroes` may
    name, and it can do all that any one of its own can."""
    known, roster = source.document.data["heroes"], source.roster().heroes
    bench = [key for key in known if key not in (*roster, *source.core_heroes)]
    sides = {key: str(as_word(child(known.get(key), "side"))) for key in (*bench, *roster)}
    for count in counts:
        stands_alone = count == smallest.players and not smallest.hero_sides
        for side in dict.fromkeys(sides.values()):
            team = [key for key in sides if sides[key] == side]
            tried = len(team) if stands_alone else sum(key in bench for key in team)
            for start in range(0, tried if count <= len(team) else 0, count):
                yield (team * 2)[start : start + count]
