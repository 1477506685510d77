"""Refusing a Z Wars mission that no seat could ever win."""

from collections.abc import Sequence

from zsim.errors import InputError
from zsim.kernel.layout import DIE_FACES
from zsim.kernel.native.records import members
from zsim.rulesets.zwars.layout.limits import MAX_DICE
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.words import Stat
from zsim.rulesets.zwars.packing import Entry
from zsim.text import counted

VICTORY = ("settings", "victory")


def check_winnable(scenario: Scenario, entries: Sequence[Entry]) -> None:
    if scenario.super_zombies < scenario.trophies_to_win:
        cause = (
            f"a win takes {counted(scenario.trophies_to_win, 'trophy', 'trophies')}, and "
            f"{scenario.players} seats have {counted(scenario.super_zombies, 'Super Zombie')}"
        )
        remedy = "Ask for fewer, or raise settings.super_zombies.beyond_seats."
        raise InputError(cause, remedy, (*VICTORY, "trophies"))
    winning = len(members(scenario.winning))
    if winning < scenario.supers_to_win:
        cause = (
            f"a win takes {scenario.supers_to_win} of the Super Traits and Events, and {winning} "
            "can be earned"
        )
        remedy = "Ask for fewer, or see to the `kind`, `count` and `needs` of the Supers."
        raise InputError(cause, remedy, (*VICTORY, "supers"))
    dice, armor, bonus = (
        _most(scenario, len(entries), stat)
        for stat in (Stat.ATTACK_DICE, Stat.ARMOR, Stat.HUNT_BONUS)
    )
    if min(dice, MAX_DICE) * DIE_FACES + armor + bonus <= scenario.zombie_dice:
        cause = "the best roll that any seat could make loses to a Super Zombie's worst"
        remedy = "Give it fewer dice, or the players more."
        raise InputError(cause, remedy, ("settings", "super_zombies", "dice"))


def _most(scenario: Scenario, cards: int, stat: Stat) -> int:
    """With every upgrade and card that adds to it."""
    levels = {track.card: track.limit for track in scenario.upgrades[:]}
    gains = (max(scenario.cards[n].modify[stat], 0) * levels.get(n, 1) for n in range(cards))
    return int(scenario.stats[stat]) + sum(map(int, gains))
