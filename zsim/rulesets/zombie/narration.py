"""Zombie Mode's own events as sentences."""

from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.packing.kinds import SUPER_HEROES
from zsim.rulesets.hero import narration
from zsim.rulesets.zombie import marks

SENTENCES = narration.SENTENCES | {
    Happened.ATTACKED: "{hero} attacks {zone} with {dice}{for_hunger}.",
    Happened.DEVOURING: "{hero} tries to Devour in {zone} with {dice}.",
    Happened.HUNGER: "{hero} has {amount} Hunger{ravenous}.",
    Happened.STARVED: "{hero} ends the turn Ravenous, for {wounds}.",
    Happened.DEVOURED: "{hero} devours {bystander} in {zone}.",
    Happened.SACRIFICED: "{hero} gives up {bystander} to ignore a Wound.",
    Happened.BYSTANDER_EXPOSED: "{bystander} in {zone} has lost the escort.",
    Happened.BYSTANDER_ESCAPED: "{bystander} escapes from {zone}.",
}


class Words(narration.Words):
    sentences = SENTENCES
    legend = marks.LEGEND
    draw_position = marks.draw_position
    elite_noun = SUPER_HEROES.noun

    def for_hunger(self) -> str:
        return f", {self._event.amount} of them for Hunger" if self._event.amount else ""

    def ravenous(self) -> str:
        return ", and is Ravenous" if self._event.subject else ""

    def hiding(self) -> str:
        return ", under escort" if self._event.amount else ""
