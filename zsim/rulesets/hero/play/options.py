"""What a hero may do now."""

from zsim.kernel.choices import offer, offer_if
from zsim.kernel.layout import NONE, Choices
from zsim.kernel.native.functions import compiled, inlined, overridable, rare
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.layout.words import Stat, Trigger
from zsim.rulesets.common.play.concerns import is_changed, is_heard
from zsim.rulesets.common.play.options import (
    ask_for_an_action,
    closed_gates,
    offer_carrying,
    offer_objectives,
)
from zsim.rulesets.common.play.stats import opening_cost
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import View
from zsim.rulesets.hero.play.stats import attack_cost, attack_targets


@overridable
def offer_attacks(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    for target in attack_targets(scenario, view, seat, hero.zone):
        if attack_cost(scenario, view, seat, target) <= hero.actions:
            for power in range(MAX_POWER + 1):
                offer_if(choices, power <= hero.power, Verb.ATTACK, target, power)


@rare
def _offer_elevator(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero, elevator = view.table.heroes[seat], view.table.elevator
    zones = scenario.ground.zones
    for shaft in scenario.shafts - elevator:
        if zones[shaft].gates & zones[hero.zone].gates:
            offer(choices, Verb.CALL_ELEVATOR, shaft, 0)
        elif hero.zone == elevator and hero.actions > 0:
            offer(choices, Verb.RIDE_ELEVATOR, shaft, 0)


@overridable
def may_power_up(view: View, seat: int) -> bool:
    return view.table.heroes[seat].power < MAX_POWER


@overridable
def offer_rescues(view: View, choices: Choices, zone: int) -> None:
    for bystander in view.table.standing:
        is_here = view.table.bystanders[bystander].zone == zone
        offer_if(choices, is_here & (zone not in view.field.occupied), Verb.RESCUE, bystander, 0)


@compiled
def _offer_plain_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """The actions that always cost one."""
    table, hero = view.table, view.table.heroes[seat]
    traits = table.trait_deck
    has_traits = traits.left.size + traits.discards.size > 0
    offer_if(choices, may_power_up(view, seat), Verb.POWER_UP, 0, 0)
    offer_if(choices, has_traits & (not table.turn.gained_trait), Verb.GAIN_TRAIT, 0, 0)
    offer_objectives(scenario, view, choices, hero.zone)
    offer_rescues(view, choices, hero.zone)


@inlined
def is_spent(scenario: Scenario, view: View, seat: int) -> bool:
    table, hero = view.table, view.table.heroes[seat]
    has_free_actions = (
        is_changed(view, seat, Stat.FREE_MOVES)
        | is_changed(view, seat, Stat.FREE_ATTACKS)
        | is_changed(view, seat, Stat.FREE_DOORS)
        | is_heard(view, seat, Trigger.USED)
    )
    has_a_way_on = (hero.zone == table.exit) | (table.elevator != NONE)
    return (hero.actions + table.turn.stride == 0) & (not has_free_actions | has_a_way_on)


@inlined
def offer_chores(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """Every action but moving, attacking and using a rule."""
    hero = view.table.heroes[seat]
    if hero.actions > 0 or opening_cost(scenario, view, seat) == 0:
        for gate in closed_gates(scenario, view, hero.zone):
            offer(choices, Verb.OPEN, gate, 0)
    if hero.actions > 0:
        _offer_plain_actions(scenario, view, choices, seat)
        offer_carrying(scenario, view, choices, seat)
    if view.table.elevator != NONE:
        _offer_elevator(scenario, view, choices, seat)


@compiled
def offer_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    ask_for_an_action(scenario, view, choices, seat)
    if view.table.heroes[seat].actions > 0 or is_changed(view, seat, Stat.FREE_ATTACKS):
        offer_attacks(scenario, view, choices, seat)
    offer_chores(scenario, view, choices, seat)
