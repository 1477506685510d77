"""Choosing between a hero's own Attack and Devour."""

from zsim.policy.zombie import (
    MAX_HUNGER,
    Op,
    Scenario,
    Verb,
    View,
    ZoneSet,
    attack_targets,
    clear,
    compiled,
    devour_accuracy,
    devour_dice,
    hunger_cost,
    inlined,
    option,
    subject_of,
    usable_rules,
)

from ...hero._ways import Chart
from ...hero.veteran.fights import (
    TOUGH,
    add_attack,
    at_least,
    dice_from,
    odds_row,
    roll_out,
    size_up,
)
from ...hero.veteran.memory import MOST_ATTACKS, Outcomes
from ...hero.veteran.turn import attack_value
from ...hero.veteran.walks import WORST
from .hunger import relief, rise_in_pangs
from .memory import Fight, Kit, Memory, Tactic

USUAL_HUNGER = 1
SURE_KILL = 10  # dice that are as good as one


@inlined
def usual_dice(scenario: Scenario, view: View, seat: int) -> int:
    return scenario.roster[view.table.heroes[seat].character].dice + USUAL_HUNGER


@inlined
def targets_from(scenario: Scenario, view: View, memory: Memory, zone: int) -> ZoneSet:
    kit, within_bite = memory.notes.kit, view.field.occupied & ZoneSet() + zone
    if kit.is_ravenous and not (view.table.turn.poised and zone == kit.zone):
        return within_bite
    return within_bite | attack_targets(scenario, view, kit.seat, zone)


@inlined
def _bite_chance(fight: Fight, killed: int) -> float:
    return at_least(fight.bite_odds, fight.bite_dice, fight.hits[killed + 1] - fight.hits[killed])


@compiled
def _bite_first(kit: Kit, fight: Fight, attacks: int) -> Outcomes:
    """Once fed, the hero attacks on without the dice that Hunger gave."""
    chance = _bite_chance(fight, 0)
    for attack in range(fight.bitten, attacks):
        before, after = fight.bite_first[attack], fight.bite_first[attack + 1]
        unfed = before.chances[0] if attack > 0 else 1.0
        clear(after)
        after.chances[0] = unfed * (1 - chance)
        after.chances[1] = unfed * chance
        for killed in range(1, fight.victims + 1 if attack > 0 else 0):
            add_attack(fight, fight.dice - kit.hunger, killed, before.chances[killed], after)
        starved = after.chances[0] * rise_in_pangs(kit, fight.bite_dice * (attack + 1))
        after.price = starved - (1 - after.chances[0]) * relief(kit)
        fight.bitten = attack + 1
    return fight.bite_first[attacks]


@compiled
def _bite_last(kit: Kit, fight: Fight, attacks: int) -> Outcomes:
    """There is no meal if the attacks before have cleared the zone."""
    before, after = roll_out(fight, attacks - 1, fight.spend), fight.bite_last
    clear(after)
    fed = 0.0
    for killed in range(fight.victims):
        bitten = before.chances[killed] * _bite_chance(fight, killed)
        after.chances[killed] += before.chances[killed] - bitten
        after.chances[killed + 1] += bitten
        fed += bitten
    after.chances[fight.victims] += before.chances[fight.victims]
    after.price = (1 - fed) * rise_in_pangs(kit, fight.dice * (attacks - 1)) - fed * relief(kit)
    return after


@compiled
def foresee(memory: Memory, fight: Fight, attacks: int, zone: int) -> Outcomes:
    kit = memory.notes.kit
    if zone == fight.zone and fight.tactic != Tactic.NEVER:
        if fight.tactic == Tactic.FIRST or attacks == 1:
            return _bite_first(kit, fight, attacks)
        return _bite_last(kit, fight, attacks)
    outcomes, rolls = roll_out(fight, attacks, fight.spend), 1.0
    for attack in range(1, attacks):
        rolls += 1 - fight.outcomes[attack].chances[fight.victims]
    outcomes.price = rise_in_pangs(kit, int(fight.dice * rolls + 0.5))
    return outcomes


@inlined
def _need_of_others(scenario: Scenario, view: View, memory: Memory, zone: int) -> float:
    """What the last enemy of a zone is worth alive, as a meal for an ally who has yet to act."""
    table, need = view.table, 0.0
    for other in table.waiting:
        hero = table.heroes[other]
        if view.field.sites[hero.zone].exits + hero.zone & view.field.occupied == ZoneSet() + zone:
            need = max(need, memory.notes.kit.pangs[hero.hunger])
    return memory.weights.sharing * need


@compiled
def _reserve(scenario: Scenario, view: View, kit: Kit, zone: int) -> int:
    """The dice that the best skill or Trait in hand is as good as, against a zone's first enemy."""
    most, first = 0, min(view.field.sites[zone].kinds)
    for index in usable_rules(scenario, view, kit.seat):
        rule = scenario.rules[index]
        if kit.is_ravenous or kit.hunger + hunger_cost(scenario, view, rule, kit.seat) > MAX_HUNGER:
            continue
        dice = dice_from(scenario, view, rule)
        for place in range(rule.effects.start, rule.effects.stop):
            effect = scenario.effects[place]
            dice += SURE_KILL * (effect.op == Op.ELIMINATE and first in effect.members)
        most = max(most, dice)
    return most


@compiled
def choose_tactics(scenario: Scenario, view: View, memory: Memory, fight: Fight) -> None:
    """The likely one, for weighing zones. `fine_tune_attack` tries them all."""
    kit, zone = memory.notes.kit, fight.zone
    fight.dice += kit.hunger
    fight.bite_dice = devour_dice(scenario, view, kit.seat, zone) + kit.hunger
    needed = devour_accuracy(scenario, view, kit.seat, zone)
    fight.bite_odds = odds_row(scenario, view, kit.seat, zone, needed)
    fight.bitten = 0
    fight.spend = _reserve(scenario, view, kit, zone) if fight.hits[1] >= TOUGH else 0
    fight.worth[fight.victims] -= fight.clears * _need_of_others(scenario, view, memory, zone)
    if kit.is_ravenous or (fight.victims == 1 and fight.hits[1] == 1):
        fight.tactic = Tactic.FIRST
    else:
        fight.tactic = (
            Tactic.LAST if relief(kit) > fight.worth[1] * memory.weights.snack else Tactic.NEVER
        )


@compiled
def fine_tune_attack(scenario: Scenario, view: View, memory: Memory, chart: Chart) -> int:
    plan, kit = memory.plan, memory.notes.kit
    zone, attacks = subject_of(plan.choice), min(plan.attacks, MOST_ATTACKS)
    attack, devour = option(Verb.ATTACK, zone, 0), option(Verb.DEVOUR, 0, 0)
    if zone != kit.zone:
        return attack
    if kit.is_ravenous or zone not in attack_targets(scenario, view, kit.seat, zone):
        return devour
    fight = memory.notes.fights[size_up(scenario, view, memory, chart, zone)]
    best, most = attack, WORST
    for tactic in range(Tactic.LAST + (attacks > 1)):
        fight.tactic = tactic
        value = attack_value(scenario, view, memory, chart, fight, attacks)
        if value > most:
            best, most = devour if tactic == Tactic.FIRST else attack, value
    return best
