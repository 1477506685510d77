"""The kernel's events as sentences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from zsim.board import Board
from zsim.kernel import layout
from zsim.kernel.layout import FACE_BITS, LOGGED_DICE, MAX_EVENTS, NONE
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.layout.words import Outcome, Pick
from zsim.rulesets.common.marks import LEVELS
from zsim.rulesets.common.packing.pack import Names
from zsim.rulesets.common.prepare import Prepared
from zsim.rulesets.protocol import Event, Story
from zsim.text import counted

DETAIL = 2
DEPTHS = {
    Happened.ROUND: 0,
    Happened.TURN: 1,
    Happened.ENEMY_PHASE: 1,
    Happened.END_PHASE: 1,
    Happened.OVER: 1,
}

# A name in braces is a method of `Words`, which reads it from the event.
SENTENCES = {
    Happened.ROUND: "Round {amount}",
    Happened.TURN: "{hero}'s turn, in {zone}",
    Happened.MOVED: "{hero} moves to {zone}{cost}.",
    Happened.OPENED: "{opener} opens {gate}.",
    Happened.ATTACKED: "{hero} attacks {zone} with {dice}.",
    Happened.ROLLED: "Roll: {faces}needing {needed}+, for {successes}.",
    Happened.FACE: "Roll: {amount}.",
    Happened.KILLED: "{enemy} in {zone} is eliminated{by_hero}.",
    Happened.TOOK: "{hero} takes the {colour} objective in {zone}.",
    Happened.LEFT: "{hero} leaves by the exit.",
    Happened.XP: "{hero} has {amount} XP.",
    Happened.DANGER: "{hero} reaches {level}.",
    Happened.RULE: "{rule} applies{for_hero}{target}.",
    Happened.UNLOCKED: "The lock of {rule} lifts.",
    Happened.GOAL: "Goal met: {goal}.",
    Happened.ENEMY_PHASE: "Enemy Phase",
    Happened.ENEMIES_ATTACKED: "Enemies attack {zone} for {wounds}.",
    Happened.ENEMIES_MOVED: "Enemies move from {zone_left} to {zone}: {amount} x {enemy}.",
    Happened.WOUNDED: "{hero} is wounded, and has {amount} health.",
    Happened.HEALED: "{hero} is healed, and has {amount} health.",
    Happened.WOUND_PREVENTED: "A Wound to {hero} is prevented.",
    Happened.HERO_ELIMINATED: "{hero} is eliminated in {zone}.",
    Happened.BUILDING_OPENED: "The building of {zone} is opened.",
    Happened.SPAWN_CARD: "Spawn card for {zone}: '{spawn_card}'.",
    Happened.SPAWNED: "Placed in {zone}: {amount} x {enemy}.",
    Happened.SHORTAGE: "Out of {short_kind} figures.",
    Happened.TOKEN_MOVED: "{token} {token_fate}.",
    Happened.END_PHASE: "End Phase",
    Happened.OVER: "{ending}",
}


def tell(prepared: Prepared, steps: Iterable[Game], words: "type[Words]") -> Story:
    """The story of a game, given the game as it stands after its reset and after each step."""
    events = [Event(0, "setup", "Setup", depth=0)]
    boards: dict[int, str] = {}
    for game in steps:
        table = game.state.table
        cast = [hero.character for hero in table.heroes]
        setting = prepared.board, prepared.scenario, prepared.names, cast
        for happening in game.log.events[: game.log.count]:
            what = Happened(happening.what)
            number = happening.amount if what is Happened.ROUND else events[-1].round
            text = words.sentences[what].format_map(words(*setting, happening))
            events.append(Event(number, what.name.lower(), text, DEPTHS.get(what, DETAIL)))
        events += overflow(game.log, table.round)
        if table.round > 0 and table.round not in boards and table.outcome == Outcome.PLAYING:
            boards[table.round] = words.draw_position(prepared, game.state)
    row = {
        "outcome": prepared.names.outcomes[table.outcome],
        "rounds": table.round,
        "actions": game.tally.actions,
    }
    last_board = words.draw_position(prepared, game.state)
    return Story(tuple(events), boards, last_board, words.legend, row)


def overflow(log: layout.Log, played: int) -> list[Event]:
    """A word in place of the events that the log had no room for, if any."""
    text = f"{counted(log.count - MAX_EVENTS, 'more event')}, too many to keep."
    return [Event(played, "overflow", text, DETAIL)] if log.count > MAX_EVENTS else []


class Words:
    """The phrases that one event can supply. Each is worked out only if its sentence asks."""

    sentences: ClassVar[Mapping[Happened, str]]
    legend: ClassVar[str]
    elite_noun: ClassVar = "Zombie Hero"
    draw_position: ClassVar[Callable[[Any, Any], str]]

    def __init__(
        self,
        board: Board,
        scenario: Scenario,
        names: Names,
        cast: Sequence[int],
        event: layout.Event,
    ) -> None:
        """`cast` has the member of the roster in each seat."""
        self._board, self._scenario, self._names = board, scenario, names
        self._cast, self._event = cast, event

    def __getitem__(self, word: str) -> object:
        return getattr(self, word)()

    def _hero_in(self, seat: int) -> str:
        return self._names.heroes[self._cast[seat]]

    def amount(self) -> int:
        return self._event.amount

    def hero(self) -> str:
        return self._hero_in(self._event.seat)

    def opener(self) -> str:
        return "A rule" if self._event.seat == NONE else self.hero()

    def by_hero(self) -> str:
        return "" if self._event.seat == NONE else f" by {self.hero()}"

    def for_hero(self) -> str:
        return "" if self._event.seat == NONE else f" for {self.hero()}"

    def zone(self) -> str:
        return self._names.zones[self._event.zone]

    def zone_left(self) -> str:
        return self._names.zones[self._event.seat]

    def cost(self) -> str:
        paid = self._event.amount
        return {0: " for free", 1: ""}.get(paid, f" for {paid} actions")

    def gate(self) -> str:
        gate = self._board.gates[self._event.subject]
        what = f"{gate.colour} {gate.kind}" if gate.colour else gate.kind
        return f"the {what} between {self._names.zones[gate.a]} and {self._names.zones[gate.b]}"

    def dice(self) -> str:
        return counted(self._event.subject, "die", "dice")

    def faces(self) -> str:
        packed, mask = self._event.amount, (1 << FACE_BITS) - 1
        faces = [packed >> shift & mask for shift in range(0, packed.bit_length(), FACE_BITS)]
        if not 0 < len(faces) < LOGGED_DICE:  # the log may have had no room for the rest
            return ""
        return f"{' '.join(map(str, sorted(faces, reverse=True)))}, "

    def needed(self) -> int:
        return self._event.zone

    def successes(self) -> str:
        return counted(self._event.subject, "success", "successes")

    def wounds(self) -> str:
        return counted(self._event.amount, "Wound")

    def enemy(self) -> str:
        return self._names.enemies[self._event.subject]

    def short_kind(self) -> str:
        return self.elite_noun if self._event.subject == NONE else self.enemy()

    def colour(self) -> str:
        return self._names.colours[self._scenario.objectives[self._event.subject].colour]

    def level(self) -> str:
        return LEVELS[self._event.subject]

    def rule(self) -> str:
        return f"'{self._names.rules[self._event.subject]}'"

    def target(self) -> str:
        pick = self._scenario.rules[self._event.subject].pick
        if self._event.zone == NONE or pick == Pick.NOTHING:
            return ""
        on_hero = pick in (Pick.HERO, Pick.ALLY)
        return f", on {self._hero_in(self._event.zone) if on_hero else self.zone()}"

    def goal(self) -> str:
        return self._names.goals[self._event.subject]

    def spawn_card(self) -> str:
        return self._names.spawn_cards[self._event.subject]

    def token(self) -> str:
        return self._names.tokens[self._event.subject]

    def token_fate(self) -> str:
        return "leaves the board" if self._event.zone == NONE else f"is now in {self.zone()}"

    def ending(self) -> str:
        if self._event.subject == Outcome.WON:
            return "The heroes win."
        return f"The heroes lose: {self._names.outcomes[self._event.subject]}."
