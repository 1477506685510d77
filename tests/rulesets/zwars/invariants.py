"""All that must hold of a game of Z Wars between two steps."""

from collections import Counter

from tests.rulesets.common.invariants import Inspector as Shared
from tests.rulesets.common.invariants import cards, listed, whole
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import storage
from zsim.rulesets.zwars.layout.words import Outcome, Stat

UPGRADES = ("armor", "speed", "weapon")
COUNTS = ("collected", "upgrades", "cards_played", "trades", "hunts", "trophies", "raids")


class Inspector:
    """Checks games of one mission. It reads the content, and neither scenario nor kernel code."""

    def __init__(self, prepared):
        self.prepared, self.players = prepared, prepared.players
        self.settings, self.entries = prepared.mission.settings, prepared.entries
        self.kinds = {
            kind: {n for n, entry in enumerate(self.entries) if entry.kind == kind}
            for kind in ("power", "super", "rule", "skill")
        }
        self.winning = {n for n in self.kinds["super"] if self.entries[n].spec.kind != "item"}

    def check(self, game):
        game = storage(game)
        state = game["state"]
        seats = state["seats"][: self.players]
        Shared._check_choices(state, game["choices"])
        assert len(set(seats["character"].tolist())) == self.players
        for seat in seats:
            self._check_holdings(seat)
            self._check_stats(seat)
        self._check_prizes(state, seats)
        self._check_power_cards(state, seats, game["secrets"], game["choices"])
        self._check_ending(state, seats)
        self._check_tallies(state, seats, game["tally"])
        popped = state["agenda"]["frames"][state["agenda"]["depth"] :].tobytes()
        assert popped == bytes(len(popped))
        assert min(state[name] for name in ("hunts", "raids", "either", "unfought", "offers")) >= 0

    def _check_holdings(self, seat):
        assert seat["resources"].min() >= 0
        assert 0 <= seat["tracker"].min() <= seat["tracker"].max() <= self.settings.tracker.stack
        for key, level in zip(UPGRADES, seat["levels"], strict=True):
            assert 0 <= level <= getattr(self.settings.limits, key)
        owner, in_force = self.prepared.roster[seat["character"]], set(listed(seat["in_force"]))
        skills = {n for n in self.kinds["skill"] if self.entries[n].owner == owner}
        assert in_force - self.kinds["power"] - self.kinds["super"] == skills | self.kinds["rule"]

    def _check_stats(self, seat):
        parts = [self.entries[card].modify for card in listed(seat["in_force"])]
        for key, level in zip(UPGRADES, seat["levels"], strict=True):
            parts += [e.modify for e in self.entries if e.place == ("upgrades", key)] * level
        for stat in Stat:
            key = stat.name.lower()
            start = getattr(self.settings.start, key, 0)
            assert seat["stats"][stat] == start + sum(getattr(part, key) for part in parts)

    def _check_prizes(self, state, seats):
        zombies = self.players + self.settings.super_zombies.beyond_seats
        assert 0 <= state["super_zombies"] == zombies - seats["trophies"].sum()
        held = Counter(card for seat in seats for card in listed(seat["in_force"]))
        for card in self.kinds["super"]:
            assert held[card] == state["claimed"][card] <= self.entries[card].copies
            assert held[card] < self.entries[card].copies or card not in listed(state["supers"])

    def _check_power_cards(self, state, seats, secrets, choices):
        found = whole(secrets["deck"])
        for seat, hand, held in zip(seats, secrets["hands"], secrets["held"], strict=False):
            assert listed(held) == list(cards(hand))
            assert seat["hand_size"] == hand["size"]
            found += cards(hand) + Counter(set(listed(seat["in_force"])) & self.kinds["power"])
        assert found == +Counter({n: self.entries[n].copies for n in self.kinds["power"]})
        assert state["deck_size"] == secrets["deck"]["left"]["size"]
        assert cards(state["discards"]) == cards(secrets["deck"]["discards"])
        own = cards(secrets["hands"][choices["seat"]]) if choices["count"] else Counter()
        assert cards(state["hand"]) == own

    def _check_ending(self, state, seats):
        goal, outcome = self.settings.victory, Outcome(state["outcome"])
        crowns = [self.winning & set(listed(seat["in_force"])) for seat in seats]
        winners = [
            number
            for number, seat in enumerate(seats)
            if seat["trophies"] >= goal.trophies and len(crowns[number]) >= goal.supers
        ]
        assert winners == ([] if state["winner"] == NONE else [state["winner"]])
        assert (outcome == Outcome.WON) == (winners == [0])
        assert (outcome in (Outcome.WON, Outcome.LOST)) == bool(winners)
        assert all(seats[n]["decider"] in (crowns[n] if goal.supers else {NONE}) for n in winners)
        assert state["round"] <= self.prepared.mission.round_limit
        if outcome == Outcome.ROUND_LIMIT:
            assert state["round"] == self.prepared.mission.round_limit
        has_hope = any(map(self._has_hope, [state] * self.players, seats, crowns))
        assert has_hope == (outcome != Outcome.STALEMATE)

    def _has_hope(self, state, seat, crowns):
        """Whether the seat would win, were it to take all that is left."""
        trophies, goal = seat["trophies"] + state["super_zombies"], self.settings.victory
        left = self.winning & set(listed(state["supers"]))
        crowns = crowns | {n for n in left if self.entries[n].spec.needs.trophies <= trophies}
        return trophies >= goal.trophies and len(crowns) >= goal.supers

    def _check_tallies(self, state, seats, tally):
        by_seat, by_round = tally["seats"][: self.players], tally["rounds"][: state["round"] + 1]
        for name in COUNTS:
            seats_in_one = 2 if name == "trades" else 1
            assert by_seat[name].sum() == seats_in_one * by_round[name].sum()
        assert (by_seat["trophies"] <= by_seat["hunts"]).all()
        assert (seats["raids_won"] <= by_seat["raids"]).all()
        assert (seats["cards_played"] == by_seat["cards_played"]).all()
