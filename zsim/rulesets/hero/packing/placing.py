"""Packing what setup puts on the board."""

from collections import Counter

from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.hero.layout import limits
from zsim.rulesets.hero.packing.scope import Scope
from zsim.rulesets.hero.packing.setting import Row
from zsim.rulesets.hero.schema.mission import BystanderPlace
from zsim.rulesets.hero.schema.values import COLOURS
from zsim.rulesets.storing import check_capacity

PLAIN_DOOR = len(COLOURS)


def pack_board(scope: Scope) -> Row:
    board = scope.board
    starts = [board.start[seat % len(board.start)] for seat in range(scope.players)]
    return {
        "starts": starts + [NONE] * (limits.MAX_HEROES - scope.players),
        "exit": NONE if board.exit is None else board.exit,
        "shafts": set(board.shafts),
        "elevator": NONE if board.elevator is None else board.elevator,
        "spawn_icons": {number for number, zone in enumerate(board.zones) if zone.spawn_icon},
        "open_buildings": _open_buildings(scope),
        "gate_colours": [
            COLOURS.index(gate.colour) if gate.colour else PLAIN_DOOR for gate in board.gates
        ],
    }


def _open_buildings(scope: Scope) -> set[int]:
    board = scope.board
    ways = [pair for pair in board.links if pair not in board.stairs]
    ways += [(gate.a, gate.b) for gate in board.gates if gate.open]
    rooms: set[int] = set()
    for a, b in ways:
        for inside, outside in ((board.zones[a], board.zones[b]), (board.zones[b], board.zones[a])):
            if inside.building is not None and not outside.indoor:
                rooms.update(board.buildings[inside.building])
    return rooms


def pack_markers(scope: Scope) -> Row:
    """Objectives and spawn points."""
    points = [point for point, _ in scope.spawn_points]
    return {
        "objective_count": len(scope.objectives),
        "hidden_objectives": {n for n, (spec, _) in enumerate(scope.objectives) if spec.hidden},
        "objectives": [
            {
                "zone": scope.floor(spec.zone, (*place, "zone")),
                "colour": COLOURS.index(spec.colour),
                "xp": spec.xp,
            }
            for spec, place in scope.objectives
        ],
        "spawn_point_count": len(points),
        "spawn_points": [scope.floor(spec.zone, (*at, "zone")) for spec, at in scope.spawn_points],
        "active_spawn_points": {
            number
            for number, point in enumerate(points)
            if (point.colour == "red" if point.active is None else point.active)
        },
    }


def pack_placements(scope: Scope) -> Row:
    rows, placed = [], Counter[int]()
    for group, place in scope.groups:
        zone = scope.floor(group.zone, (*place, "zone"))
        if not group.figures:
            raise InputError("the group has no enemies", "Add some, as in walker = 2.", place)
        for name, count in group.figures.items():
            if count:
                number = scope.kinds.index(name, (*place, name))
                placed[number] += count
                _check_figures(scope, number, placed[number], (*place, name))
                rows.append({"zone": zone, "kind": number, "count": count})
    check_capacity(len(rows), limits.MAX_PLACEMENTS, "groups of enemies", ("enemies",))
    return {"placement_count": len(rows), "placements": rows}


def _check_figures(scope: Scope, number: int, placed: int, place: Place) -> None:
    kind = scope.kinds.packed[number]
    if placed > kind.figures:
        cause = f"setup places {placed} of '{kind.name}', and there are figures for {kind.figures}"
        more = "" if kind.zombie_hero else f", or raise figures.{kind.key}"
        raise InputError(cause, f"Place fewer{more}.", place)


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
    if sum(planted) > len(dealt) - shown + len(icons[:spare]):
        cause = "there are too few face-down Bystander cards to hide these among"
        raise InputError(cause, "Add Bystander icons.", ("setup", "shuffle_in"))
    total = sum(entry.card.count for entry in cards.bystanders)
    check_capacity(total, limits.MAX_BYSTANDERS, "Bystander cards", ("decks", "bystanders"))
    return {
        "place_count": len(places),
        "places": places,
        "people": people,
        "bystander_deck": pile(deck),
        "planted": pile(planted),
    }


def _bystander(spec: BystanderPlace, scope: Scope, place: Place) -> Row:
    card = NONE if spec.card is None else scope.cards.take_bystander(spec.card, (*place, "card"))
    if card != NONE and spec.objective and scope.cards.bystanders[card].card.kind != "person":
        cause = f"'{spec.card}' places nobody, so nobody could rescue it"
        raise InputError(cause, "Name a person, or remove `objective`.", (*place, "card"))
    zone = scope.floor(spec.zone, (*place, "zone"))
    flags = {"face_up": spec.face_up, "objective": spec.objective, "moves": spec.moves}
    return {"zone": zone, "card": card, **flags}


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


def pile(counts: list[int]) -> Row:
    return {"size": sum(counts), "count": counts}
