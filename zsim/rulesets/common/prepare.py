"""From a mission's source to a scenario that the kernel can play. Nothing here imports numba."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from zsim.board import Board
from zsim.content.adjustments import check_adjustments, read_adjustments
from zsim.content.document import Document, piece_key
from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.model import Model
from zsim.content.names import slug
from zsim.content.pieces import ELITE_SECTIONS
from zsim.content.reading import Table
from zsim.content.rosters import Roster, read_roster, unknown_hero
from zsim.errors import InputError, Place
from zsim.kernel.native.records import clone, fill
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.packing import usage
from zsim.rulesets.common.packing.pack import Names
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.schema.mission import Mission
from zsim.rulesets.common.schema.values import MOST_HEROES, check_playable
from zsim.rulesets.ground import fitting_board


@dataclass(frozen=True)
class Prepared:
    """One mission at one player count, checked and packed."""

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
    board: Board
    scenario: Scenario
    reconstructed: tuple[str, ...]
    notices: tuple[str, ...]
    names: Names
    idle: frozenset[Place]
    """The places of the content that no game can meet."""

    @property
    def sides(self) -> tuple[str, ...]:
        return ()

    @property
    def hero_sides(self) -> tuple[str, ...]:
        return ()


P = TypeVar("P", bound=Prepared)


@dataclass(frozen=True)
class Packer(Generic[P]):
    """A ruleset's own part in preparing a mission."""

    title: str
    usual_players: int
    mission: type[Mission]
    scope: Callable[[Any, Board, int, Sequence[str]], Scope]
    pack: Callable[[Any, bool], tuple[Scenario, Names, list[str]]]
    prepared: type[P]
    large_rooms: bool = True


def player_counts(source: MissionSource) -> range:
    """The player counts that the roster allows."""
    return range(1, min(len(source.roster().heroes), MOST_HEROES[source.rules]) + 1)


def prepare_with(
    packer: Packer[P], source: MissionSource, players: int | None, lineup: Sequence[str] | None
) -> P:
    """Check and pack `source`, or raise an InputError that says what to change."""
    players = _players(packer, source, players, lineup)
    document = source.resolve(players)
    idle_adjustments = check_adjustments(source.document, players)
    with document.locating():
        data = {key: value for key, value in document.data.items() if key != "adjust"}
        mission = checked(packer.mission, data, rules=source.rules)
        check_keys(data, mission)
        check_adjusted_counts(document, source.rules)
        roster = read_roster(data, source.boxes)
        heroes = heroes_to_pack(source, document, roster, players, lineup)
        fixed = lineup is not None or (roster.own and players == len(heroes))
        board = fitting_board(mission.board, mission.tiles, packer.large_rooms)
        scope = packer.scope(mission, board, players, heroes)
        scope.idle |= idle_adjustments
        scenario, names, notices = packer.pack(scope, fixed)
    idle = usage.idle_places(data, scope)
    notices += usage.idle_notices(document, idle, lineup is not None)
    if lineup is None:
        notices += unlisted_heroes(source, document, heroes)
    return packer.prepared(
        name=source.name,
        slug=source.slug,
        rules=source.rules,
        difficulty=mission.difficulty,
        minutes=mission.minutes,
        source=mission.source,
        players=players,
        lineup=names.heroes if fixed else None,
        roster=names.heroes,
        content=usage.self_contained(data, scope, fixed),
        mission=mission,
        board=board,
        scenario=scenario,
        reconstructed=usage.reconstructed(data, scope),
        notices=tuple(notices),
        names=names,
        idle=frozenset(idle),
    )


def with_regulars(prepared: P, regulars: Sequence[str]) -> P:
    """The same mission, with these members of its roster in every drawn lineup."""
    scenario = clone(prepared.scenario)
    fill(scenario.regulars, map(prepared.roster.index, regulars))
    return replace(prepared, scenario=scenario)


def _players(
    packer: Packer[P], source: MissionSource, players: int | None, lineup: Sequence[str] | None
) -> int:
    most = MOST_HEROES[source.rules]
    if lineup is not None and players not in (None, len(lineup)):
        cause = f"the lineup has {len(lineup)} heroes, but the player count is {players}"
        raise InputError(cause, "Leave out --players, or make them agree.", (), "--heroes")
    if players is None and lineup is None:
        stated = source.document.data.get("players")
        if type(stated) is int and 1 <= stated <= most:
            return stated
        roster = source.roster()
        size = len(roster.heroes)
        return size if roster.own and size <= most else min(size, packer.usual_players)
    count = len(lineup) if lineup is not None else players
    if count is None or isinstance(count, bool) or count not in range(1, most + 1):
        cause = f"{packer.title} cannot be played with {count} heroes"
        option = "--players" if lineup is None else "--heroes"
        raise InputError(cause, f"Use 1 to {most}.", (), option)
    return int(count)


def check_keys(data: Table, mission: Model) -> None:
    """Pieces are looked up in the raw tables too, so their keys must come through unchanged."""
    for section in ("heroes", "enemy_types", *ELITE_SECTIONS, "objects", "tiles"):
        for key in data.get(section, ()):
            if key not in getattr(mission, section):
                raise InputError("this name has stray spaces", "Remove them.", (section, key))


def check_adjusted_counts(document: Document, rules: str) -> None:
    for position, adjustment in enumerate(read_adjustments(document)):
        check_playable(adjustment.players, rules, ("adjust", position, "players"))


def heroes_to_pack(
    source: MissionSource,
    document: Document,
    roster: Roster,
    players: int,
    lineup: Sequence[str] | None,
) -> list[str]:
    """The keys of the heroes to pack: the lineup, or else the whole roster."""
    known = document.data["heroes"]
    heroes = list(roster.heroes)
    if lineup is not None:
        heroes = read_lineup(lineup, source, known, roster)
    if players > len(heroes):
        cause = f"{players} players are more than the roster's {len(heroes)}"
        raise InputError(cause, "Play with fewer, or add heroes or boxes to `roster`.", ("roster",))
    check_names(known, heroes)
    return heroes


def check_names(known: Table, heroes: Sequence[str]) -> None:
    titles = [slug(known[key].get("name", key)) for key in heroes]
    for key, title in zip(heroes, titles, strict=True):
        if titles.count(title) > 1 and title != slug(key):
            raise InputError("two heroes have this name", "Rename one.", ("heroes", key, "name"))
        if "," in known[key].get("name", key):
            cause = "commas separate the heroes of a lineup"
            raise InputError(cause, "Take the comma out of this name.", ("heroes", key))


def unlisted_heroes(source: MissionSource, document: Document, roster: list[str]) -> list[str]:
    """Including a box does not put its heroes in the roster, which is easy to overlook."""
    if document.origin(("roster",)) == source.origin:
        return []
    noticed = {change.places[0][:2] for change in document.changes}
    left_out = [
        key
        for key in document.data["heroes"]
        if key not in (*roster, *source.core_heroes) and ("heroes", key) not in noticed
    ]
    notice = f"Included, but in no game until `roster` lists them: {', '.join(left_out)}."
    return [notice] if left_out else []


def read_lineup(
    names: Sequence[str], source: MissionSource, known: Table, roster: Roster
) -> list[str]:
    """The keys of the heroes of `--heroes`, who may be any but benched ones of the core box."""
    own = [key for key in known if key not in source.core_heroes]
    allowed = list(dict.fromkeys([*roster.heroes, *own]))
    heroes: list[str] = []
    for name in names:
        key = piece_key(known, name)
        if key is None:
            raise unknown_hero(name, allowed, source.rules, "--heroes")
        if key not in allowed:
            remedy = f"Add them to `roster`, or choose among {', '.join(allowed)}."
            raise InputError(f"'{name}' is not in the mission's roster", remedy, (), "--heroes")
        if key in heroes:
            remedy = "List each hero once. For a twin, define a hero with `like`."
            raise InputError(f"'{name}' is listed twice", remedy, (), "--heroes")
        heroes.append(key)
    return heroes
