"""What a Black Plague quest has in play, and the words that only Black Plague has."""

from collections.abc import Sequence
from typing import Any, ClassVar

from zsim.board import Board
from zsim.content.extent import check_capacity
from zsim.content.names import find
from zsim.errors import InputError, Place
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.words import Test
from zsim.rulesets.common.packing import scope as common
from zsim.rulesets.common.packing.kinds import Kinds
from zsim.rulesets.common.packing.setting import Row
from zsim.rulesets.plague.layout.limits import MAX_OWN_CARDS
from zsim.rulesets.plague.layout.scenario import Source
from zsim.rulesets.plague.packing.equipment import Armoury
from zsim.rulesets.plague.packing.zombie_deck import placed_by, zombie_cards
from zsim.rulesets.plague.schema.mission import Mission


class Scope(common.Scope):
    mission: Mission
    deck_labels: ClassVar = {
        "spawn": "zombie deck",
        "equipment": "equipment deck",
        "starting": "starting equipment",
        "vault": "artifacts",
    }

    def __init__(self, mission: Mission, board: Board, players: int, roster: Sequence[str]) -> None:
        super().__init__(mission, board, players, roster)
        if any(gate.kind == "window" for gate in board.gates):
            raise InputError(
                "Black Plague has no windows", "Make each W a D or a wall.", ("board",)
            )
        self.item_places = self.in_play(mission.items, ("items",))
        self.zombie_cards = zombie_cards(mission.decks, players)
        self.armoury = Armoury(mission.decks, players)
        self.own_cards = {key: self._own_cards(key) for key in roster}
        for spec, place in self.item_places:
            if spec.card:
                self.armoury.admit(spec.card, (*place, "card"))
        # A card is in play where it is written out, whichever pile holds its copies.
        piles = {
            pile: [*entries, *(each for each in self.armoury.items if each.place[1] == pile)]
            for pile, entries in self.armoury.piles.items()
        }
        self.decks = {"spawn": self.zombie_cards, **piles}
        kinds = Kinds(mission)
        for entry in self.zombie_cards:
            for kind, amount in placed_by(entry, kinds):
                if kind and amount:
                    kinds.admit(kind)
        self.admit_kinds(kinds)

    def _own_cards(self, key: str) -> list[int]:
        names, place = self.mission.heroes[key].equipment, ("heroes", key, "equipment")
        check_capacity(len(names), MAX_OWN_CARDS, "cards", place)
        return [self.armoury.admit(name, (*place, position)) for position, name in enumerate(names)]

    def body_card(self, key: str) -> int:
        """The card that a survivor's Body slot may hold in place of armor, or NONE."""
        item = self.armoury.number(self.mission.heroes[key].body)
        if item != NONE and self.armoury.items[item].card.slot == "backpack":
            cause = f"'{self.armoury.items[item].name}' belongs in the backpack"
            raise InputError(cause, "Name a card that is held in a hand.", ("heroes", key, "body"))
        return item

    def item(self, name: str, place: Place) -> int:
        """A card that is in play."""
        return find(name, [entry.name for entry in self.armoury.items], "equipment card", place)

    def own_effect(self, verb: str, value: Any, place: Place) -> Row:
        return {
            "subject": self.item(value, place) if verb == "gain_item" else Source[value.upper()]
        }

    def own_goal(self, key: str, value: Any, place: Place) -> list[Row]:
        match key:
            case "collect":
                if not self.mission.items:
                    raise InputError("no card lies on the board", "Add an [[items]] table.", place)
                return [{"test": Test.COLLECTED}]
            case "carry":
                return [
                    {"test": Test.CARRIED, "members": {self.item(name, place)}, "amount": count}
                    for name, count in value.items()
                ]
            case "shelter":
                tests = Test.END_PHASE, Test.ALL_IN_ZONES, Test.ZONES_CLEAR
                return [{"test": test, "zones": {self.zone(value, place)}} for test in tests]
            case "remove_spawns":
                return [{"test": Test.SPAWNS_GONE, "zones": self._spawn_zones(value, place)}]
            case _:
                return [{"test": Test.BURNT, "zones": self.zones(value, place)}]

    def _spawn_zones(self, refs: Sequence[str], place: Place) -> set[int]:
        points = {self.zone(point.zone, place) for point in self.mission.spawn_points}
        for position, ref in enumerate(refs):
            if self.zone(ref, (*place, position)) not in points:
                cause = f"zone '{ref}' has no spawn point"
                raise InputError(cause, "Name one that has, or add one there.", (*place, position))
        return self.zones(refs, place)
