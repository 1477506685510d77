"""Opening doors and buildings, and what waits inside."""

from zsim.kernel.agenda import pop, push
from zsim.kernel.choices import ask, offer
from zsim.kernel.field import open_gate
from zsim.kernel.layout import NONE, Frame, GateKind, GateSet, Ground, ZoneSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, outlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Task
from zsim.rulesets.hero.layout.words import Trigger
from zsim.rulesets.hero.play.bystander_cards import reveal
from zsim.rulesets.hero.play.presence import hero_zones
from zsim.rulesets.hero.play.triggers import announce


@compiled
def plan_spawn_cards(game: Game, zone: int, count: int) -> None:
    """The frame's subject is the card being resolved, and its amount the cards still to draw."""
    push(game.state.agenda, Task.SPAWN_CARD, NONE, zone, NONE, count)


@outlined
def uncover(scenario: Scenario, game: Game, area: ZoneSet) -> None:
    """Spawn in the unopened rooms of an area, then reveal its Bystanders.

    The frame's zones are the icons still to draw for, and its members the cards to turn over.
    """
    table = game.state.table
    rooms = area & table.unopened
    table.unopened -= area
    if rooms:
        emit(game.log, Happened.BUILDING_OPENED, NONE, min(rooms), NONE, 0)
    cards = Set64()
    for index in table.face_down:
        if table.bystanders[index].zone in area:
            cards += index
    if cards or rooms & scenario.spawn_icons:
        frame = push(game.state.agenda, Task.BUILDING, NONE, NONE, NONE, 0)
        frame.zones = rooms & scenario.spawn_icons
        frame.members = cards


@compiled
def buildings_beside(ground: Ground, gates: GateSet) -> ZoneSet:
    area = ZoneSet()
    for index in gates:
        gate = ground.gates[index]
        area |= ground.zones[gate.a].building | ground.zones[gate.b].building
    return area


@compiled
def uncover_behind(scenario: Scenario, game: Game, gates: GateSet) -> None:
    """Open the buildings on either side of gates that have just been opened."""
    area = buildings_beside(scenario.ground, gates)
    if area & game.state.table.unopened:
        uncover(scenario, game, area & game.state.table.unopened)


@compiled
def open_gates(scenario: Scenario, game: Game, gates: GateSet, seat: int) -> None:
    """A hero, or with NONE a rule, opens doors or windows. Rules hear of it before any spawn."""
    for index in gates:
        emit(game.log, Happened.OPENED, seat, NONE, index, 0)
    uncover_behind(scenario, game, gates)
    for index in gates:
        gate = scenario.ground.gates[index]
        open_gate(scenario.ground, game.state.field, index)
        if gate.kind == GateKind.DOOR:
            zone = gate.a if seat == NONE else game.state.table.heroes[seat].zone
            announce(scenario, game, Trigger.OPENED, seat, zone, scenario.gate_colours[index])


@compiled
def spawn_in_room(game: Game, frame: Frame, zone: int) -> None:
    frame.zones -= zone
    plan_spawn_cards(game, zone, 1)


@outlined
def run_building(scenario: Scenario, game: Game, frame: Frame) -> None:
    """By default, the rooms next to a hero draw last."""
    cards = frame.members & game.state.table.face_down
    if frame.zones:
        ask(game.choices, Decision.SPAWN_ORDER, NONE, NONE, NONE, 0)
        heroes = hero_zones(game.state)
        for is_near in (False, True):
            for zone in frame.zones:
                if bool(game.state.field.sites[zone].exits + zone & heroes) == is_near:
                    offer(game.choices, Verb.PICK, zone, 0)
    elif cards:
        reveal(scenario, game, min(cards))
    else:
        pop(game.state.agenda)
