"""What attacks are worth."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from zsim.policy.plague import (
    DANGER_XP,
    DIE_FACES,
    NONE,
    KindSet,
    Mode,
    Scenario,
    Test,
    Verb,
    View,
    clear,
    compiled,
    copy,
    in_range,
    inlined,
    option,
)

from .allies import company_in
from .danger import cost_of_wounds
from .memory import Arm, Memory, Stop

Aim: TypeAlias = tuple[int, int]
"""The zone to attack, and the zone to attack from."""
Spend: TypeAlias = tuple[int, int]
"""The actions to spend in a zone, and the free melee attacks that come with getting there."""

RED = len(DANGER_XP) - 1
MOST_DICE = 24
MOST_VICTIMS = 12


def _expected_kills() -> NDArray[np.float32]:
    """By the faces that hit, the dice, and the zombies that a hit can kill."""
    table = np.zeros((DIE_FACES + 1, MOST_DICE + 1, MOST_VICTIMS + 1), np.float32)
    for faces, dice, hits in np.ndindex(DIE_FACES + 1, MOST_DICE + 1, MOST_DICE + 1):
        if hits <= dice:
            ways = math.comb(dice, hits) * faces**hits * (DIE_FACES - faces) ** (dice - hits)
            table[faces, dice] += ways / DIE_FACES**dice * np.minimum(range(MOST_VICTIMS + 1), hits)
    return table


KILLS = _expected_kills()


@inlined
def is_last_level(view: View, memory: Memory) -> bool:
    """Whether all that is left is for one survivor to reach the next danger level."""
    return memory.needs.level == view.table.danger + 1 and not memory.outlook.has_chores


@compiled
def leader(view: View) -> int:
    table, best = view.table, min(view.table.on_board)
    for seat in table.on_board:
        best = seat if table.heroes[seat].xp > table.heroes[best].xp else best
    return best


@compiled
def xp_worth(view: View, memory: Memory, seat: int, xp: int) -> float:
    """XP is welcome to one who lags, and unwelcome where it raises the danger for the rest."""
    table, weights = view.table, memory.weights
    hero = table.heroes[seat]
    if is_last_level(view, memory) and hero.level == table.danger:
        return (weights.funnel if seat == leader(view) else weights.follower) * xp
    if Test.ALL_DANGER in memory.needs.tests:
        for other in table.on_board:
            if table.heroes[other].level < hero.level:
                return -weights.raising * xp
        return weights.catch_up * xp
    if hero.level < table.danger:
        return weights.catch_up * xp
    if hero.level == RED:
        return 0.0
    lag = 0
    for other in table.on_board:
        lag += hero.xp - table.heroes[other].xp
    is_near = hero.xp + xp + 1 >= DANGER_XP[hero.level + 1]
    return -(weights.raising if is_near else weights.lead) * xp * lag / len(table.on_board) / 5


@compiled
def kill_worth(
    scenario: Scenario, view: View, memory: Memory, kind: int, target: int, stand: int
) -> float:
    """To one who will end the turn in `stand`, whose forecast is `memory.forecast`."""
    enemy, worth = scenario.enemies[kind], memory.outlook.prize[kind]
    around = view.field.sites[target].exits + target
    for zone in around & (memory.priced + stand):
        forecast = memory.forecast if zone == stand else memory.prices[zone]
        actions = enemy.actions if zone == target else max(enemy.actions - 1, 0)
        worth += forecast.per_wound * actions * enemy.wounds + forecast.per_comer
    return worth


@compiled
def _victims(
    scenario: Scenario, view: View, memory: Memory, arm: Arm, target: int, stand: int
) -> tuple[int, float, float]:
    """How many an arm can kill in a zone, their worth on average, and that of the first."""
    site, picks = view.field.sites[target], arm.point_blank and target == stand
    count, total, first = 0, 0.0, 0.0
    kinds = site.kinds - arm.proof
    for kind in KindSet() if picks else site.kinds & arm.proof:
        for other in kinds - scenario.enemies[kind].peers:
            kinds = kinds - other if other > kind else kinds
    for kind in kinds:
        worth = kill_worth(scenario, view, memory, kind, target, stand)
        first = max(first, worth) if picks or count == 0 else first
        count += site.count[kind]
        total += worth * site.count[kind]
    return count, total / max(count, 1), first


@inlined
def _free_left(view: View, arm: Arm) -> int:
    turn = view.table.turn
    used = turn.free_by_mode[arm.mode] + turn.free_attacks
    return max(arm.free - used - turn.free_spells * (arm.mode == Mode.MAGIC), 0)


@inlined
def _friendly_fire(view: View, memory: Memory, arm: Arm, target: int, stand: int) -> float:
    """The harm that one attack is likely to do to allies."""
    if arm.point_blank and target == stand:
        return 0.0
    friends = company_in(view, memory, target).seats
    if not friends:
        return 0.0
    worst = cost_of_wounds(view, memory, friends, arm.dice * arm.damage)
    return memory.weights.friendly_fire * worst * (1 - arm.faces / DIE_FACES)


@inlined
def _add_arm(
    scenario: Scenario, view: View, memory: Memory, arm: Arm, aim: Aim, spend: Spend, stop: Stop
) -> None:
    (target, stand), (actions, charge) = aim, spend
    free = _free_left(view, arm) + charge * (arm.mode == Mode.MELEE)
    count, mean, first = _victims(scenario, view, memory, arm, target, stand)
    if count == 0:
        return
    risk = _friendly_fire(view, memory, arm, target, stand)
    is_empty = arm.reloads and arm.item in view.table.heroes[view.table.active].unloaded
    each, lead = mean + memory.turn.xp, (first - mean) * (count > 1) / 2
    for paid in range(free == 0, actions + 1):
        attacks = paid + free
        if arm.reloads:
            attacks = min(paid + 1 - is_empty, (attacks + 1 - is_empty) // 2)
        kills = KILLS[arm.faces, min(attacks * arm.dice, MOST_DICE)]
        worth = kills[min(count, MOST_VICTIMS)] * each + kills[1] * lead - attacks * risk
        stop.attacks[paid] = max(stop.attacks[paid], worth)
        if worth - paid * memory.weights.idle > stop.attack_total:
            stop.attack_total = worth - paid * memory.weights.idle
            stop.attack_worth = worth / max(paid, 1)
            attack = option(Verb.ATTACK, target, arm.weapon)
            stop.attack = option(Verb.RELOAD, arm.item, 0) if is_empty else attack


@compiled
def add_attacks(
    scenario: Scenario, view: View, memory: Memory, stand: int, spend: Spend, stop: Stop
) -> None:
    """Fill `stop.full` from its chores and the best attacks."""
    kit, site, (actions, charge) = memory.kits[view.table.active], view.field.sites[stand], spend
    copy(stop.full, stop.chores)
    clear(stop.attacks)
    stop.attack, stop.attack_worth, stop.attack_total = NONE, 0.0, 0.0
    if actions + charge + kit.free == 0:
        return
    for target in in_range(view.field, stand, view.field.occupied, 0, kit.reach):
        distance = site.range[target]
        for index in range(kit.arm_count):
            arm = kit.arms[index]
            if arm.nearest <= distance <= arm.farthest:
                _add_arm(scenario, view, memory, arm, (target, stand), spend, stop)
    for total in range(actions + 1 if stop.attack != NONE else 0):
        for paid in range(total + 1):
            stop.full[total] = max(stop.full[total], stop.attacks[paid] + stop.chores[total - paid])
