"""Packing the Bystanders that setup puts on the board, and the rooms that it leaves empty."""

from zsim.content.extent import check_capacity
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.words import Op
from zsim.rulesets.common.packing.decks import pile
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.hero.layout.limits import MAX_BYSTANDERS
from zsim.rulesets.hero.packing.scope import Scope
from zsim.rulesets.hero.schema.mission import BystanderPlace


def pack_bystanders(scope: Scope, notices: list[str]) -> Row:
    """The Bystander deck, and the cards that setup deals from it."""
    cards = scope.cards
    places = [_bystander(spec, scope, place) for spec, place in scope.bystanders]
    planted = [0] * len(cards.bystanders)
    for position, name in enumerate(scope.mission.setup.shuffle_in or ()):
        planted[cards.take_bystander(name, ("setup", "shuffle_in", position))] += 1
    deck = cards.bystanders_left()
    people = {n for n, entry in enumerate(cards.bystanders) if entry.card.kind == "person"}
    dealt = [row for row in places if row["card"] == NONE]
    shown = sum(row["face_up"] or row["objective"] for row in dealt)
    spare = sum(deck) + sum(planted) - len(dealt)
    if spare < 0 or shown > sum(deck[card] for card in people):
        cause = "the Bystander deck has too few cards for these"
        raise InputError(cause, "Place fewer, or add to decks.bystanders.", ("bystanders",))
    icons = _icons(scope)
    if len(icons) > spare:
        notices.append(f"The Bystander deck fills only {spare} of the {len(icons)} icons.")
    places += icons[:spare]
    _mark_hosts(places, scope)
    if sum(planted) > sum(row["hosts"] for row in places):
        cause = "there are too few face-down Bystander cards to hide these among"
        raise InputError(cause, "Add Bystander icons.", ("setup", "shuffle_in"))
    total = sum(entry.card.count for entry in cards.bystanders)
    check_capacity(total, MAX_BYSTANDERS, "Bystander cards", ("decks", "bystanders"))
    return {
        "place_count": len(places),
        "places": places,
        "people": people,
        "late_objectives": scope.late_objectives,
        "bystander_deck": pile(deck),
        "planted": pile(planted),
    }


def _mark_hosts(places: list[Row], scope: Scope) -> None:
    """Where the cards of `shuffle_in` may lie."""
    refs, place = scope.mission.setup.shuffle_among, ("setup", "shuffle_among")
    if refs and not scope.mission.setup.shuffle_in:
        raise InputError("no card is shuffled in", "Name some under `shuffle_in`.", place)
    among = scope.zones(refs or (), place)
    for zone in sorted(among - {row["zone"] for row in places}):
        cause = f"zone '{scope.board.zones[zone].name}' has no Bystander card"
        raise InputError(cause, "Name zones that have one.", place)
    for row in places:
        is_plain = row["card"] == NONE and not row.get("face_up") and not row.get("objective")
        row["hosts"] = is_plain and (not refs or row["zone"] in among)


def _bystander(spec: BystanderPlace, scope: Scope, place: Place) -> Row:
    card = NONE if spec.card is None else scope.cards.take_bystander(spec.card, (*place, "card"))
    if card != NONE and spec.objective and scope.cards.bystanders[card].card.kind != "person":
        cause = f"'{spec.card}' places nobody, so it cannot be an Objective Bystander"
        raise InputError(cause, "Name a person, or remove `objective`.", (*place, "card"))
    zone = scope.floor(spec.zone, (*place, "zone"))
    flags = {"face_up": spec.face_up, "objective": spec.objective, "moves": spec.moves}
    return {"zone": zone, "card": card, "covered": spec.covered, **flags}


def _icons(scope: Scope) -> list[Row]:
    zones = scope.board.zones
    icons = [number for number, zone in enumerate(zones) if zone.bystander_icon]
    empty = scope.zones(scope.mission.setup.no_bystanders, ("setup", "no_bystanders"))
    for zone in sorted(empty.difference(icons)):
        names = ", ".join(zones[icon].name for icon in icons)
        remedy = f"The icons are in {names}." if icons else "Remove it."
        cause = f"zone '{zones[zone].name}' has no Bystander icon"
        raise InputError(cause, remedy, ("setup", "no_bystanders"))
    return [{"zone": zone, "card": NONE, "moves": True} for zone in icons if zone not in empty]


def check_covers(fields: Row, scope: Scope) -> None:
    """Refuse a covered card that no rule turns over. A special rule that is blank still counts."""
    rules = (rule for card in scope.mission.special_rules for rule in card.all_rules())
    is_written = any(effect.reveal_bystanders for rule in rules for effect in rule.do or ())
    if is_written or any(effect["op"] is Op.REVEAL_BYSTANDERS for effect in fields["effects"]):
        return
    for spec, place in scope.bystanders:
        if spec.covered:
            remedy = "Add a rule with `reveal_bystanders`, or remove `covered`."
            raise InputError("no rule ever turns this card over", remedy, (*place, "covered"))


def spawning_rooms(scope: Scope, icons: set[int]) -> set[int]:
    place = ("setup", "no_spawns")
    empty = scope.zones(scope.mission.setup.no_spawns, place)
    for zone in sorted(empty - icons):
        cause = f"zone '{scope.board.zones[zone].name}' has no spawn icon"
        raise InputError(cause, "Remove it.", place)
    return icons - empty
