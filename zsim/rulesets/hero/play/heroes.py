"""A hero's dashboard: Power, Health, experience and the rules that the hero holds."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled
from zsim.rulesets.hero.layout.limits import DANGER_XP, MAX_POWER, MAX_XP, RED, TRAIT_SLOTS, YELLOW
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import RuleSet, Scenario
from zsim.rulesets.hero.layout.state import Game, Hero
from zsim.rulesets.hero.layout.words import Trigger
from zsim.rulesets.hero.play.bookkeeping import note_unlocked
from zsim.rulesets.hero.play.concerns import sum_up
from zsim.rulesets.hero.play.triggers import announce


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


@compiled
def heal(scenario: Scenario, game: Game, seat: int, amount: int) -> None:
    hero = game.state.table.heroes[seat]
    health = min(hero.health + amount, scenario.roster[hero.character].health)
    if health != hero.health:
        hero.health = health
        emit(game.log, Happened.HEALED, seat, NONE, NONE, health)


@compiled
def lose_health(game: Game, seat: int) -> None:
    """A Wound lands."""
    table, tally = game.state.table, game.tally
    hero = table.heroes[seat]
    hero.health -= 1
    tally.now.wounds += 1
    tally.heroes[seat].wounds += 1
    tally.zones[hero.zone].wounds += 1
    emit(game.log, Happened.WOUNDED, seat, NONE, NONE, hero.health)
    if hero.health == 0:
        emit(game.log, Happened.HERO_ELIMINATED, seat, hero.zone, NONE, 0)
        tally.zones[hero.zone].eliminations += 1
        hero.zone = NONE
        table.on_board -= seat
        table.waiting -= seat
        table.eliminated += seat


@compiled
def is_due_a_level(hero: Hero) -> bool:
    return hero.level < RED and hero.xp >= DANGER_XP[hero.level + 1]


@compiled
def rise(scenario: Scenario, game: Game, seat: int) -> None:
    """Move a hero up one danger level."""
    table = game.state.table
    hero = table.heroes[seat]
    hero.level += 1
    if hero.level == YELLOW and seat == table.active:
        hero.actions += 1
    if hero.level > table.danger:
        table.danger = hero.level
        game.tally.reached[hero.level] = table.round
    gather_rules(scenario, hero)
    note_unlocked(scenario, game, scenario.roster[hero.character].skills[hero.level])


@compiled
def gain_xp(scenario: Scenario, game: Game, seat: int, amount: int) -> None:
    hero = game.state.table.heroes[seat]
    hero.xp = min(hero.xp + amount, MAX_XP)
    if amount > 0:
        emit(game.log, Happened.XP, seat, NONE, NONE, hero.xp)
    while is_due_a_level(hero):
        rise(scenario, game, seat)
        emit(game.log, Happened.DANGER, seat, NONE, hero.level, 0)
        announce(scenario, game, Trigger.DANGER, seat, hero.zone, hero.level)
