"""What Hunger costs a hero, now and in the rounds to come."""

from zsim.policy.zombie import (
    MAX_HUNGER,
    KindSet,
    Rule,
    Scenario,
    View,
    ZoneSet,
    bystander_zones,
    compiled,
    hunger_cost,
    inlined,
    is_ravenous,
    neighbours,
    spawn_zones,
    zones_holding,
)

from ...hero._ways import draw_open_chart
from ...hero.veteran.fights import at_least
from ...hero.veteran.harm import hurt
from .memory import Kit, Memory

ONE_FACE = 1  # the row of the dice odds for a 1
FARTHEST_FOOD = 8  # steps that make any difference


@compiled
def _scarcity(view: View, memory: Memory) -> float:
    """Hunger is dear where little food is near, and nearly free in a crowd."""
    site, weights = view.field.sites[memory.notes.kit.zone], memory.weights
    meals = 0
    for zone in view.field.occupied & (site.sight | neighbours(view.field, site.exits)):
        meals += view.field.sites[zone].crowd
    return 1 + weights.scarcity / (1 + weights.plenty * meals)


@compiled
def _is_near(view: View, zone: int, kinds: KindSet) -> bool:
    around = view.field.sites[zone].exits + zone
    return bool(
        neighbours(view.field, zones_holding(view.field, kinds))
        & (neighbours(view.field, around) | around)
    )


@compiled
def weigh_hunger(scenario: Scenario, view: View, memory: Memory) -> None:
    """What counts is how near Hunger is to Ravenous."""
    kit, weights, settings = memory.notes.kit, memory.weights, scenario.settings
    kit.hunger = view.table.heroes[kit.seat].hunger
    kit.is_ravenous = is_ravenous(scenario, view, kit.seat)
    wound = hurt(weights, settings.ravenous_wounds, kit.spare)
    pang = weights.pang * _scarcity(view, memory)
    # Hunger is dice, and a Super Hero takes many.
    is_duel_near = bool(view.field.kinds & scenario.elites) and _is_near(
        view, kit.zone, scenario.elites
    )
    for hunger in range(MAX_HUNGER, 0, -1):
        to_spare = settings.ravenous_at - hunger
        kit.pangs[hunger] = pang + (weights.ravenous + weights.starving * wound) * (to_spare <= 0)
        kit.pangs[hunger] += weights.last_round * wound * (to_spare <= settings.hunger_per_round)
        kit.pangs[hunger] -= weights.fury * hunger * is_duel_near
        pang *= 1.0 if to_spare <= 0 else weights.easing
    for ones in range(1, MAX_HUNGER + 1):
        before, after = min(kit.hunger + ones - 1, MAX_HUNGER), min(kit.hunger + ones, MAX_HUNGER)
        kit.rises[ones] = kit.pangs[after] - kit.pangs[before]
    to_spare = settings.ravenous_at - kit.hunger - settings.hunger_per_round
    share = 1.0 if to_spare <= 0 else weights.peckish * (to_spare <= settings.hunger_per_round)
    kit.famine = (weights.famine + weights.famine_wound * wound) * share
    if kit.famine > 0:
        _find_food(scenario, view, memory)


@compiled
def _find_food(scenario: Scenario, view: View, memory: Memory) -> None:
    """A spawn point will have some by the next turn. A Ravenous hero opens no door."""
    food = zones_holding(view.field, view.field.kinds - scenario.elites) | bystander_zones(view)
    draw_open_chart(scenario, view, food | spawn_zones(view), memory.notes.food)


@inlined
def lure(memory: Memory, zone: int) -> float:
    kit = memory.notes.kit
    steps = min(memory.notes.food.cost[zone], FARTHEST_FOOD)
    return -kit.famine * max(steps - memory.weights.larder, 0.0)


@inlined
def rise_in_pangs(kit: Kit, dice: int) -> float:
    """The harm to expect from the ones among so many dice."""
    harm = 0.0
    for ones in range(1, MAX_HUNGER + 1):
        harm += at_least(ONE_FACE, dice, ones) * kit.rises[ones]
    return harm


@inlined
def relief(kit: Kit) -> float:
    """What a meal is worth."""
    return kit.pangs[kit.hunger]


@compiled
def price_of(scenario: Scenario, view: View, memory: Memory, rule: Rule) -> float:
    kit = memory.notes.kit
    hunger = min(kit.hunger + hunger_cost(scenario, view, rule, kit.seat), MAX_HUNGER)
    can_eat = kit.zone in view.field.occupied and kit.actions > rule.cost_actions + 1
    share = memory.weights.spent_hunger if can_eat else memory.weights.squandered
    return share * (kit.pangs[hunger] - kit.pangs[kit.hunger])


@inlined
def track_worth(view: View, memory: Memory, seat: int) -> float:
    return -memory.notes.kit.pangs[view.table.heroes[seat].hunger]


@inlined
def impatience(view: View, memory: Memory, seat: int) -> float:
    return memory.weights.hungry_first * view.table.heroes[seat].hunger


@inlined
def has_hands_free(memory: Memory) -> bool:
    return not memory.notes.kit.is_ravenous


@inlined
def power_wanted(memory: Memory) -> int:
    return 0


@inlined
def pickings(view: View, memory: Memory, rooms: ZoneSet, ready: float) -> float:
    """A building holds food, for this turn or the next, and perhaps a guard who waits there."""
    kit, weights = memory.notes.kit, memory.weights
    food = weights.larder_door * relief(kit) - lure(memory, kit.zone) * weights.hungry_door
    risk = weights.guardian * len(rooms & view.field.occupied) / (1 + ready)
    if kit.zone in view.field.occupied:
        # The building's cards may set off those who stand with the hero.
        blows = hurt(weights, view.field.sites[kit.zone].crowd, kit.spare)
        risk += weights.stirring * memory.outlook.extra_chance * 2 * blows + kit.volley_harm / 2
    return food - risk
