"""Packing what a standing rule changes."""

from collections import Counter
from collections.abc import Sequence

from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.words import Stat
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.packing.setting import HELD, Owner, Row
from zsim.rulesets.common.schema.rules import Rule
from zsim.rulesets.common.schema.values import MOST_CHANGE


def pack_standing(rule: Rule, scope: Scope, owner: Owner, place: Place) -> Row:
    changes, row = _changes(rule), Row()
    if owner.kind not in ("rule", "enemy") and max(changes, default=0) >= Stat.NO_SKILLS:
        what = "a card that a hero holds" if owner.kind in HELD else "an object"
        cause = f"{what} changes only a hero's own stats, and never `no_skills`"
        raise InputError(cause, "Make it a special rule, or an enemy's ability.", place)
    if stats := rule.modify_enemies:
        named = scope.kinds.members(stats.enemy or ["all"], (*place, "modify_enemies", "enemy"))
        row["pick_kinds"] = named if stats.enemy or owner.enemy == NONE else {owner.enemy}
    return row | {
        "modifiers": [changes.get(stat, 0) for stat in Stat],
        "stats": {stat for stat, change in changes.items() if change},
    }


def check_totals(rows: Sequence[Row], places: Sequence[Place]) -> None:
    """Refuse the rule with which the changes to some stat grow too large, up and down alike."""
    totals = Counter[Stat]()
    for row, place in zip(rows, places, strict=True):
        for stat in row["stats"]:
            totals[stat] += abs(row["modifiers"][stat])
            check_total(totals[stat], MOST_CHANGE, stat.name.lower(), place)


def check_total(total: int, most: int, stat: str, place: Place) -> None:
    if total > most:
        cause = f"with this, the changes to `{stat}` add up to {total:,}"
        raise InputError(cause, f"Keep those of all the rules in play within {most}.", place)


def _changes(rule: Rule) -> dict[Stat, int]:
    if heroes := rule.modify:
        return {Stat[key.upper()]: getattr(heroes, key) for key in heroes.given()}
    if enemies := rule.modify_enemies:
        return {
            Stat.ENEMY_ACTIONS: enemies.actions,
            Stat.ENEMY_WOUNDS: enemies.wounds,
            Stat.ENEMY_RANGE: enemies.range,
            Stat.AROUND_CORNERS: enemies.around_corners,
            Stat.THROUGH_WALLS: enemies.through_walls,
            Stat.HUNTS_LEADER: enemies.hunts == "leader",
            Stat.HUNTS_BYSTANDERS: enemies.hunts == "bystanders",
            Stat.DORMANT: enemies.dormant,
        }
    if bystanders := rule.modify_bystanders:
        return {
            Stat.BYSTANDER_STEPS: bystanders.steps,
            Stat.BYSTANDERS_FLEE: bystanders.flee,
            Stat.BYSTANDERS_HIDE: bystanders.hide,
        }
    return {}
