"""Packing a rule's `when` as a trigger, a filter and conditions."""

from collections.abc import Sequence

from zsim.content.names import find, slug
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.kernel.native.records import Set64, Set128
from zsim.rulesets.hero.layout.words import OBJECTIVE_BYSTANDER, Test, Trigger
from zsim.rulesets.hero.packing.scope import EVERY_COLOUR, MISSION_PARTS, Scope
from zsim.rulesets.hero.packing.setting import Owner, Row
from zsim.rulesets.hero.schema.events import Event
from zsim.rulesets.hero.schema.values import COLOURS, LEVELS

ANY_DETAIL = frozenset(range(Set64.width))
OF_KINDS = ("attacked", "eliminated", "activated")


def trigger_of(event: Event) -> Trigger:
    return Trigger.ROUND_START if event.key == "round" else Trigger[event.key.upper()]


def event_filter(event: Event, scope: Scope, owner: Owner, place: Place) -> frozenset[int]:
    """The details of its trigger that the rule hears."""
    key, detail = event.key, event.detail
    place = (*place, key)
    if key == "taken":
        scope.objectives_of(detail or ["any"], place)
    if key == "opened":
        scope.doors_of(detail or ["any"], place)
    if detail is None:
        return frozenset([owner.enemy]) if key in OF_KINDS and owner.enemy != NONE else ANY_DETAIL
    if key in OF_KINDS:
        return frozenset(scope.kinds.members(detail, place))
    match key:
        case "taken" | "opened" if not EVERY_COLOUR.intersection(detail):
            return frozenset(map(COLOURS.index, detail))
        case "rescued" | "devoured" | "discarded" if detail == "objective":
            scope.objective_bystanders(place)
            return frozenset([OBJECTIVE_BYSTANDER])
        case "danger" if "any" not in detail:
            return frozenset(map(LEVELS.index, detail))
        case "revealed" if detail != ["any"]:
            return _revealed(detail, scope, place)
        case "goal":
            return _goals(detail, scope, place)
        case _:
            return ANY_DETAIL


def event_conditions(event: Event, scope: Scope, place: Place) -> list[Row]:
    """The details that are too many for a filter."""
    detail, place = event.detail, (*place, event.key)
    if event.key == "entered" and detail not in (None, ["any"]):
        return [{"test": Test.IN_ZONES, "zones": scope.zones(detail, place)}]
    if event.key != "round":
        return []
    first = min(detail)
    if max(detail) - first >= Set128.width:
        cause = f"these rounds lie {Set128.width} or more apart"
        raise InputError(cause, "Share them between two rules.", place)
    return [{"test": Test.ROUND_IN, "amount": first, "zones": {each - first for each in detail}}]


def _revealed(names: Sequence[str], scope: Scope, place: Place) -> frozenset[int]:
    cards, heard = scope.cards, set[int]()
    for position, name in enumerate(names):
        find(name, cards.bystander_names, "Bystander card", (*place, position))
        found = {n for n, entry in enumerate(cards.bystanders) if slug(entry.name) == slug(name)}
        if not found and place[0] in MISSION_PARTS:
            remedy = "Name it under `shuffle_in` in [setup], or place it with [[bystanders]]."
            raise InputError(f"the card '{name}' is not in play", remedy, (*place, position))
        heard |= found
    return frozenset(heard)


def _goals(numbers: Sequence[int], scope: Scope, place: Place) -> frozenset[int]:
    count = len(scope.mission.goals)
    if max(numbers) >= count and place[0] in MISSION_PARTS:
        cause = f"the game is won once goal {count} is met, so goal {max(numbers)} sets off nothing"
        raise InputError(cause, "Name an earlier goal; they count from 1.", place)
    return frozenset(number - 1 for number in numbers if number < count)
