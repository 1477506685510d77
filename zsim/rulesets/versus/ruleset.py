"""Team vs Team as a `Ruleset`."""

from typing import Any

from zsim.content.teams import MODES, VERSUS
from zsim.rulesets.common.catalogue import words_of
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.engines import Engine
from zsim.rulesets.protocol import Rivalry
from zsim.rulesets.versus.dials import cards, numbers
from zsim.rulesets.versus.filming import Camera, position
from zsim.rulesets.versus.marks import draw_setup, setup
from zsim.rulesets.versus.narration import tell
from zsim.rulesets.versus.odds import attack_words, odds
from zsim.rulesets.versus.packing.rosters import player_counts
from zsim.rulesets.versus.packing.scope import NO_SUCH_EFFECT, NO_SUCH_EVENT
from zsim.rulesets.versus.prepare import prepare, with_regulars
from zsim.rulesets.versus.tables import Recorder, own_columns, total_labels

__all__ = [
    "attack_words",
    "cards",
    "draw_setup",
    "fingerprint",
    "numbers",
    "odds",
    "own_columns",
    "player_counts",
    "prepare",
    "setup",
    "total_labels",
    "with_regulars",
]

RIVALRY = Rivalry.TEAMS
ENGINE = Engine("versus", Recorder, tell, Camera, position)
LACKING = {"effect": NO_SUCH_EFFECT, "event": NO_SUCH_EVENT}


def heroes() -> list[dict[str, Any]]:
    """They are those of the two Marvel modes, which list them."""
    return []


def words() -> list[dict[str, Any]]:
    return [
        row
        for row in words_of(*MODES, VERSUS)
        if row["kind"] != "goal" and row["word"] not in LACKING.get(row["kind"], ())
    ]
