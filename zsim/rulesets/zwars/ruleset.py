"""Z Wars as a `Ruleset`."""

from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.engines import Engine
from zsim.rulesets.protocol import Rivalry
from zsim.rulesets.zwars.catalogue import heroes, words
from zsim.rulesets.zwars.dials import cards, numbers
from zsim.rulesets.zwars.filming import Camera, position
from zsim.rulesets.zwars.marks import draw_setup
from zsim.rulesets.zwars.narration import tell
from zsim.rulesets.zwars.odds import attack_words, odds
from zsim.rulesets.zwars.prepare import Prepared, player_counts, prepare, with_regulars
from zsim.rulesets.zwars.tables import SeatRecorder, own_columns, total_labels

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
    "total_labels",
    "with_regulars",
    "words",
]

RIVALRY = Rivalry.SEATS
ENGINE = Engine("zwars", SeatRecorder, tell, Camera, position)


def setup(prepared: Prepared) -> None:
    """There is no board."""
