"""What the exact odds of every game need: the attacker, the group, standing rules and dice."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar

from zsim.content.document import Document, is_reconstructed, item_name, piece_key
from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.model import Model
from zsim.content.names import find, suggest
from zsim.content.reading import SPECIAL_RULES
from zsim.content.rosters import unknown_hero
from zsim.errors import InputError, Place, blaming
from zsim.kernel.layout import DIE_FACES
from zsim.rulesets.common.schema.box import EnemyType
from zsim.rulesets.common.schema.mission import Figures
from zsim.rulesets.common.schema.rules import Card, Rule
from zsim.rulesets.common.schema.stats import Stats
from zsim.rulesets.common.schema.values import LEVELS
from zsim.rulesets.protocol import Attack

M = TypeVar("M", bound=Model)

Known: TypeAlias = Mapping[str, Callable[[Any], bool | None]]
"""The conditions that the question may settle, each with a test of its value."""

UNNAMED = "a rule without a name"
SIX = Fraction(1, DIE_FACES)
SPARE_HITS = 20
"""Sixes can go on for ever, so the hits past twice the dice and this many more share one entry."""


class _Group(Model):
    enemies: dict[str, Figures]


class _Rules(Model):
    special_rules: list[Card]


@dataclass(frozen=True)
class Target:
    name: str
    count: int
    spec: EnemyType
    reconstructed: bool


@dataclass
class Standing:
    """What always applies to an attack, the cards that it is on, and those that only might."""

    stats: Counter[str] = field(default_factory=Counter)
    counted: list[str] = field(default_factory=list)
    not_counted: list[str] = field(default_factory=list)

    @classmethod
    def of_all(cls, cases: Sequence["Standing"]) -> "Standing":
        """The stats of the first, and the cards of any."""
        counted = _once(name for case in cases for name in case.counted)
        return cls(cases[0].stats, counted, _once(n for case in cases for n in case.not_counted))


class Fight:
    """An attack that was asked about, and the content that it is made with."""

    def __init__(
        self,
        source: MissionSource,
        attack: Attack,
        usual_players: int,
        enemy_sections: Mapping[str, type[EnemyType]],
        stats: Collection[str],
        known: Known | None = None,
    ) -> None:
        self._known = known or {}
        stated = source.document.data.get("players")
        self.players = stated if type(stated) is int else usual_players
        self.document = source.resolve(self.players)
        self._rules, self._attack, self._stats = source.rules, attack, stats
        with blaming("--level"):
            self.level = find(attack.level, LEVELS, "danger level")
        self.targets = list(self._targets(enemy_sections))

    def read(self, model: type[M], table: Any, place: Place = ()) -> M:
        with self.document.locating():
            return checked(model, table, place, self._rules)

    def hero_key(self, name: str) -> str:
        heroes = self.document.data["heroes"]
        key = piece_key(heroes, name)
        if key is None:
            raise unknown_hero(name, heroes, self._rules, "--hero")
        return key

    def standing(self, own: Iterable[Card], known: Known | None = None) -> Standing:
        """From the attacker's `own` cards, the enemies' abilities, the mission and `--modify`."""
        abilities = [ability for target in self.targets for ability in target.spec.abilities]
        rules = self.read(_Rules, {SPECIAL_RULES: self.document.data.get(SPECIAL_RULES, [])})
        found = self.shaping([*own, *abilities, *rules.special_rules], known)
        given, words = self._attack.modify, list(self._stats)
        with blaming("--modify"):
            named = {words[find(key, words, "stat")]: given[key] for key in given}
            found.stats.update(self._changes(checked(Stats, named)) if named else {})
        return found

    def shaping(self, cards: Iterable[Card], known: Known | None = None) -> Standing:
        """What some cards do to an attack."""
        found, known = Standing(), {**self._known, **(known or {})}
        for card in cards:
            rules = [rule for rule in card.all_rules() if rule.plays_with(self.players)]
            for rule in rules if card.plays_with(self.players) and not card.blank else ():
                changes, holds = self._changes(rule.modify), _holds(rule, known)
                is_bonus = any(self._changes(e.boost) or e.keep_hunger for e in rule.do or ())
                if changes and holds:
                    found.stats.update(changes)
                    found.counted.append(card.name or UNNAMED)
                elif (changes and holds is None) or is_bonus:
                    found.not_counted.append(card.name or UNNAMED)
        return Standing(found.stats, _once(found.counted), _once(found.not_counted))

    def _changes(self, stats: Stats | None) -> dict[str, int]:
        return {key: change for key in self._stats if (change := getattr(stats, key, 0))}

    def _targets(self, models: Mapping[str, type[EnemyType]]) -> Iterator[Target]:
        sections = {section: self.document.data.get(section, {}) for section in models}
        counts = Counter[tuple[str, str]]()
        for name, count in amounts(self._attack.enemies, "--enemies").items():
            places = [(at, key) for at in sections if (key := piece_key(sections[at], name))]
            if not places:
                remedy = suggest(name, [key for kinds in sections.values() for key in kinds])
                raise InputError(f"unknown kind of enemy '{name}'", remedy, origin="--enemies")
            counts[places[0]] += count
        for (section, key), count in counts.items():
            spec = self.read(models[section], sections[section][key], (section, key))
            if count:
                yield Target(
                    spec.name or key, count, spec, is_reconstructed(sections[section][key])
                )


def amounts(given: Mapping[str, object], option: str) -> dict[str, int]:
    """So many of each name."""
    try:
        return checked(_Group, {"enemies": dict(given)}).enemies
    except InputError as error:
        raise InputError(error.cause, error.remedy, error.place[1:], option) from None


def piece_names(document: Document, sections: Iterable[str]) -> list[str]:
    """The keys and the names of the pieces in these sections."""
    pieces = (piece for section in sections for piece in document.data.get(section, {}).items())
    return [name for key, piece in pieces for name in (key, item_name(piece)) if name]


def binomial(tries: int, chance: Fraction) -> list[Fraction]:
    """The chance of each number of successes."""
    return [math.comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)]


def mean(chances: Sequence[Fraction]) -> Fraction:
    return sum((count * chance for count, chance in enumerate(chances)), Fraction(0))


def described_kills(kills: Sequence[Fraction]) -> dict[str, Any]:
    """`kills` has a chance for each number up to the whole group."""
    return {
        "kills": [float(chance) for chance in kills],
        "mean_kills": float(mean(kills)),
        "clear": float(kills[-1]) if len(kills) > 1 else None,
    }


def _holds(rule: Rule, known: Known) -> bool | None:
    """Whether its conditions do. None if that depends on what is not known."""
    answers = (
        (known[key](getattr(conditions, key)) if key in known else None, wanted)
        for conditions, wanted in ((rule.if_, True), (rule.unless, False))
        for key in (conditions.given() if conditions else ())
    )
    verdicts = {None if answer is None else answer == wanted for answer, wanted in answers}
    return False if False in verdicts else None if None in verdicts else True


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
