"""The kinds of equipment in play, and packing them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from zsim.content.boxes import Stack
from zsim.content.explain import checked
from zsim.content.extent import check_capacity
from zsim.content.names import find, slug
from zsim.errors import InputError, Place
from zsim.kernel.layout import DIE_FACES, NONE
from zsim.rulesets.common.packing.decks import Entry, dealt
from zsim.rulesets.common.packing.rules import RuleBook
from zsim.rulesets.common.packing.setting import Owner, Row
from zsim.rulesets.plague.layout.limits import MAX_ITEMS, MAX_WEAPONS
from zsim.rulesets.plague.layout.scenario import Mode, Slot
from zsim.rulesets.plague.schema.box import Decks
from zsim.rulesets.plague.schema.equipment import Equipment, Melee, Shot

PILES = ("equipment", "starting", "vault")
SLOTS = {"hand": Slot.LEFT, "body": Slot.BODY, "backpack": Slot.BACKPACK}


@cache
def _core_cards() -> dict[str, Equipment]:
    table = Stack("plague", "the core box").document.data["decks"]
    decks = checked(Decks, table, ("decks",))
    cards = (card for pile in PILES for card in getattr(decks, pile))
    return {slug(card.name): card for card in cards if card.is_written_out}


class Armoury:
    """The cards of all three piles under one numbering. Cards of one name are one kind.

    One that no pile writes out is the core box's card of that name, if it has one.
    """

    def __init__(self, decks: Decks, players: int) -> None:
        self._written: dict[str, Entry[Equipment]] = {}
        listed = {
            pile: [
                Entry(card.name, card, ("decks", pile, position))
                for position, card in enumerate(getattr(decks, pile))
            ]
            for pile in PILES
        }
        every = [entry for entries in listed.values() for entry in entries]
        for entry in sorted(every, key=lambda each: not each.card.is_written_out):
            first = self._written.setdefault(slug(entry.name), entry)
            if entry.card.is_written_out and first is not entry:
                remedy = "Write it out once. Its other entries need only `name` and `count`."
                raise InputError(f"'{entry.name}' is written out twice", remedy, entry.place)
        self.borrowed: list[str] = []  # the names of those that are the core box's
        blanks = {slug(entry.name) for entry in every if entry.card.blank}
        for key, entry in self._written.items():
            card = entry.card
            if not card.is_written_out and key in _core_cards():
                card = _core_cards()[key]
                self.borrowed.append(entry.name)
            card = card.model_copy(update={"blank": True}) if key in blanks else card
            self._written[key] = replace(entry, card=card)
        self.piles = {pile: dealt(listed[pile], players, set(), pile) for pile in PILES}
        self.items: list[Entry[Equipment]] = []
        for entries in self.piles.values():
            for entry in entries:
                self.admit(entry.name, entry.place)

    @property
    def names(self) -> list[str]:
        """Those of all the cards that the piles list, in play or not."""
        return [entry.name for entry in self._written.values()]

    def admit(self, name: str, place: Place) -> int:
        """The number of a card, which is in play from now on."""
        names = self.names
        entry = self._written[slug(names[find(name, names, "equipment card", place)])]
        if entry not in self.items:
            self.items.append(entry)
            check_capacity(len(self.items), MAX_ITEMS, "kinds of equipment", ("decks",))
        return self.items.index(entry)

    def number(self, name: str | None) -> int:
        """The number of a card, or NONE if none of that name is in play."""
        slugs = [slug(entry.name) for entry in self.items]
        return slugs.index(slug(name)) if name and slug(name) in slugs else NONE

    def counts(self, pile: str) -> list[int]:
        """The copies of each kind that a pile holds before setup."""
        counts = [0] * len(self.items)
        for entry in self.piles[pile]:
            counts[self.number(entry.name)] += entry.card.count
        return counts


def pack_items(armoury: Armoury, book: RuleBook, own_cards: Sequence[int]) -> Row:
    """`own_cards` are those that the survivors of the roster bring."""
    items, weapons = [], list[Row]()
    counts = [armoury.counts(pile) for pile in PILES]
    for number, entry in enumerate(armoury.items):
        spec, card = entry.card, book.card(entry.name, "item")
        attacks = {} if spec.blank else spec.attacks
        row = {
            "slot": SLOTS[spec.slot],
            "kept": not spec.is_mishap,
            "recycled": counts[0][number],
            "copies": sum(each[number] for each in counts) + own_cards.count(number),
            "card": card,
            "weapons": set(range(len(weapons), len(weapons) + len(attacks))),
            "rules": book.add(spec, entry.place, Owner("item", item=number), card),
        }
        items.append(row if spec.blank else row | _features(spec))
        weapons += [_weapon(armoury, number, mode, attack) for mode, attack in attacks.items()]
    check_capacity(len(weapons), MAX_WEAPONS, "attacks on equipment", ("decks",))
    specs = dict(enumerate(entry.card for entry in armoury.items))
    return {
        "item_count": len(items),
        "items": items,
        "weapons": weapons,
        "spells": {number for number, spec in specs.items() if spec.magic or spec.enchantment},
        "passive": {number for number, spec in specs.items() if spec.slot == "backpack"},
    }


def _features(spec: Equipment) -> Row:
    return {
        "dual": spec.dual,
        "enchantment": spec.enchantment,
        "noisy": spec.noisy,
        "door": spec.door or 0,
        "noisy_door": spec.noisy_door,
        "lends_dice": spec.lends_dice,
        "armor": spec.armor or 0,
        "worth": _worth(spec),
    }


def _worth(spec: Equipment) -> int:
    """Roughly a hundred for each hit that an attack scores. Worn armor comes before all else."""
    hits = [
        attack.dice * (DIE_FACES + 1 - attack.accuracy) / DIE_FACES * min(attack.damage, 3)
        for attack in spec.attacks.values()
    ]
    saves = DIE_FACES + 1 - spec.armor if spec.armor else 0
    worth = 20 + 100 * max(hits, default=0) + 10 * bool(spec.door) + 20 * saves
    return int(min(worth, 5000)) + 10_000 * (spec.slot == "body" and saves > 0)


def _weapon(armoury: Armoury, item: int, mode: str, attack: Melee) -> Row:
    row = {
        "item": item,
        "mode": Mode[mode.upper()],
        "dice": attack.dice,
        "accuracy": attack.accuracy,
        "damage": attack.damage,
        "noisy": attack.noisy,
    }
    if not isinstance(attack, Shot):
        return row
    quivers = {
        number
        for number, entry in enumerate(armoury.items)
        if attack.ammo and not entry.card.blank
        if slug(entry.card.rerolls or "") == slug(attack.ammo)
    }
    nearest, farthest = attack.range
    shot = {"min_range": nearest, "max_range": farthest, "reloads": attack.reload}
    return row | shot | {"ammunition": quivers}
