"""From a Zombie Mode mission's source to its scenario. Nothing here imports numba."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from zsim.content.missions import MissionSource
from zsim.content.model import as_word
from zsim.errors import InputError, Place
from zsim.rulesets.common import prepare as common
from zsim.rulesets.common.layout.limits import DANGER_LEVELS
from zsim.rulesets.common.layout.words import EXACTLY_HUNGER, Test, Trigger
from zsim.rulesets.common.packing.kinds import SUPER_HEROES
from zsim.rulesets.common.packing.setting import WITH_A_HERO, Row
from zsim.rulesets.hero import prepare as marvel
from zsim.rulesets.hero.packing import pack as marvel_packing
from zsim.rulesets.hero.packing import scope as marvel_scope
from zsim.rulesets.hero.packing.pack import Names
from zsim.rulesets.storing import store
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.schema import Mission, Settings


class Scope(marvel_scope.Scope):
    mission: Mission
    elites: ClassVar = SUPER_HEROES
    with_a_hero: ClassVar = WITH_A_HERO | {Trigger.DEVOURED}

    def own_condition(self, key: str, value: Any, place: Place) -> Row:
        if key not in ("devour", "devoured") or isinstance(value, int):
            return super().own_condition(key, value, place)
        word = as_word(value[0]) if len(value) == 1 else None
        if word == "all":
            return {"test": Test.DEVOURED_ALL, "amount": 1}
        if word in ("objective", "any"):
            return super().own_condition(key, word, place)
        row = self.each_card(Test.DEVOURED_CARDS, value, place)
        for entry in (self.cards.bystanders[card] for card in row.get("members", ())):
            if entry.card.kind != "person":
                cause = f"'{entry.name}' places nobody, so nobody could devour it"
                raise InputError(cause, "Name a person.", place)
        return row

    def own_effect(self, verb: str, value: Any, place: Place) -> Row:
        if verb != "devour":
            return super().own_effect(verb, value, place)
        hits = EXACTLY_HUNGER if value.hits == "hunger" else value.hits
        return {"amount": [value.dice or 0] * DANGER_LEVELS, "hits": hits}


def settings_of(settings: Settings) -> Row:
    """Each value under the name of its field in the scenario."""
    return {
        f"{name}_{key}": value
        for name, group in settings
        for key, value in group
        if key not in ("source", "note")
    }


def _pack(scope: Scope, fixed_lineup: bool) -> tuple[Scenario, Names, list[str]]:
    shared, names, notices = marvel_packing.pack(scope, fixed_lineup, Scenario)
    scenario, mission = cast(Scenario, shared), scope.mission
    roster = [{"hunger": mission.heroes[key].hunger} for key in scope.roster]
    store(scenario, {"settings": settings_of(mission.settings), "roster": roster})
    return scenario, names, notices


@dataclass(frozen=True)
class Prepared(marvel.Prepared):
    mission: Mission
    scenario: Scenario


PACKER = common.Packer("Zombie Mode", 4, Mission, Scope, _pack, Prepared)


def prepare(
    source: MissionSource, players: int | None = None, lineup: Sequence[str] | None = None
) -> Prepared:
    return common.prepare_with(PACKER, source, players, lineup)
