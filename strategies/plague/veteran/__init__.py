"""Plays like a practised table: arms the team, shares XP, hunts Necromancers and sets up fires."""

from zsim.policy.plague import (
    MAX_SEATS,
    NONE,
    Choices,
    Decision,
    Mind,
    Scenario,
    Step,
    Verb,
    View,
    compiled,
    copy,
    inlined,
    is_offered,
    items_carried,
    option,
    subject_of,
    verb_of,
    viewer,
)

from .._atlas import update_atlas
from .allies import look_again
from .danger import price_allies
from .fights import xp_worth
from .fire import next_to_burn
from .lore import study
from .memory import Memory
from .order import next_survivor
from .reactions import react
from .spells import best_spell
from .team import errands_on_offer, organise, steer
from .turn import plan_turn
from .weights import WEIGHTS, Weights

__all__ = [
    "WEIGHTS",
    "Memory",
    "Weights",
    "advise",
    "choose",
    "errands_on_offer",
    "interrupt",
    "steer",
]

recall = viewer(Memory)
read_weights = viewer(Weights)


@compiled
def _begin(scenario: Scenario, view: View, mind: Mind, memory: Memory) -> None:
    memory.has_begun = True
    copy(memory.weights, read_weights(mind.weights))
    update_atlas(scenario, view, memory.atlas)
    study(scenario, memory)
    for seat in range(scenario.players):
        memory.duties[seat].target = NONE


@compiled
def _should_leave(view: View, memory: Memory, seat: int) -> bool:
    """Not while an ally who is far behind may need help, unless it is not safe to stay."""
    table, zone = view.table, view.table.heroes[seat].zone
    if view.field.sites[zone].exits & view.field.occupied:
        return True
    for other in table.on_board - seat:
        if memory.atlas.distance[zone][table.heroes[other].zone] > memory.weights.last_out:
            return False
    return True


@compiled
def _carry_on(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """The next step of a walk or of a fire that has been decided on, or NONE."""
    turn, walk = memory.turn, memory.turn.walk
    if walk.length > 0:
        walk.length -= 1
        zone, token = walk.steps[walk.length], memory.needs.token
        if token != NONE and is_offered(choices, option(Verb.CARRY, zone, token)):
            return option(Verb.CARRY, zone, token)
        return option(Verb.MOVE, zone, 0)
    if turn.fuse == NONE:
        return NONE
    choice = next_to_burn(scenario, view, choices, memory)
    if choice == NONE or (turn.fuse in view.table.bile and verb_of(choice) == Verb.USE):
        turn.fuse = NONE
    return choice


@inlined
def _headcount(view: View) -> int:
    crowd = 0
    for kind in view.field.kinds:
        crowd += view.field.population[kind]
    return crowd


@compiled
def _think(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    seat, turn, crowd = choices.seat, memory.turn, _headcount(view)
    if crowd == turn.crowd and turn.volley != NONE and is_offered(choices, turn.volley):
        choice, turn.volley = turn.volley, NONE
        return choice
    turn.fuse, turn.volley, turn.walk.length = NONE, NONE, 0
    if items_carried(view.table.heroes[seat]) != memory.kits[seat].carried:
        memory.kits[seat].is_current = False
    organise(scenario, view, memory)
    if turn.crowd == NONE:
        look_again(memory, seat)
    if crowd != turn.crowd:
        turn.crowd, turn.xp = crowd, xp_worth(view, memory, seat, 1)
        price_allies(scenario, view, memory)
    choice = best_spell(scenario, view, choices, memory, True)[0]
    if choice != NONE:
        return choice
    choice = plan_turn(scenario, view, choices, memory)
    return _carry_on(scenario, view, choices, memory) if choice == NONE else choice


@compiled
def _act(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    turn, number = memory.turn, view.table.round * MAX_SEATS + choices.seat
    if turn.number != number:
        turn.number, turn.uses, turn.walk.length = number, 0, 0
        turn.fuse = turn.volley = turn.crowd = NONE
        turn.is_staying = False
    choice = _carry_on(scenario, view, choices, memory)
    if choice == NONE or not is_offered(choices, choice):
        choice = _think(scenario, view, choices, memory)
    if verb_of(choice) == Verb.USE:
        turn.crowd, turn.uses = NONE, turn.uses + 1
        memory.kits[choices.seat].is_current &= not scenario.rules[subject_of(choice)].cost_discard
    if verb_of(choice) == Verb.ATTACK and is_offered(choices, choice - Verb.ATTACK + Verb.SWARM):
        return choice - Verb.ATTACK + Verb.SWARM
    return choice


@compiled
def interrupt(memory: Memory, is_rooted: bool) -> None:
    """Forget what was to be done next. While rooted, plan no walk."""
    turn = memory.turn
    turn.fuse = turn.volley = turn.crowd = NONE
    turn.walk.length, turn.is_staying, turn.is_rooted = 0, False, is_rooted


@inlined
def advise(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> int:
    default = choices.options[0]
    if not memory.has_begun:
        _begin(scenario, view, mind, memory)
    if choices.decision == Decision.NEXT_HERO:
        organise(scenario, view, memory)
        return option(Verb.PICK, next_survivor(view, memory), 0)
    if choices.decision != Decision.ACTION:
        choice = react(scenario, view, choices, memory)
        return choice if is_offered(choices, choice) else default
    is_leaving = verb_of(default) == Verb.LEAVE and _should_leave(view, memory, choices.seat)
    if is_leaving and not view.field.sites[choices.zone].sight & view.field.occupied:
        return default
    choice = _act(scenario, view, choices, memory)
    if is_offered(choices, choice) and not (is_leaving and verb_of(choice) == Verb.MOVE):
        return choice
    return default if is_leaving else option(Verb.END_TURN, 0, 0)


@compiled
def choose(scenario: Scenario, view: View, choices: Choices, mind: Mind, step: Step) -> int:
    return advise(scenario, view, choices, mind, recall(mind.memory), step)
