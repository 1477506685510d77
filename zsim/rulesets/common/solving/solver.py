"""Python's way into the search. It works in slices, between which Ctrl-C is heard."""

from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, ClassVar

from zsim.kernel.memo import Key, Store
from zsim.kernel.native.records import new
from zsim.rulesets.common.engine import Player
from zsim.rulesets.common.layout.state import Game
from zsim.rulesets.common.prepare import Prepared
from zsim.rulesets.common.solving.keys import fill_mask
from zsim.rulesets.common.solving.layout import SET_UP, Search, Status
from zsim.rulesets.common.solving.phrases import Phrases
from zsim.rulesets.common.solving.reviews import Reviewer
from zsim.rulesets.perfect import Review, TooLargeError
from zsim.rulesets.policy import Policy

SLICE = 500_000
SURVEY_SLICE = 100_000
EFFORT_A_STATE = 500
"""Many outcomes can lead to few positions, so the effort needs a limit as well."""
LEAST_EFFORT = 10 * SLICE
LEAST_NOVELTY = 0.03
"""Where fewer of random play's positions are new, it finds them no faster than the search."""


class Solver:
    """A ruleset's subclass names its `solving.entry` module and its own classes."""

    entry: ModuleType
    player: ClassVar[type[Player]]
    phrases: ClassVar[type[Phrases]]

    def __init__(self, prepared: Prepared, most_states: int, tell: Callable[[int], None]) -> None:
        self._scenario, self._tell = prepared.scenario, tell
        self._most_states, self._store = most_states, Store(most_states)
        self._search: Search = new(self.entry.Search)
        self._rules = self.player.kernel.reset, self.player.kernel.step
        self._reviewer = Reviewer(
            new(self.player.records[0]), self.phrases(prepared), self._key, self._value
        )
        fill_mask(self._scenario, self._search.mask)

    @property
    def states(self) -> int:
        return self._store.memo.count

    @property
    def legend(self) -> str:
        return self.phrases.words.legend

    def is_compiled(self) -> bool:
        functions = *self._rules, self.entry.search_on
        return all(function.build(self._scenario).is_ready for function in functions)

    def solve(self) -> tuple[float, float]:
        self._survey()
        return self._value(self._search.game, SET_UP), self._search.plies[0].doubt

    def review(self, policy: Policy, seed: int, games: range) -> Iterator[Review]:
        """Call `solve` first, which lays out the opening that keys refer to."""
        player = self.player(self._scenario, policy, seed)
        return (self._reviewer.review(player, number) for number in games)

    def _survey(self) -> None:
        seen, is_novel = Store(self._most_states), True
        while is_novel:
            self._make_room(seen)
            before = seen.memo.count
            steps = self._run(self.entry.wander, seen, SURVEY_SLICE)
            is_novel = seen.memo.count - before > LEAST_NOVELTY * steps
        self._search.effort = 0

    def _key(self, game: Game) -> Key:
        key: Key = self.entry.key_of(self._search, game.state, game.choices)
        return key

    def _value(self, game: Game, choice: int) -> float:
        """Positions that the search passed by are valued now."""
        self.entry.pose(self._scenario, self._search, game.state, game.choices, choice)
        while (status := self._run(self.entry.search_on, self._store, SLICE)) == Status.PAUSED:
            self._make_room(self._store)
            if self._search.effort > max(EFFORT_A_STATE * self._most_states, LEAST_EFFORT):
                raise TooLargeError(f"more rolls and draws than {self._most_states:,} states allow")
        if status == Status.TOO_DEEP:
            raise TooLargeError("games of more decisions than the search can follow", is_fixed=True)
        return min(self._search.plies[0].best, 1.0)

    def _run(self, function: Any, store: Store, effort: int) -> int:
        result: int = function(self._scenario, self._search, store.memo, *self._rules, effort)
        return result

    def _make_room(self, store: Store) -> None:
        self._tell(self.states)
        if not store.make_room():
            raise TooLargeError(f"{self._most_states:,} states or more")
