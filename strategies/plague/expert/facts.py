"""What the judge is told of a quest, besides what any game has."""

from zsim.policy.plague import (
    NONE,
    Float64,
    Scenario,
    View,
    ZoneSet,
    compiled,
    copies_carried,
    inlined,
    viewer,
    zones_holding,
)

from ..._expert import facts as common
from ..._expert.judge import Sheet
from ..._expert.tours import LONGEST_WALK
from .._atlas import nearest
from .._needs import cache_zones
from ..veteran.hunt import trace_flight
from ..veteran.memory import Memory
from ..veteran.outlook import holders
from ..veteran.team import organise

MOST_SPARE_TOKENS = 4


class TeamFacts(common.TeamFacts):
    is_fatal: Float64
    spare_tokens: Float64  # the Necromancers who may yet escape
    necromancers: Float64
    flight: Float64  # 1 over the rounds that the first of them needs
    last_flight: Float64  # the same, if that would lose the game
    damage: Float64
    wants_fire: Float64
    biles: Float64
    torches: Float64
    brands: Float64  # survivors who carry both
    cards_missing: Float64
    cards_carried: Float64  # of those that a goal asks for
    caches: Float64
    keys_sought: Float64
    quarry: Float64
    spawns_to_clear: Float64


class HeroFacts(common.HeroFacts):
    damage: Float64
    armor: Float64
    appetite: Float64
    gear: Float64
    to_gain: Float64
    opens_doors: Float64
    has_melee: Float64
    is_brand: Float64
    to_necromancer: Float64
    to_pyre: Float64


team_facts = viewer(TeamFacts)
hero_facts = viewer(HeroFacts)


@inlined
def steps_between(scenario: Scenario, view: View, habits: Memory, zone: int, target: int) -> int:
    return habits.atlas.distance[target][zone]


@compiled
def _steps_to(habits: Memory, zone: int, zones: ZoneSet) -> int:
    target = nearest(habits.atlas, zone, zones)
    if target == NONE:
        return LONGEST_WALK * bool(zones)
    return min(habits.atlas.distance[zone][target], LONGEST_WALK)


@compiled
def _note_necromancers(scenario: Scenario, view: View, habits: Memory, facts: TeamFacts) -> None:
    spare = scenario.spawn_limit - len(view.table.spawn_points)
    facts.spare_tokens = min(spare, MOST_SPARE_TOKENS)
    for kind in scenario.necromancers & view.field.kinds:
        for zone in view.field.where[kind]:
            rounds = trace_flight(view, habits, zone, kind)
            facts.necromancers += 1
            facts.flight = max(facts.flight, 1 / rounds if rounds > 0 else 0.0)
    facts.last_flight = facts.flight * (spare <= 0)


@compiled
def _note_cards(view: View, habits: Memory, facts: TeamFacts) -> None:
    lore, needs, outlook = habits.lore, habits.needs, habits.outlook
    with_torch = holders(view, habits, lore.torches)
    facts.damage, facts.wants_fire = outlook.team_damage, outlook.wants_fire
    facts.biles, facts.torches = outlook.biles, len(with_torch)
    facts.brands = len(with_torch & holders(view, habits, lore.bile))
    facts.cards_missing, facts.caches = len(needs.missing), len(view.table.lying)
    for seat in view.table.on_board:
        for item in habits.kits[seat].carried & needs.items:
            facts.cards_carried += copies_carried(view.table.heroes[seat], item)


@compiled
def _note_survivor(
    scenario: Scenario, view: View, habits: Memory, seat: int, pyres: ZoneSet, facts: HeroFacts
) -> None:
    hero, kit, lore = view.table.heroes[seat], habits.kits[seat], habits.lore
    target = habits.duties[seat].target
    facts.hits, facts.reach, facts.damage = kit.hits, kit.reach, kit.damage
    facts.armor, facts.appetite = 1 - kit.lands, kit.appetite
    facts.gear, facts.to_gain = kit.worth, kit.to_gain
    facts.opens_doors = bool(hero.in_use & lore.openers)
    facts.has_melee = bool(hero.in_use & lore.melee)
    facts.is_brand = bool(kit.carried & lore.bile) and bool(kit.carried & lore.torches)
    facts.to_target = 0 if target == NONE else _steps_to(habits, hero.zone, ZoneSet() + target)
    fleeing = zones_holding(view.field, scenario.necromancers)
    facts.to_necromancer = _steps_to(habits, hero.zone, fleeing)
    facts.to_pyre = _steps_to(habits, hero.zone, pyres)


@compiled
def survey(scenario: Scenario, view: View, habits: Memory, sheet: Sheet) -> ZoneSet:
    organise(scenario, view, habits)
    team, needs = team_facts(sheet.team), habits.needs
    quarry = zones_holding(view.field, needs.named - scenario.necromancers)
    team.is_fatal, team.keys_sought = habits.lore.is_fatal, needs.wants_keys
    team.quarry, team.spawns_to_clear = len(quarry), len(needs.spawns & habits.outlook.spawn_zones)
    _note_necromancers(scenario, view, habits, team)
    _note_cards(view, habits, team)
    for seat in view.table.on_board:
        facts = hero_facts(sheet.heroes[seat])
        _note_survivor(scenario, view, habits, seat, quarry | needs.pyres, facts)
    errands = needs.switches | cache_zones(scenario, needs.caches) | quarry | needs.pyres
    for objective in needs.objectives & view.table.objectives - needs.trophies:
        errands += scenario.objectives[objective].zone
    return errands
