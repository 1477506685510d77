"""How a game of Zombie Mode stands, for a frame."""

from zsim.rulesets.common.layout.limits import MAX_HUNGER
from zsim.rulesets.film import Gauge, Position
from zsim.rulesets.hero.filming import position_with
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, Hero
from zsim.rulesets.zombie.prepare import Prepared


def position(prepared: Prepared, game: Game) -> Position:
    heroes = game.state.table.heroes
    return position_with(prepared, game, lambda seat: hunger(prepared.scenario, heroes[seat]))


def hunger(scenario: Scenario, hero: Hero) -> Gauge:
    is_ravenous = hero.hunger >= scenario.settings.ravenous_at
    return Gauge("Hunger", hero.hunger, MAX_HUNGER, "Ravenous" if is_ravenous else "")
