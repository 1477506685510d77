"""Z Wars' actions and observations."""

import itertools
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from zsim.kernel.layout import DIE_FACES, NONE
from zsim.kernel.native.records import members, new, storage
from zsim.lockstep import observation as base
from zsim.lockstep import rules
from zsim.lockstep.actions import ABSENT, ActionList, Array, spoken
from zsim.lockstep.kernels import zwars
from zsim.lockstep.observation import shown, unpacked
from zsim.rulesets.zwars.layout.decisions import LOT_BITS, Decision, Verb
from zsim.rulesets.zwars.layout.limits import MAX_LEVEL, RESOURCES, UPGRADES
from zsim.rulesets.zwars.layout.state import Game, Minds
from zsim.rulesets.zwars.layout.words import Resource, Stat, Upgrade
from zsim.rulesets.zwars.play import driver, step
from zsim.rulesets.zwars.tables import OUTCOMES

COLUMNS = "seat", "partner", "card", "upgrade", "resource", "face", "count", "price", "paid_in"
WITHOUT_A_SUBJECT = (
    (Decision.ACTION, Verb.PASS),
    (Decision.ACTION, Verb.BUY_CARD),
    (Decision.ACTION, Verb.TRADE),
    (Decision.FIGHT, Verb.PASS),
    (Decision.FIGHT, Verb.HUNT),
    (Decision.TERMS, Verb.PASS),
    (Decision.ANSWER, Verb.PASS),
    (Decision.ANSWER, Verb.ACCEPT),
)


class Options(base.Options):
    details = "needed", "chance"


class Observation(base.Observation):
    _options = Options

    @cached_property
    def _scenario(self) -> Array:
        return storage(self._batch.scenario)

    @cached_property
    def _seats(self) -> Array:
        return self._table["seats"][:, : self._scenario["players"]]

    def _cards_in(self, sets: Array) -> Array:
        return unpacked(sets, len(self.names.cards))

    def _lot(self, of_other: int) -> Array:
        """One side of the trade that this seat is asked to accept, by resource."""
        offer = self._take(self._table["offer"])
        lot = offer["lots"][np.arange(len(self)), offer["asked"] ^ of_other].astype(np.int32)
        count, resource = np.divmod(lot[:, None], 1 << LOT_BITS)
        return np.where(resource == np.arange(RESOURCES), count, 0)

    @shown
    def hero(self) -> Array:
        return self._counts(self._seats["character"])

    @shown
    def resources(self) -> Array:
        return self._counts(self._seats["resources"])

    @shown
    def tracker(self) -> Array:
        shape = len(self), self._seats.shape[1], RESOURCES, DIE_FACES
        return self._counts(self._seats["tracker"]).reshape(shape)

    @shown
    def levels(self) -> Array:
        return self._counts(self._seats["levels"])

    @shown
    def stats(self) -> Array:
        return self._counts(self._seats["stats"])

    @shown
    def trophies(self) -> Array:
        return self._counts(self._seats["trophies"])

    @shown
    def in_force(self) -> Array:
        return self._cards_in(self._take(self._seats["in_force"]))

    @shown
    def hand_size(self) -> Array:
        return self._counts(self._seats["hand_size"])

    @shown
    def hand(self) -> Array:
        """This seat's alone."""
        return self._counts(self._table["hand"]["count"][:, : len(self.names.cards)])

    @shown
    def supers_left(self) -> Array:
        return self._cards_in(self._take(self._table["supers"]))

    @shown
    def super_zombies(self) -> Array:
        return self._counts(self._table["super_zombies"])

    @shown
    def tokens(self) -> Array:
        return self._counts(self._table["tokens"])

    @shown
    def traders(self) -> Array:
        return self._counts(self._table["offer"]["seats"])

    @shown
    def to_give(self) -> Array:
        return self._lot(0)

    @shown
    def to_get(self) -> Array:
        return self._lot(1)

    @shown
    def upgrade_cost(self) -> Array:
        """Of this seat's next level of each upgrade, and nothing for one at its limit."""
        tracks, levels = self._scenario["upgrades"], self.levels[:, self._side]
        costs = tracks["costs"]["goods"][np.arange(UPGRADES), levels.clip(max=MAX_LEVEL - 1)]
        return np.where((levels < tracks["limit"])[..., None], costs, 0).astype(np.int32)

    @shown
    def card_cost(self) -> Array:
        """Of each Super."""
        return self._scenario["cards"]["cost"]["goods"][: len(self.names.cards)].astype(np.int32)

    @shown
    def winning(self) -> Array:
        """The Supers that count toward victory."""
        return self._cards_in(self._scenario["winning"])


def _add_offers(listed: ActionList, most: int) -> None:
    lots = list(itertools.product(Resource, range(1, most + 1)))
    for (given, count), (taken, price) in itertools.product(lots, lots):
        if given != taken:
            parts = given | count << LOT_BITS, taken | price << LOT_BITS
            about = f"{count} {spoken(given)} for {price} {spoken(taken)}"
            columns = {"resource": given, "count": count, "paid_in": taken, "price": price}
            listed.add(Decision.TERMS, Verb.OFFER, *parts, about, **columns)


def _add_spaces(listed: ActionList, decision: Decision) -> None:
    spaces = itertools.product(Resource, range(1, DIE_FACES + 1))
    for space, (resource, face) in enumerate(spaces):
        about = f"{spoken(resource)} {face}"
        listed.add(decision, Verb.SPACE, space, 0, about, resource=resource, face=face)


class Rules(rules.Rules):
    kernel = zwars
    entry = step
    game = Game
    decisions = Decision
    observation = Observation
    outcomes = OUTCOMES

    def __init__(self, prepared: Any) -> None:
        super().__init__(prepared)
        self._minds = new(Minds)
        self.minds = self._minds.seats

    def names(self, side: int) -> SimpleNamespace:
        return SimpleNamespace(
            heroes=self.prepared.roster,
            cards=tuple(entry.name for entry in self.prepared.entries),
            resources=tuple(map(spoken, Resource)),
            upgrades=tuple(map(spoken, Upgrade)),
            stats=tuple(map(spoken, Stat)),
        )

    def begin(self, game: Any, seed: int, number: int) -> None:
        driver.begin_game(self.prepared.scenario, game, self._minds, seed, number)

    def table(self, games: Array, side: int) -> Array:
        return games["state"]

    def winners(self, games: Array, slots: Array) -> Array:
        winners = games["state"]["winner"][slots]
        return np.where(winners == NONE, ABSENT, winners)

    def list_actions(self, side: int) -> ActionList:
        scenario, seats, names = self.prepared.scenario, self.prepared.sides, self.names(side)
        listed = ActionList(*COLUMNS)
        for decision, verb in WITHOUT_A_SUBJECT:
            listed.add(decision, verb)
        listed.add_each(Decision.ACTION, Verb.UPGRADE, names.upgrades, "upgrade")
        listed.add_each(Decision.ACTION, Verb.PLAY, names.cards[: scenario.power_cards], "card")
        for card in members(scenario.supers):
            listed.add(Decision.ACTION, Verb.CLAIM, card, 0, names.cards[card], card=card)
        listed.add_each(Decision.FIGHT, Verb.RAID, seats, "seat")
        listed.add_each(Decision.RIVAL, Verb.SEAT, seats, "seat")
        for one, other in itertools.permutations(range(len(seats)), 2):
            about = f"{seats[one]} and {seats[other]}"
            listed.add(Decision.PARTNERS, Verb.PAIR, one, other, about, seat=one, partner=other)
        for decision in (Decision.GAIN, Decision.STEAL, Decision.LOSE):
            listed.add_each(decision, Verb.RESOURCE, names.resources, "resource")
        _add_spaces(listed, Decision.PLACE)
        _add_spaces(listed, Decision.LOSE_TOKEN)
        _add_offers(listed, scenario.largest_lot)
        return listed
