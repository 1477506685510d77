"""What standing rules and boosts add to a hero, and what actions and rules cost that hero."""

from zsim.kernel.native.functions import compiled, inlined, overridable, rare
from zsim.rulesets.common.layout.limits import ACTIONS_AT_BLUE, YELLOW
from zsim.rulesets.common.layout.scenario import Rule, RuleSet, Scenario
from zsim.rulesets.common.layout.state import Game, View
from zsim.rulesets.common.layout.words import Lasts, Stat
from zsim.rulesets.common.play import hooks
from zsim.rulesets.common.play.concerns import is_changed, moves_differently
from zsim.rulesets.common.play.conditions import applies


@overridable
def spent_rules(scenario: Scenario, view: View, seat: int, which: int) -> RuleSet:
    """The standing rules that no longer add to a hero's stat, after `spend_stat`."""
    return RuleSet()


@overridable
def spend_stat(scenario: Scenario, game: Game, seat: int, which: int, zone: int) -> None:
    """An action has had the benefit of a stat. In most games that uses nothing up."""


@rare
def _add_up(scenario: Scenario, view: View, seat: int, which: int, zone: int) -> int:
    hero = view.table.heroes[seat]
    boosts = hero.boosts
    total = boosts[Lasts.ATTACK][which] + boosts[Lasts.TURN][which] + boosts[Lasts.ROUND][which]
    rules = (hero.rules | view.table.rules) & scenario.modifying[which]
    for index in rules - spent_rules(scenario, view, seat, which):
        rule = scenario.rules[index]
        if applies(scenario, view, rule, seat, zone):
            total += rule.modifiers[which]
    return total


@inlined
def stat(scenario: Scenario, view: View, seat: int, which: int, zone: int) -> int:
    """A `Stat` of a hero. `zone` is the target of an attack, or else where the hero stands."""
    return _add_up(scenario, view, seat, which, zone) if is_changed(view, seat, which) else 0


@compiled
def actions_per_turn(scenario: Scenario, view: View, seat: int) -> int:
    hero = view.table.heroes[seat]
    extra = (hero.level >= YELLOW) + stat(scenario, view, seat, Stat.ACTIONS, hero.zone)
    return max(ACTIONS_AT_BLUE + extra, 0)


@inlined
def leaving_cost(scenario: Scenario, view: View, seat: int, zone: int) -> int:
    """The actions that a Move out of `zone` costs beyond the first."""
    crowd = view.field.sites[zone].crowd
    if not is_changed(view, seat, Stat.SLIPPERY) | is_changed(view, seat, Stat.MOVE_COST):
        return crowd
    if crowd > 0 and stat(scenario, view, seat, Stat.SLIPPERY, zone) > 0:
        crowd = 0
    return crowd + max(stat(scenario, view, seat, Stat.MOVE_COST, zone), 0)


@inlined
def move_cost(scenario: Scenario, view: View, seat: int) -> int:
    """What the active hero's next step costs."""
    turn, zone = view.table.turn, view.table.heroes[seat].zone
    if turn.stride > 0:
        return 0
    if not moves_differently(view, seat):
        return 1 + view.field.sites[zone].crowd
    is_paid = stat(scenario, view, seat, Stat.FREE_MOVES, zone) <= turn.free_moves
    return is_paid + leaving_cost(scenario, view, seat, zone)


@inlined
def opening_cost(scenario: Scenario, view: View, seat: int) -> int:
    zone = view.table.heroes[seat].zone
    return stat(scenario, view, seat, Stat.FREE_DOORS, zone) <= view.table.turn.free_doors


@inlined
def can_afford(scenario: Scenario, view: View, rule: Rule, seat: int) -> bool:
    """Whether the hero can meet a rule's cost. Nobody pays with their last Health."""
    if seat not in view.table.on_board:
        spent = rule.cost_actions + rule.cost_power + rule.cost_hunger + rule.cost_wounds
        return spent + rule.cost_discard == 0
    is_survivable = rule.cost_wounds < view.table.heroes[seat].health
    return is_survivable and hooks.can_pay(scenario, view, rule, seat)
