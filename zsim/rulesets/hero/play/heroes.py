"""A hero's Power, and the rules that the hero holds."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import RuleSet
from zsim.rulesets.common.play.bookkeeping import note_unlocked
from zsim.rulesets.common.play.concerns import sum_up
from zsim.rulesets.hero.layout.limits import POWER_PER_ROUND, TRAIT_SLOTS
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import Game, Hero


@compiled
def gather_rules(scenario: Scenario, hero: Hero) -> None:
    """Bring `hero.rules` into line with the hero's level and cards."""
    rules = RuleSet()
    for level in range(hero.level + 1):
        rules |= scenario.roster[hero.character].skills[level]
    for slot in range(TRAIT_SLOTS):
        if hero.traits[slot] != NONE:
            rules |= scenario.traits[hero.traits[slot]].rules
    if hero.bystander != NONE:
        rules |= scenario.bystanders[hero.bystander].rules
    hero.rules = rules
    sum_up(scenario, rules, hero.concerns)


@compiled
def change_power(game: Game, seat: int, change: int) -> None:
    hero = game.state.table.heroes[seat]
    power = min(max(hero.power + change, 0), MAX_POWER)
    if power != hero.power:
        hero.power = power
        emit(game.log, Happened.POWER, seat, NONE, 0, power)


@inlined
def recharge(game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    hero.power = min(hero.power + POWER_PER_ROUND, MAX_POWER)


@compiled
def unlock_skills(scenario: Scenario, game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    gather_rules(scenario, hero)
    note_unlocked(scenario, game, scenario.roster[hero.character].skills[hero.level])


@inlined
def second_copies(scenario: Scenario, hero: Hero) -> RuleSet:
    is_pair = hero.traits[0] == hero.traits[1] != NONE
    return scenario.traits[hero.traits[1]].rules if is_pair else RuleSet()
