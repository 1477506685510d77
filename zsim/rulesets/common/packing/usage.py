"""Which of a mission's content a game can meet: to store, to grade, and to warn about the rest."""

from zsim.content.document import Document, is_reconstructed, value_at
from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.errors import Place
from zsim.rulesets.common.packing.scope import Scope

NOT_STORED = ("adjust", "shuffle_roster")


def self_contained(data: Table, scope: Scope, fixed_lineup: bool) -> Table:
    """The resolved tables, less the heroes and tiles that are not in play."""
    content = {key: value for key, value in data.items() if key not in NOT_STORED}
    return content | {
        "players": scope.players,
        "roster": scope.roster,
        "shuffle_roster": not fixed_lineup,
        "heroes": {key: data["heroes"][key] for key in scope.roster},
        "tiles": {key: data["tiles"][key] for key in scope.board.tiles},
    }


def reconstructed(data: Table, scope: Scope) -> tuple[str, ...]:
    """A short label for each piece in play that is partly a guess."""
    mission = scope.mission
    parts: list[tuple[str, Place]] = [("board layout", ("board",))]
    parts += [(f"tile {key}", ("tiles", key)) for key in scope.board.tiles]
    parts += [(f"hero {mission.heroes[key].name or key}", ("heroes", key)) for key in scope.roster]
    for deck, label in scope.deck_labels.items():
        if deck not in scope.undrawn:
            parts += [(label, entry.place) for entry in scope.decks[deck]]
    for kind in scope.kinds.packed:
        parts.append(
            (f"{scope.kinds.elites.noun if kind.elite else 'enemy'} {kind.name}", kind.place)
        )
    parts += [(f"object {mission.objects[k].name or k}", ("objects", k)) for k in scope.objects]
    parts += [(f"rule {card.name or 'without a name'}", at) for card, at in scope.special_rules]
    parts += [(f"settings.{key}", ("settings", key)) for key in data.get("settings", ())]
    labels = ["mission"] if mission.source == "reconstructed" else []
    labels += [label for label, place in parts if is_reconstructed(value_at(data, place))]
    return tuple(dict.fromkeys(labels))


def idle_notices(document: Document, idle: dict[Place, str], own_lineup: bool) -> list[str]:
    """A notice for each override or definition that cannot change any game, and those of
    the decks' own files."""
    notices = document.notices
    for change in document.changes:
        found = [
            next((place[:n] for n in range(len(place) + 1) if place[:n] in idle), None)
            for place in change.places
        ]
        first = found[0]
        benched = own_lineup and change.places[0][0] == "heroes" and len(change.places[0]) == 2
        # A change to `players` may be the very thing that took its table out of play.
        switched = "players" in change.places[0][1:] and change.places[0][0] != "adjust"
        if first is not None and None not in found and not benched and not switched:
            where = ".".join(
                str(k + 1) if isinstance(k, int) else k for k in document.readable(first)
            )
            notices.append(f"{change.origin}: {where} has no effect here: {idle[first]}.")
    return list(dict.fromkeys(notices))


def idle_places(data: Table, scope: Scope) -> dict[Place, str]:
    """Each place that is out of play, and why."""
    mission, kinds = scope.mission, scope.kinds
    idle = dict.fromkeys(scope.idle, f"it is not in play with {scope.players} heroes")
    for section, used, reason in (
        ("heroes", scope.roster, "that hero is not in the roster or lineup"),
        ("tiles", scope.board.tiles, "the board does not use that tile"),
        ("objects", scope.objects, "no [[tokens]] table places that object"),
    ):
        idle |= {(section, key): reason for key in data.get(section, ()) if key not in used}
    for kind in kinds.defined:
        if kind not in kinds.packed:
            reason = "no group, card or rule brings that enemy"
            idle[kind.place] = reason
            idle |= {("figures", k): reason for k in mission.figures if slug(k) == slug(kind.key)}
    # To empty a deck that nothing draws from is no slip.
    filled = (deck for deck in scope.undrawn if getattr(mission.decks, deck))
    idle |= {("decks", deck): "nothing draws from that deck" for deck in filled}
    dealt = {entry.place for deck in scope.decks.values() for entry in deck}
    for name in scope.decks:
        for position, card in enumerate(getattr(mission.decks, name)):
            if card.count and ("decks", name, position) not in dealt:
                idle["decks", name, position] = "that card is out of the deck"
    return idle
