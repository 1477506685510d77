"""What a study can turn in a mission: the cards to blank and the numbers to nudge."""

import re
from collections.abc import Collection, Sequence

from zsim.content.document import value_at
from zsim.content.paths import Number, grade_at, numbers_in, path_to
from zsim.content.reading import Table
from zsim.errors import Place
from zsim.rulesets.common.packing.rules import CardName
from zsim.rulesets.common.packing.setting import DRAWN_KINDS
from zsim.rulesets.common.prepare import Prepared
from zsim.rulesets.protocol import Blankable

LABELS = (
    *("format", "minutes", "players", "board", "tiles", "goal"),
    *("zone", "at", "entered", "to", "reach", "shelter", "remove_spawns", "burn"),
    *("zones", "shuffle_among", "no_spawns", "no_bystanders", "on"),
)
"""Keys whose numbers name or count something, and have no more or less."""
_FACE = re.compile(r"\.roll\.[0-9]+$")


def cards(prepared: Prepared) -> list[Blankable]:
    written = zip(prepared.names.cards, prepared.names.card_places, strict=True)
    return [blankable(prepared.content, card, places) for card, places in written if places]


def blankable(content: Table, card: CardName, places: Sequence[Place]) -> Blankable:
    return Blankable(
        card.name,
        card.kind,
        card.owner,
        paths=tuple(f"{path_to(content, place)}.blank" for place in places),
        copies=sum(value_at(content, (*place, "count")) or 1 for place in places)
        if card.kind in DRAWN_KINDS
        else 1,
        reconstructed=any(grade_at(content, place) == "reconstructed" for place in places),
    )


def numbers(prepared: Prepared) -> list[Number]:
    return numbers_outside(prepared.content, prepared.idle, LABELS)


def numbers_outside(content: Table, idle: Collection[Place], labels: Sequence[str]) -> list[Number]:
    """A `roll` of one number has a more or less, but not one that lists its faces."""
    return [each for each in numbers_in(content, idle, labels) if not _FACE.search(each.path)]
