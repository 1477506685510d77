"""Taking stock of the active hero before a plan is made."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    ACTIONS_AT_BLUE,
    NONE,
    Scenario,
    Set64,
    Stat,
    Test,
    View,
    ZoneSet,
    actions_per_turn,
    compiled,
    stat,
)

from .._ways import Chart, chart_to, cost_if_any
from .chores import list_chores
from .danger import spare_wounds, survey, threat_to
from .memory import MOST_STEPS, Kit, Memory

LONGEST_LEAD = 10  # in XP, that makes any difference
LONGEST_ODDS = 2.0


@overridable
def more_haste(memory: Memory) -> float:
    return 0.0


@compiled
def _haste(scenario: Scenario, view: View, memory: Memory, seat: int, distance: int) -> float:
    """A step is worth more as the rounds left come down to those that the trip needs."""
    table, weights = view.table, memory.weights
    haste = 1.0 if seat in memory.team.leaders else weights.escort
    if memory.team.needs.quarry and memory.notes.kit.targets & view.field.occupied:
        haste *= weights.stalk
    if memory.urged == table.round:
        haste *= memory.urge
    later = (scenario.round_limit - table.round) * actions_per_turn(scenario, view, seat)
    needed = weights.delay * (distance + memory.team.beyond)
    pressure = needed / (later + table.heroes[seat].actions + 1)
    return haste + more_haste(memory) + weights.hurry * min(pressure, 1.5) ** 2


@compiled
def _mind_the_squad(view: View, memory: Memory, chart: Chart) -> None:
    """Running far ahead of those bound for the same place gains little, least of all at the end."""
    table, weights, kit = view.table, memory.weights, memory.notes.kit
    rear = 0
    for other in table.on_board - kit.seat:
        behind = cost_if_any(chart, table.heroes[other].zone)
        behind -= ACTIONS_AT_BLUE * (other in table.waiting)
        rear = max(rear, behind * (memory.team.targets[other] == chart.targets))
    is_rally = chart.targets == memory.team.needs.rally
    kit.front = rear - weights.lead
    kit.ahead = weights.ahead_at_exit if is_rally else weights.ahead
    kit.haste *= weights.way_home if is_rally else 1.0


@compiled
def _count_free_actions(scenario: Scenario, view: View, kit: Kit) -> None:
    turn, seat, zone = view.table.turn, kit.seat, kit.zone
    attacks = stat(scenario, view, seat, Stat.FREE_ATTACKS, zone)
    kit.free_attacks = max(attacks - turn.free_attacks, 0)
    kit.pace, kit.free_moves, under_way = 1, 0, 0
    if not kit.carries:
        kit.pace += max(stat(scenario, view, seat, Stat.STRIDE, zone), 0)
        kit.free_moves = max(stat(scenario, view, seat, Stat.FREE_MOVES, zone) - turn.free_moves, 0)
        under_way = turn.stride
    kit.budget = min((kit.actions + kit.free_moves) * kit.pace + under_way, MOST_STEPS)


@compiled
def _xp_worth(view: View, memory: Memory, seat: int) -> float:
    """Where everyone must reach a level, kills are left to those who lag."""
    table, needs, weights = view.table, memory.team.needs, memory.weights
    if needs.xp_each == 0:
        return weights.errand * (Test.DANGER in needs.tests)
    xp, least = table.heroes[seat].xp, needs.xp_each
    for other in table.on_board:
        least = min(least, table.heroes[other].xp)
    if xp >= needs.xp_each:
        return -weights.xp_lead
    return weights.xp - weights.xp_lead * min(xp - least, LONGEST_LEAD) / LONGEST_LEAD


@compiled
def _size_up_the_odds(scenario: Scenario, view: View, memory: Memory) -> None:
    """Power is dearer with a hard fight ahead, and no harm matters once the clock has run out."""
    kit, notes, weights = memory.notes.kit, memory.notes, memory.weights
    firepower, bulk = memory.team.firepower[kit.seat], 0
    for zone in view.field.sites[kit.zone].sight & view.field.occupied - kit.zone:
        bulk = max(bulk, threat_to(notes, zone)[2])
    odds = min(bulk / (firepower + notes.support[kit.zone] + 1), LONGEST_ODDS)
    kit.power_worth = weights.power * (1 + weights.bracing * odds)
    is_pinned = scenario.roster[view.table.heroes[kit.seat].character].min_range > 0
    kit.capacity = (firepower + weights.reserve * kit.power) * (not is_pinned)
    is_over = view.table.round == scenario.round_limit
    kit.is_desperate = (
        is_over and not memory.team.needs.tests & Set64() + Test.SURVIVED + Test.ROUND
    )


@overridable
def take_own_stock(scenario: Scenario, view: View, memory: Memory, targets: ZoneSet) -> ZoneSet:
    """Note what only one of the modes has, and give the zones to make for."""
    return targets


@compiled
def get_ready(scenario: Scenario, view: View, memory: Memory, seat: int) -> Chart:
    """Take stock for the active hero, and give the chart of that hero's errand."""
    table, team, kit = view.table, memory.team, memory.notes.kit
    hero, token = table.heroes[seat], team.needs.token
    kit.seat = seat
    kit.zone = hero.zone
    kit.actions = hero.actions
    kit.power = hero.power
    kit.spare = spare_wounds(scenario, view, seat)
    kit.acts_last = not table.waiting - seat
    targets = team.targets[seat]
    has_token = token != NONE and token not in table.locked_tokens
    kit.carries = has_token and table.tokens[token] == hero.zone and scenario.tokens[token].carry
    if kit.carries:
        targets = team.needs.delivery
    survey(scenario, view, memory, seat)
    kit.targets = targets = take_own_stock(scenario, view, memory, targets)
    chart = chart_to(scenario, view, memory.atlas, targets)
    kit.haste = _haste(scenario, view, memory, seat, cost_if_any(chart, hero.zone))
    _count_free_actions(scenario, view, kit)
    kit.budget *= not memory.is_rooted
    _mind_the_squad(view, memory, chart)
    _size_up_the_odds(scenario, view, memory)
    kit.xp_worth = _xp_worth(view, memory, seat)
    memory.notes.fight_count = 0
    list_chores(scenario, view, memory)
    return chart
