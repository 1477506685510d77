"""Black Plague's own events as sentences."""

from zsim.rulesets.common import narration
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.plague import marks
from zsim.rulesets.plague.layout.scenario import Mode, Scenario, Slot
from zsim.rulesets.plague.packing.pack import Names
from zsim.text import counted

SLOTS = {Slot.LEFT: "a hand", Slot.RIGHT: "a hand", Slot.BODY: "the Body slot"}

SENTENCES = narration.SENTENCES | {
    Happened.ENEMY_PHASE: "Zombies' Phase",
    Happened.ENEMIES_ATTACKED: "Zombies attack {zone} for {wounds}.",
    Happened.ENEMIES_MOVED: "Zombies move from {zone_left} to {zone}: {amount} x {enemy}.",
    Happened.SPAWN_CARD: "Zombie card for {zone}: '{spawn_card}'.",
    Happened.NOISE: "{zone} has {noise}.",
    Happened.SEARCHED: "{hero} searches {zone}.",
    Happened.FOUND: "{hero} gets {item}.",
    Happened.ITEM_DISCARDED: "{hero} discards {item}.",
    Happened.EQUIPPED: "{hero} puts {item} in {slot}.",
    Happened.GAVE: "{hero} gives {item} to {receiver}.",
    Happened.RELOADED: "{hero} reloads {item}.",
    Happened.FORCING: "{hero} tries {gate} with {tool}.",
    Happened.STRUCK: "{hero} attacks {zone} with {weapon}: {dice}.",
    Happened.REROLLED: "{hero} rolls again.",
    Happened.FRIENDLY_FIRE: "Friendly fire in {zone}: {misses}.",
    Happened.ARMOR: "{hero} makes an armor roll against {wounds}.",
    Happened.SKILL: "{hero} has the skill '{skill}'.",
    Happened.BILE: "Bile is spilt in {zone}.",
    Happened.FIRE: "{zone} burns.",
    Happened.SPLIT: "The {enemy} group in {zone} splits {amount} ways.",
    Happened.SPAWN_TOKEN: "A spawn token is added in {zone}, which makes {amount}.",
    Happened.SPAWN_REMOVED: "The spawn token in {zone} is removed, which leaves {amount}.",
    Happened.FLED: "{enemy} escapes at {zone}, with {tokens} on the board.",
}
DECKS = {Happened.SPAWN_CARD: ("Zombie card", "spawn_card"), Happened.FOUND: ("Equipment", "item")}


class Words(narration.Words):
    sentences = SENTENCES
    decks = DECKS
    legend = marks.LEGEND
    draw_position = marks.draw_position
    _scenario: Scenario
    _names: Names

    def ending(self) -> str:
        if self._event.subject == Outcome.WON:
            return "The survivors win."
        return f"The survivors lose: {self._names.outcomes[self._event.subject]}."

    def noise(self) -> str:
        return counted(self._event.amount, "noise token")

    def item(self) -> str:
        return self._names.items[self._event.subject]

    def tool(self) -> str:
        return self._names.items[self._event.amount]

    def slot(self) -> str:
        return SLOTS[Slot(self._event.zone)]

    def receiver(self) -> str:
        return self._hero_in(self._event.zone)

    def weapon(self) -> str:
        weapon = self._scenario.weapons[self._event.amount]
        return f"{self._names.items[weapon.item]} ({Mode(weapon.mode).name.lower()})"

    def misses(self) -> str:
        return counted(self._event.amount, "miss", "misses")

    def skill(self) -> str:
        return self._names.skills[self._event.subject]

    def tokens(self) -> str:
        return counted(self._event.amount, "spawn token")
