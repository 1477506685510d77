"""Refusing goals that ask for more enemies, Bystanders, XP or rounds than a mission can give."""

import math

from zsim.errors import InputError
from zsim.rulesets.hero.layout.limits import DANGER_XP
from zsim.rulesets.hero.layout.words import OBJECTIVE_BYSTANDER, Op, SpawnKind, Test, Trigger
from zsim.rulesets.hero.packing.goals import PackedGoal
from zsim.rulesets.hero.packing.reach import Reach, rows_of
from zsim.rulesets.hero.packing.scope import Scope
from zsim.rulesets.hero.packing.setting import Row


def check_supply(fields: Row, goals: list[PackedGoal], reach: Reach) -> None:
    fields = fields | {
        "placements": [each for each in fields["placements"] if reach.can_hit(each)],
        "places": [each for each in fields["places"] if each["zone"] in reach.zones],
    }
    rounds: float = fields["round_limit"]
    for condition, place in (each for goal in goals for each in goal.conditions):
        wanted = condition.get("amount", 0)
        match condition["test"]:
            case Test.ELIMINATED:
                most = sum(_enemies(fields, kind) for kind in condition["members"])
                what = "such enemies in reach"
            case Test.RESCUED:
                most, what = _bystanders(fields), "Bystanders in reach"
            case Test.DANGER | Test.ALL_DANGER:
                wanted, most, what = DANGER_XP[wanted], _xp(fields), "XP"
            case Test.SURVIVED:
                most, what = rounds, "rounds before its `round_limit`"
                rounds -= wanted
            case _:
                continue
        if wanted > most:
            cause = f"this needs {wanted}, and the mission has at most {most:.0f} {what}"
            raise InputError(cause, "Ask for less, or give the mission more.", place)


def _has(fields: Row, op: Op) -> bool:
    return any(effect["op"] is op for effect in fields["effects"])


def _cards_drawn(fields: Row) -> list[Row]:
    draws = fields["spawn_points"] or fields["spawn_icons"] or _has(fields, Op.DRAW_SPAWN)
    return fields["spawn_cards"] if draws else []


def _enemies(fields: Row, kind: int) -> float:
    """How many of a kind could ever be eliminated."""
    in_deck = fields["zombie_hero_deck"]["count"][kind]
    for card in _cards_drawn(fields):
        if card["enemy"] == kind or (in_deck and card["kind"] is SpawnKind.ZOMBIE_HERO):
            return math.inf
    placed = sum(each["count"] for each in fields["placements"] if each["kind"] == kind)
    spawned = any(each["op"] is Op.SPAWN and each["subject"] == kind for each in fields["effects"])
    returns = any(
        kind in rule["filter"] and effect["op"] is Op.COME_BACK
        for rule in fields["rules"]
        for effect in rows_of(fields, rule, "effects")
    )
    return math.inf if spawned or (placed and returns) else placed


def _draws_bystanders(fields: Row) -> bool:
    hidden = any(card["kind"] is SpawnKind.HIDDEN_BYSTANDER for card in _cards_drawn(fields))
    return hidden or _has(fields, Op.PLACE_BYSTANDER)


def _bystanders(fields: Row) -> float:
    if not fields["people"]:
        return 0
    return math.inf if _draws_bystanders(fields) else len(fields["places"])


def undrawn_decks(fields: Row) -> set[str]:
    """The decks from which no card can ever come."""
    drawn = {
        "spawn": _cards_drawn(fields) or not fields["spawn_cards"],
        "bystanders": fields["places"] or _draws_bystanders(fields),
        "zombie_heroes": any(c["kind"] is SpawnKind.ZOMBIE_HERO for c in _cards_drawn(fields)),
    }
    return {deck for deck, is_drawn in drawn.items() if not is_drawn}


def _xp(fields: Row) -> float:
    """The most that one hero could have."""
    if _has(fields, Op.GAIN_XP):
        return math.inf
    enemies = [(number, kind["xp"]) for number, kind in enumerate(fields["enemies"]) if kind["xp"]]
    return float(
        max(hero["xp"] for hero in fields["roster"])
        + sum(objective["xp"] for objective in fields["objectives"])
        + sum(_enemies(fields, number) * xp for number, xp in enemies)
    )


def supply_notices(fields: Row, goals: list[PackedGoal], scope: Scope) -> list[str]:
    return [
        *_too_few_hands(fields, scope),
        *_dormant_spawn_points(fields, scope),
        *_free_goals(fields, goals),
    ]


def _free_goals(fields: Row, goals: list[PackedGoal]) -> list[str]:
    """Goals to clear enemies that are not there, which pass for a mission that is easy."""
    set_up = {each["kind"] for each in fields["placements"]}
    more_at_setup = any(rule["trigger"] is Trigger.SETUP for rule in fields["rules"])

    def is_free(condition: Row, first: bool) -> bool:
        if condition["test"] is not Test.ON_BOARD:
            return False
        kinds = condition["members"]
        return not kinds or (first and not more_at_setup and not kinds & set_up)

    return [
        f"The goal '{goal.phrase}' is met at once, since no such enemy is on the board by then: "
        "place some with [[enemies]], or ask to `eliminate` them."
        for position, goal in enumerate(goals)
        if all(is_free(condition, position == 0) for condition, _ in goal.conditions)
    ]


def _too_few_hands(fields: Row, scope: Scope) -> list[str]:
    needed = max(
        (
            condition["amount"]
            for condition in fields["conditions"][: fields["goals"][-1]["stop"]]
            if condition["test"] is Test.RESCUED_OBJECTIVES
        ),
        default=0,
    )
    fatal = any(
        rule["trigger"] is Trigger.DISCARDED
        and OBJECTIVE_BYSTANDER in rule["filter"]
        and not (rule["optional"] or rule["roll"] or rows_of(fields, rule, "conditions"))
        and any(effect["op"] is Op.LOSE for effect in rows_of(fields, rule, "effects"))
        for rule in fields["rules"]
    )
    if not fatal or needed <= scope.players:
        return []
    return [
        f"{scope.mission.name} cannot be won with fewer than {needed} heroes: it has {needed} "
        "Objective Bystanders, a hero holds one, and discarding one loses."
    ]


def _dormant_spawn_points(fields: Row, scope: Scope) -> list[str]:
    woken = set(fields["active_spawn_points"])
    for effect in fields["effects"]:
        if effect["op"] is Op.ACTIVATE_SPAWN:
            woken |= effect["members"]
    return [
        f"The {point.colour} spawn point in {point.zone} never spawns: give it active = true, "
        "or a rule with activate_spawn."
        for number, (point, _) in enumerate(scope.spawn_points)
        if number not in woken and point.active is None
    ]
