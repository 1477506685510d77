"""What a study can turn in a mission: either team's cards to blank, and the numbers to nudge."""

from dataclasses import dataclass, replace

from zsim.content.names import slug
from zsim.content.overrides import split_path
from zsim.content.paths import Number
from zsim.content.teams import SIDES, other_side
from zsim.errors import Place
from zsim.rulesets.common import dials as common
from zsim.rulesets.common.packing.rules import CardName
from zsim.rulesets.protocol import Blankable
from zsim.rulesets.versus.packing.sides import outer_place, rule_sides
from zsim.rulesets.versus.prepare import Prepared
from zsim.rulesets.zombie.dials import SETTINGS, settings_in

LABELS = (
    *common.LABELS,
    *("objectives", "bystanders", "base_line", "bases", "base_objectives", "spawn_points", "start"),
)


@dataclass(frozen=True)
class CardRow:
    """A row of the `cards` table."""

    side: int
    """The team in whose game it is counted."""
    number: int
    """Its row in that game."""
    card: CardName
    places: tuple[Place, ...]


def card_rows(prepared: Prepared) -> list[CardRow]:
    """A skill's owner is its hero, and any other card's is a team."""
    rows, only_for = [], rule_sides(prepared.content)
    for number, (side, names) in enumerate(zip(SIDES, prepared.names, strict=True)):
        for row, (card, places) in enumerate(zip(names.cards, names.card_places, strict=True)):
            is_theirs = card.kind == "rule" and only_for.get(slug(card.name), side) != side
            written = tuple(outer_place(side, place) for place in places)
            lacks_a_twin = card.kind == "bystander" and prepared.idle.issuperset(written)
            if card.kind != "enemy" and not is_theirs and not lacks_a_twin:
                owner = card.owner or (other_side(side) if card.kind == "spawn" else side)
                rows.append(CardRow(number, row, replace(card, owner=owner), written))
    return rows


def cards(prepared: Prepared) -> list[Blankable]:
    rows = (row for row in card_rows(prepared) if row.places)
    return [common.blankable(prepared.content, row.card, row.places) for row in rows]


def numbers(prepared: Prepared) -> list[Number]:
    content, idle = prepared.content, prepared.idle
    found = common.numbers_outside(content, idle, LABELS)
    others = [each for each in found if split_path(each.path)[0] != SETTINGS]
    return [*others, *settings_in(content, idle)]
