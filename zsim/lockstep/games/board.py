"""What every game on a board shows."""

from functools import cached_property
from types import SimpleNamespace
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from zsim.kernel.layout import UNSEEN
from zsim.kernel.native.records import Record, new, storage
from zsim.lockstep.actions import ABSENT, Array
from zsim.lockstep.layout import FAR
from zsim.lockstep.observation import Observation, Options, first_of, shown, unpacked
from zsim.lockstep.rules import Rules
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.words import Outcome

STEPS = Verb.MOVE, Verb.CARRY, Verb.CALL_ELEVATOR, Verb.RIDE_ELEVATOR


class BoardOptions(Options):
    details: ClassVar[tuple[str, ...]] = "needed", "dice", "accuracy"

    @shown
    def zone(self) -> Array:
        """Where it leads or aims: behind a door, or at a chosen hero. Else the decision's zone."""
        seen, row = self._seen, self.row
        here, named = seen.zone[row], seen.actions.zone[self.action]
        zones: Array = np.where(named == ABSENT, here, named)
        at_hero = np.flatnonzero(self.seat != ABSENT)
        zones[at_hero] = seen.hero_zone[row[at_hero], self.seat[at_hero]]
        at_door = np.flatnonzero(self.verb == Verb.OPEN)
        gates = seen._scenario["ground"]["gates"][self.subject[at_door]]
        zones[at_door] = gates["a"] + gates["b"] - here[at_door]
        return zones


class BoardObservation(Observation):
    _options: ClassVar[type[Options]] = BoardOptions

    @cached_property
    def _rules(self) -> "BoardRules":
        rules = self._batch.rules
        assert isinstance(rules, BoardRules)
        return rules

    @cached_property
    def _scenario(self) -> Array:
        return storage(self._rules.scenario(self._side))

    @cached_property
    def _heroes(self) -> Array:
        return self._table["heroes"][:, : self._scenario["players"]]

    @cached_property
    def _zones(self) -> int:
        return len(self.names.zones)

    def _sites(self, side: int) -> Array:
        return self._rules.state(self._batch.games, side)["field"]["sites"][:, : self._zones]

    def _members(self, name: str, size: int) -> Array:
        return unpacked(self._take(self._table[name]), size)

    def _by_zone(self, zones: Array, is_there: Array) -> Array:
        """How many things each zone holds, given the zone of each and whether it counts."""
        rows, things = np.nonzero(is_there)
        places = rows * self._zones + np.broadcast_to(zones, is_there.shape)[rows, things]
        counts = np.bincount(places, minlength=len(self) * self._zones)
        return counts.reshape(len(self), self._zones).astype(np.int32)

    def _of_kinds(self, name: str) -> Array:
        return self._scenario["enemies"][name][: len(self.names.enemies)].astype(np.int32)

    @shown
    def zone(self) -> Array:
        return self._numbers(self._batch.games["choices"]["zone"])

    @shown
    def danger(self) -> Array:
        return self._counts(self._table["danger"])

    @shown
    def goal(self) -> Array:
        return self._counts(self._table["goal"])

    @shown
    def hero(self) -> Array:
        return self._counts(self._heroes["character"])

    @shown
    def hero_zone(self) -> Array:
        return self._numbers(self._heroes["zone"])

    @shown
    def health(self) -> Array:
        return self._counts(self._heroes["health"])

    @shown
    def xp(self) -> Array:
        return self._counts(self._heroes["xp"])

    @shown
    def actions_left(self) -> Array:
        return self._counts(self._heroes["actions"])

    @shown
    def yet_to_play(self) -> Array:
        return self._members("waiting", self._heroes.shape[1])

    @shown
    def heroes(self) -> Array:
        return self._by_zone(self.hero_zone, self.hero_zone != ABSENT)

    @shown
    def enemies(self) -> Array:
        return self._counts(self._sites(self._side)["count"][..., : len(self.names.enemies)])

    @shown
    def crowd(self) -> Array:
        """The enemies of all kinds."""
        return self._counts(self._sites(self._side)["crowd"])

    @shown
    def toughness(self) -> Array:
        return self._of_kinds("toughness")

    @shown
    def enemy_actions(self) -> Array:
        return self._of_kinds("actions")

    @shown
    def enemy_wounds(self) -> Array:
        return self._of_kinds("wounds")

    @shown
    def objectives(self) -> Array:
        zones = self._scenario["objectives"]["zone"]
        return self._by_zone(zones, self._members("objectives", len(zones)))

    @shown
    def spawn_points(self) -> Array:
        zones = self._take(self._table["spawn_zones"])
        return self._by_zone(zones, self._members("spawn_points", zones.shape[1]))

    @shown
    def adjacent(self) -> Array:
        """Whether the second zone is one open step from the first."""
        return unpacked(self._take(self._sites(self._side)["exits"]), self._zones)

    @shown
    def range(self) -> Array:
        """Along the line of sight from the decision's zone, or FAR."""
        self._check_is_current()
        ranges = self._sites(self._side)["range"][self._slots, self.zone, : self._zones]
        is_seen = (ranges != UNSEEN) & (self.zone != ABSENT)[:, None]
        return np.where(is_seen, ranges.astype(np.int32), FAR)

    @shown
    def goal_zones(self) -> Array:
        """Where this hero, or else any, can now do something that the goals need."""
        return unpacked(self._survey[0]["targets"], self._zones)

    def distance_to(self, zones: ArrayLike) -> Array:
        """The actions that it takes from each zone to the nearest of `zones`, enemies aside.

        `zones` is true or false for each zone, or for each row and zone.
        """
        if (
            "goal_zones" in vars(self) and zones is self.goal_zones
        ):  # finding them has charted the way
            return self._survey[0]["distance"][:, : self._zones].astype(np.int32)
        marks, shape = np.asarray(zones), (len(self), self._zones)
        if marks.dtype != bool or marks.shape not in (shape, shape[1:]):
            given = f"{marks.dtype} of shape {marks.shape}"
            raise ValueError(f"the zones are {given}, and must be true or false, as `crowd > 0` is")
        rows, batch = self._blank_rows(), self._batch
        packed = np.packbits(marks, axis=-1, bitorder="little")
        rows["targets"].view(np.uint8)[:, : packed.shape[-1]] = packed
        if len(self):
            table = batch.scenario, first_of(batch.games)
            batch.rules.kernel.chart_rows(*table, first_of(rows), len(rows))
        return rows["distance"][:, : self._zones].astype(np.int32)

    def leads_to(self, zones: ArrayLike) -> Array:
        """For each option, whether it is a step or a door on a shortest way to the nearest."""
        distance, options = self.distance_to(zones), self.options
        saved = distance[options.row, self.zone[options.row]] - distance[options.row, options.zone]
        is_step = np.isin(options.verb, STEPS) | (options.decision == Decision.DASH)
        return np.asarray(is_step & (saved > 0) | (options.verb == Verb.OPEN) & (saved > 1))


class BoardRules(Rules):
    """A co-operative game, which has one side."""

    decisions = Decision
    mind: ClassVar[type[Record]]
    named: ClassVar[tuple[str, ...]] = "zones", "heroes", "enemies", "rules", "goals"

    def __init__(self, prepared: Any) -> None:
        super().__init__(prepared)
        self.minds = [new(self.mind)]
        self.outcomes = self.all_names(0).outcomes

    def scenario(self, side: int) -> Any:
        return self.prepared.scenario

    def all_names(self, side: int) -> Any:
        return self.prepared.names

    def state(self, games: Array, side: int) -> Array:
        return games["state"]

    def names(self, side: int) -> SimpleNamespace:
        return SimpleNamespace(**{name: getattr(self.all_names(side), name) for name in self.named})

    def begin(self, game: Any, seed: int, number: int) -> None:
        self.entry.begin_game(self.prepared.scenario, game, self.minds[0], 0, seed, number)

    def table(self, games: Array, side: int) -> Array:
        return self.state(games, side)["table"]

    def winners(self, games: Array, slots: Array) -> Array:
        return np.where(self.table(games, 0)["outcome"][slots] == Outcome.WON, 0, ABSENT)
