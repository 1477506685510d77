"""Python's way into the compiled kernel of a co-operative game."""

from collections.abc import Sequence
from typing import Any, Self

from zsim.kernel.native.records import new
from zsim.rulesets import player
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.reports import Rows, Tally
from zsim.rulesets.common.layout.scenario import Scenario
from zsim.rulesets.common.layout.state import MEMORY_WORDS, Game, Mind
from zsim.rulesets.policy import Policy


class Player(player.Player[Game, Rows]):
    """One policy plays the team. A subclass names its `play.entry` module and its records."""

    records: tuple[type[Game], type[Mind], type[Rows]]
    most_memory_words = MEMORY_WORDS
    decisions = Decision
    _game: Game

    @classmethod
    def for_sides(cls, scenario: Scenario, policies: Sequence[Policy], seed: int) -> Self:
        return cls(scenario, policies[0], seed)

    def __init__(self, scenario: Scenario, policy: Policy, seed: int) -> None:
        game, mind, rows = self.records
        self._game, self._minds, self._rows = new(game), [new(mind)], new(rows)
        super().__init__(scenario, [policy], seed)
        self._table = scenario, self._game, self._minds[0], player.memory_words(policy)

    @property
    def tally(self) -> Tally:
        """Its `zones` and `cards` add up over all the games that this player has played."""
        return self._game.tally

    def _play_games(self, numbers: tuple[int, int]) -> None:
        policy, step = (self._policies[0].choose, self._policies[0].mistakes), self.kernel.step
        self.kernel.play_games(*self._table, *policy, step, self._seed, numbers, self._rows)

    def _begin(self, number: int) -> None:
        self.kernel.begin_game(*self._table, self._seed, number)

    def _side(self) -> int:
        return 0

    def _views(self) -> tuple[Any, ...]:
        return (self._game.state,)

    def _round(self) -> int:
        return self._game.state.table.round
