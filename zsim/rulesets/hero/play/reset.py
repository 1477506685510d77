"""Setting a game up."""

from zsim.kernel.layout import NONE
from zsim.kernel.native.functions import compiled, inlined
from zsim.kernel.native.memory import copy
from zsim.rulesets.common.play.buildings import buildings_beside
from zsim.rulesets.common.play.setup import lay_out_board, restart
from zsim.rulesets.hero.layout.limits import TRAIT_SLOTS
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, State, Table
from zsim.rulesets.hero.play.presence import active_zones


@compiled
def _lay_out_cards(scenario: Scenario, table: Table) -> None:
    copy(table.trait_deck.left, scenario.trait_deck)
    copy(table.bystander_deck.left, scenario.bystander_deck)
    copy(table.elite_deck.left, scenario.elite_deck)
    copy(table.planted, scenario.planted)
    table.objectives_to_come = scenario.late_objectives
    for kind in range(scenario.kind_count):
        table.guises[kind] = NONE
    for index in range(scenario.place_count):
        place, bystander = scenario.places[index], table.bystanders[index]
        bystander.zone = place.zone
        bystander.card = place.card
        bystander.tucked = NONE
        bystander.objective = place.objective
        bystander.moves = place.moves
        table.face_down += index


@compiled
def lay_out(scenario: Scenario, state: State) -> None:
    ground, table = scenario.ground, state.table
    _lay_out_cards(scenario, table)
    lay_out_board(scenario, state)
    table.elevator = scenario.elevator
    if table.elevator in active_zones(scenario, state):
        table.unopened -= buildings_beside(ground, ground.zones[table.elevator].gates)


@inlined
def seat_hero(scenario: Scenario, game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    hero.power = scenario.roster[hero.character].power
    hero.bystander = NONE
    for slot in range(TRAIT_SLOTS):
        hero.traits[slot] = NONE


@compiled
def set_up(scenario: Scenario, game: Game, seed: int, number: int) -> None:
    if not game.laid_out:
        lay_out(scenario, game.opening)
        game.laid_out = True
    restart(scenario, game, seed, number)
