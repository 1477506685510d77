"""What a hero of either team may do, and doing it."""

from zsim.kernel import layout
from zsim.kernel.choices import offer, offer_if
from zsim.kernel.layout import NONE, KindSet
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.reports import Happened
from zsim.rulesets.common.play.options import ask_for_an_action
from zsim.rulesets.hero.play import actions as living_actions
from zsim.rulesets.hero.play import options as living_options
from zsim.rulesets.hero.play.stats import attack_cost, attack_targets
from zsim.rulesets.versus.layout.scenario import Side
from zsim.rulesets.versus.layout.state import Team, View
from zsim.rulesets.versus.play.combat import minions_in, rivals_in
from zsim.rulesets.versus.play.minions import plan_advance
from zsim.rulesets.versus.play.team_cards import may_play_a_card
from zsim.rulesets.zombie.play import actions as zombie_actions
from zsim.rulesets.zombie.play.devouring import eat_bystander
from zsim.rulesets.zombie.play.hunger import is_ravenous, sate


@inlined
def _offer_attack(
    scenario: Side, view: View, choices: layout.Choices, seat: int, zone: int
) -> None:
    has_minions, has_heroes = minions_in(scenario, view, zone), rivals_in(scenario, view, zone)
    for power in range(view.table.heroes[seat].power + 1):
        offer_if(choices, bool(has_minions), Verb.ATTACK, zone, power)
        offer_if(choices, bool(has_heroes), Verb.ATTACK_HEROES, zone, power)


@compiled
def _offer_attacks(scenario: Side, view: View, choices: layout.Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    if view.table.turn.poised or not is_ravenous(scenario, view, seat):
        for zone in attack_targets(scenario, view, seat, hero.zone):
            if attack_cost(scenario, view, seat, zone) <= hero.actions:
                _offer_attack(scenario, view, choices, seat, zone)
    if scenario.is_zombie and attack_cost(scenario, view, seat, hero.zone) <= hero.actions:
        offer_if(choices, bool(minions_in(scenario, view, hero.zone)), Verb.DEVOUR, 0, 0)
        offer_if(choices, bool(rivals_in(scenario, view, hero.zone)), Verb.DEVOUR_HERO, 0, 0)


@inlined
def _offer_own_actions(scenario: Side, view: View, choices: layout.Choices, seat: int) -> None:
    """Enemies in the zone hinder none of these. Of them a Ravenous hero can only eat."""
    table, hero = view.table, view.table.heroes[seat]
    offer_if(choices, not scenario.is_zombie and hero.power < MAX_POWER, Verb.POWER_UP, 0, 0)
    for index in table.standing:
        offer_if(choices, table.bystanders[index].zone == hero.zone, Verb.RESCUE, index, 0)
    can_advance = hero.zone in scenario.prizes and not table.turn.advanced
    if can_advance and not is_ravenous(scenario, view, seat):
        for kind in scenario.own_minions:
            offer(choices, Verb.ADVANCE, kind, 0)


@compiled
def offer_actions(scenario: Side, view: View, choices: layout.Choices, seat: int) -> None:
    ask_for_an_action(scenario, view, choices, seat)
    _offer_attacks(scenario, view, choices, seat)
    if view.table.heroes[seat].actions > 0:
        _offer_own_actions(scenario, view, choices, seat)
    if not is_ravenous(scenario, view, seat):
        living_options.offer_chores(scenario, view, choices, seat)


@inlined
def is_spent(scenario: Side, view: View, seat: int) -> bool:
    return living_options.is_spent(scenario, view, seat) and not may_play_a_card(view)


@outlined
def _eat_bystander(scenario: Side, team: Team, seat: int, index: int) -> None:
    """It takes no roll, and is as much of a meal as any."""
    team.state.table.heroes[seat].actions -= 1
    sate(scenario, team, seat)
    eat_bystander(scenario, team, seat, index)


@outlined
def _advance(team: Team, seat: int, kind: int) -> None:
    team.state.table.heroes[seat].actions -= 1
    team.state.table.turn.advanced = True
    emit(team.log, Happened.ADVANCED, seat, NONE, kind, 0)
    plan_advance(team, KindSet() + kind)


@inlined
def act(scenario: Side, team: Team, seat: int, verb: int, subject: int, detail: int) -> None:
    table = team.state.table
    table.at_heroes = verb in (Verb.ATTACK_HEROES, Verb.DEVOUR_HERO)
    table.turn.poised = False
    if table.at_heroes:
        verb = Verb.ATTACK if verb == Verb.ATTACK_HEROES else Verb.DEVOUR
    if verb == Verb.ADVANCE:
        _advance(team, seat, subject)
    elif not scenario.is_zombie:
        living_actions.act(scenario, team, seat, verb, subject, detail)
    elif verb == Verb.RESCUE:
        _eat_bystander(scenario, team, seat, subject)
    else:
        zombie_actions.act(scenario, team, seat, verb, subject, detail)
