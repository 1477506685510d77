"""Zombie Mode as a `Ruleset`. Only the functions that compile or play import numba."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zsim.rulesets.common.catalogue import words_of
from zsim.rulesets.common.dials import cards
from zsim.rulesets.common.filming import camera_on
from zsim.rulesets.common.fingerprint import fingerprint
from zsim.rulesets.common.narration import tell
from zsim.rulesets.common.prepare import player_counts, with_regulars
from zsim.rulesets.common.tables import BoardRecorder, columns_added_by, total_labels
from zsim.rulesets.hero import catalogue
from zsim.rulesets.hero.marks import setup
from zsim.rulesets.perfect import Solver
from zsim.rulesets.policy import Policy
from zsim.rulesets.protocol import Columns, Recorder, Story
from zsim.rulesets.zombie.dials import numbers
from zsim.rulesets.zombie.filming import position
from zsim.rulesets.zombie.layout.reports import Rows
from zsim.rulesets.zombie.narration import Words, draw_setup
from zsim.rulesets.zombie.odds import attack_words, odds
from zsim.rulesets.zombie.prepare import Prepared, prepare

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


def heroes() -> list[dict[str, Any]]:
    return catalogue.heroes("zombie")


def words() -> list[dict[str, Any]]:
    return words_of("zombie")


def own_columns() -> Mapping[str, Columns]:
    return columns_added_by(Rows)


def is_compiled(policy: Policy) -> bool:
    from zsim.rulesets.zombie.engine import Player

    return Player.is_compiled(policy)


def compile_all(policy: Policy) -> None:
    from zsim.rulesets.zombie.engine import Player

    Player.compile_all(policy)


def recorder(prepared: Prepared, policies: Sequence[Policy], seed: int) -> Recorder:
    from zsim.rulesets.zombie.engine import Player

    return BoardRecorder(prepared, Player(prepared.scenario, policies[0], seed))


def narrate(
    prepared: Prepared, policies: Sequence[Policy], seed: int, game: int, filmed: bool = False
) -> Story:
    from zsim.rulesets.zombie.engine import Player

    player = Player(prepared.scenario, policies[0], seed)
    camera = camera_on(prepared, player, position) if filmed else None
    return tell(prepared, player.watch(game), Words, camera)


def solver(prepared: Prepared, most_states: int, tell: Callable[[int], None]) -> Solver:
    from zsim.rulesets.zombie.solving import solver

    return solver.Solver(prepared, most_states, tell)
