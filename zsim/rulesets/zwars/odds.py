"""The exact chances of a fight in Z Wars, against a Super Zombie or another player."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.names import find
from zsim.content.paths import grade_at
from zsim.errors import InputError, blaming
from zsim.rulesets.protocol import Attack
from zsim.rulesets.zwars.layout.limits import MAX_DICE, MAX_LEVEL
from zsim.rulesets.zwars.layout.sums import chance_to_win
from zsim.rulesets.zwars.packing import Entry
from zsim.rulesets.zwars.prepare import Prepared, prepare
from zsim.rulesets.zwars.schema.language import Stats

OPTIONS = ("--armor", "--rival-dice", "--rival-armor", "--cards")
FIGHT_STATS = ("attack_dice", "armor", "hunt_bonus", "raid_bonus", "guard_bonus")
SUPER_ZOMBIE = "super-zombie"


def attack_words(source: MissionSource) -> Collection[str]:
    return (*OPTIONS, *FIGHT_STATS, SUPER_ZOMBIE)


def odds(source: MissionSource, attack: Attack) -> dict[str, Any]:
    """A row for each number of dice and of Armor upgrades that the attack leaves open."""
    _refuse_unmeant(attack)
    prepared = prepare(source)
    upgrades = {entry.place[1]: entry for entry in prepared.entries if entry.kind == "upgrade"}
    counted = [*_skills(prepared, attack.hero), *_cards(prepared, attack.cards)]
    extra = _sum([*(_stats(entry) for entry in counted), _modified(attack)])
    armor, limits = _stats(upgrades["armor"]), prepared.mission.settings.limits
    start, weapon = prepared.mission.settings.start.attack_dice, _stats(upgrades["weapon"])
    is_raid = attack.rival_dice is not None or attack.rival_armor is not None
    rival_dice = start if attack.rival_dice is None else attack.rival_dice
    shared = map(_stats, _skills(prepared, None))
    rival = _sum([Counter(attack_dice=rival_dice), *shared, *[armor] * (attack.rival_armor or 0)])
    opposing = _rolled(rival["attack_dice"]) if is_raid else prepared.scenario.zombie_dice
    rows = []
    for level in range(limits.weapon + 1) if attack.dice is None else [0]:
        for plates in range(limits.armor + 1) if attack.armor is None else [attack.armor]:
            own = Counter(attack_dice=start if attack.dice is None else attack.dice)
            stats = _sum([own, extra, *[weapon] * level, *[armor] * plates])
            edge = stats["armor"] + stats["raid_bonus" if is_raid else "hunt_bonus"]
            edge -= rival["armor"] + rival["guard_bonus"] if is_raid else 0
            dice = _rolled(stats["attack_dice"])
            win = float(chance_to_win(dice, opposing, edge))
            rows.append({"dice": dice, "armor": plates, "edge": edge, "win": win})
    places = [entry.place for entry in (*counted, upgrades["weapon"], upgrades["armor"])]
    places += [("settings", "start"), ("settings", "super_zombies")]
    return {
        "hero": None if attack.hero is None else _owner(prepared, attack.hero),
        "against": "player" if is_raid else "Super Zombie",
        "opposing_dice": opposing,
        "opposing_armor": attack.rival_armor or 0,
        "counted": [entry.name for entry in counted if _tells(entry, is_raid)],
        "odds": list({tuple(row.values()): row for row in rows}.values()),
        "reconstructed": any(grade_at(prepared.content, at) == "reconstructed" for at in places),
    }


def _refuse_unmeant(attack: Attack) -> None:
    for option, is_given in (
        ("--accuracy", attack.accuracy is not None),
        ("--level", attack.level != "blue"),
    ):
        if is_given:
            cause = "this means nothing in Z Wars, where the higher sum of dice wins"
            raise InputError(cause, "Leave it out.", origin=option)
    for option, value, least, most in (
        ("--dice", attack.dice, 1, MAX_DICE),
        ("--rival-dice", attack.rival_dice, 1, MAX_DICE),
        ("--armor", attack.armor, 0, MAX_LEVEL),
        ("--rival-armor", attack.rival_armor, 0, MAX_LEVEL),
    ):
        if value is not None and (type(value) is not int or not least <= value <= most):
            raise InputError(f"{value!r} cannot be played", f"Use {least} to {most}.", (), option)
    is_raid = attack.rival_dice is not None or attack.rival_armor is not None
    for name, count in attack.enemies.items():
        with blaming("--enemies"):
            find(name, [SUPER_ZOMBIE], "enemy")
        if count != 1 or is_raid:
            remedy = "Leave it out: the fight is with a Super Zombie, unless a rival is described."
            raise InputError("a fight has one opponent", remedy, origin="--enemies")


def _owner(prepared: Prepared, hero: str) -> str:
    with blaming("--hero"):
        keys = dict(zip(prepared.content["roster"], prepared.roster, strict=True))
        names = {name: name for name in prepared.roster} | keys
        return list(names.values())[find(hero, names, "character")]


def _skills(prepared: Prepared, hero: str | None) -> Iterator[Entry]:
    """With the mission's own rules, which hold for everyone."""
    owner = "" if hero is None else _owner(prepared, hero)
    for entry in prepared.entries:
        if entry.kind == "rule" or (entry.kind == "skill" and entry.owner == owner):
            yield from [entry] if _stats(entry) else []


def _cards(prepared: Prepared, names: Any) -> Iterator[Entry]:
    cards = [entry for entry in prepared.entries if entry.kind in ("power", "super")]
    for name, copies in names.items():
        with blaming("--cards"):
            entry = cards[find(name, [card.name for card in cards], "Power Card or Super")]
        if copies != 1 or not _stats(entry):
            cause = "is in force once at most" if copies != 1 else "changes no fight"
            raise InputError(f"'{entry.name}' {cause}", "Leave that out.", origin="--cards")
        yield entry


def _stats(entry: Entry) -> Counter[str]:
    return Counter({key: n for key in FIGHT_STATS if (n := getattr(entry.modify, key))})


def _tells(entry: Entry, is_raid: bool) -> bool:
    """Whether it has a part in this kind of fight. A special rule is the defender's too."""
    bonuses = (
        ["raid_bonus", *["guard_bonus"] * (entry.kind == "rule")] if is_raid else ["hunt_bonus"]
    )
    return any(key in _stats(entry) for key in ("attack_dice", "armor", *bonuses))


def _modified(attack: Attack) -> Counter[str]:
    with blaming("--modify"):
        named = {FIGHT_STATS[find(key, FIGHT_STATS, "stat")]: n for key, n in attack.modify.items()}
        return Counter(checked(Stats, named).model_dump(exclude_unset=True))


def _sum(parts: Sequence[Counter[str]]) -> Counter[str]:
    """Unlike `+`, this keeps what is below zero."""
    total = Counter[str]()
    for part in parts:
        total.update(part)
    return total


def _rolled(dice: int) -> int:
    return min(max(dice, 1), MAX_DICE)
