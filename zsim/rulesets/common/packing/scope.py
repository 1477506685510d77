"""What a mission has in play at one player count, and the numbers that its names stand for."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

from zsim.board import Board
from zsim.content.document import matching_key
from zsim.content.extent import check_capacity
from zsim.content.model import as_word
from zsim.content.names import slug, suggest
from zsim.errors import InputError, Place
from zsim.rulesets.common.layout.limits import (
    MAX_OBJECTIVES,
    MAX_ROSTER,
    MAX_SPAWN_POINTS,
    MAX_TOKENS,
)
from zsim.rulesets.common.layout.words import Outcome
from zsim.rulesets.common.packing.decks import Entry
from zsim.rulesets.common.packing.kinds import Kinds
from zsim.rulesets.common.packing.setting import ANY_DETAIL, WITH_A_HERO, Row
from zsim.rulesets.common.schema.box import Copied
from zsim.rulesets.common.schema.effects import Effect
from zsim.rulesets.common.schema.mission import Mission
from zsim.rulesets.common.schema.rules import Card, Limited
from zsim.rulesets.common.schema.values import COLOURS

L = TypeVar("L", bound=Limited)

EVERY_COLOUR = {"all", "any"}
MISSION_PARTS = ("special_rules", "goals")
"""Where naming a thing that the mission lacks is a mistake. A box's rules suit many missions."""


class Scope(ABC):
    """A ruleset's own scope adds its decks, calls `admit_kinds`, and packs its own words."""

    decks: Mapping[str, Sequence[Entry[Copied]]]
    """The cards in play, under their key in the mission's `decks`."""
    deck_labels: ClassVar[Mapping[str, str]]
    with_a_hero: ClassVar = WITH_A_HERO
    """The events that have a hero."""

    def __init__(self, mission: Mission, board: Board, players: int, roster: Sequence[str]) -> None:
        self.mission = mission
        self.board = board
        self.players = players
        self.roster = list(roster)
        self.outcomes = [outcome.name.lower() for outcome in Outcome]
        self.idle: set[Place] = set()
        """The places of content that this player count leaves out."""
        self.landmarks: dict[str, set[int]] = {}
        """The words of a ruleset's own that stand for some zones."""
        self.undrawn: set[str] = set()
        """The decks that nothing draws from, once the rules are packed."""
        self.spawn_points = self.in_play(mission.spawn_points, ("spawn_points",))
        self.objectives = self.in_play(mission.objectives, ("objectives",))
        self.tokens = self.in_play(mission.tokens, ("tokens",))
        self.groups = self.in_play(mission.enemies, ("enemies",))
        self.special_rules = self.in_play(mission.special_rules, ("special_rules",))
        self._check_capacities()
        self.objects = [self._object(token.object, (*at, "object")) for token, at in self.tokens]

    def own_condition(self, key: str, value: Any, place: Place) -> Row:
        raise NotImplementedError(key)

    def own_filter(self, key: str, detail: Any, place: Place) -> frozenset[int]:
        return ANY_DETAIL

    def own_effect(self, verb: str, value: Any, place: Place) -> Row:
        raise NotImplementedError(verb)

    @abstractmethod
    def own_goal(self, key: str, value: Any, place: Place) -> list[Row]: ...

    def in_play(self, items: Sequence[L], place: Place) -> list[tuple[L, Place]]:
        placed = [(item, (*place, position)) for position, item in enumerate(items)]
        self.idle |= {at for item, at in placed if not item.plays_with(self.players)}
        return [(item, at) for item, at in placed if item.plays_with(self.players)]

    def _check_capacities(self) -> None:
        for items, most, key in (
            (self.spawn_points, MAX_SPAWN_POINTS, "spawn_points"),
            (self.objectives, MAX_OBJECTIVES, "objectives"),
            (self.tokens, MAX_TOKENS, "tokens"),
        ):
            check_capacity(len(items), most, key.replace("_", " "), (key,))
        check_capacity(len(self.roster), MAX_ROSTER, "heroes", ("roster",))

    def admit_kinds(self, kinds: Kinds) -> None:
        """Settle the kinds in play, given those that the spawn deck brings."""
        self.kinds = kinds
        for group, place in self.groups:
            for name, count in group.figures.items():
                kind = kinds.named(name, (*place, name))
                if count:
                    kinds.admit(kind)
        for card, place in self.cards_with_rules():
            kinds.admit_spawned(card, place)
        kinds.close()

    def cards_with_rules(self) -> Iterator[tuple[Card, Place]]:
        yield from self.special_rules
        for key in self.objects:
            yield self.mission.objects[key], ("objects", key)
        for key in self.roster:
            yield from self.in_play(self.mission.heroes[key].skills, ("heroes", key, "skills"))
        for deck in self.decks.values():
            yield from ((entry.card, entry.place) for entry in deck)

    def _object(self, name: str, place: Place) -> str:
        objects = self.mission.objects
        titled = (key for key, spec in objects.items() if slug(spec.name or key) == slug(name))
        key = matching_key(objects, name) or next(titled, None)
        if key is None:
            raise InputError(f"unknown object '{name}'", suggest(name, objects), place)
        return key

    def effects(self) -> list[Effect]:
        """Those of the mission's special rules that are in play."""
        rules = (
            rule for card, _ in self.special_rules if not card.blank for rule in card.all_rules()
        )
        return [
            effect for rule in rules if rule.plays_with(self.players) for effect in rule.do or ()
        ]

    def tokens_of(self, name: str, place: Place) -> list[int]:
        key = self._object(name, place)
        placed = {self._object(token.object, place) for token in self.mission.tokens}
        if key not in placed and place[0] in MISSION_PARTS:
            cause = f"the mission places no '{name}'"
            raise InputError(cause, "Add a [[tokens]] table for it.", place)
        return [number for number, each in enumerate(self.objects) if each == key]

    def zone(self, ref: str, place: Place) -> int:
        """A zone that can be entered."""
        zone = self.board.zone(ref, place)
        if self.board.zones[zone].blocked:
            raise InputError(f"zone '{ref}' is blocked", "Choose one that can be entered.", place)
        return zone

    def floor(self, ref: str, place: Place) -> int:
        """A zone where something can be put down."""
        zone = self.zone(ref, place)
        if zone in self.board.shafts:
            raise InputError(f"zone '{ref}' is an elevator shaft", "Choose another zone.", place)
        return zone

    def landmark(self, word: str, verb: str, place: Place) -> set[int] | None:
        """The zones where an effect acts, if `word` is one of the ruleset's own."""
        return self.landmarks.get(word)

    def zones(self, refs: Sequence[str], place: Place) -> set[int]:
        named = (
            self.landmarks.get(str(as_word(ref))) or {self.zone(ref, (*place, position))}
            for position, ref in enumerate(refs)
        )
        return set[int]().union(*named)

    def objectives_of(self, colours: Sequence[str], place: Place) -> set[int]:
        _require(colours, [each.colour for each in self.mission.objectives], "objective", place)
        return _coloured(colours, [objective.colour for objective, _ in self.objectives])

    def spawn_points_of(self, colours: Sequence[str], place: Place) -> set[int]:
        _require(colours, [each.colour for each in self.mission.spawn_points], "spawn point", place)
        return _coloured(colours, [point.colour for point, _ in self.spawn_points])

    def doors_of(self, colours: Sequence[str], place: Place) -> set[int]:
        gates = self.board.gates
        doors = {number for number, gate in enumerate(gates) if gate.kind == "door"}
        _require(colours, [gates[number].colour for number in doors], "door", place)
        return doors & _coloured(colours, [gate.colour for gate in gates])

    def outcome(self, name: str, place: Place) -> int:
        """The code of one of the mission's own losses."""
        word = slug(name).replace("-", "_")
        if word.upper() in Outcome.__members__:
            cause = f"'{name}' is an outcome that zsim counts by itself"
            raise InputError(cause, "Give this loss a name of its own.", place)
        if word not in self.outcomes:
            self.outcomes.append(word)
        return self.outcomes.index(word)


def _coloured(wanted: Sequence[str], colours: Sequence[str | None]) -> set[int]:
    every = bool(EVERY_COLOUR.intersection(wanted))
    return {number for number, colour in enumerate(colours) if every or colour in wanted}


def _require(wanted: Sequence[str], present: Sequence[str | None], what: str, place: Place) -> None:
    if place[0] not in MISSION_PARTS:
        return
    if not present:
        raise InputError(f"the mission has no {what}", "Add one, or remove this.", place)
    for colour in wanted:
        if colour not in EVERY_COLOUR and colour not in present:
            others = [each for each in COLOURS if each in present]
            remedy = suggest(colour, others) if others else f"Give a {what} that colour."
            raise InputError(f"the mission has no {colour} {what}", remedy, place)
