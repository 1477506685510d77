"""Black Plague as a `Ruleset`."""

from functools import partial

from zsim.rulesets.common.filming import Camera
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import total_labels
from zsim.rulesets.engines import Engine
from zsim.rulesets.plague.catalogue import heroes, words
from zsim.rulesets.plague.dials import cards, numbers
from zsim.rulesets.plague.filming import position
from zsim.rulesets.plague.marks import draw_setup, setup
from zsim.rulesets.plague.narration import Words
from zsim.rulesets.plague.odds import attack_words, odds
from zsim.rulesets.plague.prepare import prepare
from zsim.rulesets.plague.tables import PlagueRecorder, own_columns
from zsim.rulesets.protocol import Rivalry

__all__ = [
    "attack_words",
    "cards",
    "draw_setup",
    "fingerprint",
    "heroes",
    "numbers",
    "odds",
    "own_columns",
    "player_counts",
    "prepare",
    "setup",
    "total_labels",
    "with_regulars",
    "words",
]

RIVALRY = Rivalry.NONE
ENGINE = Engine("plague", PlagueRecorder, partial(tell, Words), Camera, position)
