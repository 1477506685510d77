"""The events of a game of Z Wars as sentences."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from zsim.kernel import layout
from zsim.kernel.layout import DIE_FACES, FACE_BITS, NONE
from zsim.rulesets.camera import Camera
from zsim.rulesets.film import Card, Detail, Die
from zsim.rulesets.protocol import Story
from zsim.rulesets.script import DETAIL, Script
from zsim.rulesets.zwars.layout.decisions import LOT_BITS
from zsim.rulesets.zwars.layout.reports import STACK_BITS, Happened
from zsim.rulesets.zwars.layout.state import Game
from zsim.rulesets.zwars.layout.words import Outcome
from zsim.rulesets.zwars.marks import (
    LEGEND,
    RESOURCE_NAMES,
    UPGRADE_NAMES,
    draw_position,
    listed,
    row_text,
)
from zsim.rulesets.zwars.prepare import Prepared
from zsim.rulesets.zwars.tables import OUTCOMES
from zsim.text import counted

DEPTHS = {Happened.ROUND: 0, Happened.FIRST_TURN: 1, Happened.TURN: 1, Happened.OVER: 1}
JOINED = (Happened.GAINED, Happened.PAID, Happened.PLACED)
"""A run of one of these, for one seat, makes one sentence."""

# A name in braces is a method of `Words`, which reads it from the event.
SENTENCES = {
    Happened.SEATED: "Seat {number} plays {player}.",
    Happened.FIRST_ROLL: "{player} rolls {amount} to go first.",
    Happened.FIRST_TURN: "The First Turn, which {player} starts",
    Happened.ROUND: "Round {amount}",
    Happened.TURN: "{player}'s turn (seat {number})",
    Happened.WAVE: "Zombie Wave: {resource_faces}.",
    Happened.OWN_ROLL: "{player} rolls alone: {resource_faces}.",
    Happened.GAINED: "{player} collects {goods}.",
    Happened.UPGRADED: "{player} goes up to {upgrade} {amount}.",
    Happened.DREW: "{player} draws {card}.",
    Happened.PLAYED: "{player} plays {card}.",
    Happened.EARNED: "{player} earns the Super {card}.",
    Happened.PAID: "{player} pays {goods}.",
    Happened.RULE: "{card} applies for {player}.",
    Happened.OFFERED: "On offer: {given} from {player}, for {taken} from {other}.",
    Happened.REFUSED: "{player} refuses.",
    Happened.ACCEPTED: "{player} accepts.",
    Happened.MOVE_ROLL: "{player} rolls {faces} to move, for {tokens}.",
    Happened.HUNT: "{player} fights a Super Zombie.",
    Happened.RAID: "{player} attacks {other}.",
    Happened.FIGHT_ROLL: "{fighter} rolls {faces}: {total}.",
    Happened.TROPHY: "{player} wins, and has {trophies}.",
    Happened.WON_RAID: "{player} wins the fight.",
    Happened.DEFEATED: "{player} is defeated, and may not attack again in this turn.",
    Happened.UNHARMED: "{player} is defeated, but is indestructible.",
    Happened.DOWNGRADED: "{player} goes down to {upgrade} {amount}.",
    Happened.LOST_TOKEN: "{player} loses a Z Token from {space}.",
    Happened.LOST: "{player} discards 1 {resource}.",
    Happened.STOLE: "{player} takes 1 {resource} from {other}.",
    Happened.STOLE_CARD: "{player} takes {card} from {other}.",
    Happened.PLACED: "{player} puts Z Tokens on {rows}.",
    Happened.OVER: "{ending}",
}
ENDINGS = {
    Outcome.STALEMATE: "Nobody can win any more.",
    Outcome.ROUND_LIMIT: "Nobody has won by the round limit.",
    Outcome.RUNAWAY: "The turn would never end, so the game is stopped.",
}
SEQUELS = {
    Happened.GAINED,
    Happened.REFUSED,
    Happened.ACCEPTED,
    Happened.FIGHT_ROLL,
    Happened.TROPHY,
    Happened.WON_RAID,
    Happened.DEFEATED,
    Happened.UNHARMED,
    Happened.DOWNGRADED,
    Happened.LOST_TOKEN,
    Happened.LOST,
    Happened.STOLE,
    Happened.STOLE_CARD,
}
"""What follows from an earlier event, and shares its frame."""
DECKS = {Happened.DREW: "Power Card", Happened.PLAYED: "Power Card", Happened.EARNED: "Super"}


def tell(prepared: Prepared, steps: Iterable[Game], camera: Camera | None = None) -> Story:
    """The story of a game, given the game as it stands after each step."""
    script = Script(camera)
    boards: dict[int, str] = {}
    for game in steps:
        place = 0
        for run in _runs(game.log.events[: game.log.count]):
            what, words = Happened(run[0].what), Words(prepared, game, run)
            text, depth = SENTENCES[what].format_map(words), DEPTHS.get(what, DETAIL)
            script.add(place, what, run[0].amount, depth, text, words.detail(what))
            place += len(run)
        state = game.state
        script.end_step(game, state.round)
        if state.round > 0 and state.round not in boards:
            boards[state.round] = draw_position(prepared, game.opening)
    row = {"outcome": OUTCOMES[state.outcome], "rounds": state.round, "actions": game.tally.actions}
    return script.story(boards, draw_position(prepared, game), LEGEND, row)


def _runs(events: Iterable[layout.Event]) -> Iterable[list[layout.Event]]:
    for (what, _), alike in groupby(events, lambda event: (event.what, event.seat)):
        run = list(alike)
        yield from [run] if what in JOINED else ([event] for event in run)


def _parts(packed: int, bits: int, count: int) -> list[int]:
    return [packed >> bits * place & (1 << bits) - 1 for place in range(count)]


def _lot(goods: int) -> str:
    count, resource = divmod(goods, 1 << LOT_BITS)
    return f"{count} {RESOURCE_NAMES[resource]}"


class Words:
    """The phrases that a run of events can supply. Each is worked out only if its sentence asks."""

    def __init__(self, prepared: Prepared, game: Game, run: list[layout.Event]) -> None:
        self._prepared, self._seats = prepared, game.state.seats
        self._run, self._event = run, run[0]

    def __getitem__(self, word: str) -> object:
        return getattr(self, word)()

    def detail(self, what: Happened) -> Detail:
        event, entries = self._event, self._prepared.entries
        return Detail(
            actor=None if event.seat == NONE else event.seat,
            dice=tuple(self._dice(what)),
            card=Card(DECKS[what], entries[event.subject].name) if what in DECKS else None,
            is_sequel=what in SEQUELS,
        )

    def _dice(self, what: Happened) -> Iterator[Die]:
        if what in (Happened.WAVE, Happened.OWN_ROLL):
            pairs = zip(self._faces(), RESOURCE_NAMES, strict=True)
            yield from (Die(face, label=name) for face, name in pairs)
        elif what in (Happened.FIRST_ROLL, Happened.MOVE_ROLL, Happened.FIGHT_ROLL):
            yield from map(Die, sorted(self._faces(), reverse=True))

    def _name(self, seat: int) -> str:
        return self._prepared.roster[self._seats[seat].character]

    def _faces(self) -> list[int]:
        packed = self._event.amount
        return _parts(packed, FACE_BITS, -(-packed.bit_length() // FACE_BITS))

    def amount(self) -> int:
        return self._event.amount

    def number(self) -> int:
        return self._event.seat + 1

    def player(self) -> str:
        return self._name(self._event.seat)

    def other(self) -> str:
        return self._name(self._event.zone)

    def fighter(self) -> str:
        return "The Super Zombie" if self._event.seat == NONE else self.player()

    def faces(self) -> str:
        return " ".join(map(str, sorted(self._faces(), reverse=True)))

    def resource_faces(self) -> str:
        return listed(f"{n} {face}" for n, face in zip(RESOURCE_NAMES, self._faces(), strict=True))

    def total(self) -> str:
        rolled, counts = sum(self._faces()), self._event.subject
        return str(rolled) if rolled == counts else f"{rolled}, which counts as {counts}"

    def goods(self) -> str:
        amounts = dict.fromkeys((event.subject for event in self._run), 0)
        for event in self._run:
            amounts[event.subject] += event.amount
        return listed(f"{amount} {RESOURCE_NAMES[kind]}" for kind, amount in amounts.items())

    def resource(self) -> str:
        return RESOURCE_NAMES[self._event.subject]

    def upgrade(self) -> str:
        return UPGRADE_NAMES[self._event.subject]

    def card(self) -> str:
        return f"'{self._prepared.entries[self._event.subject].name}'"

    def given(self) -> str:
        return _lot(self._event.subject)

    def taken(self) -> str:
        return _lot(self._event.amount)

    def tokens(self) -> str:
        return counted(self._event.subject, "Z Token")

    def trophies(self) -> str:
        return counted(self._event.amount, "trophy", "trophies")

    def space(self) -> str:
        resource, face = divmod(self._event.subject, DIE_FACES)
        return f"{RESOURCE_NAMES[resource]} {face + 1}"

    def rows(self) -> str:
        stacks = ((row.zone, _parts(row.amount, STACK_BITS, DIE_FACES)) for row in self._run)
        return "; ".join(row_text(*row) for row in stacks)

    def ending(self) -> str:
        if self._event.seat == NONE:
            return ENDINGS[Outcome(self._event.subject)]
        return f"{self.player()} (seat {self.number()}) wins the Z Wars."
