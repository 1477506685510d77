"""The figures and tokens of a position, as marks on the drawn board."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from zsim.board.render import draw
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.layout.state import State, Table
from zsim.rulesets.common.prepare import Prepared
from zsim.text import printable

Marks: TypeAlias = Iterator[tuple[int, str]]
"""Each with its zone."""
LEVELS = ("Blue", "Yellow", "Orange", "Red")


def draw_start(prepared: Prepared, own: Iterable[tuple[int, str]], legend: str) -> str:
    """The board as the mission lays it out, before any card is drawn or rule applied."""
    scenario = prepared.scenario
    marks = [
        *((int(zone), "START") for zone in dict.fromkeys(scenario.starts[: scenario.players])),
        *_exit(scenario.exit),
        *(
            (placed.zone, f"{placed.count} {prepared.names.enemies[placed.kind]}")
            for placed in scenario.placements[: scenario.placement_count]
        ),
        *_spawn_points(prepared, active=members(scenario.active_spawn_points), removed=[]),
        *_objectives(prepared, range(scenario.objective_count)),
        *own,
        *_tokens(prepared, [token.zone for token in scenario.tokens[: scenario.token_count]]),
    ]
    goals = [f"Goal {n}: {printable(goal)}" for n, goal in enumerate(prepared.names.goals, start=1)]
    return "\n".join([draw(prepared.board, by_zone(marks)), "", legend, "", *goals])


def draw_play(
    prepared: Prepared, state: State, own: Iterable[tuple[int, str]], status: Callable[[int], str]
) -> str:
    """The board in play, and below it a line for each hero, with the `status` of that seat."""
    table = state.table
    marks = [
        *((table.heroes[seat].zone, f"@{seat + 1}") for seat in members(table.on_board)),
        *_enemies(prepared, state),
        *own,
        *_objectives(prepared, members(table.objectives)),
        *_tokens(prepared, table.tokens[: prepared.scenario.token_count]),
        *_exit(table.exit),
        *_spawn_points(prepared, members(table.spawn_points), members(table.removed_spawn_points)),
    ]
    board = draw(prepared.board, by_zone(marks), members(state.field.open))
    heroes = (
        printable(_hero_line(prepared, table, seat, status)) for seat in range(prepared.players)
    )
    return "\n".join([board, *heroes])


def by_zone(marks: Iterable[tuple[int, str]]) -> dict[int, list[str]]:
    zones = defaultdict(list)
    for zone, mark in marks:
        zones[zone].append(mark)
    return zones


def _exit(zone: int) -> Marks:
    if zone != NONE:
        yield zone, "EXIT"


def _enemies(prepared: Prepared, state: State) -> Marks:
    for zone in members(state.field.occupied):
        site = state.field.sites[zone]
        for kind in members(site.kinds):
            yield zone, f"{site.count[kind]} {prepared.names.enemies[kind]}"


def _spawn_points(prepared: Prepared, active: list[int], removed: list[int]) -> Marks:
    points = [each for each in prepared.mission.spawn_points if each.plays_with(prepared.players)]
    for number, point in enumerate(points):
        if number not in removed:
            label = f"{'S' if number in active else 's'}{number + 1} {point.colour}"
            yield int(prepared.scenario.spawn_points[number]), label


def _objectives(prepared: Prepared, present: Iterable[int]) -> Marks:
    hidden = members(prepared.scenario.hidden_objectives)
    for number in present:
        objective = prepared.scenario.objectives[number]
        colour = prepared.names.colours[objective.colour]
        yield objective.zone, "X?" if number in hidden else f"X {colour}"


def _tokens(prepared: Prepared, zones: Iterable[int]) -> Marks:
    for zone, name in zip(zones, prepared.names.tokens, strict=True):
        if zone != NONE:
            yield int(zone), name


def _hero_line(prepared: Prepared, table: Table, seat: int, status: Callable[[int], str]) -> str:
    hero, names = table.heroes[seat], prepared.names
    who = f"@{seat + 1} {names.heroes[hero.character]}"
    if hero.zone == NONE:
        fate = "left by the exit" if seat in members(table.escaped) else "eliminated"
        return f"{who}: {fate}, {hero.xp} XP"
    return f"{who} in {names.zones[hero.zone]}: health {hero.health}, {status(seat)}"
