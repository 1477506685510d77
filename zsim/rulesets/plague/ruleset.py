"""Black Plague as a `Ruleset`. Only the functions that compile or play import numba."""

from collections.abc import Callable, Sequence

from zsim.rulesets.common.filming import camera_on
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import total_labels
from zsim.rulesets.perfect import Solver
from zsim.rulesets.plague.catalogue import heroes, words
from zsim.rulesets.plague.dials import cards, numbers
from zsim.rulesets.plague.filming import position
from zsim.rulesets.plague.marks import draw_setup, setup
from zsim.rulesets.plague.narration import Words
from zsim.rulesets.plague.odds import attack_words, odds
from zsim.rulesets.plague.prepare import Prepared, prepare
from zsim.rulesets.plague.tables import PlagueRecorder, own_columns
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Recorder, Story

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


def is_compiled(policy: Policy) -> bool:
    from zsim.rulesets.plague.engine import Player

    return Player.is_compiled(policy)


def compile_all(policy: Policy) -> None:
    from zsim.rulesets.plague.engine import Player

    Player.compile_all(policy)


def recorder(prepared: Prepared, policies: Sequence[Policy], seed: int) -> Recorder:
    from zsim.rulesets.plague.engine import Player

    return PlagueRecorder(prepared, Player(prepared.scenario, policies[0], seed))


def narrate(
    prepared: Prepared, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
) -> Story:
    from zsim.rulesets.plague.engine import Player

    player = Player(prepared.scenario, policies[0], seed)
    camera = camera_on(prepared, player, position) if filmed else None
    return tell(prepared, player.watch(game), Words, camera)


def solver(prepared: Prepared, most_states: int, tell: Callable[[int], None]) -> Solver:
    from zsim.rulesets.plague.solving import solver

    return solver.Solver(prepared, most_states, tell)
