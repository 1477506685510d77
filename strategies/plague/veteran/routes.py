"""How far there is still to go, and in which order to take the errands."""

from zsim.policy.plague import NONE, Scenario, Test, View, ZoneSet, compiled, is_met

from .._atlas import FAR, nearest
from .memory import LONGEST_WALK, Memory


@compiled
def steps_to_win(view: View, memory: Memory, zones: ZoneSet) -> int:
    """Roughly, by way of all of `zones` and then the rally. FAR if that is not all it takes."""
    needs, atlas, table = memory.needs, memory.atlas, view.table
    if needs.missing or needs.quarry or needs.will_burn or not zones | needs.rally:
        return FAR
    most = 0
    for seat in table.on_board:
        zone, left, steps = table.heroes[seat].zone, zones, 0
        while left:
            stop = nearest(atlas, zone, left)
            if stop == NONE:
                return FAR
            zone, left, steps = stop, left - stop, steps + atlas.distance[zone][stop] + 1
        last = nearest(atlas, zone, needs.rally)
        if needs.rally:
            steps += FAR if last == NONE else atlas.distance[zone][last]
        most = max(most, steps)
    return most


@compiled
def last_need(scenario: Scenario, view: View) -> int:
    """The objective whose taking is sure to win the quest, or NONE."""
    table = view.table
    if len(table.objectives) != 1 or table.goal != scenario.goal_count - 1:
        return NONE
    for index in range(scenario.goals[table.goal].start, scenario.goals[table.goal].stop):
        is_taking = scenario.conditions[index].test in (Test.TAKEN, Test.TAKEN_COUNT)
        if not is_taking and not is_met(scenario, view, index, NONE, NONE):
            return NONE
    return min(table.objectives)


@compiled
def _steps_to_a_lock(scenario: Scenario, view: View, memory: Memory, zone: int) -> int:
    row, least = memory.atlas.distance[zone], LONGEST_WALK
    for gate in view.table.locked_gates:
        door = scenario.ground.gates[gate]
        least = min(least, row[door.a], row[door.b])
    return least


@compiled
def remoteness(scenario: Scenario, view: View, memory: Memory, zone: int, zones: ZoneSet) -> float:
    """An errand that is left behind must be come back for, so the outlying ones go first. Not so
    in a hunt for a key, which may turn up before they are reached."""
    weights, row, usual = memory.weights, memory.atlas.distance[zone], LONGEST_WALK / 2
    worth, apart = 0.0, 0
    for other in zones:
        apart += min(row[other], LONGEST_WALK)
    if len(zones) > 1:
        each = weights.outlying_key if memory.needs.wants_keys else weights.outlying
        worth += each * (apart / (len(zones) - 1) - usual)
    if scenario.exit != NONE:
        worth += weights.far_from_exit * (min(row[scenario.exit], LONGEST_WALK) - usual)
    if memory.needs.wants_keys:
        worth += weights.far_from_lock * (_steps_to_a_lock(scenario, view, memory, zone) - usual)
    return worth
