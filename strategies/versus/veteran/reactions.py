"""The decisions that are not a hero's next action."""

import math

from zsim.policy.versus import (
    NONE,
    Choices,
    Decision,
    Scenario,
    Side,
    Targets,
    Verb,
    View,
    compiled,
    inlined,
    option,
    rivals_in,
    subject_of,
    verb_of,
)

from .fights import FACES, stamina, weakest
from .memory import Memory
from .outlook import pace, post_worth, presence
from .skills import best_rule
from .turn import take_stock

MINION_PHASE_DEPTH = 2  # of the agenda: the round, and the activation that it began
NEXT_ROUND = 0.1  # what presence one step later counts for
MINION_LAST = 1.5  # added to a minion's Toughness, so that a hero near death is the better victim


@inlined
def _urgency(rules: Side, own: View, memory: Memory, seat: int) -> float:
    hero, weights = own.table.heroes[seat], memory.weights
    urgency = weights.beset_first * own.field.sites[hero.zone].crowd
    urgency += weights.hurt_first * (rules.roster[hero.character].health - hero.health)
    return urgency + weights.far_first * memory.atlas.far[hero.zone]


@inlined
def _route_worth(enemy: Side, rival: View, memory: Memory, kind: int, zone: int) -> float:
    """For one of the team's minions. The frame of an activation counts the steps taken so far."""
    march, agenda = memory.atlas.own, rival.agenda
    steps = max(pace(enemy, rival, kind) - agenda.frames[agenda.depth - 1].subject - 1, 0)
    if agenda.depth > MINION_PHASE_DEPTH:  # an extra activation, with the usual one still to come
        steps += pace(enemy, rival, kind)
    later = NEXT_ROUND * presence(memory, march, zone, steps + 1)
    return presence(memory, march, zone, steps) + later


@compiled
def _pick_worth(
    scenario: Scenario, own: View, rival: View, choices: Choices, memory: Memory, choice: int
) -> float:
    side, decision, pick, atlas = choices.side, choices.decision, subject_of(choice), memory.atlas
    rules = scenario.sides[side]
    if decision == Decision.NEXT_HERO:
        return _urgency(rules, own, memory, pick)
    if decision in (Decision.VICTIM, Decision.MEAL):
        if pick in rules.elites:
            return -stamina(rival, pick)
        return -rules.enemies[pick].toughness - MINION_LAST
    if decision == Decision.REPLACEMENT:
        hero = rules.roster[pick]
        return hero.dice * (FACES + 1 - hero.accuracy) + hero.max_range
    if decision == Decision.DASH:
        zone = pick if verb_of(choice) == Verb.PICK else choices.zone
        return post_worth(scenario, memory, zone) + memory.weights.step * (zone == memory.plan.zone)
    if decision == Decision.ROUTE:
        worth = _route_worth(scenario.sides[1 - side], rival, memory, choices.subject, pick)
    elif decision == Decision.BASE:
        worth = -atlas.far[pick]
    else:
        worth = memory.weights.setback * atlas.rival.steps_left[pick]
        worth -= presence(memory, atlas.rival, pick, 0) + presence(memory, atlas.rival, pick, 1)
    return worth + atlas.whim[pick]


RANKED = (
    Decision.NEXT_HERO,
    Decision.VICTIM,
    Decision.MEAL,
    Decision.REPLACEMENT,
    Decision.DASH,
    Decision.ROUTE,
    Decision.BASE,
    Decision.PUSH,
    Decision.NUDGE,
)


@compiled
def _answer_a_rule(
    scenario: Scenario, own: View, rival: View, choices: Choices, memory: Memory
) -> int:
    if choices.seat == NONE or choices.seat not in own.table.on_board:
        return choices.options[0]
    take_stock(scenario, choices.side, own, rival, memory, choices.seat)
    choice, _ = best_rule(scenario, own, rival, choices, memory)
    last = choices.options[choices.count - 1]
    return (
        choice if choice != NONE else last if verb_of(last) == Verb.DECLINE else choices.options[0]
    )


@compiled
def react(scenario: Scenario, own: View, rival: View, choices: Choices, memory: Memory) -> int:
    decision, best, most = choices.decision, choices.options[0], -math.inf
    if decision == Decision.RULE:
        return _answer_a_rule(scenario, own, rival, choices, memory)
    if decision == Decision.SACRIFICE:
        return option(Verb.ACCEPT, 0, 0)
    if decision == Decision.TARGETS:
        seats = rivals_in(scenario.sides[choices.side], own, choices.zone)
        is_near_death = stamina(rival, weakest(rival, seats)) == 1
        return option(Verb.PICK, Targets.HEROES if is_near_death else Targets.MINIONS, 0)
    if decision in RANKED:
        for index in range(choices.count):
            worth = _pick_worth(scenario, own, rival, choices, memory, choices.options[index])
            if worth > most:
                best, most = choices.options[index], worth
    return best
