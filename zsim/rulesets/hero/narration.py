"""Hero Mode's own events as sentences, most of which Zombie Mode shares."""

from collections.abc import Callable
from typing import Any, ClassVar

from zsim.rulesets.common import narration
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.hero import marks
from zsim.rulesets.hero.packing.pack import Names

SENTENCES = narration.SENTENCES | {
    Happened.ATTACKED: "{hero} attacks {zone} with {dice}{power_spent}.",
    Happened.POWER: "{hero} {powers_up}has {amount} Power.",
    Happened.TRAIT_DRAWN: "{hero} draws the Trait {trait}.",
    Happened.TRAIT_DROPPED: "{hero} discards the Trait {trait}.",
    Happened.RESCUED: "{hero} rescues {bystander} in {zone}.",
    Happened.BYSTANDER_DISCARDED: "{hero} discards {bystander}.",
    Happened.ELEVATOR: "{hero} brings the elevator to {zone}.",
    Happened.WINDOW_BROKEN: "Enemies break {gate}.",
    Happened.SACRIFICED: "{hero} sacrifices {bystander}.",
    Happened.BYSTANDER_REVEALED: "Bystander card in {zone}: '{bystander}'{hiding}.",
    Happened.BYSTANDER_MOVED: "{bystander} moves to {zone}.",
    Happened.BYSTANDER_EXPOSED: "{bystander} in {zone} is no longer hidden.",
    Happened.DEVOURED: "{bystander} is devoured in {zone}{stranded}.",
    Happened.BORROWED: "{enemy} borrows the abilities of {guise}.",
    Happened.PEEKED: "The objective in {zone} is turned up: it is {colour}.",
    Happened.EXIT_PLACED: "The exit is now in {zone}.",
    Happened.BYSTANDER_REMOVED: "{bystander} in {zone} is discarded.",
    Happened.BYSTANDER_GAINED: "{hero} gains the card {bystander}.",
}
DECKS = {
    **narration.Words.decks,
    Happened.TRAIT_DRAWN: ("Trait", "trait_name"),
    Happened.BYSTANDER_REVEALED: ("Bystander", "bystander"),
    Happened.BYSTANDER_GAINED: ("Bystander", "bystander"),
}


class Words(narration.Words):
    sentences = SENTENCES
    decks = DECKS
    legend = marks.LEGEND
    draw_position: ClassVar[Callable[[Any, Any], str]] = marks.draw_position
    _names: Names

    def _is_sequel(self, what: Happened) -> bool:
        is_an_action = what is Happened.POWER and bool(self.powers_up())
        return super()._is_sequel(what) and not is_an_action

    def power_spent(self) -> str:
        return f", spending {self._event.amount} Power" if self._event.amount else ""

    def powers_up(self) -> str:
        return "powers up and " if self._event.subject == 1 else ""

    def trait(self) -> str:
        return f"'{self.trait_name()}'"

    def trait_name(self) -> str:
        return self._names.traits[self._event.subject]

    def bystander(self) -> str:
        return self._names.bystanders[self._event.subject]

    def guise(self) -> str:
        return self._names.enemies[self._event.amount]

    def hiding(self) -> str:
        return ", in hiding" if self._event.amount else ""

    def stranded(self) -> str:
        return ", on a level with no hero" if self._event.amount else ""
