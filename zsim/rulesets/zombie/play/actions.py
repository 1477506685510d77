"""What a Zombie Hero may do, and doing it. The rest is as in Hero Mode."""

from zsim.kernel.choices import offer, offer_if
from zsim.kernel.layout import Choices
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.play.options import ask_for_an_action
from zsim.rulesets.hero.play import actions as marvel_actions
from zsim.rulesets.hero.play import options as marvel_options
from zsim.rulesets.hero.play import travel
from zsim.rulesets.hero.play.combat import attack, pay_for_an_attack
from zsim.rulesets.hero.play.stats import attack_cost, attack_targets
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, View
from zsim.rulesets.zombie.play.devouring import devour, has_food
from zsim.rulesets.zombie.play.hunger import change_hunger, is_ravenous


@inlined
def _offer_own_attacks(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    for target in attack_targets(scenario, view, seat, hero.zone):
        can_pay = attack_cost(scenario, view, seat, target) <= hero.actions
        offer_if(choices, can_pay, Verb.ATTACK, target, 0)


@inlined
def offer_attacks(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    if view.table.turn.poised or not is_ravenous(scenario, view, seat):
        _offer_own_attacks(scenario, view, choices, seat)
    if has_food(view, hero.zone) and attack_cost(scenario, view, seat, hero.zone) <= hero.actions:
        offer(choices, Verb.DEVOUR, 0, 0)


@inlined
def may_power_up(view: View, seat: int) -> bool:
    return False


@inlined
def offer_no_rescues(view: View, choices: Choices, zone: int) -> None:
    """A Bystander can only be devoured."""


@compiled
def offer_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    if not is_ravenous(scenario, view, seat):
        marvel_options.offer_actions(scenario, view, choices, seat)
        return
    ask_for_an_action(scenario, view, choices, seat)
    offer_attacks(scenario, view, choices, seat)


@outlined
def _attack(scenario: Scenario, game: Game, seat: int, zone: int) -> None:
    turn = game.state.table.turn
    turn.ones = 0
    attack(scenario, game, seat, zone, game.state.table.heroes[seat].hunger)
    change_hunger(scenario, game, seat, turn.ones)


@inlined
def act(scenario: Scenario, game: Game, seat: int, verb: int, subject: int, detail: int) -> None:
    game.state.table.turn.poised = False
    if verb == Verb.ATTACK:
        pay_for_an_attack(scenario, game, seat, subject)
        _attack(scenario, game, seat, subject)
    elif verb == Verb.DEVOUR:
        pay_for_an_attack(scenario, game, seat, game.state.table.heroes[seat].zone)
        devour(scenario, game, seat, 0, 1)
    else:
        marvel_actions.act_in_peace(scenario, game, seat, verb, subject)


@inlined
def enter(scenario: Scenario, game: Game, seat: int, zone: int) -> None:
    game.state.table.turn.poised = False
    travel.enter(scenario, game, seat, zone)


@inlined
def trait_slots(scenario: Scenario) -> int:
    return scenario.settings.traits_slots
