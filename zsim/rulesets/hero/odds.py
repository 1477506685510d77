"""The exact chances of one attack on a group, in fractions and without the kernel."""

from typing import Any

from zsim.content.missions import MissionSource
from zsim.rulesets.common.layout.limits import MAX_POWER
from zsim.rulesets.common.odds import Fight, Known, piece_names
from zsim.rulesets.common.schema.box import EnemyType
from zsim.rulesets.hero.prepare import PACKER
from zsim.rulesets.hero.schema import box
from zsim.rulesets.hero.swings import ATTACK_STATS, attacker_of, heading, own_attack
from zsim.rulesets.protocol import Attack

ENEMY_SECTIONS = {"enemy_types": EnemyType, "zombie_heroes": box.Elite}


def attack_words(source: MissionSource) -> list[str]:
    return [*ATTACK_STATS, *piece_names(source.resolve(PACKER.usual_players), ENEMY_SECTIONS)]


def odds(source: MissionSource, attack: Attack, known: Known | None = None) -> dict[str, Any]:
    fight = Fight(source, attack, PACKER.usual_players, ENEMY_SECTIONS, ATTACK_STATS, known)
    attacker = attacker_of(fight, attack)
    standing = attacker.standing(fight)
    columns = [
        {"power": power, **own_attack(attacker, power, fight.targets, standing.stats).described()}
        for power in range(MAX_POWER + 1)
    ]
    return heading(fight, attacker, standing) | {"odds": columns}
