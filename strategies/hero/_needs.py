"""Reading a mission's goals and locks as things to do, so that any mission can be played."""

from zsim.policy.hero import (
    NONE,
    GateSet,
    Int16,
    KindSet,
    Record,
    Scenario,
    Set64,
    Span,
    Test,
    View,
    ZoneSet,
    compiled,
    is_met,
)


class Needs(Record):
    objectives: Set64  # to take
    bystanders: Set64  # to rescue, some perhaps still face down
    gates: GateSet  # to open
    quarry: KindSet  # to hunt
    token: Int16  # to carry, or NONE
    delivery: ZoneSet  # where to
    rally: ZoneSet  # where everyone must end up
    has_slack: bool  # some of these may do in place of others


@compiled
def forget_needs(needs: Needs) -> None:
    needs.objectives = needs.bystanders = needs.quarry = Set64()
    needs.gates = needs.delivery = needs.rally = ZoneSet()
    needs.token = NONE
    needs.has_slack = False


@compiled
def _add_condition(scenario: Scenario, view: View, index: int, needs: Needs) -> None:
    table, condition = view.table, scenario.conditions[index]
    test = condition.test
    needs.has_slack |= test not in (
        Test.TAKEN,
        Test.RESCUED_OBJECTIVES,
        Test.TOKEN_IN_ZONES,
        Test.ESCAPED,
    )
    if test == Test.TAKEN:
        missing = condition.members - table.taken
        # A hidden one may be under any of the tokens that are still face down.
        if missing & scenario.hidden_objectives:
            missing |= scenario.hidden_objectives
        needs.objectives |= missing & table.objectives
    elif test == Test.TAKEN_COUNT:
        needs.objectives |= table.objectives
    elif test in (Test.RESCUED, Test.RESCUED_OBJECTIVES):
        for bystander in table.standing | table.face_down:
            if test == Test.RESCUED or table.bystanders[bystander].objective:
                needs.bystanders += bystander
    elif test == Test.OPENED:
        needs.gates |= condition.zones
    elif test == Test.TOKEN_IN_ZONES:
        needs.token = condition.amount
        needs.delivery = condition.zones
    elif test == Test.ALL_IN_ZONES:
        needs.rally |= condition.zones
    elif test == Test.ESCAPED:
        needs.rally += scenario.exit
    elif test == Test.ELIMINATED or (test == Test.ON_BOARD and condition.negated):
        needs.quarry |= condition.members
    elif test in (Test.DANGER, Test.ALL_DANGER):
        for kind in range(scenario.kind_count):
            needs.quarry += kind
        needs.objectives |= table.objectives


@compiled
def add_needs(scenario: Scenario, view: View, conditions: Span, needs: Needs) -> None:
    for index in range(conditions.start, conditions.stop):
        is_rally = scenario.conditions[index].test == Test.ALL_IN_ZONES
        if is_rally or not is_met(scenario, view, index, NONE, NONE):
            _add_condition(scenario, view, index, needs)


@compiled
def add_keys(scenario: Scenario, view: View, needs: Needs) -> None:
    """Add whatever lifts the locks."""
    for lock in view.table.locks:
        add_needs(scenario, view, scenario.rules[lock].conditions, needs)


@compiled
def rescue_zones(view: View, needs: Needs) -> ZoneSet:
    zones = ZoneSet()
    for bystander in needs.bystanders & (view.table.standing | view.table.face_down):
        zones += view.table.bystanders[bystander].zone
    return zones


@compiled
def errand_zones(scenario: Scenario, view: View, needs: Needs) -> ZoneSet:
    """Where one hero can now do something that is needed."""
    table, ground = view.table, scenario.ground
    zones = rescue_zones(view, needs)
    for objective in needs.objectives & table.objectives - table.locked_objectives:
        zones += scenario.objectives[objective].zone
    for gate in needs.gates - table.locked_gates:
        zones = zones + ground.gates[gate].a + ground.gates[gate].b
    if needs.token != NONE and needs.token not in table.locked_tokens:
        zones = zones if table.tokens[needs.token] == NONE else zones + table.tokens[needs.token]
    for kind in needs.quarry & view.field.kinds:
        zones |= view.field.where[kind]
    return zones


@compiled
def progress_mark(view: View) -> int:
    """A number that changes whenever the needs may have."""
    table = view.table
    done = table.goal + len(table.taken) + table.rescued
    return 1 + done + 256 * (len(table.locks) + 256 * len(table.face_down))
