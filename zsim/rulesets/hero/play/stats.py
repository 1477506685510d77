"""A hero's attack as skills and boosts leave it, and what rules cost in Power."""

from zsim.kernel.layout import DIE_FACES, NONE, ZoneSet
from zsim.kernel.native.functions import compiled, inlined, overridable
from zsim.kernel.paths import in_range
from zsim.rulesets.common.layout.scenario import Rule
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play.concerns import is_changed
from zsim.rulesets.common.play.stats import leaving_cost, stat
from zsim.rulesets.hero.layout.limits import EASIEST_ROLL
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import View


@inlined
def has_free_attack(scenario: Scenario, view: View, seat: int, target: int) -> bool:
    return stat(scenario, view, seat, Stat.FREE_ATTACKS, target) > view.table.turn.free_attacks


@inlined
def attack_cost(scenario: Scenario, view: View, seat: int, target: int) -> int:
    is_paid = not has_free_attack(scenario, view, seat, target)
    return is_paid + max(stat(scenario, view, seat, Stat.ATTACK_COST, target), 0)


@inlined
def attack_targets(scenario: Scenario, view: View, seat: int, zone: int) -> ZoneSet:
    """The zones with enemies that a hero standing in `zone` could attack."""
    character = scenario.roster[view.table.heroes[seat].character]
    site, field = view.field.sites[zone], view.field
    if not is_changed(view, seat, Stat.RANGE):
        return in_range(field, zone, field.occupied, character.min_range, character.max_range)
    targets = ZoneSet()
    for target in site.sight & field.occupied:
        farthest = max(character.max_range + stat(scenario, view, seat, Stat.RANGE, target), 0)
        if character.min_range <= site.range[target] <= farthest:
            targets += target
    return targets


@compiled
def attack_dice(scenario: Scenario, view: View, seat: int, target: int) -> int:
    """The dice of a hero's attack, before Power."""
    dice = scenario.roster[view.table.heroes[seat].character].dice
    return max(dice + stat(scenario, view, seat, Stat.DICE, target), 0)


@compiled
def attack_accuracy(scenario: Scenario, view: View, seat: int, target: int) -> int:
    """The face that each die of a hero's attack needs."""
    accuracy = scenario.roster[view.table.heroes[seat].character].accuracy
    return face_needed(scenario, view, seat, target, accuracy)


@inlined
def face_needed(scenario: Scenario, view: View, seat: int, target: int, accuracy: int) -> int:
    """No bonus makes a 1 hit, and no penalty makes a 6 miss."""
    needed = accuracy - stat(scenario, view, seat, Stat.TO_HIT, target)
    return min(max(needed, min(accuracy, EASIEST_ROLL)), max(accuracy, DIE_FACES))


@inlined
def trait_surcharge(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    is_dearer = is_changed(view, seat, Stat.TRAIT_COST)
    if not is_dearer or rule.trait == NONE or not scenario.traits[rule.trait].kept:
        return 0
    return stat(scenario, view, seat, Stat.TRAIT_COST, view.table.heroes[seat].zone)


@inlined
def price_in_power(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    return max(rule.cost_power + trait_surcharge(scenario, view, rule, seat), 0)


@overridable
def power_cost(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    return price_in_power(scenario, view, rule, seat)


@inlined
def action_cost(scenario: Scenario, view: View, rule: Rule, seat: int) -> int:
    if not rule.cost_leaving:
        return rule.cost_actions
    return rule.cost_actions + leaving_cost(scenario, view, seat, view.table.heroes[seat].zone)


@inlined
def can_pay(scenario: Scenario, view: View, rule: Rule, seat: int) -> bool:
    hero = view.table.heroes[seat]
    has_actions = action_cost(scenario, view, rule, seat) <= hero.actions
    return has_actions & (power_cost(scenario, view, rule, seat) <= hero.power)
