"""The exact chances of an attack on minions or on a hero, worked out by the attacker's own mode."""

from collections.abc import Sequence
from typing import Any

from zsim.content.document import Document, piece_key
from zsim.content.explain import checked
from zsim.content.missions import MissionSource
from zsim.content.names import slug
from zsim.content.reading import Table
from zsim.content.rosters import unknown_hero
from zsim.content.teams import SIDES, VERSUS, other_side
from zsim.errors import InputError
from zsim.rulesets.common.layout.limits import MAX_AMOUNT
from zsim.rulesets.common.odds import Known
from zsim.rulesets.common.packing.kinds import GROUPS
from zsim.rulesets.hero import odds as living
from zsim.rulesets.hero.schema import box
from zsim.rulesets.protocol import Attack
from zsim.rulesets.versus.packing.rosters import USUAL_PLAYERS
from zsim.rulesets.versus.packing.sides import mode_of, side_of, side_tables
from zsim.rulesets.versus.schema import Settings, Sided
from zsim.rulesets.zombie import odds as zombie
from zsim.rulesets.zombie import schema as zombie_schema

HEALTH = "health"
"""In place of an enemy, a point of one hero's Health."""
HERO_GROUPS = set(GROUPS) - {"horde"}


def attack_words(source: MissionSource) -> list[str]:
    """The minions are left out, so that a question that names no game goes to their own mode."""
    return [*zombie.ATTACK_STATS, HEALTH]


def odds(source: MissionSource, attack: Attack) -> dict[str, Any]:
    stated = source.document.data.get("players")
    document = source.resolve(stated if type(stated) is int else USUAL_PLAYERS)
    at_a_hero = HEALTH in map(slug, attack.enemies)
    if at_a_hero and len(attack.enemies) > 1:
        cause = "an attack is aimed at minions or at heroes, never both"
        raise InputError(cause, "Ask about each in turn.", origin="--enemies")
    with document.locating():
        side = _attacking_side(document.data, attack)
        tables = _tables(document.data, side) | {"players": stated}
    own = MissionSource(mode_of(side), source.origin, Document(tables, {(): source.origin}))
    known = _facing_a_hero(_reach(tables, attack)) if at_a_hero else {}
    if side == "living":
        found = living.odds(own, attack, known)
    else:
        found = zombie.odds(own, attack, known, one_body=at_a_hero)
    if found.get("bystanders"):
        cause = "in Team vs Team a Bystander is devoured without a roll"
        raise InputError(cause, "Leave the Bystanders out.", origin="--enemies")
    return found | {"mode": own.rules, "at_a_hero": at_a_hero}


def _reach(tables: Table, attack: Attack) -> int:
    """The farthest that the target can be."""
    key = attack.hero and piece_key(tables["heroes"], attack.hero)
    if not key:
        return MAX_AMOUNT
    return checked(
        box.Attack, tables["heroes"][key].get("attack"), ("heroes", key, "attack")
    ).range[1]


def _facing_a_hero(reach: int) -> Known:
    """The conditions that are sure to hold. Whether minions are about is not known."""

    def covers(kinds: bool | Sequence[str] | None) -> bool:
        return isinstance(kinds, bool | None) or not HERO_GROUPS.isdisjoint(map(slug, kinds))

    return {
        "enemies_here": lambda kinds: kinds is not False if covers(kinds) else None,
        "near": lambda near: (covers(near.enemy) and near.range >= reach) or None,
    }


def _attacking_side(data: Table, attack: Attack) -> str:
    for section in ("heroes", "enemy_types"):
        for key, piece in data[section].items():
            checked(Sided, piece, (section, key))
    if attack.hero is not None:
        key = piece_key(data["heroes"], attack.hero)
        if key is None:
            raise unknown_hero(attack.hero, data["heroes"], VERSUS, "--hero")
        return str(side_of(data["heroes"][key]))
    kinds = filter(None, (piece_key(data["enemy_types"], name) for name in attack.enemies))
    return next((other_side(str(side_of(data["enemy_types"][key]))) for key in kinds), SIDES[0])


def _tables(data: Table, side: str) -> Table:
    """Each point of a hero's Health takes hits as an enemy of that Toughness does."""
    tables, settings = side_tables(data, side), data["settings"]
    duels = checked(Settings, settings, ("settings",)).duels
    tables["enemy_types"][HEALTH] = {"name": "Health", "toughness": duels.toughness}
    return tables | {
        "settings": {key: settings[key] for key in zombie_schema.Settings.model_fields}
    }
