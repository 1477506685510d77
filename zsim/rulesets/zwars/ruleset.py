"""Z Wars as a `Ruleset`. Only the functions that compile or play import numba."""

from collections.abc import Sequence
from functools import partial

from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Recorder, Story
from zsim.rulesets.zwars.catalogue import heroes, words
from zsim.rulesets.zwars.dials import cards, numbers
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


def setup(prepared: Prepared) -> None:
    """There is no board."""


def is_compiled(policy: Policy) -> bool:
    from zsim.rulesets.zwars import engine

    return engine.is_compiled(policy)


def compile_all(policy: Policy) -> None:
    from zsim.rulesets.zwars import engine

    engine.compile_all(policy)


def recorder(prepared: Prepared, policies: Sequence[Policy], seed: int) -> Recorder:
    from zsim.rulesets.zwars.engine import Player

    return SeatRecorder(prepared, Player(prepared.scenario, policies, seed))


def narrate(
    prepared: Prepared, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
) -> Story:
    from zsim.rulesets.zwars.engine import Player
    from zsim.rulesets.zwars.filming import Camera, position

    player = Player(prepared.scenario, policies, seed)
    camera = Camera(player.repeat, partial(position, prepared)) if filmed else None
    return tell(prepared, player.watch(game), camera)
