"""Python's way into a compiled kernel: what every ruleset's `engine.Player` has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, ClassVar, Generic, NoReturn, Self, TypeVar

from zsim.errors import ZsimError
from zsim.kernel.choices import IllegalChoiceError
from zsim.rulesets.policy import Policy, compile_policy, is_ready

GameT = TypeVar("GameT")
RowsT = TypeVar("RowsT")

WORD_BYTES = 8


class Player(ABC, Generic[GameT, RowsT]):
    """Plays games of one scenario with a policy for each side, on one thread at a time.

    A subclass makes the records, `_minds` among them, and the calls whose arguments are its own.
    """

    kernel: Any
    """It has the compiled `step`, `play_games` and `as_played`."""
    signature: ClassVar[Any]
    """That of a policy's `choose`."""
    most_memory_words: ClassVar[int]
    decisions: ClassVar[type[IntEnum]]

    _game: Any
    _rows: Any
    _minds: Sequence[Any]

    @classmethod
    def is_compiled(cls, scenario: Any, policy: Policy) -> bool:
        rules = cls.kernel.step, cls.kernel.play_games
        return is_ready(scenario, policy) and all(each.build(scenario).is_ready for each in rules)

    @classmethod
    def compile_all(cls, scenario: Any, policy: Policy) -> None:
        """Compile, or load from the cache, all that a run needs. A user's mistakes show first."""
        compile_policy(scenario, policy, cls.signature, cls.most_memory_words * WORD_BYTES)
        cls.kernel.step.build(scenario).compile()
        cls.kernel.play_games.build(scenario).compile()

    @classmethod
    def for_sides(cls, scenario: Any, policies: Sequence[Policy], seed: int) -> Self:
        return cls(scenario, policies, seed)

    def __init__(self, scenario: Any, policies: Sequence[Policy], seed: int) -> None:
        self._scenario, self._policies, self._seed = scenario, tuple(policies), seed
        for mind, policy in zip(self._minds, policies, strict=True):
            self.compile_all(scenario, policy)
            mind.weights[: len(policy.weights)] = policy.weights
        self.choice = 0
        """The option that was last played in a watched game."""

    def play(self, first: int, count: int) -> RowsT:
        """Play up to `count` games, without the GIL. The next call reuses the rows."""
        rows: RowsT = self._rows
        with self._blame(first):
            self._play_games((first, first + count))
        return rows

    def watch(self, number: int) -> Iterator[GameT]:
        """Play one game with the log on, yielding it after setup and after each step."""
        game = self._game
        game.log.on = True
        game.log.count = self._rows.games.count = 0
        self._begin(number)
        yield game
        while True:
            game.log.count = 0
            with self._blame(number):
                self.choice = self._choice() if game.choices.count else 0
                self.repeat(game)
            yield game
            if game.choices.count == 0:
                return

    def repeat(self, game: GameT) -> None:
        """Play the last watched step again, on a copy of the game as it stood before it."""
        self.kernel.step(self._scenario, game, self.choice)

    @abstractmethod
    def _play_games(self, numbers: tuple[int, int]) -> None: ...

    @abstractmethod
    def _begin(self, number: int) -> None: ...

    @abstractmethod
    def _side(self) -> int:
        """Whose decision it is."""

    @abstractmethod
    def _views(self) -> tuple[Any, ...]:
        """What that side's policy is shown."""

    @abstractmethod
    def _round(self) -> int: ...

    def _seat(self) -> str:
        """Words to follow the name of a policy at fault, where one may play several sides."""
        return ""

    def _choice(self) -> int:
        choices, side = self._game.choices, self._side()
        policy, mind = self._policies[side], self._minds[side]
        choice: int = policy.choose(self._scenario, *self._views(), choices, mind, self.kernel.step)
        if policy.mistakes:
            choice = self.kernel.as_played(choices, mind, policy.mistakes, choice)
        return choice

    @contextmanager
    def _blame(self, first: int) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            decision = self.decisions(self._game.choices.decision).name
            where = place(first + self._rows.games.count, self._round(), self._seed)
            asked = f", at a {decision} decision"
            blame(error, self._policies[self._side()], where, asked, self._seat())


def memory_words(policy: Policy) -> int:
    return -(-policy.memory_bytes // WORD_BYTES)


def place(game: int, played: int, seed: int) -> str:
    return f"game {game}, round {played}, seed {seed}"


def blame(
    error: Exception, policy: Policy, where: str, asked: str = "", seat: str = ""
) -> NoReturn:
    """Say which policy an exception in compiled code came from, unless the fault is zsim's."""
    if isinstance(error, IllegalChoiceError):
        fault = f"chose an option that was not on offer{asked}"
    elif policy.files:
        fault = f"raised {type(error).__name__}: {error}"
    else:
        raise error
    raise ZsimError(f"policy '{policy.name}'{seat} {fault} ({where}).") from error
