"""Playing Z Wars by hand: options go by name, and the test says what the dice show.

    game = start().upgrade(weapon=2).move(6, 1)
    game.fight("hunt", 18, 12)  # the player's dice come to 18, and the Super Zombie's to 12

The box is the bundled one, but no character has a skill and no wave is rolled unless a test asks.
Each seat holds one blank Power Card, the Spare, so that play always stops before its move roll.
"""

from types import SimpleNamespace

from tests.rulesets.zwars.dice import loaded, unpacked
from tests.rulesets.zwars.invariants import UPGRADES, Inspector
from zsim.content.missions import open_mission
from zsim.kernel.choices import PART_BITS, PART_MASK
from zsim.kernel.layout import DIE_FACES
from zsim.kernel.native.records import fill, members, new, storage
from zsim.policy.loading import load_policy
from zsim.rulesets.zwars.engine import Player
from zsim.rulesets.zwars.layout.decisions import LOT_BITS, Decision, Verb
from zsim.rulesets.zwars.layout.limits import MAX_DICE
from zsim.rulesets.zwars.layout.reports import Happened
from zsim.rulesets.zwars.layout.state import Game, Stream
from zsim.rulesets.zwars.layout.words import Outcome, Stat
from zsim.rulesets.zwars.play.setup import reset
from zsim.rulesets.zwars.play.step import step
from zsim.rulesets.zwars.prepare import prepare

RESOURCES = ("awesomantium", "food", "gear", "hardware", "tools")
ALIKE = {"heroes.*.skills": []}
NO_WAVES = {"settings.waves.rolls": 0, "settings.waves.rolls_with_few": 0}


def prepared(changes=(), seats=2):
    return prepare(open_mission("z-wars", changes), seats)


def player(mission, *policies, seed=0):
    """The last policy plays the seats that are left."""
    names = [*policies, *policies[-1:] * mission.players][: mission.players]
    return Player(mission.scenario, [load_policy("zwars", name) for name in names], seed)


def played(mission, *policies, games, seed=0):
    """The kernel's columns of `games`, `rounds` and `heroes`."""
    rows = storage(player(mission, *policies, seed=seed).play(0, games))
    assert rows["games"]["count"] == games
    tables = {name: rows[name] for name in ("games", "rounds", "heroes")}
    return SimpleNamespace(**{name: _filled(table) for name, table in tables.items()})


def _filled(table):
    columns = (name for name in table.dtype.names if name != "count")
    return SimpleNamespace(**{name: table[name][: table["count"]].copy() for name in columns})


def events_of(game):
    return [
        SimpleNamespace(what=what, seat=seat, other=other, subject=subject, amount=amount)
        for what, seat, other, subject, amount in storage(game.log.events)[
            : game.log.count
        ].tolist()
    ]


def deck(*cards):
    """A change that makes these the Power Cards. One without a name is called Test."""
    return {"decks.power": [{"name": "Test"} | card for card in cards]}


def rule(**keys):
    """A change that gives the mission one special rule."""
    return {"rules": [{"name": "Test"} | keys]}


def start(changes=(), seats=2, waves=False):
    """At the first seat's actions in round 1, with every tracker empty."""
    changes = ALIKE | ({} if waves else NO_WAVES) | dict(changes)
    cards = changes.pop("decks.power", None)
    if cards is None:
        cards = open_mission("z-wars").document.data["decks"]["power"]
    cards = [*cards, {"name": "Spare", "count": seats}]
    session = Session(prepared({"decks.power": cards} | changes, seats))
    for seat in range(seats):
        session.deal("Spare", seat=seat)
    session.begin(6, *[1] * (seats - 1))
    while session.round == 0:
        session.do(session.options[0])
    for seat in range(seats):
        session.seat(seat).tracker[:] = 0
        session.seat(seat).resources[:] = 0
    return session.look_again()


class Session:
    """One game. Every step is followed by a check of the state's invariants."""

    def __init__(self, mission):
        self.prepared, self.game, self._inspector = mission, new(Game), Inspector(mission)
        self.state, self.names = self.game.state, [entry.name for entry in mission.entries]
        reset(mission.scenario, self.game, 0, 0)
        self.game.log.on = True

    def begin(self, *faces):
        """These are the dice of the roll for first player."""
        self.load(Stream.FIRST_PLAYER, *((1, face) for face in faces))
        return self._step(0)

    def load(self, stream, *rolls, stride=MAX_DICE):
        self.game.chance.streams[stream] = loaded(stride, *rolls)
        return self

    def do(self, *options):
        events = []
        for option in options:
            assert option in self.options, f"{option!r} is not among {self.options}"
            self._step(int(self.game.choices.options[self.options.index(option)]))
            events += self._events
        self._events = events
        return self

    def move(self, *faces):
        """End the actions, and roll these on the move dice."""
        self.load(Stream.MOVES, (len(faces), faces)).do("pass")
        assert self.rolls(Happened.MOVE_ROLL)[0] == list(faces)
        return self

    def fight(self, option, attack, defence):
        """The totals of the dice, before any Armor or bonus."""
        is_hunt, zombie = option == "hunt", self.prepared.mission.settings.super_zombies.dice
        opposing = zombie if is_hunt else self.stat("attack_dice", int(option[-1]))
        own = self.stat("attack_dice", self.state.active)
        self.load(Stream.FIGHTS, (own, attack), (opposing, defence)).do(option)
        rolls = [(len(faces), sum(faces)) for faces in self.rolls(Happened.FIGHT_ROLL)]
        assert rolls == [(own, attack), (opposing, defence)]
        return self

    def end_turn(self):
        """Decline all that is left of the turn, and put its tokens anywhere."""
        active, events = self.state.active, []
        while self.state.active == active and self.decision is not None:
            events += self.do(self.options[0])._events
        self._events = events
        return self

    def give(self, seat=0, **goods):
        for name, amount in goods.items():
            self.seat(seat).resources[RESOURCES.index(name)] += amount
        return self.look_again()

    def deal(self, *names, seat=0):
        """Move cards from the deck to a hand."""
        left, hand = self.game.secrets.deck.left, self.game.secrets.hands[seat]
        for card in map(self.names.index, names):
            for pile, change in ((left, -1), (hand, 1)):
                pile.count[card] += change
                pile.size += change
        fill(self.game.secrets.held[seat], hand.count[:].nonzero()[0])
        self.state.deck_size, self.seat(seat).hand_size = left.size, hand.size
        return self.look_again()

    def put_tokens(self, resource, face, stack, seat=0):
        self.seat(seat).tracker[RESOURCES.index(resource) * DIE_FACES + face - 1] = stack
        return self

    def upgrade(self, seat=0, **levels):
        """Hand a seat upgrades. No rule hears of it."""
        for key, count in levels.items():
            self.seat(seat).levels[UPGRADES.index(key)] += count
            self._add_stats(seat, self.names.index(key.title()), count)
        return self.look_again()

    def award(self, name, seat=0):
        """Hand a seat the last copy of a Super. No rule hears of it."""
        card = self.names.index(name)
        self.state.claimed[card] += 1
        fill(self.state.supers, set(members(self.state.supers)) - {card})
        fill(self.seat(seat).in_force, {*members(self.seat(seat).in_force), card})
        self.seat(seat).decider = card
        self._add_stats(seat, card, 1)
        return self.look_again()

    def trophies(self, count, seat=0):
        self.seat(seat).trophies += count
        self.state.super_zombies -= count
        return self.look_again()

    def _add_stats(self, seat, card, times):
        modify = self.prepared.entries[card].modify
        for stat in Stat:
            self.seat(seat).stats[stat] += times * getattr(modify, stat.name.lower())

    def look_again(self):
        """List the actions anew, after a change by hand."""
        if self.decision != Decision.ACTION:
            return self
        self.game.choices.count = 0
        return self._step(0)

    def _step(self, choice):
        self.game.log.count = 0
        step(self.prepared.scenario, self.game, choice)
        self._events = events_of(self.game)
        self._inspector.check(self.game)
        return self

    def log(self, *kinds):
        """The events of these kinds that the last call brought about."""
        return [event for event in self._events if event.what in kinds]

    def rolls(self, kind):
        return [unpacked(event.amount) for event in self.log(kind)]

    @property
    def decision(self):
        return Decision(self.game.choices.decision) if self.game.choices.count else None

    @property
    def asked(self):
        """The seat that decides."""
        return self.game.choices.seat

    @property
    def options(self):
        choices = self.game.choices
        return [self.name_of(option) for option in choices.options[: choices.count].tolist()]

    def offers(self, verb):
        return [option for option in self.options if option.startswith(verb)]

    def name_of(self, option):
        verb, subject, detail = (option >> PART_BITS * part & PART_MASK for part in range(3))
        word = Verb(verb).name.lower()
        match verb:
            case Verb.UPGRADE:
                return f"upgrade {UPGRADES[subject]}"
            case Verb.CLAIM | Verb.PLAY:
                return f"{word} {self.names[subject]}"
            case Verb.RAID | Verb.SEAT:
                return f"{word} {subject}"
            case Verb.SPACE:
                return f"{RESOURCES[subject // DIE_FACES]} {subject % DIE_FACES + 1}"
            case Verb.PAIR:
                return f"pair {subject} {detail}"
            case Verb.OFFER:
                lots = (divmod(lot, 1 << LOT_BITS) for lot in (subject, detail))
                return " for ".join(f"{count} {RESOURCES[kind]}" for count, kind in lots)
            case Verb.RESOURCE:
                return RESOURCES[subject]
        return word

    @property
    def round(self):
        return self.state.round

    @property
    def outcome(self):
        return Outcome(self.state.outcome).name.lower()

    def seat(self, seat=0):
        return self.state.seats[seat]

    def stat(self, key, seat=0):
        return int(self.seat(seat).stats[Stat[key.upper()]])

    def goods(self, seat=0):
        return {k: n for k, n in zip(RESOURCES, self.seat(seat).resources, strict=True) if n}

    def levels(self, seat=0):
        return {k: n for k, n in zip(UPGRADES, self.seat(seat).levels, strict=True) if n}

    def tokens(self, seat=0):
        return sum(self.seat(seat).tracker)

    def hand(self, seat=0):
        """Without the Spare."""
        counts = zip(self.names, self.game.secrets.hands[seat].count, strict=False)
        return [name for name, count in counts for _ in range(count) if name != "Spare"]

    def offered(self):
        """The cards that this game will count as having been on offer."""
        return sorted(self.names[card] for card in members(self.game.tally.offered))

    def in_force(self, seat=0):
        """Its Power Cards and Supers."""
        cards = (self.prepared.entries[n] for n in members(self.seat(seat).in_force))
        return [card.name for card in cards if card.kind in ("power", "super")]
