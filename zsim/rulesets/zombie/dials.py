"""What Zombie Mode adds to the numbers to nudge: its settings."""

from collections.abc import Collection

from zsim.content.overrides import split_path
from zsim.content.paths import Number, grade_at, path_to
from zsim.content.reading import Table
from zsim.errors import Place
from zsim.rulesets.common import dials as common
from zsim.rulesets.zombie.prepare import Prepared

SETTINGS = "settings"


def numbers(prepared: Prepared) -> list[Number]:
    others = [each for each in common.numbers(prepared) if split_path(each.path)[0] != SETTINGS]
    return [*others, *settings_in(prepared.content)]


def settings_in(content: Table, idle: Collection[Place] = ()) -> list[Number]:
    """Settings are each a rule of their own, so they have no families. A flag counts as one."""
    groups = content[SETTINGS]
    values = {(SETTINGS, name, key): groups[name][key] for name in groups for key in groups[name]}
    return [
        Number(path_to(content, place), value, grade_at(content, place), None)
        for place, value in values.items()
        if isinstance(value, int) and place not in idle and place[:2] not in idle
    ]
