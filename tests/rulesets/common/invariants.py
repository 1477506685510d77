"""All that must hold of a game between two steps, whatever its rules."""

from abc import ABC, abstractmethod
from collections import Counter

import numpy as np

from zsim.kernel.layout import NONE, UNSEEN
from zsim.kernel.native.records import storage
from zsim.rulesets.common.layout.state import Task
from zsim.rulesets.common.layout.words import Outcome

LEVEL_XP = (7, 19, 43)


def bits(words):
    """A stored set as one integer."""
    return int.from_bytes(words.tobytes(), "little")


def listed(words):
    value = bits(words)
    return [number for number in range(value.bit_length()) if value >> number & 1]


def flags(sets, width):
    """An array of stored sets as rows of booleans."""
    as_bytes = np.ascontiguousarray(sets).view(np.uint8)
    return np.unpackbits(as_bytes, axis=-1, bitorder="little")[..., :width].astype(bool)


def cards(pile):
    assert pile["count"].min() >= 0
    assert pile["count"].sum() == pile["size"]
    return Counter({card: n for card, n in enumerate(pile["count"].tolist()) if n})


def whole(deck):
    return cards(deck["left"]) + cards(deck["discards"])


def filed_rounds(table, tally):
    """The tallies of setup and of the rounds that are over."""
    return tally["rounds"][: table["round"] + (table["outcome"] != Outcome.PLAYING)]


class Inspector(ABC):
    """Checks games of one mission. It reads the board and the scenario, and no kernel code."""

    def __init__(self, prepared):
        self.board, self.players = prepared.board, prepared.players
        self.scenario = storage(prepared.scenario)
        self._geometries = {}

    @abstractmethod
    def _check_own(self, table, field, frames, tally):
        """What only this game has, its decks apart."""

    @abstractmethod
    def _check_decks(self, table, field, frames):
        """Every card is somewhere."""

    def _fled(self, table, tally):
        """The figures that left the board alive: in each round's row so far, and in `now`."""
        return 0, 0

    def check(self, game):
        game = storage(game)
        state = game["state"]
        table, field = state["table"], state["field"]
        frames = state["agenda"]["frames"][: state["agenda"]["depth"]]
        self._check_figures(table, field)
        self._check_geometry(table, field)
        self._check_heroes(table)
        self._check_rules(table, field)
        self._check_markers(table)
        self._check_choices(table, game["choices"])
        self._check_tallies(table, field, game["tally"])
        self._check_own(table, field, frames, game["tally"])
        if table["outcome"] != Outcome.RUNAWAY:  # a full agenda has lost a frame
            self._check_agenda(state, frames)
            self._check_decks(table, field, frames)

    def _check_figures(self, table, field):
        sites, zones = field["sites"], len(self.board.zones)
        counts = sites["count"][:zones]
        population = counts.sum(axis=0)
        assert counts.min() >= 0
        assert not sites["count"][zones:].any()
        assert (field["population"] == population).all()
        assert (sites["crowd"][:zones] == counts.sum(axis=1)).all()
        assert (flags(sites["kinds"][:zones], len(population)) == (counts > 0)).all()
        assert (flags(field["where"], zones) == (counts > 0).T).all()
        assert listed(field["kinds"]) == np.flatnonzero(population).tolist()
        assert listed(field["occupied"]) == np.flatnonzero(counts.sum(axis=1)).tolist()
        assert not any(self.board.zones[zone].blocked for zone in listed(field["occupied"]))
        assert (population <= self.scenario["enemies"]["figures"]).all()

    def _geometry(self, opened):
        """The exits, the exits with every window open, and the ranges, from the board alone."""
        board, size = self.board, len(self.board.zones)
        exits, windows = np.zeros((size, size), bool), np.zeros((size, size), bool)
        for a, b in board.links:
            exits[a, b] = exits[b, a] = True
        for number, gate in enumerate(board.gates):
            if number in opened or gate.kind == "window":
                passages = exits if number in opened else windows
                passages[gate.a, gate.b] = passages[gate.b, gate.a] = True
        ranges = np.full((size, size), UNSEEN)
        np.fill_diagonal(ranges, 0)
        for line in board.sight:
            if line.gates <= opened:
                ranges[line.a, line.b] = min(ranges[line.a, line.b], line.range)
        return exits, exits | windows, ranges

    def _check_geometry(self, table, field):
        opened, size = frozenset(listed(field["open"])), len(self.board.zones)
        if opened not in self._geometries:
            self._geometries[opened] = self._geometry(opened)
        exits, breaches, ranges = self._geometries[opened]
        sites = field["sites"][:size]
        assert (flags(sites["exits"], size) == exits).all()
        assert (flags(sites["breaches"], size) == breaches).all()
        assert (sites["range"][:, :size] == ranges).all()
        assert (flags(sites["sight"], size) == (ranges != UNSEEN)).all()
        reaches = np.arange(sites["nearer"].shape[1])[:, None]
        assert (flags(sites["nearer"], size) == (ranges[:, None] < reaches)).all()
        for number, gate in enumerate(self.board.gates):
            assert number in opened or not gate.open or gate.kind == "elevator"

    def _check_heroes(self, table):
        heroes = table["heroes"][: self.players]
        on_board, escaped, eliminated = (
            listed(table[name]) for name in ("on_board", "escaped", "eliminated")
        )
        assert sorted(on_board + escaped + eliminated) == list(range(self.players))
        assert set(listed(table["waiting"])) <= set(on_board) - {int(table["active"])}
        assert len(set(heroes["character"].tolist())) == self.players
        for seat, hero in enumerate(heroes):
            assert 0 <= hero["health"] <= self.scenario["roster"][hero["character"]]["health"]
            assert (hero["health"] == 0) == (seat in eliminated)
            assert (hero["zone"] != NONE) == (seat in on_board)
            assert hero["zone"] == NONE or not self.board.zones[hero["zone"]].blocked
            assert hero["actions"] >= 0
            assert hero["level"] == sum(hero["xp"] >= xp for xp in LEVEL_XP)
            assert set(np.flatnonzero(hero["boosts"].any(axis=0))) <= set(listed(hero["boosted"]))

    def _check_rules(self, table, field):
        scenario = self.scenario
        abilities = scenario["enemies"]["rules"][field["population"] > 0]
        assert (table["rules"] == np.bitwise_or.reduce([scenario["table_rules"], *abilities])).all()
        for holder in (table, *table["heroes"][: self.players]):
            rules = scenario["rules"][listed(holder["rules"])]
            changed = np.flatnonzero(rules["modifiers"].any(axis=0)).tolist()
            assert listed(holder["concerns"]["triggers"]) == np.unique(rules["trigger"]).tolist()
            assert listed(holder["concerns"]["stats"]) == changed
        locks = scenario["rules"][listed(table["locks"])]
        for name in ("locked_gates", "locked_objectives", "locked_tokens"):
            assert (table[name] == np.bitwise_or.reduce(locks[name])).all()

    def _check_markers(self, table):
        left, taken = listed(table["objectives"]), listed(table["taken"])
        assert len(left) + len(taken) == self.scenario["objective_count"]
        assert not set(left) & set(taken) - set(listed(self.scenario["hidden_objectives"]))
        assert not bits(table["spawn_points"]) & bits(table["removed_spawn_points"])
        assert table["round"] <= self.scenario["round_limit"]

    @staticmethod
    def _check_choices(table, choices):
        options = choices["options"][: choices["count"]].tolist()
        assert len(set(options)) == len(options)
        assert len(options) >= 2 if table["outcome"] == Outcome.PLAYING else not options

    @staticmethod
    def _check_agenda(state, frames):
        popped = state["agenda"]["frames"][len(frames) :].tobytes()
        assert popped == bytes(len(popped))
        assert frames["task"][0] == Task.ROUND
        assert state["bands"]["count"] == 0 or int(Task.ACTIVATION) in frames["task"]

    def _check_tallies(self, table, field, tally):
        is_over = table["outcome"] != Outcome.PLAYING
        rows, now = filed_rounds(table, tally), tally["now"]
        fled, fled_now = self._fled(table, tally)
        gone = np.sum(fled) + fled_now
        placed = self.scenario["placements"]["count"].sum()
        standing = placed + np.cumsum(rows["spawned"] - rows["killed"] - fled)
        assert (rows["enemies"] == standing).all()

        def total(name):
            return rows[name].sum() + now[name]

        assert field["population"].sum() == placed + total("spawned") - total("killed") - gone
        assert total("killed") == table["kills"].sum() >= tally["heroes"]["kills"].sum()
        assert total("wounds") == tally["heroes"]["wounds"].sum()
        toughness = self.scenario["enemies"]["toughness"].astype(int)
        groups = self.scenario["placements"]
        came = (toughness[groups["kind"]] * groups["count"]).sum()
        came += total("toughness_in") + total("toughness_other")
        # What is neither on the board nor removed by a hero fled or fell to a rule, a point or more
        # each.
        unclaimed = came - total("toughness_out") - (field["population"] * toughness).sum()
        by_rules = total("killed") - tally["heroes"]["kills"].sum() + gone
        assert by_rules <= unclaimed <= by_rules * toughness.max()
        assert rows["completed"][1 : -1 if is_over else None].all()
