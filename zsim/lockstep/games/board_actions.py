"""The actions of the games on a board. `Decision` and `Verb` say what each subject means."""

from collections.abc import Sequence
from typing import Any

from zsim.kernel.layout import NONE
from zsim.kernel.native.records import members
from zsim.lockstep.actions import ActionList
from zsim.rulesets.common.layout.decisions import Decision, Verb
from zsim.rulesets.common.layout.words import Pick, Trigger
from zsim.rulesets.common.packing.pack import Names

PICKING_A_ZONE = Decision.ROUTE, Decision.PUSH, Decision.SPAWN_ORDER, Decision.AIM, Decision.DASH


def numbered(word: str, count: int) -> list[str]:
    return [f"{word} {number + 1}" for number in range(count)]


def gate_names(scenario: Any, names: Names) -> list[str]:
    gates = scenario.ground.gates[: scenario.ground.gate_count]
    return [f"{names.zones[gate.a]} to {names.zones[gate.b]}" for gate in gates]


def add_yes_or_no(listed: ActionList, decisions: Sequence[Decision]) -> None:
    for decision in decisions:
        listed.add(decision, Verb.ACCEPT)
        listed.add(decision, Verb.DECLINE)


def _add_rule(
    listed: ActionList, decision: Decision, scenario: Any, names: Names, rule: int
) -> None:
    pick, name = scenario.rules[rule].pick, names.rules[rule]
    if pick == Pick.NOTHING:
        listed.add(decision, Verb.USE, rule, NONE, name, rule=rule)
    elif pick in (Pick.HERO, Pick.ALLY):
        for seat, who in enumerate(numbered("seat", scenario.players)):
            listed.add(decision, Verb.USE, rule, seat, f"{name} on {who}", rule=rule, seat=seat)
    else:
        for zone, where in enumerate(names.zones):
            listed.add(decision, Verb.USE, rule, zone, f"{name} on {where}", rule=rule, zone=zone)


def _add_rules(listed: ActionList, scenario: Any, names: Names) -> None:
    used_by_choice = members(scenario.listeners[Trigger.USED])
    for index, rule in enumerate(scenario.rules[: len(names.rules)]):
        if index in used_by_choice:
            _add_rule(listed, Decision.ACTION, scenario, names, index)
        elif rule.optional or rule.pick != Pick.NOTHING:
            _add_rule(listed, Decision.RULE, scenario, names, index)
    listed.add(Decision.RULE, Verb.DECLINE)


def common_actions(scenario: Any, names: Names, *columns: str) -> ActionList:
    """Those that every game on a board has. `columns` are the game's own."""
    listed = ActionList("zone", "seat", "enemy", "rule", *columns)
    listed.add(Decision.ACTION, Verb.END_TURN)
    listed.add(Decision.ACTION, Verb.LEAVE)
    listed.add_each(Decision.ACTION, Verb.MOVE, names.zones, "zone")
    for token, name in enumerate(names.tokens):
        for zone, where in enumerate(names.zones if scenario.tokens[token].carry else ()):
            listed.add(Decision.ACTION, Verb.CARRY, zone, token, f"{name} to {where}", zone=zone)
    for index, objective in enumerate(scenario.objectives[: scenario.objective_count]):
        about = f"the objective in {names.zones[objective.zone]}"
        listed.add(Decision.ACTION, Verb.TAKE, index, 0, about, zone=objective.zone)
    _add_rules(listed, scenario, names)
    for decision in (Decision.NEXT_HERO, Decision.WOUND):
        listed.add_each(decision, Verb.PICK, numbered("seat", scenario.players), "seat")
    listed.add_each(Decision.VICTIM, Verb.PICK, names.enemies, "enemy")
    for decision in PICKING_A_ZONE:
        listed.add_each(decision, Verb.PICK, names.zones, "zone")
    listed.add(Decision.DASH, Verb.DECLINE)
    return listed
