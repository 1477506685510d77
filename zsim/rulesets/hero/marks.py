"""The Marvel modes' own marks on the drawn board."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from zsim.board.pieces import Piece, Scene, Setup
from zsim.board.render import LEGEND as BOARD_LEGEND
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.rulesets.common.marks import LEVELS, Pieces, draw_play, draw_start, scene_with, setup_with
from zsim.rulesets.hero.layout.state import Hero, State, Table
from zsim.rulesets.hero.packing.pack import Names
from zsim.rulesets.hero.prepare import Prepared

LEGEND = f"""\
{BOARD_LEGEND}
D door   W window   E elevator door   (d w e when open; a colour is written beside its door)
* spawn icon    ? Bystander icon
@1 the hero in seat 1    S1 the first spawn point (s1 while it is not active)
X objective (X? hidden)  B Bystander (B? face down, B! an objective, (B) hiding)"""


def setup(prepared: Prepared) -> Setup:
    scenario = prepared.scenario
    bystanders = (
        _bystander(prepared, place.zone, place.card, place.face_up, place.objective)
        for place in scenario.places[: scenario.place_count]
    )
    common = setup_with(prepared, bystanders, members(scenario.elites))
    return replace(common, notes=(*_card_notes(prepared), *common.notes))


def _card_notes(prepared: Prepared) -> Iterator[str]:
    spec, zones = prepared.mission.setup, prepared.names.zones
    if spec.remove:
        yield f"Take out of the decks: {', '.join(spec.remove)}."
    if spec.no_spawns:
        yield f"No card is drawn for the spawn icons in {', '.join(spec.no_spawns)}."
    if spec.shuffle_in:
        places = prepared.scenario.places[: prepared.scenario.place_count]
        hosts = ", ".join(zones[place.zone] for place in places if place.hosts)
        yield f"Hide {', '.join(spec.shuffle_in)} among the face-down Bystander cards in {hosts}."


def scene(prepared: Prepared, state: State) -> Scene:
    table, elites = state.table, members(prepared.scenario.elites)
    turned_up = {number: int(table.faces[number]) for number in members(table.peeked)}
    return scene_with(prepared, state, _bystanders(prepared, table), elites, turned_up)


def draw_setup(prepared: Prepared, legend: str = LEGEND) -> str:
    return draw_start(setup(prepared), legend)


def draw_position(prepared: Prepared, state: State) -> str:
    return draw_with(prepared, state, lambda seat: f"Power {state.table.heroes[seat].power}")


def draw_with(prepared: Prepared, state: State, track: Callable[[int], str]) -> str:
    """`track` says how a seat's Power or Hunger stands."""

    def status(seat: int) -> str:
        return hero_status(prepared.names, state.table.heroes[seat], track(seat))

    return draw_play(prepared, state.table, scene(prepared, state), status)


def hero_status(names: Names, hero: Hero, track: str) -> str:
    held = [names.traits[trait] for trait in hero.traits if trait != NONE]
    if hero.bystander != NONE:
        held.append(names.bystanders[hero.bystander])
    return f"{track}, {hero.xp} XP ({LEVELS[hero.level]}){'; ' if held else ''}{', '.join(held)}"


def _bystanders(prepared: Prepared, table: Table) -> Pieces:
    standing = members(table.standing)
    for number in sorted({*standing, *members(table.face_down)}):
        person = table.bystanders[number]
        piece = _bystander(prepared, person.zone, person.card, number in standing, person.objective)
        hiding = number in standing and person.tucked != NONE
        yield replace(piece, text=f"({piece.text})", active=False) if hiding else piece


def _bystander(prepared: Prepared, zone: int, card: int, face_up: bool, objective: bool) -> Piece:
    text = "B" + "?" * (not face_up) + "!" * bool(objective)
    name = "" if card == NONE else prepared.names.bystanders[card]
    return Piece(int(zone), "bystander", text, name, face_down=not face_up, special=bool(objective))
