"""Team vs Team as a `Ruleset`. Only the functions that compile or play import numba."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from zsim.content.teams import MODES, VERSUS
from zsim.rulesets import protocol
from zsim.rulesets.common.catalogue import words_of
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.policy import Policy
from zsim.rulesets.versus.dials import cards, numbers
from zsim.rulesets.versus.marks import draw_setup, setup
from zsim.rulesets.versus.narration import tell
from zsim.rulesets.versus.odds import attack_words, odds
from zsim.rulesets.versus.packing.rosters import player_counts
from zsim.rulesets.versus.packing.scope import NO_SUCH_EFFECT, NO_SUCH_EVENT
from zsim.rulesets.versus.prepare import Prepared, prepare, with_regulars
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


def is_compiled(policy: Policy) -> bool:
    from zsim.rulesets.versus import engine

    return engine.is_compiled(policy)


def compile_all(policy: Policy) -> None:
    from zsim.rulesets.versus import engine

    engine.compile_all(policy)


def recorder(prepared: Prepared, policies: Sequence[Policy], seed: int) -> protocol.Recorder:
    from zsim.rulesets.versus.engine import Player

    return Recorder(prepared, Player(prepared.scenario, policies, seed))


def narrate(
    prepared: Prepared, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
) -> protocol.Story:
    from zsim.rulesets.versus.engine import Player
    from zsim.rulesets.versus.filming import Camera, position

    player = Player(prepared.scenario, policies, seed)
    camera = Camera(player.repeat, partial(position, prepared)) if filmed else None
    return tell(prepared, player.watch(game), camera)
