"""Python's way into the compiled Hero Mode kernel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from zsim.errors import ZsimError
from zsim.kernel.choices import IllegalChoiceError
from zsim.kernel.native.records import new
from zsim.rulesets.hero.layout.decisions import Decision
from zsim.rulesets.hero.layout.reports import Rows, Tally
from zsim.rulesets.hero.layout.scenario import Scenario
from zsim.rulesets.hero.layout.state import MEMORY_WORDS, Choose, Game, Mind
from zsim.rulesets.hero.play.driver import begin_game, play_games
from zsim.rulesets.hero.play.step import step
from zsim.rulesets.policy import Policy, compile_policy

WORD_BYTES = 8
_KERNEL: tuple[Any, ...] = (step, play_games)


def is_compiled(policy: Policy) -> bool:
    return all(function.is_ready for function in (*_KERNEL, policy.choose))


def compile_all(policy: Policy) -> None:
    """Compile, or load from the cache, all that a run needs. A user's mistakes show first."""
    compile_policy(policy, Choose, MEMORY_WORDS * WORD_BYTES)
    for function in _KERNEL:
        function.compile()


class Player:
    """Plays games of one scenario with one policy, on one thread at a time."""

    def __init__(self, scenario: Scenario, policy: Policy, seed: int) -> None:
        compile_all(policy)
        self._scenario, self._policy, self._seed = scenario, policy, seed
        self._game, self._mind, self._rows = new(Game), new(Mind), new(Rows)
        self._mind.weights[: len(policy.weights)] = policy.weights
        self._memory_words = -(-policy.memory_bytes // WORD_BYTES)

    @property
    def tally(self) -> Tally:
        """Its `zones` and `cards` add up over all the games that this player has played."""
        return self._game.tally

    def play(self, first: int, count: int) -> Rows:
        """Play up to `count` games, without the GIL. The next call reuses the rows."""
        players = self._scenario, self._game, self._mind, self._memory_words
        numbers = first, first + count
        with self._blame(first):
            play_games(*players, self._policy.choose, step, self._seed, numbers, self._rows)
        return self._rows

    def watch(self, number: int) -> Iterator[Game]:
        """Play one game with the log on, yielding it after setup and after each step."""
        scenario, game, mind = self._scenario, self._game, self._mind
        game.log.on = True
        game.log.count = self._rows.games.count = 0
        begin_game(scenario, game, mind, self._memory_words, self._seed, number)
        yield game
        choice = 0
        while True:
            game.log.count = 0
            with self._blame(number):
                if game.choices.count > 0:
                    choice = self._policy.choose(scenario, game.state, game.choices, mind, step)
                step(scenario, game, choice)
            yield game
            if game.choices.count == 0:
                return

    @contextmanager
    def _blame(self, first: int) -> Iterator[None]:
        """Say which policy and game an exception in compiled code came from."""
        try:
            yield
        except Exception as error:
            decision = Decision(self._game.choices.decision).name
            if isinstance(error, IllegalChoiceError):
                fault = f"chose an option that was not on offer, at a {decision} decision"
            elif self._policy.files:
                fault = f"raised {type(error).__name__}: {error}"
            else:
                raise
            where = f"game {first + self._rows.games.count}, round {self._game.state.table.round}"
            message = f"policy '{self._policy.name}' {fault} ({where}, seed {self._seed})."
            raise ZsimError(message) from error


def watch(scenario: Scenario, policy: Policy, seed: int, number: int) -> Iterator[Game]:
    return Player(scenario, policy, seed).watch(number)
