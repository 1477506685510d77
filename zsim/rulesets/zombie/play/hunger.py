"""Hunger: how it rises, what it pays for, and what being Ravenous costs."""

from zsim.kernel.chance import ones_among
from zsim.kernel.layout import NONE, Frame
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.limits import MAX_HUNGER
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.layout.scenario import Rule
from zsim.rulesets.common.layout.words import Cause, Lasts, Op, Stat, Trigger
from zsim.rulesets.common.play.heroes import lose_health
from zsim.rulesets.common.play.triggers import announce
from zsim.rulesets.hero.play import effects as marvel_effects
from zsim.rulesets.hero.play import reset as marvel_reset
from zsim.rulesets.hero.play import stats as marvel_stats
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, View


@inlined
def is_ravenous(scenario: Scenario, view: View, seat: int) -> bool:
    return view.table.heroes[seat].hunger >= scenario.settings.ravenous_at


@compiled
def change_hunger(scenario: Scenario, game: Game, seat: int, change: int) -> None:
    hero = game.state.table.heroes[seat]
    hunger, limit = min(max(hero.hunger + change, 0), MAX_HUNGER), scenario.settings.ravenous_at
    if hunger != hero.hunger:
        becomes_ravenous = hero.hunger < limit <= hunger
        hero.hunger = hunger
        emit(game.log, Happened.HUNGER, seat, NONE, hunger >= limit, hunger)
        if becomes_ravenous:
            hero.was_ravenous = True
            announce(scenario, game, Trigger.RAVENOUS, seat, hero.zone, 0)


@inlined
def sate(scenario: Scenario, game: Game, seat: int) -> None:
    """A meal never raises Hunger."""
    hunger = game.state.table.heroes[seat].hunger
    change_hunger(scenario, game, seat, min(scenario.settings.meals_hunger - hunger, 0))


@inlined
def seat_hero(scenario: Scenario, game: Game, seat: int) -> None:
    hero = game.state.table.heroes[seat]
    marvel_reset.seat_hero(scenario, game, seat)
    hero.hunger = scenario.roster[hero.character].hunger
    hero.was_ravenous = is_ravenous(scenario, game.state, seat)


@inlined
def grow_hungry(scenario: Scenario, game: Game, seat: int) -> None:
    change_hunger(scenario, game, seat, scenario.settings.hunger_per_round)


@inlined
def count_ones(scenario: Scenario, game: Game, misses: int, needed: int) -> None:
    game.state.table.turn.ones += ones_among(game.chance, misses, needed)


@compiled
def wounds_at_turn_end(scenario: Scenario, game: Game, seat: int, leaves: bool) -> int:
    """One who leaves by the exit is spared."""
    hero, now, own = game.state.table.heroes[seat], game.tally.now, game.tally.heroes[seat]
    now.turns += 1
    own.turns += 1
    now.hunger_total += hero.hunger
    own.hunger_total += hero.hunger
    now.ravenous_turns += hero.was_ravenous
    own.ravenous_turns += hero.was_ravenous
    hero.was_ravenous = is_ravenous(scenario, game.state, seat)
    wounds = scenario.settings.ravenous_wounds
    if leaves or hero.zone == NONE or not hero.was_ravenous or wounds == 0:
        return 0
    emit(game.log, Happened.STARVED, seat, NONE, NONE, wounds)
    return wounds


@inlined
def take_wound(scenario: Scenario, game: Game, frame: Frame) -> None:
    game.tally.hunger_wounds += frame.subject == Cause.TURN_END
    lose_health(scenario, game, frame.seat)


@inlined
def hunger_cost(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    return max(rule.cost_hunger + marvel_stats.trait_surcharge(scenario, view, rule, seat), 0)


@inlined
def no_power_cost(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    return 0


@inlined
def can_pay(scenario: Scenario, view: View, rule: Rule, seat: int) -> bool:
    is_chosen = rule.trigger == Trigger.USED and not rule.while_ravenous
    if is_chosen and is_ravenous(scenario, view, seat):
        return False
    hunger = view.table.heroes[seat].hunger + hunger_cost(scenario, view, rule, seat)
    return hunger <= MAX_HUNGER and marvel_stats.can_pay(scenario, view, rule, seat)


@compiled
def _readies_an_attack(scenario: Scenario, rule: Rule) -> bool:
    boosts = 0
    for index in range(rule.effects.start, rule.effects.stop):
        effect = scenario.effects[index]
        is_for_an_attack = effect.lasts == Lasts.ATTACK or effect.subject == Stat.FREE_ATTACKS
        boosts += effect.op == Op.BOOST and is_for_an_attack
    return boosts > 0


@compiled
def pay(scenario: Scenario, game: Game, rule: Rule, seat: int) -> None:
    """At the table a bonus is paid for as part of its Attack, and an action under way completes."""
    view = game.state
    cost, was_ravenous = hunger_cost(scenario, view, rule, seat), is_ravenous(scenario, view, seat)
    marvel_effects.pay(scenario, game, rule, seat)
    change_hunger(scenario, game, seat, cost)
    if rule.trigger == Trigger.USED and not was_ravenous and is_ravenous(scenario, view, seat):
        view.table.turn.poised = _readies_an_attack(scenario, rule)
