"""What a weapon does in a survivor's hands. `zone` is always the target of the attack."""

from zsim.kernel.chance import faces_from
from zsim.kernel.layout import DIE_FACES, NONE
from zsim.kernel.native.functions import compiled, inlined
from zsim.rulesets.common.layout.limits import ACTIONS_AT_BLUE, MAX_AMOUNT
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.play.stats import stat
from zsim.rulesets.plague.layout.limits import DUAL_COPIES, HELD_SLOTS
from zsim.rulesets.plague.layout.scenario import Mode, Scenario, Weapon
from zsim.rulesets.plague.layout.state import HeroView, View
from zsim.rulesets.plague.play.inventory import copies_held


@inlined
def _bonus(scenario: Scenario, view: View, seat: int, stats: tuple[int, int], zone: int) -> int:
    """A stat for every attack, plus its counterpart for one mode."""
    return stat(scenario, view, seat, stats[0], zone) + stat(scenario, view, seat, stats[1], zone)


@inlined
def bonus_dice(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    """The dice that skills add to each weapon of an attack."""
    return _bonus(scenario, view, seat, (Stat.DICE, Stat.MELEE_DICE + weapon.mode), zone)


@inlined
def face_needed(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    stats = Stat.TO_HIT, Stat.MELEE_TO_HIT + weapon.mode
    return max(weapon.accuracy - _bonus(scenario, view, seat, stats, zone), 1)


@inlined
def damage_of(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    stats = Stat.DAMAGE, Stat.MELEE_DAMAGE + weapon.mode
    return min(max(weapon.damage + _bonus(scenario, view, seat, stats, zone), 0), MAX_AMOUNT)


@inlined
def is_dual(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> bool:
    if scenario.items[weapon.item].dual:
        return True
    return weapon.mode == Mode.MELEE and stat(scenario, view, seat, Stat.DUAL_MELEE, zone) > 0


@inlined
def copies_wielded(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    """Two for a dual pair, else one."""
    hero, item = view.table.heroes[seat], weapon.item
    copies = copies_held(hero, item)
    if item in scenario.spells and stat(scenario, view, seat, Stat.SPELLBOOK, zone) > 0:
        copies += hero.backpack.count[item]
    return DUAL_COPIES if copies > 1 and is_dual(scenario, view, seat, weapon, zone) else 1


@inlined
def lent_dice(scenario: Scenario, hero: HeroView, weapon: Weapon, copies: int) -> int:
    """The dice that other held cards add to a melee weapon. Each of a pair adds to the other."""
    if weapon.mode != Mode.MELEE:
        return 0
    is_held_alone = copies == 1 and copies_held(hero, weapon.item) > 0  # not so in a spellbook
    lent = -scenario.items[weapon.item].lends_dice if is_held_alone else 0
    for slot in range(HELD_SLOTS):
        if hero.held[slot] != NONE:
            lent += scenario.items[hero.held[slot]].lends_dice
    return lent


@compiled
def attack_dice(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    """The dice of a weapon that the survivor has in use."""
    copies = copies_wielded(scenario, view, seat, weapon, zone)
    each = max(weapon.dice + bonus_dice(scenario, view, seat, weapon, zone), 0)
    return copies * each + lent_dice(scenario, view.table.heroes[seat], weapon, copies)


@inlined
def swarm_dice(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> int:
    """The dice that taking the number of zombies would add, or 0 if it is no gain or no option."""
    if weapon.mode == Mode.MAGIC:
        return 0
    if stat(scenario, view, seat, Stat.MELEE_SWARM + weapon.mode, zone) <= 0:
        return 0
    printed = weapon.dice * copies_wielded(scenario, view, seat, weapon, zone)
    return max(view.field.sites[zone].crowd - printed, 0)


@inlined
def range_of(
    scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int
) -> tuple[int, int]:
    """The nearest and the farthest range. No bonus lends a melee weapon any."""
    if weapon.mode == Mode.MELEE:
        return 0, 0
    is_point_blank = stat(scenario, view, seat, Stat.POINT_BLANK, zone) > 0
    farthest = max(weapon.max_range + stat(scenario, view, seat, Stat.RANGE, zone), 0)
    return 0 if is_point_blank else weapon.min_range, farthest


@inlined
def is_close_work(scenario: Scenario, view: View, seat: int, weapon: Weapon, zone: int) -> bool:
    """Whether the survivor picks the targets and can hit no friend."""
    if weapon.mode == Mode.MELEE:
        return True
    is_here = zone == view.table.heroes[seat].zone
    return is_here and stat(scenario, view, seat, Stat.POINT_BLANK, zone) > 0


@inlined
def free_attack(scenario: Scenario, view: View, seat: int, mode: int, zone: int) -> int:
    """The Stat whose free action would pay for an attack, the narrowest first; else NONE."""
    turn = view.table.turn
    if stat(scenario, view, seat, Stat.FREE_MELEE + mode, zone) > turn.free_by_mode[mode]:
        return Stat.FREE_MELEE + mode
    if mode == Mode.MAGIC and stat(scenario, view, seat, Stat.FREE_SPELLS, zone) > turn.free_spells:
        return Stat.FREE_SPELLS
    if stat(scenario, view, seat, Stat.FREE_ATTACKS, zone) > turn.free_attacks:
        return Stat.FREE_ATTACKS
    return NONE


@compiled
def hits_a_turn(scenario: Scenario, view: View, seat: int, item: int) -> float:
    """A rough measure of one card in a survivor's hands, for the defaults of decisions."""
    most, zone = 0.0, view.table.heroes[seat].zone
    for index in scenario.items[item].weapons:
        weapon = scenario.weapons[index]
        dice = weapon.dice + bonus_dice(scenario, view, seat, weapon, zone)
        attacks = ACTIONS_AT_BLUE + (free_attack(scenario, view, seat, weapon.mode, zone) != NONE)
        faces = faces_from(face_needed(scenario, view, seat, weapon, zone))
        most = max(most, attacks * dice * faces / DIE_FACES)
    return most


@compiled
def door_dice(scenario: Scenario, view: View, seat: int, item: int) -> int:
    """A weapon tries a door with the dice of its melee attack. Any other card has one."""
    dice, zone = 1, view.table.heroes[seat].zone
    for index in scenario.items[item].weapons:
        if scenario.weapons[index].mode == Mode.MELEE:
            dice = attack_dice(scenario, view, seat, scenario.weapons[index], zone)
    return dice
