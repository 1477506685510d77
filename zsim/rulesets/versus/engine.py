"""Python's way into the compiled kernel of Team vs Team."""

from collections.abc import Sequence
from typing import Any

from zsim.kernel.native.records import new
from zsim.rulesets import player
from zsim.rulesets.common.layout.decisions import Decision
from zsim.rulesets.common.layout.state import MEMORY_WORDS
from zsim.rulesets.policy import Policy
from zsim.rulesets.versus.layout.reports import Rows, Tally
from zsim.rulesets.versus.layout.scenario import Scenario
from zsim.rulesets.versus.layout.state import Choose, Game, Minds
from zsim.rulesets.versus.layout.words import LIVING, ZOMBIE
from zsim.rulesets.versus.play import entry


class Player(player.Player[Game, Rows]):
    kernel = entry
    signature = Choose
    most_memory_words = MEMORY_WORDS
    decisions = Decision
    _game: Game

    def __init__(self, scenario: Scenario, policies: Sequence[Policy], seed: int) -> None:
        self._game, minds, self._rows = new(Game), new(Minds), new(Rows)
        self._minds, self._table = minds.sides[:], (scenario, self._game, minds)
        super().__init__(scenario, policies, seed)
        for side, policy in enumerate(policies):
            minds.memory_words[side] = player.memory_words(policy)
            minds.mistakes[side] = policy.mistakes

    @property
    def tallies(self) -> list[Tally]:
        """Each team's. Their `zones` and `cards` add up over all the games played."""
        return [team.tally for team in self._game.teams]

    def _play_games(self, numbers: tuple[int, int]) -> None:
        rivals = self._policies[LIVING].choose, self._policies[ZOMBIE].choose
        entry.play_games(*self._table, *rivals, entry.step, self._seed, numbers, self._rows)

    def _begin(self, number: int) -> None:
        entry.begin_game(*self._table, self._seed, number)

    def _side(self) -> int:
        return self._game.choices.side

    def _views(self) -> tuple[Any, ...]:
        return self._game.teams[self._side()].state, self._game.teams[1 - self._side()].state

    def _round(self) -> int:
        return self._game.teams[LIVING].state.table.round
