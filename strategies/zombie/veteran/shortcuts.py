"""The thought that `veteran` spares itself. Turns here are short and many, so it counts."""

from zsim.policy.zombie import (
    MAX_HEROES,
    MAX_ZONES,
    NONE,
    Choices,
    Op,
    Scenario,
    Stat,
    Test,
    Verb,
    View,
    compiled,
    inlined,
    is_offered,
    option,
    subject_of,
    verb_of,
)

from ...hero.veteran.chores import rest
from .hunger import relief
from .memory import Memory, Tactic

OF_AN_ACTION = (
    *(Stat.DICE, Stat.TO_HIT, Stat.RANGE, Stat.TOUGHNESS, Stat.REROLL, Stat.ANY_TARGET),
    *(Stat.DEVOUR_DICE, Stat.SLIPPERY, Stat.STRIDE),
)
"""The stats that are no use without an attack or a move to spend them on."""


@inlined
def hoped_for(memory: Memory, zone: int, attacks: int) -> float:
    notes, weights = memory.notes, memory.weights
    hope = (weights.optimism + notes.kit.xp_worth) * attacks + relief(notes.kit)
    return hope + weights.duty * (zone in notes.company | notes.chores)


@inlined
def longest_detour(memory: Memory) -> int:
    notes = memory.notes
    is_pressed = notes.kit.zone in notes.threatened or notes.kit.famine > 0
    return int(memory.weights.retreat if is_pressed else memory.weights.detour)


@inlined
def searches_once(memory: Memory) -> bool:
    return True


@compiled
def takes_a_roll(scenario: Scenario, memory: Memory) -> bool:
    """Every meal does, but a special rule may be another way to win."""
    needs, wins = memory.team.needs, 0
    for index in needs.rules:
        effects = scenario.rules[index].effects
        for place in range(effects.start, effects.stop):
            wins += scenario.effects[place].op == Op.WIN
    return wins == 0 and (Test.RESCUED_OBJECTIVES in needs.tests or Test.RESCUED in needs.tests)


@compiled
def _has_other_rules(scenario: Scenario, choices: Choices) -> bool:
    """Whether a rule on offer does more than boost an action."""
    for index in range(choices.first_rule, choices.count):
        effect = scenario.effects[scenario.rules[subject_of(choices.options[index])].effects.start]
        if effect.op != Op.BOOST or effect.subject not in OF_AN_ACTION:
            return True
    return False


@inlined
def _mark_of_stop(view: View, zone: int) -> int:
    """It changes if the walk brings enemies on."""
    table = view.table
    turn = (table.round * MAX_HEROES + table.active) * MAX_ZONES + zone
    return turn * MAX_ZONES + len(view.field.occupied)


@compiled
def on_arrival(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """A hard fight is planned again on the spot, where skills and Traits can be weighed."""
    plan, notes = memory.plan, memory.notes
    is_resting = plan.choice == NONE and plan.zone != view.table.exit
    memory.rest_stop = _mark_of_stop(view, plan.zone) if is_resting else NONE
    if plan.attacks == 0:
        sees_enemies = bool(view.field.sites[plan.zone].sight & view.field.occupied)
        memory.is_calm = not sees_enemies and plan.zone not in notes.threatened
        return rest(view, memory, notes.actions_at[plan.zone])[0] if is_resting else plan.choice
    for index in range(notes.fight_count):
        fight = notes.fights[index]
        if (
            fight.zone == subject_of(plan.choice)
            and fight.hits[fight.victims] <= memory.weights.easy_fight
        ):
            bites = fight.tactic == Tactic.FIRST or (
                fight.tactic == Tactic.LAST and plan.attacks == 1
            )
            return option(Verb.DEVOUR, 0, 0) if bites and fight.zone == plan.zone else plan.choice
    return NONE


@compiled
def without_thought(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """Trying again for a Bystander, or ending a turn that only boosts could prolong."""
    hero, default, verb = view.table.heroes[choices.seat], choices.options[0], verb_of(memory.last)
    if verb_of(default) == Verb.LEAVE or choices.seat != memory.notes.kit.seat:
        return NONE
    if verb == Verb.DEVOUR and hero.hunger > 0 and hero.zone not in view.field.occupied:
        return memory.last if is_offered(choices, memory.last) else NONE
    # With an action to spare, planning again wins more games and costs next to no time.
    is_walked_out = verb == Verb.MOVE and hero.actions == 0
    has_arrived = is_walked_out and memory.rest_stop == _mark_of_stop(view, hero.zone)
    if has_arrived and memory.is_calm:
        return default
    is_spent = hero.actions == 0 and verb_of(choices.options[1]) == Verb.USE
    is_rested = verb == Verb.GAIN_TRAIT and hero.zone not in view.field.occupied
    is_done = is_spent or is_rested or has_arrived
    return default if is_done and not _has_other_rules(scenario, choices) else NONE
