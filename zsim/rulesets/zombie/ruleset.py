"""Zombie Mode as a `Ruleset`."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from zsim.rulesets.common.catalogue import words_of
from zsim.rulesets.common.dials import cards
from zsim.rulesets.common.filming import Camera
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import BoardRecorder, columns_added_by, total_labels
from zsim.rulesets.engines import Engine
from zsim.rulesets.hero import catalogue
from zsim.rulesets.hero.marks import setup
from zsim.rulesets.protocol import Columns, Rivalry
from zsim.rulesets.zombie.dials import numbers
from zsim.rulesets.zombie.filming import position
from zsim.rulesets.zombie.layout.reports import Rows
from zsim.rulesets.zombie.marks import draw_setup
from zsim.rulesets.zombie.narration import Words
from zsim.rulesets.zombie.odds import attack_words, odds
from zsim.rulesets.zombie.prepare import prepare

__all__ = [
    "attack_words",
    "cards",
    "draw_setup",
    "fingerprint",
    "heroes",
    "numbers",
    "odds",
    "player_counts",
    "prepare",
    "setup",
    "total_labels",
    "with_regulars",
    "words",
]

RIVALRY = Rivalry.NONE
ENGINE = Engine("zombie", BoardRecorder, partial(tell, Words), Camera, position)


def heroes() -> list[dict[str, Any]]:
    return catalogue.heroes("zombie")


def words() -> list[dict[str, Any]]:
    return words_of("zombie")


def own_columns() -> Mapping[str, Columns]:
    return columns_added_by(Rows)
