"""The options that a hero has in every game."""

from zsim.kernel.choices import ask, offer, offer_if
from zsim.kernel.layout import NONE, Choices, GateSet, ZoneSet
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.paths import in_range, steps_away, zones_holding
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.scenario import Rule, RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game, View
from zsim.rulesets.common.layout.words import Op, Pick, Trigger, Where
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.conditions import applies
from zsim.rulesets.common.play.stats import can_afford, leaving_cost, move_cost


@compiled
def may_leave(scenario: Scenario, view: View, zone: int) -> bool:
    """Whether a hero who ends a turn in `zone` may leave the board."""
    is_way_out = view.table.goal == scenario.escape_goal and zone == view.table.exit
    return is_way_out and zone not in view.field.occupied


@inlined
def ways_on(view: View, zone: int) -> ZoneSet:
    """The zones that a hero can step to."""
    return view.field.sites[zone].exits - view.table.locked_zones


@compiled
def closed_gates(scenario: Scenario, view: View, zone: int) -> GateSet:
    """The closed doors and windows of a zone that a hero can break open."""
    shut = scenario.ground.zones[zone].gates - view.field.open
    return shut - view.table.locked_gates - scenario.ground.elevator_doors


@inlined
def _moves_to_its_target(scenario: Scenario, rule: Rule) -> bool:
    first = scenario.effects[rule.effects.start]
    return first.op == Op.MOVE and first.where == Where.TARGET


@compiled
def _target_zones(scenario: Scenario, view: View, rule: Rule, zone: int) -> ZoneSet:
    field = view.field
    if rule.pick == Pick.PATH:
        return steps_away(field, zone, rule.min_range, rule.max_range) - view.table.locked_zones
    if rule.pick in (Pick.CHARGE, Pick.BILE, Pick.BYSTANDERS):
        return hooks.target_zones(scenario, view, rule, zone)
    among = field.sites[zone].sight
    if rule.pick == Pick.ENEMIES:
        among &= zones_holding(field, rule.pick_kinds)
    if view.table.locked_zones and _moves_to_its_target(scenario, rule):
        among -= view.table.locked_zones
    return in_range(field, zone, among, rule.min_range, rule.max_range)


@outlined
def _offer_targets(
    scenario: Scenario, view: View, choices: Choices, index: int, seat: int, zone: int
) -> None:
    rule = scenario.rules[index]
    zones = _target_zones(scenario, view, rule, zone)
    if rule.clear_target:
        zones -= view.field.occupied
    if rule.pick in (Pick.HERO, Pick.ALLY):
        for other in view.table.on_board:
            is_allowed = (other != seat) | (rule.pick == Pick.HERO)
            is_in_reach = view.table.heroes[other].zone in zones
            offer_if(choices, is_allowed & is_in_reach, Verb.USE, index, other)
    else:
        for target in zones:
            offer(choices, Verb.USE, index, target)


@inlined
def offer_rule(scenario: Scenario, game: Game, index: int, seat: int, zone: int) -> None:
    """Offer a rule once for each target that it can take from `zone`, and note if there is any."""
    before = game.choices.count
    if scenario.rules[index].pick == Pick.NOTHING:
        offer(game.choices, Verb.USE, index, NONE)
    elif zone != NONE:
        _offer_targets(scenario, game.state, game.choices, index, seat, zone)
    game.tally.offered |= RuleSet() + index if game.choices.count > before else RuleSet()


@compiled
def usable_rules(scenario: Scenario, view: View, seat: int) -> RuleSet:
    """The rules that a hero uses by choice, less those that are spent."""
    table, hero = view.table, view.table.heroes[seat]
    fresh = (hero.rules - hero.spent) | (table.rules - table.spent)
    return fresh & scenario.listeners[Trigger.USED]


@outlined
def offer_rules(scenario: Scenario, game: Game, seat: int) -> None:
    view, hero = game.state, game.state.table.heroes[seat]
    rules = usable_rules(scenario, view, seat)
    # Most fail for one of these two reasons, which cost nothing to test for all at once.
    has_targets = bool(view.field.sites[hero.zone].sight & view.field.occupied)
    rules -= RuleSet() if has_targets else scenario.aimed_rules
    rules -= RuleSet() if hero.actions > 0 else scenario.action_rules
    for index in rules:
        rule = scenario.rules[index]
        is_usable = can_afford(scenario, view, rule, seat)
        if is_usable and applies(scenario, view, rule, seat, hero.zone):
            offer_rule(scenario, game, index, seat, hero.zone)


@compiled
def offer_carrying(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    table, hero = view.table, view.table.heroes[seat]
    for token in range(scenario.token_count):
        is_at_hand = table.tokens[token] == hero.zone and token not in table.locked_tokens
        can_carry = is_at_hand and scenario.tokens[token].carry
        if can_carry and hero.actions > leaving_cost(scenario, view, seat, hero.zone):
            for zone in ways_on(view, hero.zone):
                offer(choices, Verb.CARRY, zone, token)


@inlined
def offer_objectives(scenario: Scenario, view: View, choices: Choices, zone: int) -> None:
    for objective in view.table.objectives - view.table.locked_objectives:
        offer_if(choices, scenario.objectives[objective].zone == zone, Verb.TAKE, objective, 0)


@inlined
def ask_for_an_action(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """Offer to stop and to move. The default is to stop, and to leave if possible."""
    hero = view.table.heroes[seat]
    ask(choices, Decision.ACTION, seat, hero.zone, NONE, 0)
    offer_if(choices, may_leave(scenario, view, hero.zone), Verb.LEAVE, 0, 0)
    offer(choices, Verb.END_TURN, 0, 0)
    if move_cost(scenario, view, seat) <= hero.actions:
        for neighbour in ways_on(view, hero.zone):
            offer(choices, Verb.MOVE, neighbour, 0)


@inlined
def offer_both(choices: Choices, accepts: bool) -> None:
    """Offer ACCEPT and DECLINE, with the default first."""
    offer(choices, Verb.ACCEPT if accepts else Verb.DECLINE, 0, 0)
    offer(choices, Verb.DECLINE if accepts else Verb.ACCEPT, 0, 0)
