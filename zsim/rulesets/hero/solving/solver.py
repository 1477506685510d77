"""Hero Mode's solver, and the words for the options of both Marvel modes."""

from collections.abc import Mapping
from typing import ClassVar

from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.solving import phrases, solver
from zsim.rulesets.hero.engine import Player
from zsim.rulesets.hero.layout.state import Game
from zsim.rulesets.hero.narration import Words
from zsim.rulesets.hero.packing.pack import Names
from zsim.rulesets.hero.solving import entry


class Phrases(phrases.Phrases):
    words = Words
    misjudged: ClassVar[Mapping[Verb, tuple[str, str]]] = {
        Verb.ATTACK: ("Spends too little Power", "Spends too much Power")
    }
    _names: Names

    def option(self, game: Game, verb: Verb, subject: int, detail: int) -> str:  # type: ignore[override]
        names, decision = self._names, game.choices.decision
        match verb:
            case Verb.ATTACK if detail:
                return f"attack {names.zones[subject]} with {detail} Power"
            case Verb.RESCUE:
                return f"rescue {self._bystander(game, subject)}"
            case Verb.PICK | Verb.BYSTANDER if decision == Decision.NUDGE:
                who = names.enemies[detail] if verb == Verb.PICK else self._bystander(game, detail)
                return f"{who} to {names.zones[subject]}"
            case Verb.BYSTANDER:
                return self._bystander(game, subject)
            case Verb.PICK if decision == Decision.PEEK:
                return f"that in {names.zones[self._prepared.scenario.objectives[subject].zone]}"
            case Verb.PICK if decision == Decision.DROP_TRAIT:
                return names.traits[subject]
        return super().option(game, verb, subject, detail)

    def _bystander(self, game: Game, index: int) -> str:
        return self._names.bystanders[game.state.table.bystanders[index].card]


class Solver(solver.Solver):
    entry = entry
    player = Player
    phrases = Phrases
