"""Black Plague's solver, and the words for its options."""

from collections.abc import Mapping
from typing import ClassVar

from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.solving import phrases, solver
from zsim.rulesets.plague.engine import Player
from zsim.rulesets.plague.layout.scenario import Mode, Slot
from zsim.rulesets.plague.layout.state import Game
from zsim.rulesets.plague.narration import SLOTS, Words
from zsim.rulesets.plague.packing.pack import Names
from zsim.rulesets.plague.prepare import Prepared
from zsim.rulesets.plague.solving import entry

WRONG_WEAPON = "Attacks with the wrong weapon"


class Phrases(phrases.Phrases):
    words = Words
    misjudged: ClassVar[Mapping[Verb, tuple[str, str]]] = {
        Verb.ATTACK: (WRONG_WEAPON, WRONG_WEAPON)
    }
    _prepared: Prepared
    _names: Names

    def option(self, game: Game, verb: Verb, subject: int, detail: int) -> str:  # type: ignore[override]
        names, decision = self._names, game.choices.decision
        match verb:
            case Verb.ATTACK | Verb.SWARM:
                weapon = self._prepared.scenario.weapons[detail]
                how = Mode(weapon.mode).name.lower() + ", a die a zombie" * (verb == Verb.SWARM)
                return f"attack {names.zones[subject]} with {names.items[weapon.item]} ({how})"
            case Verb.OPEN:
                return f"{super().option(game, verb, subject, detail)} with {names.items[detail]}"
            case Verb.TRADE:
                return f"trade with {self.hero(game, subject)}"
            case Verb.RELOAD | Verb.GIVE | Verb.RECEIVE:
                return f"{verb.name.lower()} {names.items[subject]}"
            case Verb.PICK_UP if (item := self._prepared.scenario.caches[subject].item) != NONE:
                return f"pick up {names.items[item]}"
            case Verb.PICK if decision in (Decision.EQUIP, Decision.DISCARD):
                return names.items[subject]
            case Verb.DECLINE if decision in (Decision.EQUIP, Decision.TRADE):
                return "nothing"
            case Verb.PICK if decision == Decision.SKILL:
                return names.skills[subject]
            case Verb.PICK if decision == Decision.REMOVE_SPAWN:
                return f"that in {names.zones[game.state.table.spawn_zones[subject]]}"
        return super().option(game, verb, subject, detail)

    def question(self, game: Game) -> str:  # type: ignore[override]
        choices = game.choices
        if choices.decision == Decision.EQUIP:
            return f"what to put in {SLOTS[Slot(choices.subject)]}"
        if choices.decision == Decision.DEAL:
            return f"who gets {self._names.items[choices.subject]}"
        return super().question(game)


class Solver(solver.Solver):
    entry = entry
    player = Player
    phrases = Phrases
