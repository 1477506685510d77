"""Decisions, options and mistakes in words."""

from collections.abc import Mapping
from typing import ClassVar

from zsim.kernel.choices import PART_BITS, PART_MASK
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.layout.words import Pick
from zsim.rulesets.common.narration import Words
from zsim.rulesets.common.prepare import Prepared
from zsim.rulesets.perfect import Blunder
from zsim.text import counted

QUESTIONS = {
    Decision.NEXT_HERO: "who goes next",
    Decision.VICTIM: "which enemy to eliminate",
    Decision.WOUND: "who takes a Wound",
    Decision.SACRIFICE: "whether to give up a Bystander",
    Decision.ROUTE: "which way an enemy goes",
    Decision.BYSTANDER_ROUTE: "which way a Bystander goes",
    Decision.DROP_TRAIT: "which Trait to discard",
    Decision.SWAP_BYSTANDER: "whether to swap Bystanders",
    Decision.RULE: "how to use a rule",
    Decision.PUSH: "where to push enemies",
    Decision.SPAWN_ORDER: "which room draws next",
    Decision.AIM: "which zone enemies shoot at",
    Decision.DEAL: "who gets a starting card",
    Decision.EQUIP: "what to hold",
    Decision.DISCARD: "what to discard",
    Decision.TRADE: "what to trade",
    Decision.REROLL: "whether to roll an attack again",
    Decision.ARMOR: "whether to use the shield",
    Decision.ARMOR_REROLL: "whether to roll armor again",
    Decision.SKILL: "which skill to take",
    Decision.REMOVE_SPAWN: "which spawn token to remove",
    Decision.DASH: "where to take a free step",
    Decision.NUDGE: "whom to push where",
    Decision.PEEK: "which objective to look at",
    Decision.MEAL: "whom to devour",
}
ACTIONS = {
    Verb.END_TURN: ("Ends the turn", "end the turn"),
    Verb.LEAVE: ("Leaves", "leave by the exit"),
    Verb.MOVE: ("Moves", "move"),
    Verb.CARRY: ("Carries an object", "carry an object"),
    Verb.OPEN: ("Opens a door", "open a door"),
    Verb.ATTACK: ("Attacks", "attack"),
    Verb.POWER_UP: ("Powers up", "power up"),
    Verb.GAIN_TRAIT: ("Draws a Trait", "draw a Trait"),
    Verb.RESCUE: ("Rescues", "rescue"),
    Verb.TAKE: ("Takes an objective", "take an objective"),
    Verb.CALL_ELEVATOR: ("Calls the elevator", "call the elevator"),
    Verb.RIDE_ELEVATOR: ("Rides the elevator", "ride the elevator"),
    Verb.USE: ("Uses a skill or card", "use a skill or card"),
    Verb.SEARCH: ("Searches", "search"),
    Verb.TRADE: ("Trades", "trade"),
    Verb.REORGANIZE: ("Reorganizes", "reorganize"),
    Verb.RELOAD: ("Reloads", "reload"),
    Verb.PICK_UP: ("Picks up a card", "pick up a card"),
    Verb.NOISE: ("Makes noise", "make noise"),
    Verb.SWARM: ("Attacks with a die for each enemy", "attack with a die for each enemy"),
    Verb.DEVOUR: ("Devours", "devour"),
}
"""What a policy does, and what it should do."""
MISAIMED = {
    Verb.MOVE: "Moves the wrong way",
    Verb.ATTACK: "Attacks the wrong zone",
    Verb.OPEN: "Opens the wrong door",
    Verb.USE: "Uses the wrong skill or card",
}
ANSWERS = {Verb.ACCEPT: "yes", Verb.DECLINE: "no"}
OF_A_SEAT = (Decision.NEXT_HERO, Decision.WOUND, Decision.DEAL)


def parts_of(option: int) -> tuple[Verb, int, int]:
    """Its verb, subject and detail."""
    return Verb(option & PART_MASK), option >> PART_BITS & PART_MASK, option >> 2 * PART_BITS


class Phrases:
    """A ruleset's subclass words the options that are its own."""

    words: ClassVar[type[Words]]
    misjudged: ClassVar[Mapping[Verb, tuple[str, str]]] = {}
    """The mistakes of too low a detail and of too high a one, where all else is right."""

    def __init__(self, prepared: Prepared) -> None:
        self._prepared, self._names = prepared, prepared.names

    def nearest_first(self, game: Game, choice: int) -> list[int]:
        """The other options, from those most like `choice`, which show a mistake most plainly."""
        verb, subject, detail = parts_of(choice)

        def distance(option: int) -> tuple[bool, bool, int]:
            other = parts_of(option)
            is_alike = other[:2] == (verb, subject)
            return other[0] != verb, not is_alike, abs(other[2] - detail) * is_alike

        offered = map(int, game.choices.options[: game.choices.count])
        return sorted((option for option in offered if option != choice), key=distance)

    def blunder(self, game: Game, choice: int, best: int, values: tuple[float, float]) -> Blunder:
        return Blunder(
            self._kind(Decision(game.choices.decision), choice, best),
            self._situation(game),
            self.words.draw_position(self._prepared, game.state),
            self.option(game, *parts_of(choice)),
            self.option(game, *parts_of(best)),
            *values,
        )

    def option(self, game: Game, verb: Verb, subject: int, detail: int) -> str:
        zones = self._names.zones
        match verb:
            case Verb.MOVE:
                return f"move to {zones[subject]}"
            case Verb.CARRY:
                return f"carry {self._names.tokens[detail]} to {zones[subject]}"
            case Verb.OPEN:
                gate = self._prepared.board.gates[subject]
                return f"open the {gate.kind} to {zones[gate.a + gate.b - game.choices.zone]}"
            case Verb.ATTACK:
                return f"attack {zones[subject]}"
            case Verb.RIDE_ELEVATOR:
                return f"ride the elevator to {zones[subject]}"
            case Verb.USE:
                return f"use '{self._names.rules[subject]}'{self._target(game, subject, detail)}"
            case Verb.DECLINE if game.choices.decision == Decision.DASH:
                return "stay"
            case Verb.PICK if game.choices.decision in OF_A_SEAT:
                return self.hero(game, subject)
            case Verb.PICK if game.choices.decision in (Decision.VICTIM, Decision.MEAL):
                return self._names.enemies[subject]
            case Verb.PICK:
                return zones[subject]
        return ANSWERS.get(verb) or ACTIONS[verb][1]

    def hero(self, game: Game, seat: int) -> str:
        return self._names.heroes[game.state.table.heroes[seat].character]

    def question(self, game: Game) -> str:
        return QUESTIONS[Decision(game.choices.decision)]

    def _target(self, game: Game, rule: int, target: int) -> str:
        if target == NONE:
            return ""
        is_hero = self._prepared.scenario.rules[rule].pick in (Pick.HERO, Pick.ALLY)
        return f" on {self.hero(game, target) if is_hero else self._names.zones[target]}"

    def _situation(self, game: Game) -> str:
        table, seat = game.state.table, game.choices.seat
        limit = self._prepared.scenario.round_limit
        when = f"Round {table.round} of {limit}" if table.round else "Setup"
        if game.choices.decision == Decision.ACTION:
            actions = counted(table.heroes[seat].actions, "action")
            return f"{when}: {self.hero(game, seat)} has {actions} left"
        whose = "" if seat == NONE else f", for {self.hero(game, seat)}"
        return f"{when}{whose}: {self.question(game)}"

    def _kind(self, decision: Decision, choice: int, best: int) -> str:
        if decision != Decision.ACTION:
            return f"Misjudges {QUESTIONS[decision]}"
        (verb, subject, detail), wanted = parts_of(choice), parts_of(best)
        does = ACTIONS[verb][0]
        if verb != wanted[0]:
            return f"{does} when it should {ACTIONS[wanted[0]][1]}"
        if subject != wanted[1] and verb in MISAIMED:
            return MISAIMED[verb]
        if subject == wanted[1] and verb in self.misjudged:
            return self.misjudged[verb][detail > wanted[2]]
        return f"{does}, but not in the best way"
