"""What Python calls: the common search, compiled with this game's records."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

from zsim.kernel.layout import ChoicesView
from zsim.kernel.memo import Key, Memo
from zsim.kernel.native.functions import compiled
from zsim.rulesets.common.solving import keys, layout, survey
from zsim.rulesets.common.solving import search as common
from zsim.rulesets.zombie.layout.scenario import Scenario
from zsim.rulesets.zombie.layout.state import Game, State, Step, Table, View
from zsim.rulesets.zombie.play import entry  # noqa: F401  (it supplies the hooks)

Reset: TypeAlias = Callable[[Scenario, Game, int, int], None]


class Ply(layout.Ply):
    state: State


class Search(layout.Search):
    mask: Table
    game: Game
    plies: Annotated[list[Ply], layout.MAX_PLIES]


@compiled
def key_of(search: Search, view: View, choices: ChoicesView) -> Key:
    return keys.key_of(search, view, choices)


@compiled
def pose(scenario: Scenario, search: Search, view: View, choices: ChoicesView, choice: int) -> None:
    common.pose(scenario, search, view, choices, choice)


@compiled
def search_on(
    scenario: Scenario, search: Search, memo: Memo, reset: Reset, step: Step, effort: int
) -> int:
    return common.search_on(scenario, search, memo, reset, step, effort)  # type: ignore[arg-type]


@compiled
def wander(
    scenario: Scenario, search: Search, memo: Memo, reset: Reset, step: Step, effort: int
) -> int:
    return survey.wander(scenario, search, memo, reset, step, effort)  # type: ignore[arg-type]
