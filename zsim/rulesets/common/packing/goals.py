"""Packing a mission's goals, each as conditions and a short phrase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zsim.content.extent import check_capacity
from zsim.content.names import slug
from zsim.errors import InputError, Place
from zsim.rulesets.common.layout.limits import MAX_GOALS
from zsim.rulesets.common.layout.words import Test
from zsim.rulesets.common.packing.conditions import taken
from zsim.rulesets.common.packing.scope import Scope
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.common.schema.mission import Delivery
from zsim.rulesets.common.schema.values import LEVELS


@dataclass(frozen=True)
class PackedGoal:
    phrase: str
    conditions: Sequence[tuple[Row, Place]]


def pack_goals(scope: Scope) -> list[PackedGoal]:
    """The goals in order. Escaping is a goal of its own, since nobody leaves before the rest."""
    goals = []
    for position, goal in enumerate(scope.mission.goals):
        place = ("goals", position)
        keys = [key for key in goal.demands() if key != "escape"]
        if keys:
            conditions = [
                (row, (*place, key))
                for key in keys
                for row in _conditions(key, getattr(goal, key), scope, (*place, key))
            ]
            phrase = " and ".join(
                _phrase(key, _shown(key, getattr(goal, key), scope)) for key in keys
            )
            goals.append(PackedGoal(goal.name or phrase, conditions))
        if goal.escape:
            if position != len(scope.mission.goals) - 1:
                raise InputError("only the last goal can be to escape", "Move it last.", place)
            if not any(effect.place_exit for effect in scope.effects()):
                _exit(scope, (*place, "escape"))
            goals.append(PackedGoal("escape by the exit", [({"test": Test.ESCAPED}, place)]))
    check_capacity(len(goals), MAX_GOALS, "goals", ("goals",))
    return goals


def _exit(scope: Scope, place: Place) -> int:
    if scope.board.exit is None:
        raise InputError("the board has no exit", "Name its zone: `exit` under [board].", place)
    return scope.board.exit


def _conditions(key: str, value: Any, scope: Scope, place: Place) -> list[Row]:
    kinds = scope.kinds
    match key:
        case "take":
            return [taken(value, scope, place)]
        case "open":
            return [{"test": Test.OPENED, "zones": scope.doors_of(value, place)}]
        case "eliminate":
            return [
                {"test": Test.ELIMINATED, "members": kinds.members([name], place), "amount": count}
                for name, count in value.items()
            ]
        case "clear":
            return [
                {"test": Test.ON_BOARD, "members": kinds.members(value, place), "negated": True}
            ]
        case "bring":
            return _deliveries(value, scope, place)
        case "reach":
            return [{"test": Test.ALL_IN_ZONES, "zones": scope.zones(value, place)}]
        case "defeat":
            return [{"test": Test.DEFEATED, "members": kinds.members([n], place)} for n in value]
        case "each_take" | "each_devour":
            test = Test.EACH_TOOK if key == "each_take" else Test.EACH_DEVOURED
            return [{"test": test, "amount": value}]
        case "survive":
            return [{"test": Test.SURVIVED, "amount": value}]
        case "danger" | "all_danger":
            return [{"test": Test[key.upper()], "amount": LEVELS.index(value)}]
        case _:
            return scope.own_goal(key, value, place)


def _deliveries(delivery: Delivery, scope: Scope, place: Place) -> list[Row]:
    to = (*place, "to")
    if slug(delivery.to) == "exit" and any(effect.place_exit for effect in scope.effects()):
        raise InputError(
            "a rule moves the exit, and this goal would not follow", "Name a zone.", to
        )
    zone = _exit(scope, to) if slug(delivery.to) == "exit" else scope.zone(delivery.to, to)
    tokens = scope.tokens_of(delivery.object, (*place, "object"))
    if not tokens:
        cause = f"no '{delivery.object}' is placed with {scope.players} heroes"
        raise InputError(cause, "Widen the `players` of its token.", place)
    return [{"test": Test.TOKEN_IN_ZONES, "amount": token, "zones": {zone}} for token in tokens]


def _shown(key: str, value: Any, scope: Scope) -> Any:
    """Kinds of enemy by their names, where the file gives their keys."""
    if key not in ("defeat", "clear"):
        return value
    elites = scope.kinds.elites
    names = {slug(kind.key): kind.name for kind in scope.kinds.defined}
    names[slug(elites.section)] = f"{elites.noun}es"
    return [names.get(slug(name), name) for name in value]


def _phrase(key: str, value: Any) -> str:
    match key:
        case "take" if isinstance(value, list) and "any" not in value:
            colours = "all" if "all" in value else f"the {' and '.join(value)}"
            return f"take {colours} objectives"
        case "take":
            return f"take {_counted(value, 'objective')}"
        case "rescue" if value == "objective":
            return "rescue every Objective Bystander"
        case "rescue":
            return f"rescue {_counted(value, 'Bystander')}"
        case "devour" if isinstance(value, list) and value != ["any"]:
            named = {"all": "all Bystanders", "objective": "every Objective Bystander"}
            return f"devour {named.get(slug(value[0]), ' and '.join(value))}"
        case "devour":
            return f"devour {_counted(value, 'Bystander')}"
        case "each_take":
            return f"take {_counted(value, 'objective')} with every hero"
        case "each_devour":
            return f"devour {_counted(value, 'Bystander')} with every hero"
        case "reveal" | "defeat":
            return f"{key} {' and '.join(value)}"
        case "open":
            return (
                "open a door" if {"all", "any"} & {*value} else f"open a {' or '.join(value)} door"
            )
        case "collect":
            return "pick up every card on the board"
        case "shelter":
            return f"shelter in {value}"
        case "remove_spawns":
            return f"remove the spawn tokens in {' and '.join(value)}"
        case "burn":
            return f"burn {' or '.join(value)}"
        case "eliminate" | "carry":
            return f"{key} " + ", ".join(f"{count} {name}" for name, count in value.items())
        case "clear":
            return "clear the board" + ("" if value == ["all"] else f" of {', '.join(value)}")
        case "bring":
            return f"bring {value.object} to {value.to}"
        case "reach":
            return f"gather at {' or '.join(value)}"
        case "survive":
            return f"survive {_counted(value, 'round')}"
        case _:
            return f"reach {value.title()}" + (" with every hero" if key == "all_danger" else "")


def _counted(value: object, noun: str) -> str:
    return f"{value} {noun}s" if isinstance(value, int) and value > 1 else f"1 {noun}"
