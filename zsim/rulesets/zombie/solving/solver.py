"""Zombie Mode's solver."""

from zsim.rulesets.common.solving import solver
from zsim.rulesets.hero.solving import solver as marvel
from zsim.rulesets.zombie.engine import Player
from zsim.rulesets.zombie.narration import Words
from zsim.rulesets.zombie.solving import entry


class Phrases(marvel.Phrases):
    words = Words


class Solver(solver.Solver):
    entry = entry
    player = Player
    phrases = Phrases
