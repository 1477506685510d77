"""Python's way into the compiled kernel of Team vs Team."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import ModuleType

from zsim.kernel.native.records import new
from zsim.rulesets.common.engine import WORD_BYTES, blame, memory_words
from zsim.rulesets.common.layout.state import MEMORY_WORDS
from zsim.rulesets.policy import Policy, compile_policy
from zsim.rulesets.versus.layout.reports import Rows, Tally
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Choose, Game, Minds
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE
from zsim.rulesets.versus.play import entry

_KERNEL: ModuleType = entry  # to mypy a compiled function is a plain one, with no `compile`


def is_compiled(policy: Policy) -> bool:
    return all(function.is_ready for function in (_KERNEL.step, _KERNEL.play_games, policy.choose))


def compile_all(policy: Policy) -> None:
    """Compile, or load from the cache, all that a run needs. A user's mistakes show first."""
    compile_policy(policy, Choose, MEMORY_WORDS * WORD_BYTES)
    _KERNEL.step.compile()
    _KERNEL.play_games.compile()


class Player:
    """Plays games of one scenario with a policy for each team, on one thread at a time."""

    def __init__(self, scenario: Scenario, policies: Sequence[Policy], seed: int) -> None:
        self._scenario, self._policies, self._seed = scenario, policies, seed
        self._game, self._minds, self._rows = new(Game), new(Minds), new(Rows)
        for side, policy in enumerate(policies):
            compile_all(policy)
            self._minds.sides[side].weights[: len(policy.weights)] = policy.weights
            self._minds.memory_words[side] = memory_words(policy)
            self._minds.mistakes[side] = policy.mistakes
        self.choice = 0
        """The option that was last played in a watched game."""

    @property
    def tallies(self) -> list[Tally]:
        """Each team's. Their `zones` and `cards` add up over all the games played."""
        return [team.tally for team in self._game.teams]

    def play(self, first: int, count: int) -> Rows:
        """Play up to `count` games, without the GIL. The next call reuses the rows."""
        table = self._scenario, self._game, self._minds
        rivals = self._policies[LIVING].choose, self._policies[ZOMBIE].choose
        numbers = first, first + count
        with self._blame(first):
            entry.play_games(*table, *rivals, entry.step, self._seed, numbers, self._rows)
        return self._rows

    def watch(self, number: int) -> Iterator[Game]:
        """Play one game with the log on, yielding it after setup and after each step."""
        game = self._game
        game.log.on = True
        game.log.count = self._rows.games.count = 0
        entry.begin_game(self._scenario, game, self._minds, self._seed, number)
        yield game
        while True:
            game.log.count = 0
            with self._blame(number):
                self.choice = self._choice() if game.choices.count else 0
                entry.step(self._scenario, game, self.choice)
            yield game
            if game.choices.count == 0:
                return

    def repeat(self, game: Game) -> None:
        """Play the last watched step again, on a copy of the game as it stood before it."""
        entry.step(self._scenario, game, self.choice)

    def _choice(self) -> int:
        choices, side = self._game.choices, self._game.choices.side
        views = self._game.teams[side].state, self._game.teams[1 - side].state
        policy, mind = self._policies[side], self._minds.sides[side]
        meant: int = policy.choose(self._scenario, *views, choices, mind, entry.step)
        return entry.as_played(choices, mind, policy.mistakes, meant) if policy.mistakes else meant

    @contextmanager
    def _blame(self, first: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            choices, table = self._game.choices, self._game.teams[LIVING].state.table
            where = first + self._rows.games.count, table.round, self._seed
            blame(error, self._policies[choices.side], choices.decision, *where)
