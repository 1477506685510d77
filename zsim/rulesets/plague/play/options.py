"""What a survivor may do now."""

from zsim.kernel.choices import offer, offer_if
from zsim.kernel.layout import NONE, Choices
from zsim.kernel.native.functions import compiled, inlined, outlined
from zsim.rulesets.common.layout.decisions import Verb
from zsim.rulesets.common.layout.words import Stat, Trigger
from zsim.rulesets.common.play.concerns import is_heard
from zsim.rulesets.common.play.options import (
    ask_for_an_action,
    closed_gates,
    offer_carrying,
    offer_objectives,
)
from zsim.rulesets.common.play.stats import opening_cost, stat
from zsim.rulesets.plague.layout.scenario import Scenario, Source
from zsim.rulesets.plague.layout.state import View
from zsim.rulesets.plague.play.weapons import free_attack, range_of, swarm_dice


@inlined
def may_search(scenario: Scenario, view: View, zone: int) -> bool:
    """Whether a survivor in `zone` who has not yet searched could."""
    deck = view.table.piles[Source.EQUIPMENT]
    is_quiet_room = zone in scenario.spawn_icons - view.field.occupied
    return is_quiet_room and deck.left.size + deck.discards.size > 0


@inlined
def search_cost(scenario: Scenario, view: View, seat: int) -> int:
    return stat(scenario, view, seat, Stat.FREE_SEARCHES, view.table.heroes[seat].zone) <= 0


@outlined
def _offer_attacks(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    site = view.field.sites[hero.zone]
    for index in hero.weapons:
        weapon = scenario.weapons[index]
        if weapon.reloads and weapon.item in hero.unloaded:
            continue
        for zone in site.sight & view.field.occupied:
            nearest, farthest = range_of(scenario, view, seat, weapon, zone)
            if not nearest <= site.range[zone] <= farthest:
                continue
            if hero.actions > 0 or free_attack(scenario, view, seat, weapon.mode, zone) != NONE:
                offer(choices, Verb.ATTACK, zone, index)
                if swarm_dice(scenario, view, seat, weapon, zone) > 0:
                    offer(choices, Verb.SWARM, zone, index)


@inlined
def _offer_doors(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    for gate in closed_gates(scenario, view, hero.zone):
        for item in hero.in_use:
            offer_if(choices, scenario.items[item].door > 0, Verb.OPEN, gate, item)


@inlined
def _offer_plain_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    """The actions that always cost one."""
    table, hero = view.table, view.table.heroes[seat]
    offer_objectives(scenario, view, choices, hero.zone)
    for cache in table.lying:
        offer_if(choices, scenario.caches[cache].zone == hero.zone, Verb.PICK_UP, cache, 0)
    for item in hero.unloaded & hero.in_use:
        offer(choices, Verb.RELOAD, item, 0)
    for other in table.on_board - seat:
        offer_if(choices, table.heroes[other].zone == hero.zone, Verb.TRADE, other, 0)
    offer_if(choices, bool(hero.packed | hero.in_use), Verb.REORGANIZE, 0, 0)
    offer(choices, Verb.NOISE, 0, 0)


@inlined
def is_spent(scenario: Scenario, view: View, seat: int) -> bool:
    table, hero = view.table, view.table.heroes[seat]
    stats = hero.concerns.stats | hero.boosted | table.concerns.stats
    may_go_on = bool(stats & scenario.free_stats) | is_heard(view, seat, Trigger.USED)
    return (hero.actions + table.turn.stride == 0) & (not may_go_on) & (hero.zone != scenario.exit)


@compiled
def offer_actions(scenario: Scenario, view: View, choices: Choices, seat: int) -> None:
    hero = view.table.heroes[seat]
    ask_for_an_action(scenario, view, choices, seat)
    if view.field.sites[hero.zone].sight & view.field.occupied:
        _offer_attacks(scenario, view, choices, seat)
    if opening_cost(scenario, view, seat) <= hero.actions:
        _offer_doors(scenario, view, choices, seat)
    if not view.table.turn.searched and may_search(scenario, view, hero.zone):
        offer_if(choices, search_cost(scenario, view, seat) <= hero.actions, Verb.SEARCH, 0, 0)
    if hero.actions > 0:
        _offer_plain_actions(scenario, view, choices, seat)
        offer_carrying(scenario, view, choices, seat)
