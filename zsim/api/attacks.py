"""The exact chances of one attack."""

import difflib
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from zsim.api import options
from zsim.api.options import MissionRef, Names, Overrides
from zsim.content.missions import MissionSource, open_bundled_boxes, open_mission
from zsim.content.names import find, slug
from zsim.errors import InputError, blaming
from zsim.rulesets import NAMES, ruleset
from zsim.rulesets.common.odds import piece_names
from zsim.rulesets.protocol import Attack

_NUMBER = r"[+-]?[0-9]{1,9}"
_FORMS = (
    re.compile(rf"(?P<name>[^=]+?)\s*=\s*(?P<number>{_NUMBER})"),
    re.compile(rf"(?P<number>{_NUMBER})\s+(?P<name>[^=]+)"),
    re.compile(r"(?P<name>[^=]+)(?P<number>)"),
)


def odds(
    mission: MissionRef | None = None,
    *,
    rules: str | None = None,
    hero: str | None = None,
    level: str = "blue",
    cards: Names | Mapping[str, int] = (),
    skills: Names = (),
    dice: int | None = None,
    accuracy: int | None = None,
    damage: int | None = None,
    armor: int | None = None,
    rival_dice: int | None = None,
    rival_armor: int | None = None,
    modify: Names | Mapping[str, int] = (),
    enemies: Names | Mapping[str, int] = (),
    set: Overrides = (),
) -> dict[str, Any]:
    """The distribution of hits and kills of one attack on a group, for each way to make it.

    The attack is a `hero`'s at a danger `level`, or so many `dice` at an `accuracy`. A survivor
    attacks with `cards`, and has the `skills` chosen. `enemies` is `"walker=3,runner"` or a
    mapping, and `cards` and `modify`, which adds to stats, take the same forms. The content is that
    of `mission`, or of the bundled boxes of `rules`, or else of the game that has these names. In
    Zombie Mode the group may hold a `bystander`, and the answer covers Devour too.

    In Z Wars it is the chance that so many `dice` and `armor` upgrades beat a Super Zombie, or a
    player with `rival_dice` and `rival_armor`. Whichever of the first two is left out takes every
    value that upgrades can give.
    """
    held, chosen = _amounts(cards, "--cards"), options.any_names(skills, "--skills")
    stats, group = _amounts(modify, "--modify"), _amounts(enemies, "--enemies")
    own = {"--cards": bool(held), "--skills": bool(chosen), "--damage": damage is not None}
    fight = {"--armor": armor, "--rival-dice": rival_dice, "--rival-armor": rival_armor}
    own |= {option: value is not None for option, value in fight.items()}
    used = [option for option, is_given in own.items() if is_given]
    source = _source(mission, rules, set, hero, [*used, *stats, *group])
    game = ruleset(source.rules)
    for option in used:
        if option not in game.attack_words(source):
            cause = f'this means nothing under rules = "{source.rules}"'
            remedy = "Leave it out, or name a hero, a mission or the --rules of a game that has it."
            raise InputError(cause, remedy, origin=option)
    attack = Attack(
        hero, level, dice, accuracy, damage, held, chosen, stats, group, *fight.values()
    )
    return {"rules": source.rules, **game.odds(source, attack)}


def _source(
    mission: MissionRef | None,
    rules: str | None,
    overrides: Overrides,
    hero: str | None,
    words: Sequence[str],
) -> MissionSource:
    if rules is not None:
        with blaming("--rules"):
            rules = NAMES[find(rules, NAMES, "ruleset")]
    if mission is None:
        rules = rules or max(NAMES, key=lambda name: _fit(name, overrides, hero, words))
        return open_bundled_boxes(rules, overrides)
    source = open_mission(mission, overrides)
    if rules not in (None, source.rules):
        cause = f'{source.name} has rules = "{source.rules}"'
        raise InputError(cause, "Give a mission or --rules, but not both.", origin="--rules")
    return source


def _fit(
    rules: str, overrides: Overrides, hero: str | None, words: Sequence[str]
) -> tuple[float, ...]:
    """How nearly a game knows the hero and the other words, and if the overrides suit it."""
    try:
        (heroes, known), suits = _vocabulary(rules, overrides), True
    except InputError:
        (heroes, known), suits = _vocabulary(rules, ()), False
    # One mode's hero is often the other's enemy.
    named = _nearness(hero, heroes) if hero else 0
    return named == 1, named + sum(_nearness(word, known) for word in words), suits


def _vocabulary(rules: str, overrides: Overrides) -> tuple[Iterable[str], Iterable[str]]:
    """A game's heroes, and the other words that its odds take."""
    source = open_bundled_boxes(rules, overrides)
    return piece_names(source.resolve(1), ["heroes"]), ruleset(rules).attack_words(source)


def _nearness(word: str, known: Iterable[str]) -> float:
    ratios = (difflib.SequenceMatcher(None, slug(word), slug(each)).ratio() for each in known)
    return max(ratios, default=0)


def _amounts(given: Names | Mapping[str, int], option: str) -> Mapping[str, int]:
    """From "brute=2", "2 brute", or a name alone for one."""
    if isinstance(given, Mapping):
        return given
    amounts: dict[str, int] = {}
    for item in options.any_names(given, option):
        match = next(filter(None, (form.fullmatch(item) for form in _FORMS)), None)
        if match is None:
            raise InputError(f"'{item}' is not an amount", "Write NAME=NUMBER.", origin=option)
        amounts[match["name"]] = amounts.get(match["name"], 0) + int(match["number"] or 1)
    return amounts
