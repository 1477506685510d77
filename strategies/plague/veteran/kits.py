"""Sizing up a survivor: their attacks, their armor and their appetite for more cards."""

from zsim.policy.plague import (
    DIE_FACES,
    KindSet,
    Scenario,
    SeatSet,
    Slot,
    View,
    actions_per_turn,
    attack_dice,
    chance_to_wound,
    compiled,
    damage_of,
    face_needed,
    faces_from,
    inlined,
    is_close_work,
    items_carried,
    range_of,
)

from .gear import arming_worth, choose_loadout, free_attacks, held_worth
from .memory import MOST_ARMS, Kit, Memory


@inlined
def _too_tough(scenario: Scenario, damage: int) -> KindSet:
    kinds = KindSet()
    for kind in range(scenario.kind_count):
        kinds = kinds + kind if scenario.enemies[kind].toughness > damage else kinds
    return kinds


@compiled
def _list_arms(scenario: Scenario, view: View, kit: Kit, seat: int) -> None:
    hero = view.table.heroes[seat]
    zone = hero.zone
    kit.arm_count = kit.damage = kit.reach = kit.free = 0
    kit.hits = 0
    for index in hero.weapons:
        weapon, arm = scenario.weapons[index], kit.arms[min(kit.arm_count, MOST_ARMS - 1)]
        kit.arm_count = min(kit.arm_count + 1, MOST_ARMS)
        arm.weapon, arm.item = index, weapon.item
        arm.mode, arm.reloads = weapon.mode, weapon.reloads
        arm.dice = attack_dice(scenario, view, seat, weapon, zone)
        arm.faces = faces_from(face_needed(scenario, view, seat, weapon, zone))
        arm.damage = damage_of(scenario, view, seat, weapon, zone)
        arm.proof = _too_tough(scenario, arm.damage)
        arm.nearest, arm.farthest = range_of(scenario, view, seat, weapon, zone)
        arm.point_blank = is_close_work(scenario, view, seat, weapon, zone)
        arm.free = free_attacks(scenario, view, seat, weapon.mode, zone)
        attacks = (actions_per_turn(scenario, view, seat) + arm.free) / (1 + weapon.reloads)
        kit.hits = max(kit.hits, attacks * arm.dice * arm.faces / DIE_FACES)
        kit.damage = max(kit.damage, arm.damage)
        kit.reach = max(kit.reach, arm.farthest)
        kit.free = max(kit.free, arm.free)


@compiled
def size_up(scenario: Scenario, view: View, memory: Memory, seat: int) -> None:
    """Bring a survivor's kit up to date."""
    kit, hero = memory.kits[seat], view.table.heroes[seat]
    held = hero.held
    if not kit.is_chosen or kit.skills != hero.skills or kit.carried != items_carried(hero):
        choose_loadout(scenario, view, memory, seat)
    kit.is_current, kit.is_chosen = True, False
    _list_arms(scenario, view, kit, seat)
    kit.lands = chance_to_wound(scenario, view, seat)
    hands = min(held[Slot.LEFT], held[Slot.RIGHT]), max(held[Slot.LEFT], held[Slot.RIGHT])
    now = held_worth(memory, seat, hands, held[Slot.BODY], kit.carried)
    kit.to_gain = kit.in_hand - now
    fighting = kit.in_hand - arming_worth(memory, seat, kit.carried)
    kit.appetite = max(1 - fighting / memory.weights.well_armed, 0)
    kit.compared = SeatSet()
    for other in view.table.on_board:
        memory.kits[other].compared -= seat
