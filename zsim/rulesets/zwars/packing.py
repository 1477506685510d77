"""Packing a checked Z Wars mission into its scenario."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from zsim.content.extent import check_capacity
from zsim.content.names import slug
from zsim.errors import InputError, Place
from zsim.kernel.layout import MAX_DECK_KINDS
from zsim.kernel.native.records import new
from zsim.rulesets.common.packing.standing import check_total
from zsim.rulesets.common.schema.values import MOST_CHANGE
from zsim.rulesets.storing import store
from zsim.rulesets.zwars.layout.lanes import in_lanes
from zsim.rulesets.zwars.layout.limits import MAX_CARDS, MAX_CHARACTERS, MAX_EFFECTS, MAX_LEVEL
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.words import Lasts, Op, Resource, Stat, Trigger, Upgrade, Who
from zsim.rulesets.zwars.schema.language import (
    Card,
    Conditions,
    Copied,
    Effect,
    Goods,
    PowerCard,
    Standing,
    Stats,
    Super,
)
from zsim.rulesets.zwars.schema.mission import MOST_ROLLS, Mission

RESOURCE_KEYS = tuple(resource.name.lower() for resource in Resource)
UPGRADE_KEYS = tuple(upgrade.name.lower() for upgrade in Upgrade)
STAT_KEYS = tuple(stat.name.lower() for stat in Stat)


@dataclass(frozen=True)
class Entry:
    """A row of `scenario.cards`, and of the `cards` table."""

    name: str
    kind: str
    owner: str
    place: Place
    spec: Standing

    @property
    def copies(self) -> int:
        return self.spec.count if isinstance(self.spec, Copied) else 1

    @property
    def modify(self) -> Stats:
        return Stats() if self.spec.blank else self.spec.modify

    @property
    def effects(self) -> Sequence[Effect]:
        return self.spec.do if isinstance(self.spec, Card) and not self.spec.blank else ()


def character_name(mission: Mission, key: str) -> str:
    return mission.heroes[key].name or key


def entries_of(mission: Mission, roster: Sequence[str]) -> list[Entry]:
    """Power Cards first, since the kernel's piles count those."""
    entries = [
        Entry(card.name, "power", "", ("decks", "power", position), card)
        for position, card in enumerate(mission.decks.power)
    ]
    check_capacity(len(entries), MAX_DECK_KINDS, "kinds of Power Card", ("decks", "power"))
    entries += [
        Entry(s.name or k, "super", "", ("supers", k), s) for k, s in mission.supers.items()
    ]
    entries += [
        Entry(key.title(), "upgrade", "", ("upgrades", key), getattr(mission.upgrades, key))
        for key in UPGRADE_KEYS
    ]
    entries += [Entry(s.name or k, "rule", "", ("spoils", k), s) for k, s in mission.spoils.items()]
    entries += [
        Entry(rule.name, "rule", "", ("special_rules", position), rule)
        for position, rule in enumerate(mission.special_rules)
    ]
    for key in roster:
        owner = character_name(mission, key)
        entries += [
            Entry(skill.name, "skill", owner, ("heroes", key, "skills", position), skill)
            for position, skill in enumerate(mission.heroes[key].skills)
        ]
    check_capacity(len(entries), MAX_CARDS, "cards, Supers, skills and rules", ())
    _refuse_twins(entries)
    _check_totals(mission, entries)
    return entries


def _refuse_twins(entries: Sequence[Entry]) -> None:
    seen = set()
    for entry in entries:
        identity = slug(entry.name), entry.kind, entry.owner
        if identity in seen:
            remedy = "Rename one. For more copies of a Power Card or a Super, raise its `count`."
            raise InputError(f"'{entry.name}' is defined twice", remedy, entry.place)
        seen.add(identity)


def _check_totals(mission: Mission, entries: Sequence[Entry]) -> None:
    """An upgrade counts once for each level."""
    levels: dict[Place, int] = {
        ("upgrades", key): getattr(mission.settings.limits, key) for key in UPGRADE_KEYS
    }
    for stat in STAT_KEYS:
        total, most = 0, MOST_ROLLS if stat == "own_rolls" else MOST_CHANGE
        for entry in entries:
            total += abs(getattr(entry.modify, stat)) * levels.get(entry.place, 1)
            check_total(total, most, stat, (*entry.place, "modify", stat))


def out_of_reach(mission: Mission, entry: Entry, players: int) -> str | None:
    """Why no seat can ever play or earn this card, if that is so."""
    if not isinstance(entry.spec, Copied):
        return None
    needs, playable = entry.spec.needs, [card for card in mission.decks.power if card.count]
    most = {key: getattr(mission.settings.limits, key) for key in UPGRADE_KEYS}
    most |= {"trophies": super_zombies(mission, players), "round": mission.round_limit}
    most |= {} if playable else {"cards_played": 0}
    for key, limit in most.items():
        if getattr(needs, key) > limit:
            return f"it needs {key} = {getattr(needs, key)}, and no game gets past {limit}"
    return None


def super_zombies(mission: Mission, players: int) -> int:
    return max(players + mission.settings.super_zombies.beyond_seats, 0)


def pack(
    mission: Mission, entries: Sequence[Entry], roster: Sequence[str], players: int, fixed: bool
) -> Scenario:
    check_capacity(len(roster), MAX_CHARACTERS, "characters", ("roster",))
    scenario = new(Scenario)
    store(scenario, _settings(mission, players))
    store(scenario, _cards(entries))
    store(scenario, _supers(mission, entries, players))
    numbers = {entry.place: number for number, entry in enumerate(entries)}
    skills = [{n for at, n in numbers.items() if at[:2] == ("heroes", key)} for key in roster]
    seated = list(range(players)) if fixed else []
    values = {
        "upgrades": [_track(mission, key, numbers["upgrades", key]) for key in UPGRADE_KEYS],
        "card_cost": _cost(_goods(mission.costs.power_card)),
        "power_cards": len(mission.decks.power),
        "table_cards": {n for n, entry in enumerate(entries) if entry.kind == "rule"},
        "characters": len(roster),
        "regulars": len(seated),
        "seated": seated,
        "skills": skills,
    }
    store(scenario, values)
    return scenario


def _settings(mission: Mission, players: int) -> dict[str, Any]:
    settings, waves = mission.settings, mission.settings.waves
    start = Stats(attack_dice=settings.start.attack_dice, move_dice=settings.start.move_dice)
    return {
        "players": players,
        "round_limit": mission.round_limit,
        "waves": waves.rolls_with_few if players <= waves.few_seats else waves.rolls,
        "stack": settings.tracker.stack,
        "lasting_token_loss": settings.tracker.lasting_loss,
        "super_zombies": super_zombies(mission, players),
        "zombie_dice": settings.super_zombies.dice,
        "trophies_to_win": settings.victory.trophies,
        "supers_to_win": settings.victory.supers,
        "offers": settings.trades.offers,
        "largest_lot": settings.trades.largest_lot,
        "stats": _stats(start),
    }


def _stats(stats: Stats) -> list[int]:
    return [int(getattr(stats, key)) for key in STAT_KEYS]


def _goods(goods: Goods) -> list[int]:
    return [getattr(goods, key) for key in RESOURCE_KEYS]


def _cost(goods: list[int]) -> dict[str, Any]:
    return {"goods": goods, "total": sum(goods), "lanes": in_lanes(goods)}


def _track(mission: Mission, key: str, card: int) -> dict[str, Any]:
    rows = [getattr(getattr(mission.costs, key), resource) for resource in RESOURCE_KEYS]
    costs = [_cost([row[min(level, len(row) - 1)] for row in rows]) for level in range(MAX_LEVEL)]
    return {"card": card, "limit": getattr(mission.settings.limits, key), "costs": costs}


def _conditions(conditions: Conditions) -> dict[str, Any]:
    values = conditions.model_dump()
    levels = [values.pop(key) for key in UPGRADE_KEYS]
    counts = [*levels, conditions.trophies, conditions.raids_won, conditions.cards_played]
    return {"levels": levels, "lanes": in_lanes(counts), **values}


def _effects(effect: Effect) -> Iterator[dict[str, int]]:
    parts: list[tuple[Op, int, int]]
    if effect.gain is not None:
        parts = [(Op.GAIN, resource, n) for resource, n in enumerate(_goods(effect.gain))]
        parts.append((Op.GAIN_ANY, 0, effect.gain.any))
    elif effect.upgrade is not None:
        parts = [(Op.UPGRADE, UPGRADE_KEYS.index(effect.upgrade), 1)]
    else:
        parts = [(Op[effect.verb.upper()], 0, getattr(effect, effect.verb))]
    for op, subject, amount in parts:
        if amount:
            yield {"op": op, "who": Who[effect.whom.upper()], "subject": subject, "amount": amount}


def _cards(entries: Sequence[Entry]) -> dict[str, Any]:
    cards: list[dict[str, Any]] = []
    effects: list[dict[str, int]] = []
    listeners: list[set[int]] = [set() for _ in Trigger]
    expiring: list[set[int]] = [set() for _ in Lasts]
    for number, entry in enumerate(entries):
        spec, start = entry.spec, len(effects)
        effects += (part for effect in entry.effects for part in _effects(effect))
        check_capacity(len(effects), MAX_EFFECTS, "effects", entry.place)
        card: dict[str, Any] = {
            "copies": entry.copies,
            "modify": _stats(entry.modify),
            "effects": {"start": start, "stop": len(effects)},
            "trigger": Trigger.AT_ONCE,
            "lasts": Lasts.GAME,
        }
        if isinstance(spec, Card) and spec.when and not spec.blank:
            card["trigger"] = Trigger[spec.when.upper()]
            card["conditions"] = _conditions(spec.conditions)
        if isinstance(spec, Copied):
            card["needs"] = _conditions(spec.needs)
        if isinstance(spec, Super):
            card["cost"] = _cost(_goods(spec.cost))
        if isinstance(spec, PowerCard):
            card["lasts"] = Lasts[spec.lasts.upper()] if spec.lasts else Lasts.MOMENT
            expiring[card["lasts"]].add(number)
        # A card of the moment is discarded when its effects are done, even if it has none.
        if len(effects) > start or card["lasts"] == Lasts.MOMENT:
            listeners[card["trigger"]].add(number)
        cards.append(card)
    return {"cards": cards, "effects": effects, "listeners": listeners, "expiring": expiring}


def _supers(mission: Mission, entries: Sequence[Entry], players: int) -> dict[str, set[int]]:
    supers = {
        number: entry.spec
        for number, entry in enumerate(entries)
        if isinstance(entry.spec, Super) and entry.copies
        if out_of_reach(mission, entry, players) is None
    }
    return {
        "supers": set(supers),
        "winning": {number for number, spec in supers.items() if spec.kind != "item"},
        "free": {number for number, spec in supers.items() if not any(_goods(spec.cost))},
    }
