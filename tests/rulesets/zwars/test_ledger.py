"""A naive referee reads the log of whole games, and keeps its own books by the printed rules."""

from collections import Counter

import pytest

from tests.rulesets.zwars.dice import unpacked
from tests.rulesets.zwars.harness import events_of, played, player, prepared
from zsim.rulesets.zwars.layout.reports import Happened

PRINTED_ONLY = {"heroes.*.skills": [], "decks.power": [], "spoils": {}, "supers.*.blank": True}
ARMOR, SPEED, WEAPON = range(3)
GAMES = 15


class Referee:
    """Each method takes the event of its name."""

    def __init__(self, seats):
        self.goods = [[0] * 5 for _ in range(seats)]
        self.levels = [[0] * 3 for _ in range(seats)]
        self.trackers = [Counter() for _ in range(seats)]
        self.trophies, self.seen = [0] * seats, Counter()
        self.due, self.is_new_tracker = None, False

    def read(self, event):
        name = Happened(event.what).name.lower()
        self.seen[name] += 1
        if name in ("trophy", "won_raid", "defeated", "downgraded", "lost_token"):
            assert (name, event.seat) == self.due
            self.due = None
        elif name != "over":
            assert self.due is None
        getattr(self, name, lambda event: None)(event)

    def wave(self, event):
        for goods, tracker in zip(self.goods, self.trackers, strict=True):
            for resource, face in enumerate(unpacked(event.amount)):
                goods[resource] += tracker[resource, face]

    def paid(self, event):
        self.goods[event.seat][event.subject] -= event.amount

    def upgraded(self, event):
        self.levels[event.seat][event.subject] += 1

    def offered(self, event):
        self.offer = event
        self.to_agree = {event.seat, event.other} - {self.active}

    def accepted(self, event):
        self.to_agree.remove(event.seat)
        one, other = self.offer.seat, self.offer.other
        sides = ((one, other, self.offer.subject), (other, one, self.offer.amount))
        for giver, taker, lot in () if self.to_agree else sides:
            self.goods[giver][lot % 8] -= lot // 8
            self.goods[taker][lot % 8] += lot // 8

    def turn(self, event):
        self.active = event.seat

    def move_roll(self, event):
        self.dice, self.is_new_tracker, self.attacked = unpacked(event.amount), True, set()
        assert len(self.dice) == 2 + self.levels[event.seat][SPEED]
        assert event.subject == sum(self.dice)

    def hunt(self, event):
        self.dice.remove(6)
        self.fighters, self.totals = (event.seat, None), []

    def raid(self, event):
        self.dice.remove(5)
        assert event.other not in self.attacked
        self.attacked.add(event.other)
        self.fighters, self.totals = (event.seat, event.other), []

    def fight_roll(self, event):
        roller, other = self.fighters[:: -1 if self.totals else 1]
        faces = unpacked(event.amount)
        assert len(faces) == (6 if roller is None else 1 + 2 * self.levels[roller][WEAPON])
        self.totals.append(sum(faces) - (0 if other is None else 2 * self.levels[other][ARMOR]))
        if len(self.totals) == 2:
            victory = "trophy" if roller is None else "won_raid"
            self.due = victory if self.totals[0] > self.totals[1] else "defeated", other

    def trophy(self, event):
        self.trophies[event.seat] += 1

    def defeated(self, event):
        self.dice = []
        if self.fighters[1] is None:
            self.due = "downgraded" if any(self.levels[event.seat]) else "lost_token", event.seat

    def downgraded(self, event):
        levels = self.levels[event.seat]
        levels[next(each for each in (ARMOR, SPEED, WEAPON) if levels[each])] -= 1

    def placed(self, event):
        if self.is_new_tracker:
            self.trackers[event.seat], self.is_new_tracker = Counter(), False
        for face, stack in enumerate(event.amount.to_bytes(6, "little"), 1):
            self.trackers[event.seat][event.other, face] = stack


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_referee_agrees_with_every_fight_and_with_the_position_at_the_end(seats):
    mission, policies, seen = prepared(PRINTED_ONLY, seats), ("veteran", "random"), Counter()
    rows, watcher = played(mission, *policies, games=GAMES).heroes, player(mission, *policies)
    for number in range(GAMES):
        referee = Referee(seats)
        for game in watcher.watch(number):
            for event in events_of(game):
                referee.read(event)
        ends = game.state.seats[:seats]
        assert [seat.resources[:].tolist() for seat in ends] == referee.goods
        assert [seat.levels[:].tolist() for seat in ends] == referee.levels
        own = rows.game == number
        assert rows.trophies[own].tolist() == referee.trophies
        for column, event in (("hunts", "hunt"), ("raids", "raid"), ("upgrades", "upgraded")):
            assert getattr(rows, column)[own].sum() == referee.seen[event]
        seen += referee.seen
    assert min(seen[name] for name in ("accepted", "won_raid", "downgraded", "lost_token")) > 0
