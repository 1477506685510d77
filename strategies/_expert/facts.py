"""What the judge is told of a position in any co-operative game. Each ruleset adds its own.

No fact names a place, a hero or a card, so the judge can read a mission that it has never met.
"""

from typing import Annotated

from zsim.policy.common import (
    ACTIONS_AT_BLUE,
    DANGER_XP,
    NONE,
    Condition,
    Float64,
    Record,
    Scenario,
    SpawnKind,
    Test,
    View,
    ZoneSet,
    clear,
    compiled,
    copy,
    is_met,
    neighbours,
    viewer,
)

from .habits import survey
from .judge import Sheet
from .tours import LONGEST_WALK, Tour, lay_out_tour, route_length, steps_to, walk_round

RINGS = 5  # of zones round a hero, the first being the hero's own
NEAR_RINGS = 3
RED = len(DANGER_XP) - 1


class TeamFacts(Record):
    heroes: Float64
    escaped: Float64
    fallen: Float64
    to_act: Float64
    rounds_left: Float64
    haste: Float64  # the longest walk still to make, over the actions left for it
    danger: Float64
    xp_to_danger: Float64
    spawn_points: Float64
    sealed_rooms: Float64
    card_bulk: Float64  # the Toughness that a spawn card brings, on average
    extra_chance: Float64
    shortage_chance: Float64
    figures: Float64
    bulk: Float64
    fast: Float64
    mighty: Float64
    goals: Float64
    objectives: Float64
    locks: Float64
    errands: Float64
    locked_errands: Float64
    route: Float64  # the steps that join the errands to each other and to the rally
    has_rally: Float64
    xp_owed: Float64  # by the whole team
    xp_owed_by_one: Float64
    rounds_to_last: Float64
    kills_owed: Float64


class HeroFacts(Record):
    health: Float64
    is_dying: Float64
    xp: Float64
    level: Float64
    to_act: Float64
    exits: Float64
    is_indoors: Float64
    in_sight: Float64
    to_spawn: Float64
    to_errand: Float64
    to_rally: Float64
    walk: Float64  # by way of every errand to the rally
    to_target: Float64  # which `veteran` has set
    to_ally: Float64
    to_allies: Float64  # on average
    allies_here: Float64
    helpers: Float64  # allies in or beside the zone who have yet to act
    hits: Float64  # in a turn
    reach: Float64
    bulk: Annotated[list[Float64], RINGS]
    wounds: Annotated[list[Float64], NEAR_RINGS]  # that those of each ring could deal next
    tough: Annotated[list[Float64], NEAR_RINGS]
    mighty: Annotated[list[Float64], NEAR_RINGS]
    crowd: Float64


team_facts = viewer(TeamFacts)
hero_facts = viewer(HeroFacts)


@compiled
def _note_spawn_deck(scenario: Scenario, view: View, facts: TeamFacts) -> None:
    table, deck = view.table, view.table.spawn_deck
    pile = deck.left if deck.left.size > len(table.spawn_points) else scenario.spawn_deck
    seen = index = 0
    while seen < pile.size:
        card, share = scenario.spawn_cards[index], pile.count[index] / pile.size
        seen, index = seen + pile.count[index], index + 1
        kind, amount = card.enemy[table.danger], card.amount[table.danger]
        if card.kind in (SpawnKind.EXTRA_ACTIVATION, SpawnKind.RUSH):
            facts.extra_chance += share
        if card.kind != SpawnKind.EXTRA_ACTIVATION and kind != NONE:
            enemy = scenario.enemies[kind]
            facts.card_bulk += share * amount * enemy.toughness
            facts.shortage_chance += share * (amount > enemy.figures - view.field.population[kind])


@compiled
def _note_horde(scenario: Scenario, view: View, facts: TeamFacts) -> None:
    for kind in view.field.kinds:
        enemy, count = scenario.enemies[kind], view.field.population[kind]
        facts.figures += count
        facts.bulk += count * enemy.toughness
        facts.fast += count * (enemy.actions > 1)
        facts.mighty += count * (enemy.toughness > 2)


@compiled
def _note_debt(scenario: Scenario, view: View, condition: Condition, facts: TeamFacts) -> None:
    table, test = view.table, condition.test
    if test == Test.ALL_DANGER:
        for seat in table.on_board:
            owed = max(DANGER_XP[condition.amount] - table.heroes[seat].xp, 0)
            facts.xp_owed += owed
            facts.xp_owed_by_one = max(facts.xp_owed_by_one, owed)
    elif test == Test.DANGER:
        owed = DANGER_XP[condition.amount]
        for seat in table.on_board:
            owed = min(owed, DANGER_XP[condition.amount] - table.heroes[seat].xp)
        facts.xp_owed_by_one = owed
    elif test == Test.SURVIVED:
        facts.rounds_to_last = condition.amount - table.survived
    elif test == Test.ROUND:
        facts.rounds_to_last = condition.amount - table.round
    elif test == Test.ELIMINATED:
        facts.kills_owed += condition.amount
        for kind in condition.members:
            facts.kills_owed -= table.kills[kind] if kind < scenario.kind_count else 0
    elif test == Test.DEFEATED:
        facts.kills_owed += 1


@compiled
def _note_goals(scenario: Scenario, view: View, facts: TeamFacts) -> int:
    """Gives the zone where everyone must end up, or NONE."""
    rally = NONE
    for goal in range(view.table.goal, scenario.goal_count):
        for index in range(scenario.goals[goal].start, scenario.goals[goal].stop):
            condition = scenario.conditions[index]
            if condition.test == Test.ESCAPED:
                rally = view.table.exit
            elif condition.test == Test.ALL_IN_ZONES and condition.zones:
                rally = min(condition.zones)
            if not is_met(scenario, view, index, NONE, NONE):
                facts.goals += 1
                _note_debt(scenario, view, condition, facts)
    facts.has_rally = rally != NONE
    return rally


@compiled
def _note_table(scenario: Scenario, view: View, facts: TeamFacts) -> None:
    table, most_xp = view.table, 0
    facts.heroes, facts.escaped = len(table.on_board), len(table.escaped)
    facts.fallen, facts.to_act = len(table.eliminated), len(table.waiting) + 1
    facts.rounds_left = min(scenario.round_limit - table.round, LONGEST_WALK)
    facts.danger, facts.spawn_points = table.danger, len(table.spawn_points)
    facts.sealed_rooms = len(table.unopened & scenario.spawn_icons)
    facts.objectives, facts.locks = len(table.objectives), len(table.locks)
    for seat in table.on_board:
        most_xp = max(most_xp, table.heroes[seat].xp)
    is_red = table.danger == RED
    facts.xp_to_danger = LONGEST_WALK if is_red else DANGER_XP[table.danger + 1] - most_xp


@compiled
def _note_ring(scenario: Scenario, view: View, zones: ZoneSet, ring: int, facts: HeroFacts) -> None:
    for zone in zones & view.field.occupied:
        site = view.field.sites[zone]
        for kind in site.kinds:
            enemy, count = scenario.enemies[kind], site.count[kind]
            facts.bulk[ring] += count * enemy.toughness
            if ring < NEAR_RINGS:
                facts.wounds[ring] += count * enemy.wounds * max(enemy.actions - (ring > 0), 0)
                facts.tough[ring] += count * (enemy.toughness == 2)
                facts.mighty[ring] += count * (enemy.toughness > 2)


@compiled
def _note_surroundings(scenario: Scenario, view: View, seat: int, facts: HeroFacts) -> None:
    table, zone = view.table, view.table.heroes[seat].zone
    site, spawns, allies = view.field.sites[zone], ZoneSet(), table.on_board - seat
    facts.exits, facts.crowd = len(site.exits), site.crowd
    facts.is_indoors = zone in scenario.ground.indoors
    for seen in site.sight & view.field.occupied:
        facts.in_sight += view.field.sites[seen].crowd
    for point in table.spawn_points:
        spawns += table.spawn_zones[point]
    zones = reached = ZoneSet() + zone
    for ring in range(RINGS):
        _note_ring(scenario, view, zones, ring, facts)
        facts.to_spawn += not reached & spawns
        for ally in allies:
            if table.heroes[ally].zone in zones:
                allies -= ally
                facts.allies_here += ring == 0
                facts.helpers += ring <= 1 and (ally in table.waiting or ally == table.active)
        facts.to_ally += len(allies) == len(table.on_board) - 1
        facts.to_allies += len(allies) / len(table.on_board)
        zones = neighbours(view.field, zones) - reached
        reached |= zones


@compiled
def fill_sheet(scenario: Scenario, view: View, habits: Record, tour: Tour, sheet: Sheet) -> None:
    """For the start of a turn. The heroes on the board fill the first places, in seat order."""
    clear(sheet)
    table, team = view.table, team_facts(sheet.team)
    errands = survey(scenario, view, habits, sheet)
    _note_table(scenario, view, team)
    _note_horde(scenario, view, team)
    _note_spawn_deck(scenario, view, team)
    rally = _note_goals(scenario, view, team)
    lay_out_tour(scenario, view, habits, errands, rally, tour)
    team.errands, team.locked_errands = tour.count, len(errands) - tour.count
    team.route = route_length(tour, rally != NONE)
    for seat in table.on_board:
        hero, facts = table.heroes[seat], hero_facts(sheet.heroes[seat])
        facts.health, facts.is_dying = hero.health, hero.health == 1
        facts.xp, facts.level = hero.xp, hero.level
        facts.to_act = seat in table.waiting or seat == table.active
        facts.to_rally = to_rally = steps_to(scenario, view, habits, hero.zone, rally)
        for stop in range(tour.count):
            tour.gaps[stop] = steps_to(scenario, view, habits, hero.zone, tour.zones[stop])
        facts.to_errand, facts.walk = walk_round(tour, to_rally)
        _note_surroundings(scenario, view, seat, facts)
        actions = ACTIONS_AT_BLUE * (scenario.round_limit - table.round + facts.to_act)
        team.haste = max(team.haste, min(facts.walk / (actions + 1), 2.0))
    for seat in table.on_board:
        copy(sheet.heroes[sheet.count], sheet.heroes[seat])
        sheet.count += 1
