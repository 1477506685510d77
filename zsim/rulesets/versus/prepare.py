"""From a Team vs Team mission's source to its scenario. Nothing here imports numba."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from zsim.board import Board
from zsim.content.adjustments import check_adjustments
from zsim.content.document import Document, is_reconstructed
from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.reading import Table
from zsim.content.rosters import read_roster
from zsim.content.teams import SIDES, VERSUS, other_side
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import clone, fill, new
from zsim.rulesets.common import prepare as common
from zsim.rulesets.common.packing import usage
from zsim.rulesets.common.packing.size import is_small
from zsim.rulesets.ground import fitting_board
from zsim.rulesets.storing import store
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.packing.pack import Names, pack_bystanders, pack_side
from zsim.rulesets.versus.packing.paths import check_paths
from zsim.rulesets.versus.packing.rosters import Squad, pick_squad, team_size
from zsim.rulesets.versus.packing.scope import Scope, ZombieScope
from zsim.rulesets.versus.packing.sides import outer_place, speaking_for
from zsim.rulesets.versus.schema import Mission

UNUSED_SETTINGS = (
    ("fleeing",),
    ("bystanders", "toughness"),
    ("bystanders", "wounds"),
    ("meals", "shielded"),
)
"""Zombie Mode's, for Bystanders who run, fight and have to be caught."""


@dataclass(frozen=True)
class Prepared:
    """One mission at one team size, checked and packed."""

    name: str
    slug: str
    difficulty: str | None
    minutes: int | None
    source: str | None
    players: int
    lineup: tuple[str, ...] | None
    """None unless both teams are fixed."""
    content: Table
    board: Board
    scenario: Scenario
    reconstructed: tuple[str, ...]
    notices: tuple[str, ...]
    names: tuple[Names, ...]
    """Each team's."""
    idle: frozenset[Place]

    rules = VERSUS
    sides = SIDES

    @property
    def roster(self) -> tuple[str, ...]:
        return tuple(hero for names in self.names for hero in names.heroes)

    @property
    def hero_sides(self) -> tuple[str, ...]:
        pairs = zip(SIDES, self.names, strict=True)
        return tuple(side for side, names in pairs for _ in names.heroes)


def prepare(
    source: MissionSource, players: int | None = None, lineup: Sequence[str] | None = None
) -> Prepared:
    """Check and pack `source`, or raise an InputError that says what to change."""
    players = team_size(source, players, lineup)
    document = source.resolve(players)
    idle_adjustments = check_adjustments(source.document, players)
    with document.locating():
        data = {key: value for key, value in document.data.items() if key != "adjust"}
        mission = checked(Mission, data, rules=(VERSUS, "hero", "zombie"))
        common.check_keys(data, mission)
        common.check_adjusted_counts(document, VERSUS)
        roster = read_roster(data, source.boxes)
        asked = common.read_lineup(lineup or (), source, data["heroes"], roster)
        squads = {side: pick_squad(mission, data, roster, asked, side, players) for side in SIDES}
        board = fitting_board(mission.board, mission.tiles, True)
        scopes = _scopes(mission, data, board, players, squads)
        scopes[0].idle |= idle_adjustments
        scenario, names, notices = _pack(scopes, data, squads)
    idle = _idle_places(data, scopes)
    notices += _capped_health(scopes) + _lone_bystanders(source, document, scopes)
    notices += usage.idle_notices(document, idle, lineup is not None)
    if lineup is None and not any(mission.camp(side).lineup for side in SIDES):
        notices += common.unlisted_heroes(source, document, list(roster.heroes))
    is_fixed = all(squad.fixed for squad in squads.values())
    return Prepared(
        name=source.name,
        slug=source.slug,
        difficulty=mission.difficulty,
        minutes=mission.minutes,
        source=mission.source,
        players=players,
        lineup=tuple(n for team in names for n in team.heroes[:players]) if is_fixed else None,
        content=_self_contained(data, board, players, squads),
        board=board,
        scenario=scenario,
        reconstructed=_reconstructed(data, scopes),
        notices=tuple(notices),
        names=names,
        idle=frozenset(idle),
    )


def with_regulars(prepared: Prepared, regulars: Sequence[str]) -> Prepared:
    """The same mission, with these heroes of either team in every drawn lineup."""
    scenario = clone(prepared.scenario)
    for number, names in enumerate(prepared.names):
        own = (names.heroes.index(name) for name in regulars if name in names.heroes)
        fill(scenario.sides[number].regulars, own)
    return replace(prepared, scenario=scenario)


def _scopes(
    mission: Mission, data: Table, board: Board, players: int, squads: Mapping[str, Squad]
) -> list[Scope]:
    scopes = []
    for kind in (Scope, ZombieScope):
        with speaking_for(kind.side, data):
            scopes.append(kind(mission, data, board, players, squads[kind.side].heroes))
    for scope, rival in zip(scopes, reversed(scopes), strict=True):
        scope.meet(rival)
    return scopes


def _pack(
    scopes: list[Scope], data: Table, squads: Mapping[str, Squad]
) -> tuple[Scenario, tuple[Names, ...], list[str]]:
    scenario, living, names, notices = new(Scenario), scopes[0], [], []
    bystanders, twins = pack_bystanders(*scopes)
    for number, scope in enumerate(scopes):
        with speaking_for(scope.side, data):
            names.append(pack_side(scenario.sides[number], scope, squads[scope.side].fixed))
        store(scenario.sides[number], bystanders)
    for number, scope in enumerate(scopes):
        notices += check_paths(scope, scenario.sides[number], scenario.sides[1 - number])
    for name in sorted({*names[0].heroes} & {*names[1].heroes}):
        cause = f"both teams have a hero named '{name}', whom the results could not tell apart"
        raise InputError(cause, "Rename one.", ("heroes",))
    first = living.whole.settings.sign.first
    shared = {
        "is_small": all(is_small(scenario.sides[number]) for number in range(len(scopes))),
        "players": living.players,
        "round_limit": living.whole.round_limit,
        "first": SIDES.index(first) if first in SIDES else NONE,
        "objectives": living.landmarks["objectives"],
        "twins": twins,
    }
    store(scenario, shared)
    return scenario, tuple(names), notices


def _self_contained(data: Table, board: Board, players: int, squads: Mapping[str, Squad]) -> Table:
    """The resolved tables, less the heroes and tiles that are not in play."""
    roster = [key for squad in squads.values() for key in squad.heroes]
    camps = {
        side: data[side] | {"lineup": squad.heroes[:players]}
        for side, squad in squads.items()
        if squad.fixed
    }
    return data | {
        "players": players,
        "roster": roster,
        "shuffle_roster": True,
        "heroes": {key: data["heroes"][key] for key in roster},
        "tiles": {key: data["tiles"][key] for key in board.tiles},
        **camps,
    }


def _reconstructed(data: Table, scopes: list[Scope]) -> tuple[str, ...]:
    labels = [label for scope in scopes for label in usage.reconstructed(scope.tables, scope)]
    settings = data["settings"]
    used = (key for key in settings if (key,) not in UNUSED_SETTINGS)
    labels += [f"settings.{key}" for key in used if is_reconstructed(settings[key])]
    cards = (entry.card for scope in scopes for entry in scope.team_cards)
    labels += ["Team cards" for card in cards if card.source == "reconstructed"]
    labels += ["board layout" for side in SIDES if is_reconstructed(data[side])]
    return tuple(dict.fromkeys(labels))


def _capped_health(scopes: list[Scope]) -> list[str]:
    most = scopes[0].whole.settings.duels.health
    capped = [key for s in scopes for key in s.roster if s.mission.heroes[key].health > most]
    if not capped:
        return []
    who = capped[0] if len(capped) == 1 else f"{capped[0]} and {len(capped) - 1} more"
    return [f"The Health of {who} is cut to {most}. To allow more, raise settings.duels.health."]


def _lone_bystanders(source: MissionSource, document: Document, scopes: list[Scope]) -> list[str]:
    """Those of the mission's own file, since the bundled boxes have some too."""
    return [
        f"{name} is in no game until the {other_side(scope.side)} team has that card too."
        for scope in scopes
        for place, name in scope.lone_bystanders().items()
        if document.origin(place) == source.origin
    ]


def _idle_places(data: Table, scopes: list[Scope]) -> dict[Place, str]:
    idle: dict[Place, str] = {
        ("settings", *place): "Bystanders stand still in Team vs Team, and are taken without a roll"
        for place in UNUSED_SETTINGS
    }
    for key in data["enemy_types"]:
        idle |= {("enemy_types", key, stat): "minions never attack" for stat in ("wounds", "range")}
    for scope in scopes:
        found = usage.idle_places(scope.tables, scope)
        idle |= {outer_place(scope.side, place): reason for place, reason in found.items()}
        reason = f"the {other_side(scope.side)} team has no card for that Bystander"
        idle |= dict.fromkeys(scope.lone_bystanders(), reason)
    return idle
