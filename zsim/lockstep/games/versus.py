"""What Team vs Team adds. Each team has its own actions, names and numbers for its enemies."""

from types import SimpleNamespace
from typing import Any

import numpy as np

from zsim.kernel.native.records import members, new
from zsim.lockstep.actions import ABSENT, ActionList, Array, spoken
from zsim.lockstep.games import hero, zombie
from zsim.lockstep.kernels import versus
from zsim.lockstep.observation import shown
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.versus.layout.state import Game, Mind, Minds
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE, Ending, Targets
from zsim.rulesets.versus.play import entry


class Observation(zombie.Observation):
    def _of_rivals(self) -> Array:
        return self._rules.table(self._batch.games, 1 - self._side)

    def _of_rival_heroes(self, name: str) -> Array:
        return self._numbers(self._of_rivals()["heroes"][name][:, : self._heroes.shape[1]])

    @shown
    def points(self) -> Array:
        return self._counts(self._table["vp"])

    @shown
    def rival_points(self) -> Array:
        return self._counts(self._of_rivals()["vp"])

    @shown
    def allies(self) -> Array:
        """The team's heroes and minions in each zone."""
        return self._counts(self._sites(1 - self._side)["crowd"])

    @shown
    def rival_zone(self) -> Array:
        return self._of_rival_heroes("zone")

    @shown
    def rival_health(self) -> Array:
        return self._of_rival_heroes("health")

    @shown
    def hand(self) -> Array:
        """This team's alone."""
        cards = len(self.names.cards)
        return self._counts(self._batch.games["choices"]["hand"]["count"][:, :cards])

    @shown
    def rival_hand_size(self) -> Array:
        return self._counts(self._of_rivals()["cards_held"])


class Rules(zombie.Rules):
    kernel = versus
    entry = entry
    game = Game
    mind = Mind
    observation = Observation
    most_power = MAX_POWER

    def __init__(self, prepared: Any) -> None:
        super().__init__(prepared)
        self._minds = new(Minds)
        self.minds = self._minds.sides

    def scenario(self, side: int) -> Any:
        return self.prepared.scenario.sides[side]

    def all_names(self, side: int) -> Any:
        return self.prepared.names[side]

    def state(self, games: Array, side: int) -> Array:
        return games["teams"]["state"][:, side]

    def names(self, side: int) -> SimpleNamespace:
        scenario, cards = self.scenario(side), self.all_names(side).cards
        kinds = np.flatnonzero(scenario.team_deck.count).max(initial=ABSENT) + 1
        team_cards = tuple(cards[row].name for row in scenario.team_cards[:kinds])
        return SimpleNamespace(**vars(super().names(side)), cards=team_cards)

    def begin(self, game: Any, seed: int, number: int) -> None:
        entry.begin_game(self.prepared.scenario, game, self._minds, seed, number)

    def winners(self, games: Array, slots: Array) -> Array:
        outcome = self.table(games, LIVING)["outcome"][slots]
        return np.select([outcome == Outcome.WON, outcome == Ending.LOST], [LIVING, ZOMBIE], ABSENT)

    def list_actions(self, side: int) -> ActionList:
        listed, names = super().list_actions(side), self.all_names(side)
        hero.add_attacks(listed, Verb.ATTACK_HEROES, names, MAX_POWER)
        listed.add(Decision.ACTION, Verb.DEVOUR_HERO)
        for kind in members(self.scenario(side).own_minions):
            minion = self.all_names(1 - side).enemies[kind]
            listed.add(Decision.ACTION, Verb.ADVANCE, kind, 0, minion)
        listed.add_each(Decision.TARGETS, Verb.PICK, list(map(spoken, Targets)))
        listed.add_each(Decision.BASE, Verb.PICK, names.zones, "zone")
        listed.add_each(Decision.REPLACEMENT, Verb.PICK, names.heroes)
        return listed
