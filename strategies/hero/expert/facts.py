"""What the judge is told of a Marvel mission, besides what any game has."""

from zsim.policy.common import overridable
from zsim.policy.hero import (
    NONE,
    Float64,
    Scenario,
    View,
    ZoneSet,
    attack_accuracy,
    attack_dice,
    compiled,
    neighbours,
    viewer,
)

from ..._expert import facts as common
from ..._expert.judge import Sheet
from ..._expert.tours import LONGEST_WALK
from .._needs import errand_zones
from .._ways import chart_to
from ..veteran.danger import spare_wounds
from ..veteran.fights import FACES
from ..veteran.memory import Memory
from ..veteran.team import organise


class TeamFacts(common.TeamFacts):
    elites: Float64
    returning: Float64
    quarry: Float64  # its Toughness
    bystanders: Float64
    face_down: Float64
    sought: Float64  # the Bystanders that a goal may need
    to_come: Float64
    exposed: Float64  # those of them who stand on the board
    beset: Float64  # the enemies in their zones
    stalked: Float64  # and beside them
    to_exposed: Float64  # for the nearest hero, at the most
    delivery: Float64  # the steps that a token has still to go
    shares_owed: Float64  # where each hero must take an objective
    rules_to_fire: Float64
    gates_to_open: Float64


class HeroFacts(common.HeroFacts):
    spare: Float64
    power: Float64
    traits: Float64
    has_card: Float64
    holds_objective: Float64
    rules: Float64
    is_leader: Float64
    to_elite: Float64


team_facts = viewer(TeamFacts)
hero_facts = viewer(HeroFacts)


@overridable
def note_own(scenario: Scenario, view: View, habits: Memory, sheet: Sheet) -> None:
    """Note what only one of the modes has."""


@compiled
def steps_between(scenario: Scenario, view: View, habits: Memory, zone: int, target: int) -> int:
    return chart_to(scenario, view, habits.atlas, ZoneSet() + target).cost[zone]


@compiled
def _steps_to(scenario: Scenario, view: View, habits: Memory, zone: int, zones: ZoneSet) -> int:
    least = LONGEST_WALK * bool(zones)
    for target in zones:
        least = min(least, steps_between(scenario, view, habits, zone, target))
    return least


@compiled
def _note_exposed(
    scenario: Scenario, view: View, habits: Memory, zone: int, facts: TeamFacts
) -> None:
    field, least = view.field, LONGEST_WALK
    facts.exposed += 1
    facts.beset += field.sites[zone].crowd
    for other in neighbours(field, ZoneSet() + zone) & field.occupied - zone:
        facts.stalked += field.sites[other].crowd
    for seat in view.table.on_board:
        here = view.table.heroes[seat].zone
        least = min(least, steps_between(scenario, view, habits, here, zone))
    facts.to_exposed = max(facts.to_exposed, least)


@compiled
def _note_needs(scenario: Scenario, view: View, habits: Memory, facts: TeamFacts) -> None:
    table, needs = view.table, habits.team.needs
    facts.elites, facts.returning = len(view.field.kinds & scenario.elites), table.returning_count
    facts.bystanders, facts.face_down = len(table.standing), len(table.face_down)
    facts.sought, facts.to_come = len(needs.bystanders), table.objectives_to_come
    facts.rules_to_fire, facts.gates_to_open = len(needs.rules), len(needs.gates)
    for kind in needs.named & view.field.kinds:
        facts.quarry += view.field.population[kind] * scenario.enemies[kind].toughness
    for index in needs.bystanders & table.standing:
        _note_exposed(scenario, view, habits, table.bystanders[index].zone, facts)
    if needs.token != NONE and table.tokens[needs.token] != NONE:
        token = table.tokens[needs.token]
        facts.delivery = _steps_to(scenario, view, habits, token, needs.delivery)
    for seat in table.on_board:
        facts.shares_owed += max(needs.objectives_each - table.heroes[seat].took, 0)


@compiled
def _note_hero(scenario: Scenario, view: View, habits: Memory, seat: int, facts: HeroFacts) -> None:
    hero, elites = view.table.heroes[seat], ZoneSet()
    faces = FACES + 1 - attack_accuracy(scenario, view, seat, hero.zone)
    facts.hits = attack_dice(scenario, view, seat, hero.zone) * faces / FACES
    facts.reach, facts.rules = scenario.roster[hero.character].max_range, len(hero.rules)
    facts.spare, facts.power = spare_wounds(scenario, view, seat), hero.power
    facts.traits = (hero.traits[0] != NONE) + (hero.traits[1] != NONE)
    facts.has_card, facts.holds_objective = hero.bystander != NONE, hero.holds_objective
    facts.is_leader = seat in habits.team.leaders
    facts.to_target = _steps_to(scenario, view, habits, hero.zone, habits.team.targets[seat])
    for kind in view.field.kinds & scenario.elites:
        elites |= view.field.where[kind]
    facts.to_elite = _steps_to(scenario, view, habits, hero.zone, elites)


@compiled
def survey(scenario: Scenario, view: View, habits: Memory, sheet: Sheet) -> ZoneSet:
    organise(scenario, view, habits)
    needs = habits.team.needs
    _note_needs(scenario, view, habits, team_facts(sheet.team))
    for seat in view.table.on_board:
        _note_hero(scenario, view, habits, seat, hero_facts(sheet.heroes[seat]))
    note_own(scenario, view, habits, sheet)
    # What is wanted for its XP alone comes and goes, and is no measure of the work that is left.
    needs.quarry = needs.named
    needs.objectives -= needs.trophies
    habits.team.mark = 0
    return errand_zones(scenario, view, needs)
