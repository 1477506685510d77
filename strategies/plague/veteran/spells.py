"""What enchantments and other rules are worth using."""

from zsim.policy.plague import (
    BACKPACK_SLOTS,
    NONE,
    Choices,
    Effect,
    Op,
    Pick,
    Scenario,
    SeatSet,
    Stat,
    View,
    action_cost,
    compiled,
    detail_of,
    heroes_in,
    subject_of,
)

from .danger import cost_of_wounds, foresee
from .fights import xp_worth
from .memory import Memory

MOST_USES = 12  # in a turn; a designer's rules may feed each other


@compiled
def _steps_to_go(view: View, memory: Memory, seat: int) -> int:
    duty = memory.duties[seat]
    if duty.target == NONE:
        return 0
    return max(memory.atlas.distance[duty.target][view.table.heroes[seat].zone] - duty.standoff, 0)


@compiled
def _harm_in(scenario: Scenario, view: View, memory: Memory, zone: int) -> float:
    """To all there who have no turn still to come."""
    seats = heroes_in(view, zone) - view.table.waiting
    foresee(scenario, view, memory, zone, seats, memory.forecast)
    return memory.forecast.harm


@compiled
def _effect_worth(
    scenario: Scenario, view: View, memory: Memory, effect: Effect, seat: int, zone: int
) -> float:
    """Of an effect on the survivor `seat`, or in `zone`."""
    weights, hero, op = memory.weights, view.table.heroes[seat], effect.op
    amount = effect.amount[view.table.danger]
    if op == Op.HEAL:
        is_hurt = hero.health < scenario.roster[hero.character].health
        return weights.heal * is_hurt / hero.health
    if op == Op.GAIN_XP:
        is_full = hero.backpack.size >= BACKPACK_SLOTS
        return xp_worth(view, memory, seat, amount) + weights.catch_up * is_full
    if op == Op.DASH:
        steps = min(_steps_to_go(view, memory, seat), amount)
        return weights.dash * memory.duties[seat].pace * steps
    if op == Op.BOOST and effect.subject == Stat.UNSEEN:
        is_alone = len(heroes_in(view, hero.zone) - view.table.waiting) == 1
        is_acting = seat == view.table.active and hero.actions > 1
        is_done = seat not in view.table.waiting and not is_acting
        return _harm_in(scenario, view, memory, hero.zone) if is_alone and is_done else 0.0
    if op in (Op.REPEL, Op.PUSH) and zone != NONE:
        site, harm = view.field.sites[zone], 0.0
        for near in (site.exits + zone) & (memory.priced + hero.zone):
            harm += _harm_in(scenario, view, memory, near)
        return weights.repel * harm
    if op in (Op.ATTACK, Op.ELIMINATE) and zone in view.field.occupied:
        return weights.kill * min(amount, view.field.sites[zone].crowd) / (1 + (op == Op.ATTACK))
    if op in (Op.GAIN_ITEM, Op.DRAW_ITEM):
        return weights.search
    return weights.pace * amount if op == Op.GAIN_ACTIONS else 0.0


@compiled
def best_spell(
    scenario: Scenario, view: View, choices: Choices, memory: Memory, is_free: bool
) -> tuple[int, float]:
    """The best use of a rule that costs no action, or else of one that does, and its worth."""
    best, most, seat = NONE, 0.0, choices.seat
    for index in range(choices.count - 1, choices.first_rule - 1, -1):
        choice = choices.options[index]
        if memory.turn.uses >= MOST_USES:
            break
        rule, target = scenario.rules[subject_of(choice)], detail_of(choice)
        is_kept = rule.item in memory.needs.items | memory.lore.bile
        if is_kept or rule.pick in (Pick.CHARGE, Pick.BILE):
            continue
        if (action_cost(scenario, view, rule, seat) == 0) != is_free:
            continue
        on_hero = rule.pick in (Pick.HERO, Pick.ALLY)
        whom = target if on_hero else seat
        zone = view.table.heroes[whom].zone if on_hero or target == NONE else target
        worth = memory.weights.errand * (subject_of(choice) in memory.needs.rules)
        worth -= cost_of_wounds(view, memory, SeatSet() + seat, rule.cost_wounds)
        for place in range(rule.effects.start, rule.effects.stop):
            worth += _effect_worth(scenario, view, memory, scenario.effects[place], whom, zone)
        if worth > most:
            best, most = choice, worth
    return best, most
