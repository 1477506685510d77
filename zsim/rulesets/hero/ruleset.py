"""Hero Mode as a `Ruleset`."""

from collections.abc import Mapping
from functools import partial

from zsim.rulesets.common.dials import cards, numbers
from zsim.rulesets.common.filming import Camera
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import BoardRecorder, columns_added_by, total_labels
from zsim.rulesets.engines import Engine
from zsim.rulesets.hero.catalogue import heroes, words
from zsim.rulesets.hero.filming import position
from zsim.rulesets.hero.layout.reports import Rows
from zsim.rulesets.hero.marks import draw_setup, setup
from zsim.rulesets.hero.narration import Words
from zsim.rulesets.hero.odds import attack_words, odds
from zsim.rulesets.hero.prepare import prepare
from zsim.rulesets.protocol import Columns, Rivalry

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
ENGINE = Engine("hero", BoardRecorder, partial(tell, Words), Camera, position)


def own_columns() -> Mapping[str, Columns]:
    return columns_added_by(Rows)
