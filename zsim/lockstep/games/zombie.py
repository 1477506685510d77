"""What Zombie Mode adds to Hero Mode's actions and observations."""

from typing import ClassVar

from zsim.kernel.native.records import Record
from zsim.lockstep import observation as base
from zsim.lockstep.actions import ActionList, Array
from zsim.lockstep.games import hero
from zsim.lockstep.kernels import zombie
from zsim.lockstep.observation import shown
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.zombie.layout.state import Game, Mind
from zsim.rulesets.zombie.play import entry


class Observation(hero.Observation):
    @shown
    def hunger(self) -> Array:
        return self._counts(self._heroes["hunger"])

    @shown
    def ravenous(self) -> Array:
        is_ravenous: Array = self.hunger >= self._scenario["settings"]["ravenous_at"]
        return is_ravenous


class Rules(hero.Rules):
    kernel = zombie
    entry = entry
    game: ClassVar[type[Record]] = Game
    mind: ClassVar[type[Record]] = Mind
    observation: ClassVar[type[base.Observation]] = Observation
    most_power = 0

    def list_actions(self, side: int) -> ActionList:
        listed = super().list_actions(side)
        listed.add(Decision.ACTION, Verb.DEVOUR)
        listed.add_each(Decision.MEAL, Verb.PICK, self.all_names(side).enemies, "enemy")
        listed.add_each(Decision.MEAL, Verb.BYSTANDER, hero.BYSTANDERS)
        return listed
