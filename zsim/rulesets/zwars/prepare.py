"""From a Z Wars mission's source to its scenario. Nothing here imports numba."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from zsim.content.adjustments import check_adjustments, read_adjustments
from zsim.content.document import Document, is_reconstructed, value_at
from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.paths import path_to
from zsim.content.reading import Table
from zsim.content.rosters import read_roster
from zsim.errors import InputError, Place
from zsim.kernel.native.records import clone
from zsim.rulesets.common.packing.usage import NOT_STORED
from zsim.rulesets.common.prepare import heroes_to_pack, unlisted_heroes
from zsim.rulesets.storing import store
from zsim.rulesets.zwars.layout.limits import FEWEST_SEATS, MAX_SEATS
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.packing import Entry, character_name, entries_of, out_of_reach, pack
from zsim.rulesets.zwars.prospects import check_winnable
from zsim.rulesets.zwars.schema.mission import Mission
from zsim.text import counted

SEAT_COUNTS = range(FEWEST_SEATS, MAX_SEATS + 1)
SEATS_REMEDY = f"Use {FEWEST_SEATS} to {MAX_SEATS}."


@dataclass(frozen=True)
class Prepared:
    """One mission at one number of seats, checked and packed."""

    name: str
    slug: str
    rules: str
    difficulty: str | None
    minutes: int | None
    source: str | None
    players: int
    lineup: tuple[str, ...] | None
    """None when each game draws its own."""
    roster: tuple[str, ...]
    content: Table
    """Resolved and self-contained: `stored_mission(content)` packs to the same scenario."""
    mission: Mission
    entries: tuple[Entry, ...]
    scenario: Scenario
    reconstructed: tuple[str, ...]
    notices: tuple[str, ...]
    idle: frozenset[Place]
    """The places of the content that no game can meet."""

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(f"seat {number}" for number in range(1, self.players + 1))

    @property
    def hero_sides(self) -> tuple[str, ...]:
        return ()


def player_counts(source: MissionSource) -> range:
    """The numbers of seats that the roster allows. With too small a roster, the one to refuse."""
    most = min(max(len(source.roster().heroes), FEWEST_SEATS), MAX_SEATS)
    return range(FEWEST_SEATS, most + 1)


def prepare(
    source: MissionSource, players: int | None = None, lineup: Sequence[str] | None = None
) -> Prepared:
    """Check and pack `source`, or raise an InputError that says what to change."""
    players = count_seats(source, players, lineup)
    document = source.resolve(players)
    idle_adjustments = check_adjustments(source.document, players)
    with document.locating():
        data = {key: value for key, value in document.data.items() if key != "adjust"}
        mission = checked(Mission, data, rules=source.rules)
        _check_names(data, mission)
        _check_adjusted_counts(document)
        roster = read_roster(data, source.boxes)
        keys = heroes_to_pack(source, document, roster, players, lineup)
        fixed = lineup is not None or (roster.own and players == len(keys))
        entries = entries_of(mission, keys)
        scenario = pack(mission, entries, keys, players, fixed)
        check_winnable(scenario, entries)
    unreached = {e.place: why for e in entries if (why := out_of_reach(mission, e, players))}
    idle = dict.fromkeys(idle_adjustments, f"it is not in play with {players} seats")
    idle |= _idle_places(mission, entries, keys)
    notices = [f"{path_to(data, at)} can never be used: {why}." for at, why in unreached.items()]
    notices += document.notices
    notices += _idle_notices(document, idle, lineup is not None)
    notices += unlisted_heroes(source, document, keys) if lineup is None else []
    names = tuple(character_name(mission, key) for key in keys)
    stored = {key: value for key, value in data.items() if key not in NOT_STORED}
    stored |= {"players": players, "roster": keys, "shuffle_roster": not fixed}
    return Prepared(
        name=source.name,
        slug=source.slug,
        rules=source.rules,
        difficulty=mission.difficulty,
        minutes=mission.minutes,
        source=mission.source,
        players=players,
        lineup=names if fixed else None,
        roster=names,
        content=stored | {"heroes": {key: data["heroes"][key] for key in keys}},
        mission=mission,
        entries=tuple(entries),
        scenario=scenario,
        reconstructed=_reconstructed(data, mission, entries, keys),
        notices=tuple(dict.fromkeys(notices)),
        idle=frozenset(idle),
    )


def with_regulars(prepared: Prepared, regulars: Sequence[str]) -> Prepared:
    """The same mission, with these characters in its first seats, in this order."""
    scenario = clone(prepared.scenario)
    store(scenario, {"regulars": len(regulars), "seated": [*map(prepared.roster.index, regulars)]})
    return replace(prepared, scenario=scenario)


def count_seats(source: MissionSource, players: int | None, lineup: Sequence[str] | None) -> int:
    if lineup is not None and players not in (None, len(lineup)):
        cause = f"the lineup has {counted(len(lineup), 'character')}, for {players} seats"
        raise InputError(cause, "Leave out --players, or make them agree.", (), "--heroes")
    if players is None and lineup is None:
        stated = source.document.data.get("players")
        if type(stated) is int and stated in SEAT_COUNTS:
            return stated
        roster = source.roster()
        is_whole = roster.own and len(roster.heroes) in SEAT_COUNTS
        return len(roster.heroes) if is_whole else FEWEST_SEATS
    count = len(lineup) if lineup is not None else players
    if count is None or isinstance(count, bool) or count not in SEAT_COUNTS:
        cause = f"Z Wars cannot be played with {counted(count or 0, 'seat')}"
        raise InputError(cause, SEATS_REMEDY, (), "--players" if lineup is None else "--heroes")
    return int(count)


def _check_names(data: Table, mission: Mission) -> None:
    """Pieces are looked up in the raw tables too, so their keys must come through unchanged."""
    for section in ("heroes", "supers", "spoils"):
        for key in set(data[section]) - set(getattr(mission, section)):
            raise InputError("this name has stray spaces", "Remove them.", (section, key))


def _check_adjusted_counts(document: Document) -> None:
    for position, adjustment in enumerate(read_adjustments(document)):
        if adjustment.players.isdisjoint(SEAT_COUNTS):
            cause = f"no game has {counted(min(adjustment.players), 'seat')}"
            raise InputError(cause, SEATS_REMEDY, ("adjust", position, "players"))


def _idle_places(
    mission: Mission, entries: Sequence[Entry], roster: Sequence[str]
) -> dict[Place, str]:
    benched = "that character is not in the roster or lineup"
    idle: dict[Place, str] = {("heroes", k): benched for k in mission.heroes if k not in roster}
    return idle | {entry.place: "its `count` is 0" for entry in entries if not entry.copies}


def _idle_notices(document: Document, idle: dict[Place, str], own_lineup: bool) -> Iterator[str]:
    """A notice for each override or definition that cannot change any game."""
    for change in document.changes:
        found = [next((at for at in idle if to[: len(at)] == at), None) for to in change.places]
        place = change.places[0]
        is_benched = own_lineup and place[0] == "heroes" and len(place) == 2
        # A change of `count` may be the very thing that took its card out of play.
        if found[0] and None not in found and not is_benched and place[-1] != "count":
            where = path_to(document.data, found[0])
            yield f"{change.origin}: {where} has no effect here: {idle[found[0]]}."


def _reconstructed(
    data: Table, mission: Mission, entries: Sequence[Entry], roster: Sequence[str]
) -> tuple[str, ...]:
    """A short label for each part in play that is partly a guess."""
    parts: list[tuple[str, Place]] = [("costs", ("costs",)), ("spoils", ("spoils",))]
    parts += [(f"settings.{key}", ("settings", key)) for key in data["settings"]]
    parts += [(f"character {character_name(mission, key)}", ("heroes", key)) for key in roster]
    for entry in entries:
        if entry.copies and entry.place[0] not in ("heroes", "spoils"):
            label = entry.name if entry.kind == "super" else f"{entry.kind} {entry.name}"
            parts.append(("Power Cards" if entry.kind == "power" else label, entry.place))
    labels = ["mission"] if mission.source == "reconstructed" else []
    labels += [label for label, place in parts if is_reconstructed(value_at(data, place))]
    return tuple(dict.fromkeys(labels))
