"""What a hero may do now."""

from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE, Choices, GateKind, GateSet, ZoneSet
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.paths import in_range, steps_away, zones_holding
from zsim.rulesets.hero.layout.decisions import Decision, Verb
from zsim.rulesets.hero.layout.limits import MAX_POWER
from zsim.rulesets.hero.layout.scenario import Rule, RuleSet, Scenario
from zsim.rulesets.hero.layout.state import View
from zsim.rulesets.hero.layout.words import Pick, Stat, Trigger
from zsim.rulesets.hero.play.concerns import is_changed, is_heard
from zsim.rulesets.hero.play.conditions import applies
from zsim.rulesets.hero.play.stats import (
    attack_cost,
    attack_targets,
    can_pay,
    leaving_cost,
    move_cost,
    opening_cost,
)


@compiled
def may_leave(scenario: Scenario, view: View, zone: int) -> bool:
    """Whether a hero who ends a turn in `zone` may leave the board."""
    is_way_out = zone == scenario.exit and view.table.goal == scenario.escape_goal
    return is_way_out and zone not in view.field.occupied


@compiled
def closed_gates(scenario: Scenario, view: View, zone: int) -> GateSet:
    """The closed doors and windows of a zone that a hero can break open."""
    gates = scenario.ground.zones[zone].gates - view.field.open - view.table.locked_gates
    for gate in gates:
        if scenario.ground.gates[gate].kind == GateKind.ELEVATOR:
            gates -= gate
    return gates


@compiled
def _target_zones(view: View, rule: Rule, zone: int) -> ZoneSet:
    field = view.field
    if rule.pick == Pick.PATH:
        return steps_away(field, zone, rule.min_range, rule.max_range)
    among = field.sites[zone].sight
    if rule.pick == Pick.ENEMIES:
        among &= zones_holding(field, rule.pick_kinds)
    return in_range(field, zone, among, rule.min_range, rule.max_range)


@compiled
def offer_rule(
    scenario: Scenario, view: View, choices: Choices, index: int, seat: int, zone: int
) -> None:
    """Offer a rule once for each target that it can take from `zone`."""
    rule = scenario.rules[index]
    if rule.pick == Pick.NOTHING:
        offer(choices, Verb.USE, index, NONE)
    elif zone != NONE:
        zones = _target_zones(view, rule, zone)
        if rule.pick in (Pick.HERO, Pick.ALLY):
            for other in view.table.on_board:
                is_allowed = other != seat or rule.pick == Pick.HERO
                if is_allowed and view.table.heroes[other].zone in zones:
                    offer(choices, Verb.USE, index, other)
        else:
            for target in zones:
                offer(choices, Verb.USE, index, target)


@compiled
def usable_rules(scenario: Scenario, view: View, seat: int) -> RuleSet:
    """The rules that a hero uses by choice, less those that are spent."""
    table, hero = view.table, view.table.heroes[seat]
    fresh = (hero.rules - hero.spent) | (table.rules - table.spent)
    return fresh & scenario.listeners[Trigger.USED]


@outlined
def _offer_rules(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    is_quiet = not view.field.sites[hero.zone].sight & view.field.occupied
    for index in usable_rules(scenario, view, seat):
        rule = scenario.rules[index]
        if is_quiet & (rule.pick == Pick.ENEMIES):
            continue
        if can_pay(scenario, view, rule, seat) and applies(scenario, view, rule, seat, hero.zone):
            offer_rule(scenario, view, choices, index, seat, hero.zone)


@compiled
def _offer_attacks(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    for target in attack_targets(scenario, view, seat, hero.zone):
        if hero.actions > 0 or attack_cost(scenario, view, seat, target) == 0:
            for power in range(MAX_POWER + 1):
                offer_if(choices, power <= hero.power, Verb.ATTACK, target, power)


@outlined
def _offer_elevator(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero, elevator = view.table.heroes[seat], view.table.elevator
    zones = scenario.ground.zones
    for shaft in scenario.shafts - elevator:
        if zones[shaft].gates & zones[hero.zone].gates:
            offer(choices, Verb.CALL_ELEVATOR, shaft, 0)
        elif hero.zone == elevator and hero.actions > 0:
            offer(choices, Verb.RIDE_ELEVATOR, shaft, 0)


@compiled
def _offer_carrying(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    table, hero = view.table, view.table.heroes[seat]
    for token in range(scenario.token_count):
        is_at_hand = table.tokens[token] == hero.zone and token not in table.locked_tokens
        can_carry = is_at_hand and scenario.tokens[token].carry
        if can_carry and hero.actions > leaving_cost(scenario, view, seat, hero.zone):
            for zone in view.field.sites[hero.zone].exits:
                offer(choices, Verb.CARRY, zone, token)


@compiled
def _offer_plain_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """The actions that always cost one."""
    table, hero = view.table, view.table.heroes[seat]
    traits = table.trait_deck
    has_traits = traits.left.size + traits.discards.size > 0
    offer_if(choices, hero.power < MAX_POWER, Verb.POWER_UP, 0, 0)
    offer_if(choices, has_traits & (not table.turn.gained_trait), Verb.GAIN_TRAIT, 0, 0)
    for objective in table.objectives - table.locked_objectives:
        if scenario.objectives[objective].zone == hero.zone:
            offer(choices, Verb.TAKE, objective, 0)
    for bystander in table.standing:
        if table.bystanders[bystander].zone == hero.zone and hero.zone not in view.field.occupied:
            offer(choices, Verb.RESCUE, bystander, 0)


@inlined
def is_spent(scenario: Scenario, view: View, seat: int) -> bool:
    """A quick test that the active hero can only end the turn. False may mean either."""
    table, hero = view.table, view.table.heroes[seat]
    has_free_actions = (
        is_changed(view, seat, Stat.FREE_MOVES)
        | is_changed(view, seat, Stat.FREE_ATTACKS)
        | is_changed(view, seat, Stat.FREE_DOORS)
        | is_heard(view, seat, Trigger.USED)
    )
    has_a_way_on = (hero.zone == scenario.exit) | (table.elevator != NONE)
    return (hero.actions + table.turn.stride == 0) & (not has_free_actions | has_a_way_on)


@compiled
def offer_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """Ask for the active hero's next action. The default is to stop, and to leave if possible."""
    hero = view.table.heroes[seat]
    zone = hero.zone
    ask(choices, Decision.ACTION, seat, zone, NONE, 0)
    if may_leave(scenario, view, zone):
        offer(choices, Verb.LEAVE, 0, 0)
    offer(choices, Verb.END_TURN, 0, 0)
    if move_cost(scenario, view, seat) <= hero.actions:
        for neighbour in view.field.sites[zone].exits:
            offer(choices, Verb.MOVE, neighbour, 0)
    if hero.actions > 0 or is_changed(view, seat, Stat.FREE_ATTACKS):
        _offer_attacks(scenario, view, choices, seat)
    if hero.actions > 0 or opening_cost(scenario, view, seat) == 0:
        for gate in closed_gates(scenario, view, zone):
            offer(choices, Verb.OPEN, gate, 0)
    if hero.actions > 0:
        _offer_plain_actions(scenario, view, choices, seat)
        _offer_carrying(scenario, view, choices, seat)
    if view.table.elevator != NONE:
        _offer_elevator(scenario, view, choices, seat)
    if is_heard(view, seat, Trigger.USED):
        _offer_rules(scenario, view, choices, seat)
