"""Both teams' tokens and figures, as marks on the drawn board."""

from collections import Counter
from dataclasses import replace

from zsim.board.pieces import Piece, PieceKind, Scene, Setup, at_setup
from zsim.board.render import LEGEND as BOARD_LEGEND
from zsim.board.render import draw_scene
from zsim.content.teams import SIDES
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.marks import Pieces, enemies, rules_at_setup
from zsim.rulesets.hero.marks import hero_status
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


def setup(prepared: Prepared) -> Setup:
    living = prepared.scenario.sides[LIVING]
    pieces = [
        *_tokens(prepared),
        *(
            Piece(int(place.zone), "bystander", "B")
            for place in living.places[: living.place_count]
        ),
        *(piece for side in (LIVING, ZOMBIE) for piece in _first_figures(prepared, side)),
    ]
    goal = f"The first team to {living.settings.victory_points} VP wins."
    sides = zip(prepared.scenario.sides[:], prepared.names, strict=True)
    notes = tuple(dict.fromkeys(note for side in sides for note in rules_at_setup(*side)))
    return Setup(prepared.board, at_setup(prepared.board, pieces), (goal,), frozenset(), notes)


def scene(prepared: Prepared, game: Game) -> Scene:
    state, names = game.teams[LIVING].state, prepared.names[LIVING].bystanders
    people = (state.table.bystanders[index] for index in members(state.table.standing))
    pieces = [
        *(
            piece
            for side in (LIVING, ZOMBIE)
            for piece in _figures(prepared, game.teams[side], side)
        ),
        *(
            Piece(int(each.zone), "bystander", "B", "" if each.card == NONE else names[each.card])
            for each in people
        ),
        *_tokens(prepared),
    ]
    return Scene(tuple(pieces), frozenset(members(state.field.open)))


def draw_setup(prepared: Prepared) -> str:
    start = setup(prepared)
    return "\n".join([draw_scene(start.board, start.scene), "", LEGEND, "", *start.goals])


def draw_position(prepared: Prepared, game: Game) -> str:
    """The board in play, and below it each team's score and heroes."""
    lines = [line for side in (LIVING, ZOMBIE) for line in _team(prepared, game.teams[side], side)]
    return "\n".join([draw_scene(prepared.board, scene(prepared, game)), *map(printable, lines)])


def _tokens(prepared: Prepared) -> Pieces:
    scenario = prepared.scenario
    yield from (Piece(zone, "objective", "X") for zone in members(scenario.objectives))
    for side, (letter, team) in enumerate(zip(LETTERS, SIDES, strict=True)):
        own, rival = scenario.sides[side], scenario.sides[1 - side]
        groups: dict[PieceKind, tuple[list[int], str]] = {
            "base_line": (members(own.base_line), "line"),
            "base": (members(own.bases), "base"),
            "objective": (members(rival.prizes), "X"),
        }
        for kind, (zones, word) in groups.items():
            yield from (Piece(zone, kind, f"{letter} {word}", side=team) for zone in zones)
        for number, zone in enumerate(rival.spawn_points[: rival.spawn_point_count], start=1):
            yield Piece(int(zone), "spawn", f"{letter} S{number}", number=number, side=team)


def _first_figures(prepared: Prepared, side: int) -> Pieces:
    """Where a team's heroes start, and the minions that face them."""
    own = prepared.scenario.sides[side]
    for zone, heroes in Counter(map(int, own.starts[: own.players])).items():
        # In the terminal a base stands for a start too.
        text = "" if zone in members(own.bases) else f"{LETTERS[side]} start"
        yield Piece(zone, "start", text, count=heroes, side=SIDES[side])
    for each in own.placements[: own.placement_count]:
        yield _minions(prepared, side, each.zone, each.kind, each.count)


def _figures(prepared: Prepared, team: Team, side: int) -> Pieces:
    """A team's heroes, and the minions that face them."""
    table, field = team.state.table, team.state.field
    for seat in members(table.on_board):
        hero = table.heroes[seat]
        text, name = f"@{LETTERS[side]}{seat + 1}", prepared.names[side].heroes[hero.character]
        yield Piece(int(hero.zone), "hero", text, name, number=seat + 1, side=SIDES[side])
    for kind in members(prepared.scenario.sides[side].minions):
        for zone in members(field.where[kind]):
            yield _minions(prepared, side, zone, kind, field.sites[zone].count[kind])


def _minions(prepared: Prepared, facing: int, zone: int, kind: int, count: int) -> Piece:
    return replace(enemies(prepared.names[facing], zone, kind, count), side=SIDES[1 - facing])


def _team(prepared: Prepared, team: Team, side: int) -> list[str]:
    table, names = team.state.table, prepared.names[side]
    hand = f"{counted(table.cards_held, 'Team card')}{', the Avengers Sign' * table.has_sign}"
    lines = [f"The {SIDES[side]} team: {table.vp} VP, {hand}"]
    for seat, hero in enumerate(table.heroes[: prepared.players]):
        where = "off the board" if hero.zone == NONE else f"in {names.zones[hero.zone]}"
        track = f"Hunger {hero.hunger}" if side == ZOMBIE else f"Power {hero.power}"
        who = f"@{LETTERS[side]}{seat + 1} {names.heroes[hero.character]} {where}"
        lines.append(f"{who}: health {hero.health}, {hero_status(names, hero, track)}")
    return lines
