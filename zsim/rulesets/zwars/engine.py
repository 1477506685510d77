"""Python's way into the compiled kernel of Z Wars."""

from collections.abc import Iterator, Sequence
from itertools import islice
from types import SimpleNamespace
from typing import Any

from zsim.kernel.native.records import new
from zsim.rulesets import player
from zsim.rulesets.policy import Policy
from zsim.rulesets.zwars.layout.decisions import Decision
from zsim.rulesets.zwars.layout.limits import MAX_SEATS
from zsim.rulesets.zwars.layout.reports import Rows, Tally
from zsim.rulesets.zwars.layout.scenario import Scenario
from zsim.rulesets.zwars.layout.state import MEMORY_WORDS, Choose, Game, Minds
from zsim.rulesets.zwars.play.driver import as_played, begin_game, play_games
from zsim.rulesets.zwars.play.step import step


class Player(player.Player[Game, Rows]):
    kernel = SimpleNamespace(step=step, play_games=play_games, as_played=as_played)
    signature = Choose
    most_memory_words = MEMORY_WORDS
    decisions = Decision
    _game: Game

    def __init__(self, scenario: Scenario, policies: Sequence[Policy], seed: int) -> None:
        self._game, minds, self._rows = new(Game), new(Minds), new(Rows)
        self._minds, self._table = minds.seats[: scenario.players], (scenario, self._game, minds)
        super().__init__(scenario, policies, seed)
        for seat, policy in enumerate(policies):
            minds.memory_words[seat] = player.memory_words(policy)
            minds.mistakes[seat] = policy.mistakes

    @property
    def tally(self) -> Tally:
        """Its `cards` add up over all the games that this player has played."""
        return self._game.tally

    def watch(self, number: int) -> Iterator[Game]:
        """The first step seats the players, so there is nothing to see before it."""
        return islice(super().watch(number), 1, None)

    def _play_games(self, numbers: tuple[int, int]) -> None:
        seats = (policy.choose for policy in (self._policies * MAX_SEATS)[:MAX_SEATS])
        self.kernel.play_games(*self._table, *seats, step, self._seed, numbers, self._rows)

    def _begin(self, number: int) -> None:
        begin_game(*self._table, self._seed, number)

    def _side(self) -> int:
        return self._game.choices.seat

    def _views(self) -> tuple[Any, ...]:
        return (self._game.state,)

    def _round(self) -> int:
        return self._game.state.round

    def _seat(self) -> str:
        return f" in seat {self._side() + 1}"
