"""The exact chances of an Attack and of a Devour at each Hunger, without the kernel."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from zsim.content.document import is_reconstructed
from zsim.content.missions import MissionSource
from zsim.content.names import slug
from zsim.rulesets.common.layout.limits import MAX_HUNGER
from zsim.rulesets.common.odds import Fight, Known, Standing, Target, amounts, piece_names
from zsim.rulesets.common.schema.box import EnemyType
from zsim.rulesets.hero import swings
from zsim.rulesets.hero.schema import box
from zsim.rulesets.hero.swings import Attacker, Swing
from zsim.rulesets.protocol import Attack
from zsim.rulesets.zombie.prepare import PACKER
from zsim.rulesets.zombie.schema import Settings

ATTACK_STATS = (*swings.ATTACK_STATS, "devour_dice")
ENEMY_SECTIONS = {"enemy_types": EnemyType, "super_heroes": box.Elite}
BYSTANDER_WORDS = ("bystander", "bystanders")
SETTINGS_READ = ("ravenous", "devour", "meals")


def attack_words(source: MissionSource) -> list[str]:
    document = source.resolve(PACKER.usual_players)
    return [*ATTACK_STATS, *BYSTANDER_WORDS, *piece_names(document, ENEMY_SECTIONS)]


def odds(
    source: MissionSource, attack: Attack, known: Known | None = None, one_body: bool = False
) -> dict[str, Any]:
    """With `one_body`, the enemies are the Health of one hero, who is a meal only if all go."""
    group = amounts(attack.enemies, "--enemies")
    people = sum(group.pop(name) for name in list(group) if slug(name) in BYSTANDER_WORDS)
    attack = replace(attack, enemies=group)
    fight = Fight(source, attack, PACKER.usual_players, ENEMY_SECTIONS, ATTACK_STATS, known)
    tables = fight.document.data["settings"]
    settings = fight.read(Settings, tables, ("settings",))
    attacker = swings.attacker_of(fight, attack)
    bystanders = Target(
        "Bystander", people, EnemyType(toughness=settings.bystanders.toughness), False
    )

    attacks, devours, standings = [], [], []
    for hunger in range(MAX_HUNGER + 1):
        own, feeding = (_standing(fight, attacker, settings, hunger, d) for d in (False, True))
        swing = swings.own_attack(attacker, hunger, fight.targets, own.stats)
        attacks.append(_column(swing, hunger, settings, meal=None))
        swing = _devour(settings, hunger, fight.targets, bystanders, feeding.stats)
        swing = replace(swing, most_kills=len(swing.costs)) if one_body else swing
        devours.append(_column(swing, hunger, settings, swing.most_kills if one_body else 1))
        standings += [own, feeding]

    found = swings.heading(fight, attacker, Standing.of_all(standings))
    read = (*SETTINGS_READ, "bystanders") if people else SETTINGS_READ
    return found | {
        "reconstructed": found["reconstructed"] or any(is_reconstructed(tables[k]) for k in read),
        "bystanders": people,
        "bystander_toughness": swings.toughness(bystanders, standings[0].stats),
        "ravenous_at": settings.ravenous.at,
        "most_devoured": swing.most_kills,
        "odds": attacks,
        "devour": devours,
    }


def _standing(
    fight: Fight, attacker: Attacker, settings: Settings, hunger: int, devours: bool
) -> Standing:
    known = {
        "hunger": lambda least: hunger >= least,
        "ravenous": lambda wanted: wanted == (hunger >= settings.ravenous.at),
        "devouring": lambda wanted: wanted == devours,
    }
    return attacker.standing(fight, known)


def _devour(
    settings: Settings,
    hunger: int,
    enemies: Sequence[Target],
    bystanders: Target,
    stats: Mapping[str, int],
) -> Swing:
    """A Bystander who is not shielded goes before the first enemy that is no weaker."""
    costs, each = swings.costs_in_order(enemies, stats), swings.toughness(bystanders, stats)
    is_shielded = settings.meals.shielded and stats["any_target"] <= 0
    tougher = (place for place, cost in enumerate(costs) if cost >= each and not is_shielded)
    place = next(tougher, len(costs))
    costs[place:place] = [each] * bystanders.count
    dice = settings.devour.dice + stats["devour_dice"]
    roll = swings.roll_of(dice, hunger, settings.devour.accuracy, stats)
    return Swing(roll, costs, settings.meals.targets)


def _column(swing: Swing, hunger: int, settings: Settings, meal: int | None) -> dict[str, Any]:
    """`meal` is the kills that sate. With no group given, any hit of a Devour is a kill."""
    after = [Fraction(0)] * (MAX_HUNGER + 1)
    for (hits, ones), chance in swing.chances.items():
        is_sated = meal is not None and (swing.kills(hits) if swing.costs else hits) >= meal
        after[
            min(hunger, settings.meals.hunger) if is_sated else min(hunger + ones, MAX_HUNGER)
        ] += chance
    return {
        "hunger": hunger,
        **swing.described(),
        "hunger_after": [float(chance) for chance in after],
        "ravenous": float(sum(after[settings.ravenous.at :])),
    }
