"""The plans that `expert` chooses between, and carrying one out.

A plan overrules `veteran` in one way and leaves it all else. A hero's plan makes one choice, or
walks to a post and spends the rest of the turn there. The team's sets the round's pace, or the next
errand.
"""

from typing import Annotated, TypeAlias

from zsim.policy.common import (
    MAX_SEATS,
    NONE,
    Choices,
    Decision,
    Float64,
    Int16,
    Int64,
    Record,
    Scenario,
    Stat,
    Verb,
    View,
    ZoneSet,
    compiled,
    first_steps,
    inlined,
    is_offered,
    leaving_cost,
    neighbours,
    option,
    stat,
    verb_of,
)

from .habits import errands_on_offer, interrupt, steer
from .race import MOST_ENTRIES

NO_CHOICE = -1
MOST_POSTS = 20
MOST_TEAM_PLANS = 10
URGES = (0.3, 3.0)


class Plan(Record):
    first: Int64  # an option, or NO_CHOICE
    post: Int16  # a zone, or NONE
    turn: Int64  # for which the post holds
    urge: Float64  # scales the worth of a step
    focus: Int16  # the zone of an errand, or NONE


Plans: TypeAlias = Annotated[list[Plan], MOST_ENTRIES]


@inlined
def turn_of(view: View) -> int:
    """A number for the turn under way, which no other has."""
    return view.table.round * (MAX_SEATS + 1) + min(view.table.active, MAX_SEATS)


@compiled
def set_plan(plan: Plan, view: View, first: int, post: int) -> None:
    plan.first, plan.post, plan.turn = first, post, turn_of(view)
    plan.urge, plan.focus = 1.0, NONE


@compiled
def _range(scenario: Scenario, view: View, seat: int, zone: int) -> int:
    """The zones that a hero could still walk, given a kill or two on the way out."""
    table = view.table
    free = max(stat(scenario, view, seat, Stat.FREE_MOVES, zone) - table.turn.free_moves, 0)
    moves = table.heroes[seat].actions + free - min(leaving_cost(scenario, view, seat, zone), 1)
    return moves * (1 + max(stat(scenario, view, seat, Stat.STRIDE, zone), 0)) + table.turn.stride


@compiled
def _list_posts(scenario: Scenario, view: View, choices: Choices, plans: Plans, count: int) -> int:
    steps = _range(scenario, view, choices.seat, choices.zone)
    ring = seen = ZoneSet() + choices.zone
    for _ in range(steps + 1 if steps > 0 else 0):
        for zone in ring:
            set_plan(plans[count], view, NO_CHOICE, zone)
            count = min(count + 1, MOST_POSTS + 1)
        ring = neighbours(view.field, ring) - seen - view.table.locked_zones
        seen |= ring
    return count


@compiled
def list_plans(scenario: Scenario, view: View, choices: Choices, plans: Plans) -> int:
    """Fill `plans` and count them. The first leaves everything to `veteran`."""
    set_plan(plans[0], view, NO_CHOICE, NONE)
    is_action = choices.decision == Decision.ACTION
    count = _list_posts(scenario, view, choices, plans, 1) if is_action else 1
    for index in range(choices.count):
        choice = choices.options[index]
        if count < MOST_ENTRIES and verb_of(choice) not in (Verb.MOVE, Verb.NOISE):
            set_plan(plans[count], view, choice, NONE)
            count += 1
    return count


@compiled
def list_team_plans(view: View, habits: Record, plans: Plans) -> int:
    """As `list_plans`, for the start of a round."""
    for index in range(MOST_TEAM_PLANS):
        set_plan(plans[index], view, NO_CHOICE, NONE)
    count = 1
    for urge in URGES:
        plans[count].urge, count = urge, count + 1
    for zone in errands_on_offer(habits):
        if count < MOST_TEAM_PLANS:
            plans[count].focus, count = zone, count + 1
    return count


@compiled
def _step_to(view: View, choices: Choices, post: int) -> int:
    """By the emptiest of the shortest ways, or NO_CHOICE."""
    best, least = NO_CHOICE, 0
    for zone in first_steps(view.field, choices.zone, ZoneSet() + post):
        move, crowd = option(Verb.MOVE, zone, 0), view.field.sites[zone].crowd
        if is_offered(choices, move) and (best == NO_CHOICE or crowd < least):
            best, least = move, crowd
    return best


@compiled
def adopt(view: View, plan: Plan, habits: Record) -> None:
    if plan.urge != 1 or plan.focus != NONE:
        steer(view, habits, plan.urge, plan.focus)
    if plan.first != NO_CHOICE or plan.post != NONE:
        interrupt(habits, plan.post != NONE)


@compiled
def drop(plan: Plan, habits: Record) -> None:
    if plan.post != NONE:
        plan.post = NONE
        interrupt(habits, False)


@inlined
def overruling(view: View, choices: Choices, plan: Plan, habits: Record) -> int:
    """The choice that the plan makes now, or NO_CHOICE if it leaves that to `veteran`."""
    if plan.first != NO_CHOICE:
        choice, plan.first = plan.first, NO_CHOICE
        return choice
    if plan.post == NONE:
        return NO_CHOICE
    if plan.turn != turn_of(view):
        drop(plan, habits)
    elif choices.decision == Decision.ACTION and choices.zone != plan.post:
        interrupt(habits, True)
        return _step_to(view, choices, plan.post)
    return NO_CHOICE
