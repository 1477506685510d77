"""The kinds of enemy: those that the content defines, and those that can appear."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from zsim.content.extent import check_capacity
from zsim.content.names import slug, suggest
from zsim.errors import InputError, Place
from zsim.kernel.layout import MAX_FIGURES, MAX_KINDS
from zsim.rulesets.common.schema.box import EnemyType
from zsim.rulesets.common.schema.mission import Mission
from zsim.rulesets.common.schema.rules import Card

GROUPS = ("horde", "zombie-heroes", "super-heroes", "all", "any")


@dataclass(frozen=True)
class Elites:
    """What a game calls its enemies that have one figure and a card each."""

    section: str
    word: str
    noun: str


ZOMBIE_HEROES = Elites("zombie_heroes", "zombie_hero", "Zombie Hero")
SUPER_HEROES = Elites("super_heroes", "super_hero", "Super Hero")


@dataclass(eq=False)
class Kind:
    key: str
    spec: EnemyType
    place: Place
    figures: int
    elite: bool = False

    @property
    def name(self) -> str:
        return self.spec.name or self.key

    @property
    def borrows(self) -> set[str]:
        """The events on which it takes on another's abilities."""
        rules = (rule for ability in self.spec.abilities for rule in ability.all_rules())
        borrowing = (rule for rule in rules if any(effect.borrow for effect in rule.do or ()))
        return {rule.when.key for rule in borrowing if rule.when}

    @property
    def copies(self) -> int:
        """Each Necromancer has a token of his own, so each figure is a kind in the kernel."""
        return max(self.figures, 1) if self.spec.necromancer else 1


class Kinds:
    """Call `admit` and `admit_spawned` for whatever brings enemies, then `close`."""

    def __init__(self, mission: Mission, elites: Elites = ZOMBIE_HEROES) -> None:
        self.elites = elites
        self.deck: list[Kind] = []
        """The elites that can be drawn."""
        self.disguise: dict[int, int] = {}
        """While a borrowed ability is packed, its own kind stands for the borrower."""
        self.defined = [
            Kind(key, spec, ("enemy_types", key), 1 if spec.necromancer else MAX_FIGURES)
            for key, spec in mission.enemy_types.items()
        ] + [
            Kind(key, spec, (elites.section, key), 1, elite=True)
            for key, spec in getattr(mission, elites.section, {}).items()
        ]
        self.packed: list[Kind] = []
        self.strangers: dict[str, str] = {}
        """What some names are, that are known and yet name no enemy."""
        self._by_name: dict[str, Kind] = {}
        for kind in self.defined:
            for name in (slug(kind.key), slug(kind.name)):
                if (
                    name in (*GROUPS, slug(elites.word))
                    or self._by_name.setdefault(name, kind) is not kind
                ):
                    cause = f"'{name}' already names other enemies"
                    raise InputError(cause, "Choose another name.", kind.place)
        self._count_figures(mission.figures)

    def _count_figures(self, figures: dict[str, int]) -> None:
        for name, count in figures.items():
            kind = self.named(name, ("figures", name))
            if kind.elite:
                cause = f"a {self.elites.noun} has one figure"
                raise InputError(cause, "For several, define an enemy type.", ("figures", name))
            kind.figures = count

    def named(self, name: str, place: Place, groups: Sequence[str] = ()) -> Kind:
        if slug(name) not in self._by_name:
            known = dict.fromkeys(kind.key for kind in self._by_name.values())
            if what := self.strangers.get(slug(name)):
                raise InputError(f"'{name}' is {what}", f"Here, use {', '.join(known)}.", place)
            remedy = suggest(name, [*known, *groups])
            raise InputError(f"unknown kind of enemy '{name}'", remedy, place)
        return self._by_name[slug(name)]

    def hide_elites(self) -> None:
        """From now on content can speak of them only as a group."""
        self._by_name = {name: kind for name, kind in self._by_name.items() if not kind.elite}

    def admit(self, kind: Kind) -> None:
        if kind not in self.packed:
            self.packed.append(kind)
            for position, ability in enumerate(kind.spec.abilities):
                self.admit_spawned(ability, (*kind.place, "abilities", position))

    def admit_deck(self) -> None:
        for kind in self.deck:
            self.admit(kind)

    def is_deck(self, name: str) -> bool:
        return any(kind.elite for kind in self.defined) and slug(name) == slug(self.elites.word)

    def admit_spawned(self, card: Card, place: Place) -> None:
        for rule, rule_place in card.placed_rules(place):
            for position, effect in enumerate(rule.do or ()):
                if effect.borrow or (effect.spawn and self.is_deck(effect.spawn)):
                    self.admit_deck()
                elif effect.verb in ("spawn", "replace_spawn"):
                    at = (*rule_place, "do", position, effect.verb)
                    self.admit(self.named(getattr(effect, effect.verb), at))

    def close(self) -> None:
        self.packed.sort(key=lambda kind: (kind.spec.priority, self.defined.index(kind)))
        self.packed = [kind for kind in self.packed for _ in range(kind.copies)]
        most = max(self.packed, key=lambda kind: kind.copies, default=None)
        if most and most.copies > 1:
            what = "Necromancer figures and other kinds of enemy"
            check_capacity(len(self.packed), MAX_KINDS, what, ("figures", most.key))
        check_capacity(len(self.packed), MAX_KINDS, "kinds of enemy in play", ("enemy_types",))

    def guises(self) -> list[int]:
        """The kinds whose abilities can be borrowed."""
        return [n for n, kind in enumerate(self.packed) if kind in self.deck and not kind.borrows]

    def index(self, name: str, place: Place) -> int:
        """The number of a kind that has been admitted; of its first copy, if it has several."""
        return self.packed.index(self.named(name, place))

    def members(self, names: Iterable[str], place: Place) -> set[int]:
        """The numbers of the kinds, among those that can appear, that `names` cover."""
        found: set[int] = set()
        for position, name in enumerate(names):
            if slug(name) in ("horde", slug(self.elites.section), "all", "any"):
                wanted = [kind for kind in self.packed if _in_group(kind, slug(name))]
            else:
                wanted = [
                    self.named(name, (*place, position), ("horde", self.elites.section, "all"))
                ]
            numbers = {number for number, kind in enumerate(self.packed) if kind in wanted}
            found |= numbers if slug(name) in GROUPS else {self.disguise.get(n, n) for n in numbers}
        return found


def _in_group(kind: Kind, group: str) -> bool:
    return group in ("all", "any") or kind.elite == (group != "horde")
