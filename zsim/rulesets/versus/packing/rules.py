"""The limits that Team vs Team puts on skills, and the one that it lifts from Team cards."""

from collections import defaultdict
from collections.abc import Sequence

from zsim.errors import InputError
from zsim.kernel.layout import NONE
from zsim.rulesets.common.layout.words import Limit, Stat, Trigger
from zsim.rulesets.common.packing.rules import RuleBook
from zsim.rulesets.common.packing.setting import Row

BETTER_WHEN_LOWER = (Stat.TOUGHNESS, Stat.ATTACK_COST, Stat.TRAIT_COST, Stat.MOVE_COST)


class TeamBook(RuleBook):
    def pack_rules(self) -> list[Row]:
        """The parts of a skill that answer one event are ways to use it once a round."""
        rows, ways = super().pack_rules(), defaultdict[tuple[int, Trigger], list[int]](list)
        for number, row in enumerate(rows):
            row["while_ravenous"] |= row["item"] != NONE
            if row["is_skill"] and row["trigger"] is not Trigger.STANDING:
                ways[row["siblings"]["start"], row["trigger"]].append(number)
        for numbers in ways.values():
            first, last = numbers[0], numbers[-1]
            if last - first >= len(numbers):
                cause = "the parts of a skill with the same `when` share one use a round"
                raise InputError(cause, "List them one after another.", self._entries[last].place)
            for row in rows[first : last + 1]:
                row["limit"] = Limit.GAME if row["limit"] is Limit.GAME else Limit.ROUND
                row["siblings"] = {"start": first, "stop": last + 1}
        return rows


def once_a_round(rows: Sequence[Row]) -> list[set[int]]:
    """For each stat, the skills that improve it. A drawback is never used up."""
    skills = [(n, row) for n, row in enumerate(rows) if row["is_skill"] and row["stats"]]
    signs = [-1 if stat in BETTER_WHEN_LOWER else 1 for stat in Stat]
    return [{n for n, row in skills if signs[stat] * row["modifiers"][stat] > 0} for stat in Stat]
