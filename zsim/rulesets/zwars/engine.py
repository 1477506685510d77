"""Python's way into the compiled kernel of Z Wars."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from zsim.errors import ZsimError
from zsim.kernel.choices import IllegalChoiceError
from zsim.kernel.native.records import new
from zsim.rulesets.common.engine import WORD_BYTES
from zsim.rulesets.policy import Policy, compile_policy
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.limits import MAX_SEATS
from zsim.rulesets.zwars.layout.reports import Rows, Tally
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import MEMORY_WORDS, Choose, Game, Minds
from zsim.rulesets.zwars.play.driver import as_played, begin_game, play_games
from zsim.rulesets.zwars.play.step import step

_KERNEL: tuple[Any, ...] = step, play_games


def is_compiled(policy: Policy) -> bool:
    return all(function.is_ready for function in (*_KERNEL, policy.choose))


def compile_all(policy: Policy) -> None:
    """Compile, or load from the cache, all that a run needs. A user's mistakes show first."""
    compile_policy(policy, Choose, MEMORY_WORDS * WORD_BYTES)
    for function in _KERNEL:
        function.compile()


class Player:
    """Plays games of one scenario with a policy in each seat, on one thread at a time."""

    def __init__(self, scenario: Scenario, policies: Sequence[Policy], seed: int) -> None:
        if len(policies) != scenario.players:
            raise ValueError(f"{scenario.players} seats need as many policies, not {len(policies)}")
        self._scenario, self._policies, self._seed = scenario, tuple(policies), seed
        self._game, self._minds, self._rows = new(Game), new(Minds), new(Rows)
        for seat, policy in enumerate(policies):
            compile_all(policy)
            self._minds.seats[seat].weights[: len(policy.weights)] = policy.weights
            self._minds.memory_words[seat] = -(-policy.memory_bytes // WORD_BYTES)
            self._minds.mistakes[seat] = policy.mistakes
        self.choice = 0
        """The option that was last played in a watched game."""

    @property
    def tally(self) -> Tally:
        """Its `cards` add up over all the games that this player has played."""
        return self._game.tally

    def play(self, first: int, count: int) -> Rows:
        """Play up to `count` games, without the GIL. The next call reuses the rows."""
        table = self._scenario, self._game, self._minds
        a, b, c, d, e, f = (policy.choose for policy in (self._policies * MAX_SEATS)[:MAX_SEATS])
        with self._blame(first):
            play_games(
                *table, a, b, c, d, e, f, step, self._seed, (first, first + count), self._rows
            )
        return self._rows

    def watch(self, number: int) -> Iterator[Game]:
        """Play one game with the log on, yielding it after each step."""
        scenario, game, self.choice = self._scenario, self._game, 0
        game.log.on = True
        self._rows.games.count = 0
        begin_game(scenario, game, self._minds, self._seed, number)
        while True:
            game.log.count = 0
            with self._blame(number):
                if game.choices.count > 0:
                    self.choice = self._choice()
                step(scenario, game, self.choice)
            yield game
            if game.choices.count == 0:
                return

    def repeat(self, game: Game) -> None:
        """Play the last watched step again, on a copy of the game as it stood before it."""
        step(self._scenario, game, self.choice)

    def _choice(self) -> int:
        choices = self._game.choices
        policy, mind = self._policies[choices.seat], self._minds.seats[choices.seat]
        meant: int = policy.choose(self._scenario, self._game.state, choices, mind, step)
        return as_played(choices, mind, policy.mistakes, meant) if policy.mistakes else meant

    @contextmanager
    def _blame(self, first: int) -> Iterator[None]:
        """Say which policy, seat and game an exception in compiled code came from."""
        try:
            yield
        except Exception as error:
            seat, decision = self._game.choices.seat, Decision(self._game.choices.decision).name
            policy = self._policies[seat]
            if isinstance(error, IllegalChoiceError):
                fault = f"chose an option that was not on offer, at a {decision} decision"
            elif policy.files:
                fault = f"raised {type(error).__name__}: {error}"
            else:
                raise
            where = f"game {first + self._rows.games.count}, round {self._game.state.round}"
            who = f"policy '{policy.name}' in seat {seat + 1}"
            raise ZsimError(f"{who} {fault} ({where}, seed {self._seed}).") from error
