"""Searching for a sure win in this turn, through any mix of actions, skills and Traits."""

from zsim.policy.hero import (
    NONE,
    SCRATCH_GAMES,
    Choices,
    Effect,
    Game,
    Mind,
    Op,
    Outcome,
    Scenario,
    Stat,
    Step,
    Test,
    Trigger,
    Verb,
    View,
    ZoneSet,
    compiled,
    imagine,
    is_met,
    stat,
    subject_of,
    used_chance,
    verb_of,
)

from .._ways import Chart, chart_to
from .memory import MOST_STEPS, Memory

MOST_POSITIONS = 2000
FIGHTING_STATS = (Stat.DICE, Stat.TO_HIT, Stat.RANGE, Stat.TOUGHNESS, Stat.REROLL, Stat.ANY_TARGET)


@compiled
def _farthest(scenario: Scenario, view: View, seat: int) -> int:
    """No fewer than the actions' worth of ground that the hero can still cover in this turn."""
    table, hero = view.table, view.table.heroes[seat]
    moves = hero.actions + max(stat(scenario, view, seat, Stat.FREE_MOVES, hero.zone), 0)
    pace = 1 + max(stat(scenario, view, seat, Stat.STRIDE, hero.zone), 0)
    leaps = table.turn.stride + max(stat(scenario, view, seat, Stat.FREE_DOORS, hero.zone), 0)
    usable = (hero.rules - hero.spent) | (table.rules - table.spent)
    for index in usable & scenario.listeners[Trigger.USED]:
        rule = scenario.rules[index]
        for place in range(rule.effects.start, rule.effects.stop):
            effect = scenario.effects[place]
            amount = max(effect.amount[table.danger], 0)
            if effect.op in (Op.MOVE, Op.MOVE_TOKEN):
                leaps += max(rule.max_range, 1)
            elif effect.op == Op.BOOST and effect.subject == Stat.STRIDE:
                pace += amount
            elif effect.op == Op.GAIN_ACTIONS or (
                effect.op == Op.BOOST
                and effect.subject in (Stat.FREE_MOVES, Stat.FREE_DOORS, Stat.ACTIONS)
            ):
                moves += amount
    # An objective or a kill on the way may bring the fourth action.
    may_rise = hero.level == 0 and bool(
        table.objectives or usable & scenario.listeners[Trigger.USED]
    )
    return (moves + may_rise) * pace + leaps


@compiled
def _finish_line(scenario: Scenario, view: View, memory: Memory, seat: int) -> ZoneSet:
    """Where this hero has to get to for the mission to end in this turn. Empty if it cannot."""
    table, team = view.table, memory.team
    if scenario.escape_goal != NONE:
        is_last_out = len(table.escaped) == scenario.players - 1
        return ZoneSet() + scenario.exit if is_last_out else ZoneSet()
    for goal in range(table.goal, scenario.goal_count):
        for index in range(scenario.goals[goal].start, scenario.goals[goal].stop):
            condition = scenario.conditions[index]
            if condition.test == Test.SURVIVED and not is_met(scenario, view, index, NONE, NONE):
                return ZoneSet()
    needs = team.needs
    if needs.quarry:
        return view.field.sites[table.heroes[seat].zone].sight & team.errands
    last = needs.delivery | needs.rally
    return last if last else team.errands


@compiled
def _shortest_trip(scenario: Scenario, view: View, memory: Memory, line: ZoneSet, zone: int) -> int:
    """No more than the actions that it takes to run every errand and get to the line."""
    team, token = memory.team, memory.team.needs.token
    longest = chart_to(scenario, view, memory.atlas, line).cost[zone]
    if not team.needs.has_slack and longest <= MOST_STEPS:
        stops = team.errands
        if token != NONE and view.table.tokens[token] != NONE:
            stops += view.table.tokens[token]
        for stop in stops:
            there = chart_to(scenario, view, memory.atlas, ZoneSet() + stop).cost[zone]
            onward = chart_to(scenario, view, memory.atlas, line).cost[stop]
            longest = max(longest, there + onward)
    return longest


@compiled
def _is_no_help(effect: Effect) -> bool:
    is_for_fights = effect.op == Op.BOOST and effect.subject in FIGHTING_STATS
    return is_for_fights or effect.op in (Op.ATTACK, Op.DRAW_TRAIT, Op.STUN)


@compiled
def _may_lead_to_a_win(scenario: Scenario, view: View, chart: Chart, choice: int) -> bool:
    verb, subject = verb_of(choice), subject_of(choice)
    if verb in (Verb.MOVE, Verb.CARRY):
        return chart.cost[subject] < _farthest(scenario, view, view.table.active)
    if verb == Verb.USE:
        effects, helps = scenario.rules[subject].effects, 0
        for index in range(effects.start, effects.stop):
            helps += not _is_no_help(scenario.effects[index])
        return helps > 0
    return verb not in (Verb.ATTACK, Verb.GAIN_TRAIT, Verb.END_TURN)


@compiled
def _is_still_on(scenario: Scenario, view: View, game: Game, chart: Chart, seat: int) -> bool:
    """Whether a copy is still in the same turn, with the line in reach."""
    table = game.state.table
    is_same_turn = table.active == seat and table.round == view.table.round
    if not is_same_turn or seat not in table.on_board or table.outcome != Outcome.PLAYING:
        return False
    return chart.cost[table.heroes[seat].zone] <= _farthest(scenario, game.state, seat)


@compiled
def find_a_win(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> bool:
    """Search depth first. A win that needs no luck is left in `memory.script`."""
    seat, tried, scratch = choices.seat, memory.tried, mind.scratch
    line = _finish_line(scenario, view, memory, seat)
    if not line:
        return False
    if _shortest_trip(scenario, view, memory, line, choices.zone) > _farthest(scenario, view, seat):
        return False
    chart = chart_to(scenario, view, memory.atlas, line)
    imagine(scenario, view, choices, mind, scratch[0])
    depth = tried[0] = positions = 0
    while depth >= 0 and positions < MOST_POSITIONS:
        game, after = scratch[depth], scratch[depth + 1]
        if tried[depth] == game.choices.count:
            depth -= 1
            continue
        choice = game.choices.options[tried[depth]]
        tried[depth] += 1
        if not _may_lead_to_a_win(scenario, game.state, chart, choice):
            continue
        positions += 1
        imagine(scenario, game.state, game.choices, mind, after)
        step(scenario, after, choice)
        if used_chance(after):
            continue
        if after.state.table.outcome == Outcome.WON:
            memory.script.length = depth + 1
            for back in range(depth + 1):
                earlier = scratch[depth - back].choices
                memory.script.choices[back] = earlier.options[tried[depth - back] - 1]
            return True
        if depth + 2 < SCRATCH_GAMES and _is_still_on(scenario, view, after, chart, seat):
            depth += 1
            tried[depth] = 0
    return False
