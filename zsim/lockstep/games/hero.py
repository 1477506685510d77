"""Hero Mode's actions and observations, most of which the other Marvel games share."""

from typing import Any, ClassVar

from zsim.kernel.native.records import Record, members, storage
from zsim.lockstep import observation as base
from zsim.lockstep.actions import ActionList, Array
from zsim.lockstep.games.board import BoardObservation, BoardRules
from zsim.lockstep.games.board_actions import add_yes_or_no, common_actions, gate_names, numbered
from zsim.lockstep.kernels import hero
from zsim.lockstep.observation import shown
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.words import Op
from zsim.rulesets.hero.layout.limits import MAX_BYSTANDERS
from zsim.rulesets.hero.layout.state import Game, Mind
from zsim.rulesets.hero.packing.pack import Names
from zsim.rulesets.hero.play import entry

BYSTANDERS = numbered("figure", MAX_BYSTANDERS)


class Observation(BoardObservation):
    def _bystanders_in(self, name: str) -> Array:
        zones = self._take(self._table["bystanders"]["zone"])
        return self._by_zone(zones, self._members(name, MAX_BYSTANDERS))

    @shown
    def power(self) -> Array:
        return self._counts(self._heroes["power"])

    @shown
    def traits(self) -> Array:
        return self._numbers(self._heroes["traits"])

    @shown
    def bystanders(self) -> Array:
        return self._bystanders_in("standing")

    @shown
    def face_down(self) -> Array:
        return self._bystanders_in("face_down")


def add_attacks(listed: ActionList, verb: Verb, names: Names, most_power: int) -> None:
    for zone, where in enumerate(names.zones):
        for power in range(most_power + 1):
            about = f"{where} with {power} Power" if power else where
            listed.add(Decision.ACTION, verb, zone, power, about, zone=zone, power=power)


def _add_nudges(listed: ActionList, scenario: Any, names: Names) -> None:
    """There are many, so only a mission that has such an effect lists them."""
    effects = storage(scenario.effects)["op"]
    for zone, where in enumerate(names.zones):
        for kind, name in enumerate(names.enemies if Op.PUSH_ONE in effects else ()):
            about = f"{name} to {where}"
            listed.add(Decision.NUDGE, Verb.PICK, zone, kind, about, zone=zone, enemy=kind)
        for index, name in enumerate(BYSTANDERS if Op.PUSH_BYSTANDER in effects else ()):
            listed.add(Decision.NUDGE, Verb.BYSTANDER, zone, index, f"{name} to {where}", zone=zone)


class Rules(BoardRules):
    kernel = hero
    entry = entry
    game: ClassVar[type[Record]] = Game
    mind: ClassVar[type[Record]] = Mind
    observation: ClassVar[type[base.Observation]] = Observation
    named: ClassVar[tuple[str, ...]] = *BoardRules.named, "traits"
    most_power: ClassVar[int] = MAX_POWER

    def list_actions(self, side: int) -> ActionList:
        scenario, names = self.scenario(side), self.all_names(side)
        listed = common_actions(scenario, names, "power", "trait")
        add_attacks(listed, Verb.ATTACK, names, self.most_power)
        listed.add_each(Decision.ACTION, Verb.OPEN, gate_names(scenario, names))
        listed.add(Decision.ACTION, Verb.POWER_UP)
        listed.add(Decision.ACTION, Verb.GAIN_TRAIT)
        listed.add_each(Decision.ACTION, Verb.RESCUE, BYSTANDERS)
        for shaft in members(scenario.shafts):
            for verb in (Verb.CALL_ELEVATOR, Verb.RIDE_ELEVATOR):
                listed.add(Decision.ACTION, verb, shaft, 0, names.zones[shaft], zone=shaft)
        listed.add_each(Decision.WOUND, Verb.BYSTANDER, BYSTANDERS)
        add_yes_or_no(listed, (Decision.SACRIFICE, Decision.SWAP_BYSTANDER))
        listed.add_each(Decision.BYSTANDER_ROUTE, Verb.PICK, names.zones, "zone")
        listed.add_each(Decision.DROP_TRAIT, Verb.PICK, names.traits, "trait")
        for index in members(scenario.hidden_objectives):
            zone = scenario.objectives[index].zone
            listed.add(Decision.PEEK, Verb.PICK, index, 0, names.zones[zone], zone=zone)
        _add_nudges(listed, scenario, names)
        return listed
