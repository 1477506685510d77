"""Dealing the mission's errands out among the heroes, and choosing who goes next."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    NONE,
    Choices,
    Scenario,
    SeatSet,
    Test,
    Verb,
    View,
    ZoneSet,
    compiled,
    option,
)

from ..._needs import forget_needs
from .._needs import (
    add_keys,
    add_needs,
    add_shortcuts,
    errand_zones,
    errands_for,
    may_claim,
    progress_mark,
    rescue_zones,
)
from .._ways import FAR, chart_to, cost_if_any
from .memory import Memory, Team


@compiled
def _reachable(scenario: Scenario, view: View, memory: Memory, zones: ZoneSet) -> ZoneSet:
    if view.table.locks:
        here = view.table.heroes[min(view.table.on_board)].zone
        for zone in zones:
            if chart_to(scenario, view, memory.atlas, ZoneSet() + zone).cost[here] == FAR:
                zones -= zone
    return zones


@compiled
def _can_be_done_early(scenario: Scenario, goal: int) -> bool:
    """An enemy who must stay down may not do so until the earlier goals are met."""
    waits = 0
    for index in range(scenario.goals[goal].start, scenario.goals[goal].stop):
        waits += scenario.conditions[index].test == Test.DEFEATED
    return waits == 0


@compiled
def _list_errands(scenario: Scenario, view: View, memory: Memory) -> None:
    """What later goals need can be fetched early, and so can keys, if a lock is in the way."""
    table, team, needs = view.table, memory.team, memory.team.needs
    forget_needs(needs)
    for goal in range(table.goal, scenario.goal_count):
        if goal == table.goal or not needs.rally:
            if goal > table.goal and not _can_be_done_early(scenario, goal):
                break
            add_needs(scenario, view, scenario.goals[goal], needs)
    add_shortcuts(scenario, view, needs)
    wanted = errand_zones(scenario, view, needs) | needs.rally | needs.delivery
    is_locked_out = (
        _reachable(scenario, view, memory, wanted) != wanted
        or needs.token in table.locked_tokens
        or bool(needs.objectives & table.locked_objectives)
        or bool(needs.gates & table.locked_gates)
    )
    if is_locked_out:
        add_keys(scenario, view, needs)
    team.errands = _reachable(scenario, view, memory, errand_zones(scenario, view, needs))


@overridable
def urgency(scenario: Scenario, view: View, memory: Memory, zone: int) -> float:
    """How many steps it is worth to get to the Bystanders of a zone before any other errand."""
    return 0.0


@compiled
def _price_errands(scenario: Scenario, view: View, memory: Memory) -> None:
    """What each errand would cost each hero: FAR or more for one who cannot do it."""
    table, team = view.table, memory.team
    rescues = rescue_zones(view, team.needs)
    for zone in team.errands:
        chart = chart_to(scenario, view, memory.atlas, ZoneSet() + zone)
        remoteness = 0 if table.exit == NONE else cost_if_any(chart, table.exit)
        urgent = urgency(scenario, view, memory, zone) if zone in rescues else 0.0
        for seat in table.on_board:
            distance = chart.cost[table.heroes[seat].zone]
            cost = distance - memory.weights.far_first * remoteness - urgent
            can_do = (distance < FAR) & (zone in team.own_errands[seat])
            team.prices[zone][seat] = cost if can_do else FAR


@compiled
def _closest_pair(team: Team, seats: SeatSet, errands: ZoneSet) -> tuple[int, int]:
    """The hero and errand to match next."""
    best_seat, best_zone, least = NONE, NONE, float(FAR)
    for zone in errands:
        for seat in seats:
            cost = team.prices[zone][seat]
            best_seat, best_zone = (seat, zone) if cost < least else (best_seat, best_zone)
            least = min(least, cost)
    return best_seat, best_zone


@compiled
def _follow(scenario: Scenario, view: View, memory: Memory, seat: int, spare: ZoneSet) -> ZoneSet:
    """Join the nearest leader with the fewest followers, or go ahead if too far behind."""
    team, heroes = memory.team, view.table.heroes
    best, least = ZoneSet(), float(FAR)
    for leader in team.leaders:
        chart = chart_to(scenario, view, memory.atlas, team.targets[leader])
        cost = float(chart.cost[heroes[seat].zone])
        if cost <= chart.cost[heroes[leader].zone] + memory.weights.catch_up:
            for other in view.table.on_board:
                cost += memory.weights.crowding * (team.targets[other] == chart.targets)
            if cost < least:
                best, least = chart.targets, cost
    if best:
        return best
    if spare & team.own_errands[seat]:
        return spare & team.own_errands[seat]
    ahead = _reachable(scenario, view, memory, team.needs.rally)
    return ahead if ahead or not team.leaders else team.targets[min(team.leaders)]


@overridable
def squad_size(scenario: Scenario, view: View, memory: Memory) -> float:
    return memory.weights.pack if memory.team.needs.xp_each > 0 else memory.weights.squad


@compiled
def _deal_errands(scenario: Scenario, view: View, memory: Memory) -> None:
    table, team = view.table, memory.team
    team.leaders = SeatSet()
    team.beyond = 0
    for seat in table.on_board:
        team.targets[seat] = ZoneSet()
        own = errands_for(scenario, view, team.needs, team.errands, seat)
        is_free = may_claim(view, team.needs, seat) or team.needs.bystanders_each > 0
        team.own_errands[seat] = own if is_free else own - rescue_zones(view, team.needs)
    _price_errands(scenario, view, memory)
    errands = team.errands
    squad = squad_size(scenario, view, memory)
    squads = max(1, int(len(table.on_board) / squad + 0.5))
    while errands and len(team.leaders) < squads:
        seat, zone = _closest_pair(team, table.on_board - team.leaders, errands)
        if seat == NONE:
            break
        team.leaders += seat
        team.targets[seat] = ZoneSet() + zone
        errands -= zone
        chart = chart_to(scenario, view, memory.atlas, team.targets[seat])
        for last in team.needs.rally | team.needs.delivery:
            team.beyond = max(team.beyond, 1 + len(errands) + cost_if_any(chart, last))
    for seat in table.on_board - team.leaders:
        team.targets[seat] = _follow(scenario, view, memory, seat, errands)
    if not team.errands:
        team.leaders = table.on_board


@compiled
def organise(scenario: Scenario, view: View, memory: Memory) -> None:
    """Deal the errands again each round, and whenever one is done or has moved."""
    team = memory.team
    mark = progress_mark(scenario, view) * 1024 + view.table.round
    is_moving = team.needs.token != NONE or bool(team.needs.quarry)
    if mark != team.mark or (
        is_moving and errand_zones(scenario, view, team.needs) != team.errands
    ):
        team.mark = mark
        _list_errands(scenario, view, memory)
        _deal_errands(scenario, view, memory)


@overridable
def impatience(view: View, memory: Memory, seat: int) -> float:
    """What else speaks for a hero going first."""
    return 0.0


@compiled
def next_hero(scenario: Scenario, view: View, choices: Choices, memory: Memory) -> int:
    """Those in front clear the way; at the exit, those behind go first, while they have cover."""
    table, weights = view.table, memory.weights
    best, most = NONE, -float(FAR) * FAR
    for seat in table.waiting:
        hero, targets = table.heroes[seat], memory.team.targets[seat]
        distance = chart_to(scenario, view, memory.atlas, targets).cost[hero.zone]
        score = (
            weights.last_out * distance
            if table.goal == scenario.escape_goal
            else -weights.first_in * distance
        )
        score += weights.engaged_first * (hero.zone in view.field.occupied)
        score += weights.ranged_first * (scenario.roster[hero.character].max_range > 0)
        score += weights.strong_first * (memory.team.firepower[seat] + hero.power / 2)
        score += weights.healthy_first * hero.health + impatience(view, memory, seat)
        score -= weights.lagging_first * hero.xp * (memory.team.needs.xp_each > 0)
        if score > most or best == NONE:
            best, most = seat, score
    return option(Verb.PICK, best, 0)
