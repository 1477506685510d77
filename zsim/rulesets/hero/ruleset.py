"""Hero Mode as a `Ruleset`. Only the functions that compile or play import numba."""

from collections.abc import Callable, Mapping, Sequence

from zsim.rulesets.common.dials import cards, numbers
from zsim.rulesets.common.filming import camera_on
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import BoardRecorder, columns_added_by, total_labels
from zsim.rulesets.hero.catalogue import heroes, words
from zsim.rulesets.hero.filming import position
from zsim.rulesets.hero.layout.reports import Rows
from zsim.rulesets.hero.marks import draw_setup, setup
from zsim.rulesets.hero.narration import Words
from zsim.rulesets.hero.odds import attack_words, odds
from zsim.rulesets.hero.prepare import Prepared, prepare
from zsim.rulesets.perfect import Solver
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Columns, Recorder, Story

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


def own_columns() -> Mapping[str, Columns]:
    return columns_added_by(Rows)


def is_compiled(policy: Policy) -> bool:
    from zsim.rulesets.hero.engine import Player

    return Player.is_compiled(policy)


def compile_all(policy: Policy) -> None:
    from zsim.rulesets.hero.engine import Player

    Player.compile_all(policy)


def recorder(prepared: Prepared, policies: Sequence[Policy], seed: int) -> Recorder:
    from zsim.rulesets.hero.engine import Player

    return BoardRecorder(prepared, Player(prepared.scenario, policies[0], seed))


def narrate(
    prepared: Prepared, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
) -> Story:
    from zsim.rulesets.hero.engine import Player

    player = Player(prepared.scenario, policies[0], seed)
    camera = camera_on(prepared, player, position) if filmed else None
    return tell(prepared, player.watch(game), Words, camera)


def solver(prepared: Prepared, most_states: int, tell: Callable[[int], None]) -> Solver:
    from zsim.rulesets.hero.solving import solver

    return solver.Solver(prepared, most_states, tell)
