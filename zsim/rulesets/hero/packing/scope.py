"""What a Marvel mission has in play, and the words that Black Plague lacks."""

from collections.abc import Sequence
from typing import Any, ClassVar

from zsim.board.model import Board
from zsim.content.names import find, slug
from zsim.errors import InputError, Place
from zsim.rulesets.common.layout.limits import DANGER_LEVELS
from zsim.rulesets.common.layout.words import OBJECTIVE_BYSTANDER, Op, Test
from zsim.rulesets.common.packing import scope as common
from zsim.rulesets.common.packing.conditions import NEVER
from zsim.rulesets.common.packing.kinds import ZOMBIE_HEROES, Kinds
from zsim.rulesets.common.packing.scope import MISSION_PARTS
from zsim.rulesets.common.packing.setting import ANY_DETAIL, Row
from zsim.rulesets.hero.packing.decks import Cards
from zsim.rulesets.hero.schema.mission import Mission


class Scope(common.Scope):
    mission: Mission
    deck_labels: ClassVar = {
        "spawn": "spawn deck",
        "traits": "Trait deck",
        "bystanders": "Bystander deck",
    }
    elites: ClassVar = ZOMBIE_HEROES

    def __init__(self, mission: Mission, board: Board, players: int, roster: Sequence[str]) -> None:
        super().__init__(mission, board, players, roster)
        self.bystanders = self.in_play(mission.bystanders, ("bystanders",))
        self.cards = Cards(mission, players)
        self.decks = {deck: getattr(self.cards, deck) for deck in self.deck_labels}
        self.late_objectives = sum(each.place_bystander == "objective" for each in self.effects())
        kinds = self.kinds = self.define_kinds()
        self._check_elite_deck()
        kinds.deck = [kinds.named(name, ()) for name in self.cards.elites]
        for entry in self.cards.spawn:
            if entry.card.places and entry.card.enemy:
                kinds.admit(kinds.named(entry.card.enemy[0], (*entry.place, "enemy")))
            if entry.card.sort == self.elites.word:
                kinds.admit_deck()
        self.admit_kinds(kinds)

    def define_kinds(self) -> Kinds:
        return Kinds(self.mission, self.elites)

    def _check_elite_deck(self) -> None:
        kinds, listed, noun = self.kinds, set[str](), self.elites.noun
        known = [n for kind in kinds.defined if kind.elite for n in (kind.key, kind.name)]
        for position, name in enumerate(getattr(self.mission.decks, self.elites.section)):
            place = ("decks", self.elites.section, position)
            find(name, known, noun, place)
            key = kinds.named(name, place).key
            if key in listed:
                cause = f"'{name}' is listed twice, and a {noun} has one card"
                raise InputError(cause, "For a second, define another with `like`.", place)
            listed.add(key)

    def objective_bystanders(self, place: Place) -> int:
        rules = (rule for card in self.mission.special_rules for rule in card.all_rules())
        placed = (each.place_bystander == "objective" for rule in rules for each in rule.do or ())
        has_any = any(placed) or any(each.objective for each in self.mission.bystanders)
        if place[0] in MISSION_PARTS and not has_any:
            remedy = "Add a [[bystanders]] table with objective = true."
            raise InputError("the mission has no Objective Bystander", remedy, place)
        return self.late_objectives + sum(bystander.objective for bystander, _ in self.bystanders)

    def bystander_cards(self, names: Sequence[str], place: Place) -> list[set[int]]:
        """For each name, the cards in play that have it."""
        cards, named = self.cards, []
        for position, name in enumerate(names):
            find(name, cards.bystander_names, "Bystander card", (*place, position))
            found = {
                n for n, entry in enumerate(cards.bystanders) if slug(entry.name) == slug(name)
            }
            if not found and place[0] in MISSION_PARTS:
                remedy = "Name it under `shuffle_in` in [setup], or place it with [[bystanders]]."
                raise InputError(f"the card '{name}' is not in play", remedy, (*place, position))
            named.append(found)
        return named

    def each_card(self, test: Test, names: Sequence[str], place: Place) -> Row:
        named = self.bystander_cards(names, place)
        if any(len(cards) > 1 for cards in named):
            cause = "several different Bystander cards have one of these names"
            raise InputError(cause, "Give the one that you mean a name of its own.", place)
        members = set[int]().union(*named)
        for entry in (self.cards.bystanders[card] for card in members):
            if entry.card.kind == "trophy":
                cause = f"'{entry.name}' is a trophy, and so is never on the board"
                raise InputError(cause, "Name a card of the deck.", place)
        return {"test": test, "members": members, "amount": len(members)} if all(named) else NEVER

    def own_condition(self, key: str, value: Any, place: Place) -> Row:
        """Which Bystanders have been seen, or how many the heroes have claimed."""
        if key in ("reveal", "revealed"):
            return self.each_card(Test.REVEALED, value, place)
        if value != "objective":
            return {"test": Test.RESCUED, "amount": 1 if value == "any" else value}
        count = self.objective_bystanders(place)
        if not count and place[0] not in MISSION_PARTS:
            return NEVER
        return {"test": Test.RESCUED_OBJECTIVES, "amount": count}

    def own_goal(self, key: str, value: Any, place: Place) -> list[Row]:
        return [self.own_condition(key, value, place)]

    def own_filter(self, key: str, detail: Any, place: Place) -> frozenset[int]:
        if detail == "objective":
            self.objective_bystanders(place)
            return frozenset([OBJECTIVE_BYSTANDER])
        if key == "revealed" and detail != ["any"]:
            return frozenset[int]().union(*self.bystander_cards(detail, place))
        return ANY_DETAIL

    def own_effect(self, verb: str, value: Any, place: Place) -> Row:
        if verb == "place_bystander":
            return {"subject": value == "objective"}
        if value is True:
            return {}
        (cards,) = self.bystander_cards([value], place)
        trophies = [n for n in cards if self.cards.bystanders[n].card.kind == "trophy"]
        if cards and not trophies:
            remedy = 'Give that card kind = "trophy", or write true for one from the deck.'
            raise InputError(f"'{value}' is a card of the deck", remedy, place)
        # With the trophy out of play there is nothing to gain.
        return (
            {"subject": trophies[0]}
            if trophies
            else {"op": Op.GAIN_XP, "amount": [0] * DANGER_LEVELS}
        )
