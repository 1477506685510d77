"""A hero's Health and experience."""

from zsim.kernel.layout import NONE
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled
from zsim.rulesets.common.layout.limits import DANGER_XP, MAX_XP, RED, YELLOW
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import Game, Hero
from zsim.rulesets.common.layout.words import Trigger
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.triggers import announce


@compiled
def heal(scenario: Scenario, game: Game, seat: int, amount: int) -> None:
    hero = game.state.table.heroes[seat]
    health = min(hero.health + amount, scenario.roster[hero.character].health)
    if health != hero.health:
        hero.health = health
        emit(game.log, Happened.HEALED, seat, NONE, NONE, health)


@compiled
def lose_health(scenario: Scenario, game: Game, seat: int) -> None:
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
        tally.fell_in = hero.zone
        zone, hero.zone = hero.zone, NONE
        table.on_board -= seat
        table.waiting -= seat
        table.eliminated += seat
        announce(scenario, game, Trigger.FALLEN, NONE, zone, 0)
        hooks.after_departure(scenario, game, seat)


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
    table.danger = max(table.danger, hero.level)
    if game.tally.reached[hero.level] == NONE:
        game.tally.reached[hero.level] = table.round
    hooks.unlock_skills(scenario, game, seat)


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
