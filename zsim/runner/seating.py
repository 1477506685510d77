"""Which policy plays each side or seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from zsim.content.names import slug
from zsim.errors import InputError
from zsim.policy.loading import load_policy
from zsim.policy.texts import SIDE_SEPARATOR, split_sides
from zsim.rulesets import ruleset
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Rivalry
from zsim.text import counted, is_seat


@dataclass(frozen=True)
class Seating:
    """Policies from the first side on. The last plays every side that is left."""

    policies: tuple[Policy, ...]

    def __post_init__(self) -> None:
        refuse_namesakes(self.policies)

    @property
    def name(self) -> str:
        return SIDE_SEPARATOR.join(policy.name for policy in self.policies)

    @property
    def fingerprint(self) -> str:
        return SIDE_SEPARATOR.join(policy.fingerprint for policy in self.policies)

    @property
    def is_uniform(self) -> bool:
        return len(set(_names(self.policies))) == 1

    def check(self, sides: Sequence[str]) -> None:
        """Refuse a game that has too few `sides`. A co-operative one has none."""
        if len(self.policies) <= max(len(sides), 1):
            return
        if not sides:
            cause = f"'{self.name}' gives each side a policy, and this game is co-operative"
            remedy = "Give one name. To play several in turn, separate them with commas."
        elif are_seats(sides):
            cause = f"'{self.name}' names more policies than the {counted(len(sides), 'seat')}"
            remedy = "Name fewer, or play with more seats."
        else:
            cause = f"'{self.name}' names more policies than the {counted(len(sides), 'side')}"
            remedy = f"Give one for each, as {SIDE_SEPARATOR.join(map(str.upper, sides))}."
        raise InputError(cause, remedy, origin="--policy")

    def on(self, sides: Sequence[str]) -> tuple[Policy, ...]:
        """A policy for each of `sides`, or one for a co-operative team."""
        return self.policies + self.policies[-1:] * (len(sides) - len(self.policies))

    def in_place_of(self, other: "Seating") -> "Seating":
        """A lone policy takes the first side of `other`, and so meets the same opponents."""
        if len(self.policies) > 1:
            return self
        return Seating((*self.policies, *(other.policies[1:] or other.policies)))

    def rotations(self, sides: Sequence[str]) -> list["Seating"]:
        """Itself, and each other seating that comes of moving everyone on by some seats."""
        seated = self.on(sides)
        found = {_names(seated): self}
        for seats in range(1, len(seated)):
            moved = seated[-seats:] + seated[:-seats]
            found.setdefault(_names(moved), Seating(moved))
        return list(found.values())


def load_seating(rules: str, text: str) -> Seating:
    """The policies of `a:b`."""
    names = split_sides(text)
    loaded = {name: load_policy(rules, name) for name in dict.fromkeys(names)}
    return Seating(tuple(loaded[name] for name in names))


def named_side(name: object, sides: Sequence[str]) -> str:
    """The side that `--side` names. A seat may be given by its number alone."""
    if not sides:
        raise InputError("this game is co-operative", "Leave the option out.", origin="--side")
    for side in sides:
        if slug(str(name)) in (slug(side), slug(side).removeprefix("seat-")):
            return side
    remedy = f"The choices are {', '.join(sides)}."
    raise InputError(f"this game has no side '{name}'", remedy, origin="--side")


def is_competitive(rules: str) -> bool:
    return ruleset(rules).RIVALRY is not Rivalry.NONE


def are_seats(sides: Sequence[str]) -> bool:
    """Whether each player is a side, so that the player count is the number of sides."""
    return any(map(is_seat, sides))


def refuse_namesakes(policies: Sequence[Policy]) -> None:
    """Results know a policy by its name, and would add up the wins of two that share one."""
    fingerprints: dict[str, str] = {}
    for policy in policies:
        if fingerprints.setdefault(policy.name, policy.fingerprint) != policy.fingerprint:
            cause = f"two different policies are both called '{policy.name}'"
            raise InputError(cause, "Rename the file of one.", origin="--policy")


def _names(policies: Sequence[Policy]) -> tuple[str, ...]:
    return tuple(policy.name for policy in policies)
