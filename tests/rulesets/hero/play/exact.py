"""Hero Mode's stepper, for exact answers."""

from tests.rulesets.common import exact
from zsim.rulesets.hero.layout.state import Game
from zsim.rulesets.hero.play import entry


class Stepper(exact.Stepper):
    kernel = entry
    game_record = Game
