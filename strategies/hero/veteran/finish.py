"""Searching for a sure win in this turn, through any mix of actions, skills and Traits."""

from zsim.policy.hero import (
    MAX_ZONES,
    NONE,
    SCRATCH_GAMES,
    Choices,
    Effect,
    Mind,
    Op,
    Outcome,
    RuleSet,
    Scenario,
    Stat,
    Step,
    Test,
    Trigger,
    Verb,
    View,
    Where,
    ZoneSet,
    compiled,
    imagine,
    is_met,
    power_cost,
    stat,
    subject_of,
    used_chance,
    verb_of,
)

from .._ways import Chart, chart_to
from .memory import Memory

MOST_POSITIONS = 2000
FIGHTING_STATS = (Stat.DICE, Stat.TO_HIT, Stat.RANGE, Stat.TOUGHNESS, Stat.REROLL, Stat.ANY_TARGET)


@compiled
def _usable(scenario: Scenario, view: View, seat: int) -> RuleSet:
    table, hero = view.table, view.table.heroes[seat]
    fresh = (hero.rules - hero.spent) | (table.rules - table.spent)
    return fresh & scenario.listeners[Trigger.USED]


@compiled
def _farthest(scenario: Scenario, view: View, seat: int, with_token: bool) -> int:
    """No fewer than the actions' worth of ground that the hero, or a token, can still cover."""
    table, hero, turn = view.table, view.table.heroes[seat], view.table.turn
    actions, throws, leaps = hero.actions, 0, turn.stride
    free = max(stat(scenario, view, seat, Stat.FREE_MOVES, hero.zone) - turn.free_moves, 0)
    doors = max(stat(scenario, view, seat, Stat.FREE_DOORS, hero.zone) - turn.free_doors, 0)
    pace = 1 + max(stat(scenario, view, seat, Stat.STRIDE, hero.zone), 0)
    for index in _usable(scenario, view, seat):
        rule = scenario.rules[index]
        for place in range(rule.effects.start, rule.effects.stop):
            effect = scenario.effects[place]
            amount = max(effect.amount[table.danger], 0)
            boosted = effect.subject if effect.op == Op.BOOST else NONE
            reach = rule.max_range if effect.where == Where.TARGET else MAX_ZONES
            leaps += reach * (effect.op == Op.MOVE)
            throws += max(reach - rule.cost_actions, 0) * (effect.op == Op.MOVE_TOKEN)
            actions += amount * (effect.op == Op.GAIN_ACTIONS or boosted == Stat.ACTIONS)
            free += amount * (boosted == Stat.FREE_MOVES)
            doors += amount * (boosted == Stat.FREE_DOORS)
            pace += amount * (boosted == Stat.STRIDE)
    # An objective or a kill on the way may bring the fourth action.
    actions += hero.level == 0 and len(table.objectives) + len(view.field.kinds) > 0
    return actions + doors + throws if with_token else (actions + free) * pace + doors + leaps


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
def _is_in_reach(scenario: Scenario, view: View, memory: Memory, chart: Chart, seat: int) -> bool:
    """False only if the hero cannot get to the line, with the token if one is wanted there."""
    token, zone = memory.team.needs.token, view.table.heroes[seat].zone
    if token == NONE:
        return chart.cost[zone] <= _farthest(scenario, view, seat, False)
    place = view.table.tokens[token]
    if place == NONE or chart.cost[place] > _farthest(scenario, view, seat, True):
        return False
    # Fetching it takes a step for each that the hero is nearer to the line, or farther.
    fetch = abs(chart.cost[zone] - chart.cost[place])
    reach = _farthest(scenario, view, seat, False) + _farthest(scenario, view, seat, True)
    return chart.cost[place] + fetch <= reach - view.table.heroes[seat].actions


@compiled
def _has_time_for_errands(
    scenario: Scenario, view: View, memory: Memory, line: ZoneSet, seat: int
) -> bool:
    team, zone = memory.team, view.table.heroes[seat].zone
    reach = _farthest(scenario, view, seat, False)
    if team.needs.token != NONE:
        reach += _farthest(scenario, view, seat, True) - view.table.heroes[seat].actions
    for stop in ZoneSet() if team.needs.has_slack else team.errands:
        there = chart_to(scenario, view, memory.atlas, ZoneSet() + stop).cost[zone]
        if there + chart_to(scenario, view, memory.atlas, line).cost[stop] > reach:
            return False
    return True


@compiled
def _is_no_help(effect: Effect) -> bool:
    is_for_fights = effect.op == Op.BOOST and effect.subject in FIGHTING_STATS
    return is_for_fights or effect.op in (Op.ATTACK, Op.DRAW_TRAIT, Op.STUN)


@compiled
def _may_help(scenario: Scenario, view: View, choice: int) -> bool:
    verb, seat = verb_of(choice), view.table.active
    helps = 0
    if verb == Verb.USE:
        effects = scenario.rules[subject_of(choice)].effects
        for index in range(effects.start, effects.stop):
            helps += not _is_no_help(scenario.effects[index])
    elif verb == Verb.POWER_UP:
        for index in _usable(scenario, view, seat):
            helps += power_cost(scenario, view, scenario.rules[index], seat)
        helps -= view.table.heroes[seat].power
    else:
        helps = verb not in (Verb.ATTACK, Verb.GAIN_TRAIT, Verb.END_TURN)
    return helps > 0


@compiled
def _is_same_turn(view: View, later: View, seat: int) -> bool:
    table = later.table
    is_playing = table.outcome == Outcome.PLAYING and seat in table.on_board
    return is_playing and table.active == seat and table.round == view.table.round


@compiled
def _write_down(mind: Mind, memory: Memory, depth: int) -> None:
    memory.script.length = depth + 1
    for level in range(depth + 1):
        options = mind.scratch[level].choices.options
        memory.script.choices[depth - level] = options[memory.tried[level] - 1]


@compiled
def _search(
    scenario: Scenario, view: View, mind: Mind, memory: Memory, step: Step, chart: Chart
) -> bool:
    """Depth first, from the copy in the first scratch game."""
    seat, tried = view.table.active, memory.tried
    depth = tried[0] = positions = 0
    while depth >= 0 and positions < MOST_POSITIONS:
        game, after = mind.scratch[depth], mind.scratch[depth + 1]
        if tried[depth] == game.choices.count:
            depth -= 1
            continue
        choice = game.choices.options[tried[depth]]
        tried[depth] += 1
        if not _may_help(scenario, game.state, choice):
            continue
        positions += 1
        imagine(scenario, game.state, game.choices, mind, after)
        step(scenario, after, choice)
        if used_chance(after):
            continue
        if after.state.table.outcome == Outcome.WON:
            _write_down(mind, memory, depth)
            return True
        goes_on = depth + 2 < SCRATCH_GAMES and _is_same_turn(view, after.state, seat)
        if goes_on and _is_in_reach(scenario, after.state, memory, chart, seat):
            depth += 1
            tried[depth] = 0
    return False


@compiled
def find_a_win(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> bool:
    """Look for a win that needs no luck, and leave it in `memory.script`."""
    seat = choices.seat
    line = _finish_line(scenario, view, memory, seat)
    if not line or not _has_time_for_errands(scenario, view, memory, line, seat):
        return False
    chart = chart_to(scenario, view, memory.atlas, line)
    if not _is_in_reach(scenario, view, memory, chart, seat):
        return False
    imagine(scenario, view, choices, mind, mind.scratch[0])
    return _search(scenario, view, mind, memory, step, chart)
