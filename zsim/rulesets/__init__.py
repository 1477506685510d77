"""The games that zsim plays. Each is imported only when a mission asks for it."""

import importlib
from typing import cast

from zsim.content.names import find
from zsim.rulesets.protocol import Ruleset

NAMES = ("hero", "zombie", "versus", "plague", "zwars")


def ruleset(name: str) -> Ruleset:
    """The ruleset that a mission's `rules` key names."""
    known = NAMES[find(name, NAMES, "ruleset", ("rules",))]
    return cast("Ruleset", importlib.import_module(f"{__name__}.{known}.ruleset"))
