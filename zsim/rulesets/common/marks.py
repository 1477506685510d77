"""The figures and tokens of a position, as pieces on the drawn board."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import TypeAlias

from zsim.board.pieces import Piece, Scene, Setup, at_setup
from zsim.board.render import draw_scene
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import State, Table
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.packing.pack import Names
from zsim.rulesets.common.prepare import Prepared
from zsim.text import printable

Pieces: TypeAlias = Iterator[Piece]
LEVELS = ("Blue", "Yellow", "Orange", "Red")


def setup_with(prepared: Prepared, own: Iterable[Piece], elites: Collection[int] = ()) -> Setup:
    """What every co-operative game sets up, and a ruleset's `own` pieces."""
    scenario = prepared.scenario
    starts = Counter(map(int, scenario.starts[: scenario.players]))
    pieces = [
        *(Piece(zone, "start", "START", count=heroes) for zone, heroes in starts.items()),
        *_exit(scenario.exit),
        *(
            enemies(prepared.names, placed.zone, placed.kind, placed.count, elites)
            for placed in scenario.placements[: scenario.placement_count]
        ),
        *_spawn_points(prepared, active=members(scenario.active_spawn_points), removed=[]),
        *_objectives(prepared, range(scenario.objective_count), {}),
        *own,
        *_tokens(prepared, [token.zone for token in scenario.tokens[: scenario.token_count]]),
    ]
    board = prepared.board
    icons = frozenset(n for n in members(scenario.spawn_icons) if board.zones[n].spawn_icon)
    notes = tuple(_setup_notes(prepared))
    return Setup(board, at_setup(board, pieces), prepared.names.goals, icons, notes)


def _setup_notes(prepared: Prepared) -> Iterator[str]:
    scenario, names = prepared.scenario, prepared.names
    hidden = Counter(scenario.objectives[n].colour for n in members(scenario.hidden_objectives))
    if hidden:
        mix = ", ".join(f"{count} {names.colours[colour]}" for colour, count in hidden.items())
        yield f"Shuffle the face-down objectives: {mix}."
    yield from rules_at_setup(scenario, names)


def rules_at_setup(scenario: Scenario, names: Names) -> Iterator[str]:
    """They may place or move pieces, which a drawing of the setup cannot show."""
    listening = set(members(scenario.listeners[Trigger.SETUP]))
    rules = [names.rules[n] for n in members(scenario.table_rules) if n in listening]
    if rules:
        yield f"Not shown, and applied before play: {'; '.join(dict.fromkeys(rules))}."


def scene_with(
    prepared: Prepared,
    state: State,
    own: Iterable[Piece],
    elites: Collection[int] = (),
    turned_up: Mapping[int, int] | None = None,
) -> Scene:
    """What every co-operative game has on the board in play, and a ruleset's `own` pieces.

    `turned_up` has the hidden objectives that lie face up, each with what it turned out to be.
    """
    table = state.table
    pieces = [
        *_heroes(prepared, table),
        *_enemies(prepared, state, elites),
        *own,
        *_objectives(prepared, members(table.objectives), turned_up or {}),
        *_tokens(prepared, table.tokens[: prepared.scenario.token_count]),
        *_exit(table.exit),
        *_spawn_points(prepared, members(table.spawn_points), members(table.removed_spawn_points)),
    ]
    return Scene(tuple(pieces), frozenset(members(state.field.open)))


def draw_start(setup: Setup, legend: str) -> str:
    goals = [f"Goal {n}: {printable(goal)}" for n, goal in enumerate(setup.goals, start=1)]
    return "\n".join([draw_scene(setup.board, setup.scene), "", legend, "", *goals])


def draw_play(prepared: Prepared, table: Table, scene: Scene, status: Callable[[int], str]) -> str:
    """The board in play, and below it a line for each hero, with the `status` of that seat."""
    heroes = (
        printable(_hero_line(prepared, table, seat, status)) for seat in range(prepared.players)
    )
    return "\n".join([draw_scene(prepared.board, scene), *heroes])


def enemies(names: Names, zone: int, kind: int, count: int, elites: Collection[int] = ()) -> Piece:
    name = names.enemies[kind]
    return Piece(int(zone), "enemy", f"{count} {name}", name, int(count), special=kind in elites)


def fate_of(table: Table, seat: int) -> str:
    """Why a hero is not on the board."""
    return "left by the exit" if seat in members(table.escaped) else "eliminated"


def _exit(zone: int) -> Pieces:
    if zone != NONE:
        yield Piece(int(zone), "exit", "EXIT")


def _heroes(prepared: Prepared, table: Table) -> Pieces:
    for seat in members(table.on_board):
        hero = table.heroes[seat]
        name = prepared.names.heroes[hero.character]
        yield Piece(int(hero.zone), "hero", f"@{seat + 1}", name, number=seat + 1)


def _enemies(prepared: Prepared, state: State, elites: Collection[int]) -> Pieces:
    for zone in members(state.field.occupied):
        site = state.field.sites[zone]
        for kind in members(site.kinds):
            yield enemies(prepared.names, zone, kind, site.count[kind], elites)


def _spawn_points(prepared: Prepared, active: list[int], removed: list[int]) -> Pieces:
    points = [each for each in prepared.mission.spawn_points if each.plays_with(prepared.players)]
    for number, point in enumerate(points):
        if number not in removed:
            zone, is_active = int(prepared.scenario.spawn_points[number]), number in active
            text = f"{'S' if is_active else 's'}{number + 1} {point.colour}"
            yield Piece(
                zone, "spawn", text, number=number + 1, colour=point.colour, active=is_active
            )


def _objectives(prepared: Prepared, present: Iterable[int], turned_up: Mapping[int, int]) -> Pieces:
    objectives, hidden = prepared.scenario.objectives, members(prepared.scenario.hidden_objectives)
    for number in present:
        objective, face = objectives[number], objectives[turned_up.get(number, number)]
        colour = prepared.names.colours[face.colour]
        if number in hidden and number not in turned_up:
            yield Piece(int(objective.zone), "objective", "X?", face_down=True)
        else:
            yield Piece(int(objective.zone), "objective", f"X {colour}", colour=colour)


def _tokens(prepared: Prepared, zones: Iterable[int]) -> Pieces:
    for zone, name in zip(zones, prepared.names.tokens, strict=True):
        if zone != NONE:
            yield Piece(int(zone), "token", name, name)


def _hero_line(prepared: Prepared, table: Table, seat: int, status: Callable[[int], str]) -> str:
    hero, names = table.heroes[seat], prepared.names
    who = f"@{seat + 1} {names.heroes[hero.character]}"
    if hero.zone == NONE:
        return f"{who}: {fate_of(table, seat)}, {hero.xp} XP"
    return f"{who} in {names.zones[hero.zone]}: health {hero.health}, {status(seat)}"
