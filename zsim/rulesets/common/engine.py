"""Python's way into a ruleset's compiled kernel."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NoReturn

from zsim.errors import ZsimError
from zsim.kernel.choices import IllegalChoiceError
from zsim.kernel.native.records import new
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.reports import Rows, Tally
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import MEMORY_WORDS, Game, Mind
from zsim.rulesets.policy import Policy, compile_policy

WORD_BYTES = 8


class Player:
    """Plays games of one scenario with one policy, on one thread at a time.

    A ruleset's subclass names its `play.entry` module and its records.
    """

    kernel: ModuleType
    records: tuple[type[Game], type[Mind], type[Rows]]
    signature: Any

    @classmethod
    def is_compiled(cls, policy: Policy) -> bool:
        functions = cls.kernel.step, cls.kernel.play_games, policy.choose
        return all(function.is_ready for function in functions)

    @classmethod
    def compile_all(cls, policy: Policy) -> None:
        """Compile, or load from the cache, all that a run needs. A user's mistakes show first."""
        compile_policy(policy, cls.signature, MEMORY_WORDS * WORD_BYTES)
        cls.kernel.step.compile()
        cls.kernel.play_games.compile()

    def __init__(self, scenario: Scenario, policy: Policy, seed: int) -> None:
        self.compile_all(policy)
        self._scenario, self._policy, self._seed = scenario, policy, seed
        game, mind, rows = self.records
        self._game, self._mind, self._rows = new(game), new(mind), new(rows)
        self._mind.weights[: len(policy.weights)] = policy.weights
        self._memory_words = memory_words(policy)
        self.choice = 0
        """The option that was last played in a watched game."""

    @property
    def tally(self) -> Tally:
        """Its `zones` and `cards` add up over all the games that this player has played."""
        return self._game.tally

    def play(self, first: int, count: int) -> Rows:
        """Play up to `count` games, without the GIL. The next call reuses the rows."""
        players = self._scenario, self._game, self._mind, self._memory_words
        numbers, step = (first, first + count), self.kernel.step
        policy = self._policy.choose, self._policy.mistakes
        with self._blame(first):
            self.kernel.play_games(*players, *policy, step, self._seed, numbers, self._rows)
        return self._rows

    def watch(self, number: int) -> Iterator[Game]:
        """Play one game with the log on, yielding it after setup and after each step."""
        scenario, game, mind = self._scenario, self._game, self._mind
        game.log.on = True
        game.log.count = self._rows.games.count = 0
        self.kernel.begin_game(scenario, game, mind, self._memory_words, self._seed, number)
        yield game
        self.choice = 0
        while True:
            game.log.count = 0
            with self._blame(number):
                if game.choices.count > 0:
                    self.choice = self._choice()
                self.kernel.step(scenario, game, self.choice)
            yield game
            if game.choices.count == 0:
                return

    def repeat(self, game: Game) -> None:
        """Play the last watched step again, on a copy of the game as it stood before it."""
        self.kernel.step(self._scenario, game, self.choice)

    def _choice(self) -> int:
        choices, mind, policy = self._game.choices, self._mind, self._policy
        table = self._scenario, self._game.state
        choice: int = policy.choose(*table, choices, mind, self.kernel.step)
        if policy.mistakes:
            choice = self.kernel.as_played(choices, mind, policy.mistakes, choice)
        return choice

    @contextmanager
    def _blame(self, first: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            where = first + self._rows.games.count, self._game.state.table.round, self._seed
            blame(error, self._policy, self._game.choices.decision, *where)


def memory_words(policy: Policy) -> int:
    return -(-policy.memory_bytes // WORD_BYTES)


def blame(
    error: Exception, policy: Policy, decision: int, game: int, played: int, seed: int
) -> NoReturn:
    """Say which policy, game and round an exception in compiled code came from."""
    if isinstance(error, IllegalChoiceError):
        fault = f"chose an option that was not on offer, at a {Decision(decision).name} decision"
    elif policy.files:
        fault = f"raised {type(error).__name__}: {error}"
    else:
        raise error
    where = f"game {game}, round {played}, seed {seed}"
    raise ZsimError(f"policy '{policy.name}' {fault} ({where}).") from error
