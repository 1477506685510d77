"""The kernel's events as sentences."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from string import Formatter
from typing import Any, ClassVar

from zsim.board import Board
from zsim.kernel import layout
from zsim.kernel.layout import FACE_BITS, LOGGED_DICE, NONE
from zsim.rulesets.camera import Camera
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.layout.words import Outcome, Pick
from zsim.rulesets.common.marks import LEVELS
from zsim.rulesets.common.packing.pack import Names
from zsim.rulesets.common.prepare import Prepared
from zsim.rulesets.film import Card, Detail, Die
from zsim.rulesets.protocol import Story
from zsim.rulesets.script import DETAIL, Script
from zsim.text import counted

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
SEQUELS = {
    Happened.ROLLED,
    Happened.FACE,
    Happened.REROLLED,
    Happened.KILLED,
    Happened.XP,
    Happened.DANGER,
    Happened.SKILL,
    Happened.HIT_HERO,
    Happened.SCORED,
    Happened.FRIENDLY_FIRE,
    Happened.ARMOR,
    Happened.WOUNDED,
    Happened.HEALED,
    Happened.WOUND_PREVENTED,
    Happened.SACRIFICED,
    Happened.HERO_ELIMINATED,
    Happened.POWER,
    Happened.HUNGER,
    Happened.NOISE,
    Happened.FOUND,
    Happened.EQUIPPED,
    Happened.ITEM_DISCARDED,
    Happened.TRAIT_DROPPED,
    Happened.BYSTANDER_DISCARDED,
    Happened.BUILDING_OPENED,
    Happened.SPAWNED,
    Happened.SHORTAGE,
    Happened.SPAWN_TOKEN,
    Happened.UNLOCKED,
}
"""What follows from an earlier event, and shares its frame."""
HERO_WORDS = {"hero", "opener", "by_hero", "for_hero"}


def tell(
    words: "type[Words]", prepared: Prepared, steps: Iterable[Game], camera: Camera | None = None
) -> Story:
    """The story of a game, given the game as it stands after its reset and after each step."""
    script = Script(camera)
    boards: dict[int, str] = {}
    for game in steps:
        table = game.state.table
        cast = [hero.character for hero in table.heroes]
        setting = prepared.board, prepared.scenario, prepared.names, cast
        for place, happening in enumerate(game.log.events[: game.log.count]):
            what = Happened(happening.what)
            said = words(*setting, happening).said(words.sentences[what])
            script.add(place, what, happening.amount, DEPTHS.get(what, DETAIL), *said)
        script.end_step(game, table.round)
        if table.round > 0 and table.round not in boards and table.outcome == Outcome.PLAYING:
            boards[table.round] = words.draw_position(prepared, game.state)
    row = {
        "outcome": prepared.names.outcomes[table.outcome],
        "rounds": table.round,
        "actions": game.tally.actions,
    }
    return script.story(boards, words.draw_position(prepared, game.state), words.legend, row)


class Words:
    """The phrases that one event can supply. Each is worked out only if its sentence asks."""

    sentences: ClassVar[Mapping[Happened, str]]
    decks: ClassVar[Mapping[Happened, tuple[str, str]]] = {
        Happened.SPAWN_CARD: ("Spawn card", "spawn_card")
    }
    """For each event that draws a card, its sort and the word that names it."""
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

    def said(self, sentence: str) -> tuple[str, Detail]:
        """The sentence filled in, and what a picture can show of the things that it names."""
        words = {word for _, word, _, _ in Formatter().parse(sentence) if word}
        event, what = self._event, Happened(self._event.what)
        deck, word = self.decks.get(what, ("", ""))
        return sentence.format_map(self), Detail(
            zones=tuple(zone for zone in self._zones(words) if zone != NONE),
            route=(event.seat, event.zone) if "zone_left" in words else None,
            actor=self._actor() if words & HERO_WORDS and event.seat != NONE else None,
            dice=self._dice(what),
            card=Card(deck, str(self[word])) if deck else None,
            is_sequel=self._is_sequel(what),
        )

    def _zones(self, words: Collection[str]) -> Iterator[int]:
        event = self._event
        if "zone_left" in words:
            yield event.seat
        if any(word in words for word in ("zone", "token_fate", "source")):
            yield event.zone
        if "target" in words and not self._targets_a_hero() and self.target():
            yield event.zone
        if "gate" in words:
            gate = self._board.gates[event.subject]
            yield from (gate.a, gate.b)

    def _actor(self) -> int:
        return self._event.seat

    def _dice(self, what: Happened) -> tuple[Die, ...]:
        if what is Happened.ROLLED:
            return tuple(Die(face, face >= self.needed()) for face in self._faces())
        return (Die(self._event.amount),) if what is Happened.FACE else ()

    def _is_sequel(self, what: Happened) -> bool:
        return what in SEQUELS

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

    def _faces(self) -> list[int]:
        """From the highest down. None at all if the log may have had no room for some."""
        packed, mask = self._event.amount, (1 << FACE_BITS) - 1
        faces = [packed >> shift & mask for shift in range(0, packed.bit_length(), FACE_BITS)]
        return sorted(faces, reverse=True) if len(faces) < LOGGED_DICE else []

    def faces(self) -> str:
        faces = self._faces()
        return f"{' '.join(map(str, faces))}, " if faces else ""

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
        return f", on {self._hero_in(self._event.zone) if self._targets_a_hero() else self.zone()}"

    def _targets_a_hero(self) -> bool:
        return self._scenario.rules[self._event.subject].pick in (Pick.HERO, Pick.ALLY)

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
