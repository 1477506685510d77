"""The mission's progress: lifting locks, meeting goals, and finding one out of reach."""

from zsim.kernel.layout import MAX_DECK_KINDS, NONE, GateSet, Span
from zsim.kernel.log import emit
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.kernel.native.records import Set64
from zsim.rulesets.hero.layout.limits import MAX_EFFECTS
from zsim.rulesets.hero.layout.reports import Happened
from zsim.rulesets.hero.layout.scenario import Condition, Scenario
from zsim.rulesets.hero.layout.state import Game, Table, View
from zsim.rulesets.hero.layout.words import Op, Outcome, SpawnKind, Test, Trigger
from zsim.rulesets.hero.play.bookkeeping import finish, note_fired
from zsim.rulesets.hero.play.conditions import all_met
from zsim.rulesets.hero.play.triggers import announce

NEWS = (
    Test.NEVER,
    Test.TAKEN,
    Test.TAKEN_COUNT,
    Test.RESCUED,
    Test.RESCUED_OBJECTIVES,
    Test.TOKEN_IN_ZONES,
    Test.ESCAPED,
)
"""The tests that change only by events which set `table.news`. Any other is checked always."""


@compiled
def _is_restless(scenario: Scenario, conditions: Span) -> bool:
    others = 0
    for index in range(conditions.start, conditions.stop):
        others += scenario.conditions[index].test not in NEWS
    return others > 0


@compiled
def watch_progress(scenario: Scenario, table: Table) -> None:
    table.news = True
    for goal in range(scenario.goal_count):
        table.restless |= _is_restless(scenario, scenario.goals[goal])
    for lock in table.locks:
        table.restless |= _is_restless(scenario, scenario.rules[lock].conditions)


@compiled
def apply_locks(scenario: Scenario, table: Table) -> None:
    table.locked_gates = GateSet()
    table.locked_objectives = table.locked_tokens = Set64()
    for index in table.locks:
        lock = scenario.rules[index]
        table.locked_gates |= lock.locked_gates
        table.locked_objectives |= lock.locked_objectives
        table.locked_tokens |= lock.locked_tokens


@compiled
def _lift_locks(scenario: Scenario, game: Game) -> None:
    table = game.state.table
    for index in table.locks:
        if all_met(scenario, game.state, scenario.rules[index].conditions, NONE, NONE):
            table.locks -= index
            apply_locks(scenario, table)
            note_fired(scenario, game, index)
            emit(game.log, Happened.UNLOCKED, NONE, NONE, index, 0)


@compiled
def _more_bystanders_can_come(scenario: Scenario) -> bool:
    sources = 0
    for card in range(MAX_DECK_KINDS):
        if scenario.spawn_cards[card].kind == SpawnKind.HIDDEN_BYSTANDER:
            sources += scenario.spawn_deck.count[card]
    for effect in range(MAX_EFFECTS):
        sources += scenario.effects[effect].op == Op.PLACE_BYSTANDER
    return sources > 0


@compiled
def _is_hopeless(scenario: Scenario, view: View, condition: Condition) -> bool:
    table = view.table
    left = table.standing | table.face_down
    if condition.test == Test.TOKEN_IN_ZONES:
        return table.tokens[condition.amount] == NONE
    if condition.test == Test.RESCUED:
        is_short = table.rescued + len(left) < condition.amount
        return is_short and not _more_bystanders_can_come(scenario)
    if condition.test == Test.RESCUED_OBJECTIVES:
        most = table.rescued_objectives
        for index in left:
            most += table.bystanders[index].objective
        return most < condition.amount
    return False


@compiled
def _a_goal_is_hopeless(scenario: Scenario, view: View) -> bool:
    for goal in range(view.table.goal, scenario.goal_count):
        for index in range(scenario.goals[goal].start, scenario.goals[goal].stop):
            if _is_hopeless(scenario, view, scenario.conditions[index]):
                return True
    return False


@outlined
def _review(scenario: Scenario, game: Game) -> bool:
    table = game.state.table
    table.news = table.restless
    _lift_locks(scenario, game)
    goal = table.goal
    if goal < scenario.goal_count and all_met(
        scenario, game.state, scenario.goals[goal], NONE, NONE
    ):
        table.goal += 1
        table.survived = 0
        table.news = True
        emit(game.log, Happened.GOAL, NONE, NONE, goal, 0)
        if table.goal == scenario.goal_count:
            finish(game, Outcome.WON)
        else:
            announce(scenario, game, Trigger.GOAL, NONE, NONE, goal)
        return True
    if table.setback:
        table.setback = False
        if _a_goal_is_hopeless(scenario, game.state):
            finish(game, Outcome.GOAL_FAILED)
            return True
    return False


@inlined
def review_progress(scenario: Scenario, game: Game) -> bool:
    """Take stock between actions and between steps. True if a goal was met or the game ended."""
    table = game.state.table
    return table.news | table.setback and _review(scenario, game)
