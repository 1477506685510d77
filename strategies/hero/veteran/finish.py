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
    Verb,
    View,
    compiled,
    imagine,
    power_cost,
    subject_of,
    usable_rules,
    used_chance,
    verb_of,
)

from .._ways import Chart, chart_to
from .bounds import finish_line, has_time_for_errands, is_in_reach
from .memory import REMEMBERED_POSITIONS, Memory

MOST_POSITIONS = 5000
DEEPEST = SCRATCH_GAMES - 3  # the last scratch game is left for `expert`
MARK_MASK = (1 << 52) - 1
FIGHTING_STATS = (Stat.DICE, Stat.TO_HIT, Stat.RANGE, Stat.TOUGHNESS, Stat.REROLL, Stat.ANY_TARGET)


@compiled
def _is_no_help(effect: Effect) -> bool:
    is_for_fights = effect.op == Op.BOOST and effect.subject in FIGHTING_STATS
    return is_for_fights or effect.op in (Op.ATTACK, Op.DEVOUR, Op.DRAW_TRAIT, Op.STUN)


@compiled
def _may_help(scenario: Scenario, view: View, choice: int) -> bool:
    verb, seat = verb_of(choice), view.table.active
    helps = 0
    if verb == Verb.USE:
        effects = scenario.rules[subject_of(choice)].effects
        for index in range(effects.start, effects.stop):
            helps += not _is_no_help(scenario.effects[index])
    elif verb == Verb.POWER_UP:
        for index in usable_rules(scenario, view, seat):
            helps += power_cost(scenario, view, scenario.rules[index], seat)
        helps -= view.table.heroes[seat].power
    else:
        helps = verb not in (Verb.ATTACK, Verb.DEVOUR, Verb.GAIN_TRAIT, Verb.END_TURN)
    return helps > 0


@compiled
def _is_same_turn(view: View, later: View, seat: int) -> bool:
    table = later.table
    is_playing = table.outcome == Outcome.PLAYING and seat in table.on_board
    return is_playing and table.active == seat and table.round == view.table.round


@compiled
def _blend(mark: int, value: int) -> int:
    return ((mark ^ mark >> 23) * 1021 + value + 1) & MARK_MASK


@compiled
def _is_new(memory: Memory, game: Game, seat: int) -> bool:
    """Whether this search has not yet met the position, as it may have by another order of play."""
    table, field = game.state.table, game.state.field
    hero, turn, choices = table.heroes[seat], table.turn, game.choices
    mark = memory.searches
    for value in (hero.zone, hero.actions, hero.power, hero.health, hero.xp, table.elevator):
        mark = _blend(mark, value)
    for value in (turn.free_moves, turn.free_doors, turn.stride, hero.traits[0], hero.traits[1]):
        mark = _blend(mark, value)
    for value in (choices.decision, choices.zone, choices.amount, table.rescued, len(table.taken)):
        mark = _blend(mark, value)
    for rule in hero.spent | table.spent:
        mark = _blend(mark, rule)
    for gate in field.open:
        mark = _blend(mark, gate)
    for zone in field.occupied:
        mark = _blend(_blend(mark, zone), field.sites[zone].crowd)
    if memory.team.needs.token != NONE:
        mark = _blend(mark, table.tokens[memory.team.needs.token])
    slot = _blend(mark, 0) % REMEMBERED_POSITIONS
    was_new = memory.positions[slot] != mark
    memory.positions[slot] = mark
    return was_new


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
    memory.searches += 1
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
        goes_on = depth < DEEPEST and _is_same_turn(view, after.state, seat)
        opened = len(after.state.field.open - view.field.open)
        goes_on = goes_on and is_in_reach(scenario, after.state, memory, chart, seat, opened)
        if goes_on and _is_new(memory, after, seat):
            depth += 1
            tried[depth] = 0
    return False


@compiled
def find_a_win(
    scenario: Scenario, view: View, choices: Choices, mind: Mind, memory: Memory, step: Step
) -> bool:
    """Look for a win that needs no luck, and leave it in `memory.script`."""
    seat = choices.seat
    line = finish_line(scenario, view, memory, seat)
    if not line or not has_time_for_errands(scenario, view, memory, line, seat):
        return False
    chart = chart_to(scenario, view, memory.atlas, line)
    if not is_in_reach(scenario, view, memory, chart, seat, 0):
        return False
    imagine(scenario, view, choices, mind, mind.scratch[0])
    return _search(scenario, view, mind, memory, step, chart)
