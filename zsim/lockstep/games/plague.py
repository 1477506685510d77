"""Black Plague's actions and observations."""

from typing import Any

import numpy as np

from zsim.kernel.native.records import members
from zsim.lockstep.actions import ActionList, Array, spoken
from zsim.lockstep.games.board import BoardObservation, BoardOptions, BoardRules
from zsim.lockstep.games.board_actions import add_yes_or_no, common_actions, gate_names, numbered
from zsim.lockstep.kernels import plague
from zsim.lockstep.observation import shown
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.plague.layout.limits import MAX_SPAWN_TOKENS
from zsim.rulesets.plague.layout.scenario import Mode
from zsim.rulesets.plague.layout.state import Game, Mind
from zsim.rulesets.plague.packing.pack import Names
from zsim.rulesets.plague.play import entry

ABOUT_AN_ITEM = (
    (Decision.ACTION, Verb.RELOAD),
    (Decision.EQUIP, Verb.PICK),
    (Decision.DISCARD, Verb.PICK),
    (Decision.TRADE, Verb.GIVE),
    (Decision.TRADE, Verb.RECEIVE),
)


class Options(BoardOptions):
    details = *BoardOptions.details, "damage"

    @shown
    def zone(self) -> Array:
        zones: Array = BoardOptions.zone.func(self).copy()
        at_token = np.flatnonzero(self.decision == Decision.REMOVE_SPAWN)
        tokens = self._seen._take(self._seen._table["spawn_zones"])
        zones[at_token] = tokens[self.row[at_token], self.subject[at_token]]
        return zones


class Observation(BoardObservation):
    _options = Options

    @shown
    def held(self) -> Array:
        """The items in the left hand, in the right and on the body."""
        return self._numbers(self._heroes["held"])

    @shown
    def backpack(self) -> Array:
        return self._counts(self._heroes["backpack"]["count"][..., : len(self.names.items)])

    @shown
    def noise(self) -> Array:
        return self._counts(self._table["noise"][:, : self._zones])

    @shown
    def bile(self) -> Array:
        return self._members("bile", self._zones)


def _add_uses(listed: ActionList, scenario: Any, names: Names, item: int) -> None:
    """The attacks that an item makes, and the doors that it opens."""
    name = names.items[item]
    for index in members(scenario.items[item].weapons):
        mode = Mode(scenario.weapons[index].mode)
        for zone, where in enumerate(names.zones):
            about, columns = f"{where} with {name} ({spoken(mode)})", {"zone": zone, "item": item}
            for verb in (Verb.ATTACK, Verb.SWARM):
                listed.add(Decision.ACTION, verb, zone, index, about, mode=mode, **columns)
    for gate, door in enumerate(gate_names(scenario, names) if scenario.items[item].door else ()):
        listed.add(Decision.ACTION, Verb.OPEN, gate, item, f"{door} with {name}", item=item)


class Rules(BoardRules):
    kernel = plague
    entry = entry
    game = Game
    mind = Mind
    observation = Observation
    named = *BoardRules.named, "items", "skills"

    def list_actions(self, side: int) -> ActionList:
        scenario, names = self.scenario(side), self.all_names(side)
        listed = common_actions(scenario, names, "item", "mode", "skill")
        seats = numbered("seat", scenario.players)
        for item in range(scenario.item_count):
            _add_uses(listed, scenario, names, item)
        for verb in (Verb.SEARCH, Verb.REORGANIZE, Verb.NOISE):
            listed.add(Decision.ACTION, verb)
        listed.add_each(Decision.ACTION, Verb.TRADE, seats, "seat")
        listed.add_each(Decision.ACTION, Verb.PICK_UP, numbered("card", scenario.cache_count))
        for decision, verb in ABOUT_AN_ITEM:
            listed.add_each(decision, verb, names.items, "item")
        listed.add(Decision.EQUIP, Verb.DECLINE)
        listed.add(Decision.TRADE, Verb.DECLINE)
        add_yes_or_no(listed, (Decision.REROLL, Decision.ARMOR, Decision.ARMOR_REROLL))
        listed.add_each(Decision.DEAL, Verb.PICK, seats, "seat")
        listed.add_each(Decision.SKILL, Verb.PICK, names.skills, "skill")
        listed.add_each(Decision.REMOVE_SPAWN, Verb.PICK, numbered("token", MAX_SPAWN_TOKENS))
        return listed
