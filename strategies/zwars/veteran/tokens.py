"""Where the Z Tokens go, and which resource to take or give up."""

from zsim.policy.zwars import (
    DIE_FACES,
    RESOURCES,
    Choices,
    Decision,
    Scenario,
    Verb,
    View,
    inlined,
    option,
    outlined,
    subject_of,
)

from .memory import Memory
from .weights import Weights
from .wishes import plan, urge
from .worth import token_yield

FULL = -1e9


@outlined
def _weigh_rows(scenario: Scenario, view: View, memory: Memory, w: Weights) -> None:
    seat = view.seats[view.active]
    plan(scenario, view, seat, memory, w)
    memory.placing = view.round + 1
    memory.token_yield = w.fill * token_yield(scenario, seat)
    for resource in range(RESOURCES):
        memory.urges[resource] = urge(memory, w, resource, seat.resources[resource])
        memory.placed[resource] = 0


@inlined
def choose_space(scenario: Scenario, view: View, memory: Memory, w: Weights) -> int:
    """On the row that is most wanted, spread over its faces so that the yield is steady."""
    if memory.placing != view.round + 1:
        _weigh_rows(scenario, view, memory, w)
    row, most = 0, memory.urges[0]
    for resource in range(1, RESOURCES):
        is_more = memory.urges[resource] > most
        row, most = resource if is_more else row, max(most, memory.urges[resource])
    placed = memory.placed[row]
    memory.placed[row] = placed + 1
    is_full = placed + 1 == DIE_FACES * scenario.stack
    memory.urges[row] = FULL if is_full else most - memory.token_yield
    return option(Verb.SPACE, row * DIE_FACES + placed % DIE_FACES, 0)


@outlined
def choose_resource(view: View, choices: Choices, memory: Memory, w: Weights) -> int:
    """The most wanted to gain or steal; the least wanted to lose, or to lose a token from."""
    seat, decision = view.seats[choices.seat], choices.decision
    is_gain = decision == Decision.GAIN or decision == Decision.STEAL
    best, most = choices.options[0], FULL
    for index in range(choices.count):
        resource = subject_of(choices.options[index])
        resource = resource // DIE_FACES if decision == Decision.LOSE_TOKEN else resource
        wanted = urge(memory, w, resource, seat.resources[resource] - (decision == Decision.LOSE))
        if (wanted if is_gain else -wanted) > most:
            best, most = choices.options[index], wanted if is_gain else -wanted
    return best
