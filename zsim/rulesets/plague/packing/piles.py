"""Packing the piles of equipment, and the cards that setup lays on the board."""

from zsim.content.extent import check_capacity
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.packing.decks import pile
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.plague.layout.limits import MAX_CACHES, MAX_STARTING_CARDS
from zsim.rulesets.plague.layout.scenario import Source
from zsim.rulesets.plague.packing.equipment import PILES
from zsim.rulesets.plague.packing.scope import Scope


def pack_piles(scope: Scope) -> Row:
    """The piles, less the cards that setup lays on the board, and those cards."""
    armoury, caches = scope.armoury, []
    piles = {name: armoury.counts(name) for name in PILES}
    for spec, place in scope.item_places:
        zone = scope.zone(spec.zone, (*place, "zone"))
        item = NONE if spec.card is None else armoury.admit(spec.card, (*place, "card"))
        for _ in range(spec.count if item != NONE else 0):
            _take_out(piles, item, armoury.items[item].name, place)
        source = Source[(spec.deck or "equipment").upper()]
        caches += [{"zone": zone, "item": item, "source": source}] * spec.count
    check_capacity(len(caches), MAX_CACHES, "cards on the board", ("items",))
    starting = sorted(
        (item for item, count in enumerate(piles["starting"]) for _ in range(count)),
        key=lambda item: piles["starting"][item],  # the rare ones find their best hands first
    )
    check_capacity(len(starting), MAX_STARTING_CARDS, "starting cards", ("decks", "starting"))
    return {
        "piles": [pile(piles[source.name.lower()]) for source in Source],
        "starting_count": len(starting),
        "starting_cards": starting,
        "cache_count": len(caches),
        "caches": caches,
    }


def _take_out(piles: dict[str, list[int]], item: int, name: str, place: Place) -> None:
    for counts in piles.values():
        if counts[item]:
            counts[item] -= 1
            return
    cause = f"the piles have no '{name}' left for this"
    raise InputError(cause, "Place fewer, or raise the card's `count`.", place)
