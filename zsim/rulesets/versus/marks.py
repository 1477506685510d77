"""Both teams' tokens and figures, as marks on the drawn board."""

from itertools import chain

from zsim.board.render import LEGEND as BOARD_LEGEND
from zsim.board.render import draw
from zsim.content.teams import SIDES
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.marks import LEVELS, Marks, by_zone
from zsim.rulesets.versus.layout.state import Game, Team
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE
from zsim.rulesets.versus.prepare import Prepared
from zsim.text import counted, printable

LETTERS = ("L", "Z")
LEGEND = f"""\
{BOARD_LEGEND}
D door   W window   (d w when open; a colour is written beside its door)
X objective   B Bystander   L the living team's, Z the zombie team's:
L line, L base, L X (base objective), L S1 (first spawn point), L start, @L1 (the hero in seat 1)"""


def draw_setup(prepared: Prepared) -> str:
    """The board as the mission lays it out, before any card is drawn or rule applied."""
    sides = prepared.scenario.sides
    marks = [*_tokens(prepared)]
    marks += [(place.zone, "B") for place in sides[LIVING].places[: sides[LIVING].place_count]]
    for letter, side, names in zip(LETTERS, sides, prepared.names, strict=True):
        starts = dict.fromkeys(map(int, side.starts[: side.players]))
        marks += [(zone, f"{letter} start") for zone in starts if zone not in members(side.bases)]
        placed = side.placements[: side.placement_count]
        marks += [(each.zone, f"{each.count} {names.enemies[each.kind]}") for each in placed]
    goal = f"The first team to {sides[LIVING].settings.victory_points} VP wins."
    return "\n".join([draw(prepared.board, by_zone(marks)), "", LEGEND, "", goal])


def draw_position(prepared: Prepared, game: Game) -> str:
    """The board in play, and below it each team's score and heroes."""
    state = game.teams[LIVING].state
    marks = chain(
        *(_figures(prepared, game.teams[side], side) for side in (LIVING, ZOMBIE)),
        ((state.table.bystanders[index].zone, "B") for index in members(state.table.standing)),
        _tokens(prepared),
    )
    lines = [line for side in (LIVING, ZOMBIE) for line in _team(prepared, game.teams[side], side)]
    board = draw(prepared.board, by_zone(marks), members(state.field.open))
    return "\n".join([board, *map(printable, lines)])


def _tokens(prepared: Prepared) -> Marks:
    scenario = prepared.scenario
    yield from ((zone, "X") for zone in members(scenario.objectives))
    for side, letter in enumerate(LETTERS):
        own, rival = scenario.sides[side], scenario.sides[1 - side]
        for zones, word in ((own.base_line, "line"), (own.bases, "base"), (rival.prizes, "X")):
            yield from ((zone, f"{letter} {word}") for zone in members(zones))
        for number in range(rival.spawn_point_count):
            yield int(rival.spawn_points[number]), f"{letter} S{number + 1}"


def _figures(prepared: Prepared, team: Team, side: int) -> Marks:
    """A team's heroes, and the minions that face them."""
    table, field = team.state.table, team.state.field
    for seat in members(table.on_board):
        yield table.heroes[seat].zone, f"@{LETTERS[side]}{seat + 1}"
    for kind in members(prepared.scenario.sides[side].minions):
        for zone in members(field.where[kind]):
            yield zone, f"{field.sites[zone].count[kind]} {prepared.names[side].enemies[kind]}"


def _team(prepared: Prepared, team: Team, side: int) -> list[str]:
    table, names = team.state.table, prepared.names[side]
    hand = f"{counted(table.cards_held, 'Team card')}{', the Avengers Sign' * table.has_sign}"
    lines = [f"The {SIDES[side]} team: {table.vp} VP, {hand}"]
    for seat, hero in enumerate(table.heroes[: prepared.players]):
        held = [names.traits[trait] for trait in hero.traits if trait != NONE]
        held += [names.bystanders[hero.bystander]] if hero.bystander != NONE else []
        where = "off the board" if hero.zone == NONE else f"in {names.zones[hero.zone]}"
        track = f"Hunger {hero.hunger}" if side == ZOMBIE else f"Power {hero.power}"
        who = f"@{LETTERS[side]}{seat + 1} {names.heroes[hero.character]} {where}"
        status = f"health {hero.health}, {track}, {hero.xp} XP ({LEVELS[hero.level]})"
        lines.append(f"{who}: {status}{'; ' if held else ''}{', '.join(held)}")
    return lines
